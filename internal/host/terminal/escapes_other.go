//go:build !windows

package terminal

func enableEscapes(uintptr) bool { return true }
