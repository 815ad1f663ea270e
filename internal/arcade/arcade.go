// Package arcade solves the arcade wheel: n slots that start as A, turned
// through A-Z by up and down, under a cursor that left and right move round a
// ring.
//
// Read plain.go first: it is the whole solution, with its proof. The rest gives
// the same answer faster, or shows the way to it:
//
//	turn.go, count_*  the turning, many letters at a time
//	travel.go         the travel, from a few probes
//	tiny.go           names of up to three letters, from a table
//	routes.go         the walks themselves, under either rule
//	nearest.go        nearest first, a common wrong strategy
package arcade

import "strings"

// Count returns the fewest presses that enter name, and whether name consists
// of the letters A-Z, in either case; if not, presses means nothing. It takes
// linear time and does not allocate.
func Count(name string) (presses int, ok bool) {
	return count(name)
}

// CountLines is Count for names that each end in LF or CR LF. It stops when
// presses is full, or at a line that is empty or not all letters, and returns
// how many names it counted and their bytes. Short names cost far less this way
// than a call for each.
func CountLines(lines string, presses []int) (names, bytes int) {
	for {
		short, size := shortLines(lines[bytes:], presses[names:])
		names += short
		bytes += size

		line, _, ended := strings.Cut(lines[bytes:], "\n")
		name := strings.TrimSuffix(line, "\r")
		if !ended || name == "" || names == len(presses) {
			return names, bytes
		}
		answer, ok := count(name)
		if !ok {
			return names, bytes
		}
		presses[names] = answer
		names++
		bytes += len(line) + 1
	}
}

// addTravel completes the answer from the result of a turning kernel.
func addTravel(name string, turning int, ok bool) (int, bool) {
	if !ok || turning == 0 { // a name of only As needs no travel
		return 0, ok
	}
	return turning + travel(name), true
}
