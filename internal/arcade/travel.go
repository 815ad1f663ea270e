package arcade

// travel returns the fewest cursor moves that visit every slot that is not A.
//
// [Plain] shows that a best walk skips one run of As, between slots p and q, in
//
//	moves = p + (n-q) + min(p, n-q)
//
// and tries every p. But skipping nothing takes n-1 moves, and few runs can beat
// that. A run has length L = q-p-1, and
//
//	moves < n-1   if and only if   L > min(p, n-q).
//
// If L > p, the run covers the slots p+1 to 2p+1, and every range from x to
// 2x-1 holds a power of two. If L > n-q, the same holds counting back from n.
// So each run worth skipping covers a slot 2^k or n-2^k, and about 2·log2(n)
// probes find them all.
func travel(name string) int {
	n := len(name)
	best := n - 1
	var front, back run // the last run found from each end, so that none is measured twice
	inNewRun := func(slot int) bool { return isA(name[slot]) && !front.covers(slot) && !back.covers(slot) }
	for k := 1; k < n; k *= 2 {
		if inNewRun(k) {
			front = runAt(name, k)
			best = min(best, front.moves(n))
		}
		if inNewRun(n - k) {
			back = runAt(name, n-k)
			best = min(best, back.moves(n))
		}
	}
	return best
}

// A run is the As strictly between slots p and q.
type run struct{ p, q int }

func (r run) covers(slot int) bool { return r.p < slot && slot < r.q }

// moves is the travel that skips r in a name of n letters.
func (r run) moves(n int) int {
	right, left := r.p, n-r.q
	return right + left + min(right, left)
}

// runAt returns the run that covers slot i > 0. Slot 0 is in no run, because
// the cursor starts there.
func runAt(name string, i int) run {
	return run{p: i - 1 - trailingAs(name[1:i]), q: i + leadingAs(name[i:])}
}
