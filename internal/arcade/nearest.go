package arcade

// A Tie says where to go when the nearest unfinished slots are equally far.
type Tie int

// The two ways to settle a tie.
const (
	TieRight Tie = iota
	TieLeft
)

// Nearest returns the legs of the greedy strategy, which is not always best:
// always go to the nearest unfinished slot, by moves that the rule allows.
func (r Rule) Nearest(name string, tie Tie) (legs []int) {
	at := 0 // negative once the cursor has wrapped to the left
	slots := Unfinished(name)
	for len(slots) > 0 {
		last := len(slots) - 1
		right := slots[0] - at
		left := at + len(name) - slots[last]

		noWayBack := r == LeftWraps && at < 0
		leftWinsTie := left == right && tie == TieLeft
		leg := right
		if left < right || leftWinsTie || noWayBack {
			leg = -left
			slots = slots[:last]
		} else {
			slots = slots[1:]
		}
		at += leg
		legs = AppendLeg(legs, leg)
	}
	return legs
}
