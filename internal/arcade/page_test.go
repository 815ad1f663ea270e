//go:build linux || darwin

package arcade

import (
	"math/rand/v2"
	"os"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A kernel that reads past either end of a name here dies with a fault.
func TestNamesAtTheEdgesOfAPage(t *testing.T) {
	size := os.Getpagesize()
	memory, err := unix.Mmap(-1, 0, 3*size, unix.PROT_NONE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Munmap(memory) })
	middle := memory[size : 2*size]
	if err := unix.Mprotect(middle, unix.PROT_READ|unix.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	for _, share := range []float64{0.1, 0.95} {
		copy(middle, randomName(rand.New(rand.NewPCG(5, 6)), size, share))
		all := unsafe.String(&middle[0], size)
		for n := range 257 {
			checkFastVersions(t, all[:n])
			checkFastVersions(t, all[size-n:])
		}
		for i := size - 1; i >= 0; i -= 7 {
			middle[i] = '\n'
		}
		for n := range 257 {
			wantLines(t, all[size-n:], 100)
		}
		middle[0] = '\n' // the byte before it must not be tested for a CR
		wantLines(t, all, 100)
	}
}
