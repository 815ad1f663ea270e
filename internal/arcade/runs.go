package arcade

import (
	"math/bits"
)

const (
	longRun  = 64   // after this many As in a row, the run is probably long enough for a kernel
	runBlock = 2048 // bytes, enough to hide the cost of calling a kernel
)

func isA(letter byte) bool { return letter|caseBit == 'a' }

// otherThanA is zero in each of a word's lanes that holds an A.
func otherThanA(w uint64) uint64 { return (w | caseBit*ones) ^ 'a'*ones }

// onlyAs reports whether some letters are all As, which is when they need no turning.
func onlyAs(letters string) bool {
	turning, _ := sumTurns(letters)
	return turning == 0
}

// leadingAs returns how many As some letters start with.
func leadingAs(letters string) int {
	rest := letters
	for len(rest) >= 8 {
		if other := otherThanA(word(rest)); other != 0 {
			return len(letters) - len(rest) + bits.TrailingZeros64(other)/8
		}
		rest = rest[8:]
		if len(letters)-len(rest) == longRun && hasKernel() {
			for len(rest) >= runBlock && onlyAs(rest[:runBlock]) {
				rest = rest[runBlock:]
			}
		}
	}
	for rest != "" && isA(rest[0]) {
		rest = rest[1:]
	}
	return len(letters) - len(rest)
}

// trailingAs returns how many As some letters end with.
func trailingAs(letters string) int {
	rest := letters
	for len(rest) >= 8 {
		if other := otherThanA(word(rest[len(rest)-8:])); other != 0 {
			return len(letters) - len(rest) + bits.LeadingZeros64(other)/8
		}
		rest = rest[:len(rest)-8]
		if len(letters)-len(rest) == longRun && hasKernel() {
			for len(rest) >= runBlock && onlyAs(rest[len(rest)-runBlock:]) {
				rest = rest[:len(rest)-runBlock]
			}
		}
	}
	for rest != "" && isA(rest[len(rest)-1]) {
		rest = rest[:len(rest)-1]
	}
	return len(letters) - len(rest)
}
