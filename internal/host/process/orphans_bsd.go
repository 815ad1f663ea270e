//go:build unix && !linux

package process

import "syscall"

func dieWithUs(*syscall.SysProcAttr) {}
