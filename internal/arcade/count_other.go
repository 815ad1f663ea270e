//go:build !amd64 || purego

package arcade

func count(name string) (presses int, ok bool) { return countPortable(name) }
