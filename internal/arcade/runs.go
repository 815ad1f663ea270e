package arcade

import (
	"math/bits"
	"strings"
)

// manyAs lets a long run be measured by string comparison, which the runtime
// vectorises on every processor. It is long enough to hide the cost of a call.
var manyAs = strings.Repeat("A", 1024)

// leadingAs returns how many As s starts with.
func leadingAs(s string) int {
	rest := s
	for len(rest) >= 8 {
		if other := word(rest) ^ 'A'*ones; other != 0 {
			return len(s) - len(rest) + bits.TrailingZeros64(other)/8
		}
		rest = rest[8:]
		if len(s)-len(rest) == longRun {
			for strings.HasPrefix(rest, manyAs) {
				rest = rest[len(manyAs):]
			}
		}
	}
	return len(s) - len(strings.TrimLeft(rest, "A"))
}

// trailingAs returns how many As s ends with.
func trailingAs(s string) int {
	rest := s
	for len(rest) >= 8 {
		if other := word(rest[len(rest)-8:]) ^ 'A'*ones; other != 0 {
			return len(s) - len(rest) + bits.LeadingZeros64(other)/8
		}
		rest = rest[:len(rest)-8]
		if len(s)-len(rest) == longRun {
			for strings.HasSuffix(rest, manyAs) {
				rest = rest[:len(rest)-len(manyAs)]
			}
		}
	}
	return len(s) - len(strings.TrimRight(rest, "A"))
}

// longRun is the length at which a run is unlikely to be chance, and comparing
// it with manyAs is worth a try.
const longRun = 64
