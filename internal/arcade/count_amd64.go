//go:build !purego

package arcade

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

const (
	vector = 32   // bytes in an AVX2 register
	page   = 4096 // the smallest unit of memory that can be unmapped
)

func hasKernel() bool { return cpu.X86.HasAVX2 }

func count(name string) (presses int, ok bool) {
	if hasKernel() && fitsOneLoad(name) {
		return countShortAVX2(name)
	}
	turning, ok := sumTurns(name)
	return addTravel(name, turning, ok)
}

// fitsOneLoad reports whether loading a register from name gets all of it, and stays in its page.
func fitsOneLoad(name string) bool {
	offset := uintptr(unsafe.Pointer(unsafe.StringData(name))) % page
	return name != "" && len(name) <= vector && offset <= page-vector
}

func sumTurns(name string) (sum int, ok bool) {
	if hasKernel() && len(name) >= vector {
		return turningAVX2(name)
	}
	return turningByWords(name)
}

// turningAVX2 is turningByWords for a name of at least 32 bytes.
//
//go:noescape
func turningAVX2(name string) (sum int, ok bool)

// countShortAVX2 is Count for a name of 1 to 32 bytes. It loads 32 bytes
// whatever the length, so they must all lie in one page.
//
//go:noescape
func countShortAVX2(name string) (presses int, ok bool)

// shortLines counts as many of CountLines's lines as a kernel can.
func shortLines(lines string, presses []int) (names, bytes int) {
	if !hasKernel() || !cpu.X86.HasBMI1 {
		return 0, 0
	}
	return shortLinesAVX2(lines, presses)
}

// shortLinesAVX2 is CountLines, but also stops at a name of more than 32 bytes,
// and up to 96 bytes before the end.
//
//go:noescape
func shortLinesAVX2(lines string, presses []int) (names, bytes int)
