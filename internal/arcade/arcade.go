// Package arcade solves the arcade wheel: n slots that start as A, turned
// through A-Z by up and down, under a cursor that left and right move round a
// ring.
//
// Turning a slot never moves the cursor, and moving never turns a slot, so the
// answer is the sum of two independent parts:
//
//	turning  each letter the shorter way round              (turn.go)
//	travel   the shortest walk over every slot that isn't A (travel.go)
//
// docs/algorithm.md has the proofs at length.
package arcade

import "strings"

// Count returns the fewest presses that enter name, and whether name consists
// of the letters A-Z; if not, presses means nothing. It takes linear time and
// does not allocate.
func Count(name string) (presses int, ok bool) {
	return count(name)
}

// CountLines is Count for names that each end in a line feed. It stops when
// presses is full, or at a line that is empty or not A-Z, and returns how many
// names it counted and their bytes. Short names cost far less this way than a
// call for each.
func CountLines(lines string, presses []int) (names, bytes int) {
	for {
		n, size := shortLines(lines[bytes:], presses[names:])
		names, bytes = names+n, bytes+size
		end := strings.IndexByte(lines[bytes:], '\n')
		if end <= 0 || names == len(presses) {
			return names, bytes
		}
		answer, ok := count(lines[bytes:][:end])
		if !ok {
			return names, bytes
		}
		presses[names], names, bytes = answer, names+1, bytes+end+1
	}
}

// countPortable is Count for any processor.
func countPortable(name string) (presses int, ok bool) {
	turning, ok := turningByWords(name)
	return addTravel(name, turning, ok)
}

// addTravel completes the answer from the result of a turning kernel.
func addTravel(name string, turning int, ok bool) (int, bool) {
	if !ok || turning == 0 { // with nothing to turn, there is nowhere to go
		return 0, ok
	}
	return turning + travel(name), true
}
