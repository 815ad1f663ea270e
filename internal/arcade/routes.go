package arcade

// A Way is the shape of a route. One of these five is always best.
type Way int

// The ways, in the order that settles a tie.
const (
	Stay Way = iota
	RightOnly
	LeftOnly
	RightThenLeft
	LeftThenRight
)

func (w Way) String() string {
	return [...]string{"stay", "right only", "left only", "right then left", "left then right"}[w]
}

// A Route is the best walk of one shape.
type Route struct {
	Way     Way
	Applies bool  // false if no walk of this shape makes sense for the name
	Legs    []int // straight runs of moves: positive to the right, negative to the left
}

// Moves returns the route's presses of left and right.
func (r Route) Moves() int { return Moves(r.Legs) }

// Moves returns the presses that walk the legs.
func Moves(legs []int) int {
	moves := 0
	for _, leg := range legs {
		moves += max(leg, -leg)
	}
	return moves
}

// AppendLeg adds moves to legs, lengthening the last leg if it goes the same way.
func AppendLeg(legs []int, leg int) []int {
	if last := len(legs) - 1; last >= 0 && (legs[last] > 0) == (leg > 0) {
		legs[last] += leg
		return legs
	}
	return append(legs, leg)
}

// Routes returns the best route of each way for a name of A-Z, indexed by way.
// Of two equal routes of one way, it keeps the one that skips the earlier run.
func Routes(name string) [5]Route {
	var routes [5]Route
	for way := range routes {
		routes[way].Way = Way(way)
	}
	offer := func(way Way, legs ...int) {
		if r := &routes[way]; !r.Applies || Moves(legs) < r.Moves() {
			r.Applies, r.Legs = true, legs
		}
	}

	n, slots := len(name), unfinished(name)
	if len(slots) == 0 {
		offer(Stay)
		return routes
	}
	offer(RightOnly, slots[len(slots)-1])
	offer(LeftOnly, slots[0]-n)
	for i := 1; i < len(slots); i++ {
		right, left := slots[i-1], n-slots[i]
		offer(RightThenLeft, right, -(right + left))
		offer(LeftThenRight, -left, left+right)
	}
	return routes
}

// Best returns the shortest of the routes, and the first of several.
func Best(routes [5]Route) Route {
	var best Route
	for _, r := range routes {
		if r.Applies && (!best.Applies || r.Moves() < best.Moves()) {
			best = r
		}
	}
	return best
}

// Nearest returns the legs of the tempting but wrong strategy: always go to
// the nearest unfinished slot, to the right on a tie.
func Nearest(name string) (legs []int) {
	at := 0 // negative once the cursor has wrapped to the left
	for slots := unfinished(name); len(slots) > 0; {
		last := len(slots) - 1
		leg := slots[0] - at
		if left := slots[last] - len(name) - at; -left < leg {
			leg, slots = left, slots[:last]
		} else {
			slots = slots[1:]
		}
		at, legs = at+leg, AppendLeg(legs, leg)
	}
	return legs
}

// unfinished lists the slots that the cursor has to travel to.
func unfinished(name string) (slots []int) {
	for i := 1; i < len(name); i++ {
		if name[i] != 'A' {
			slots = append(slots, i)
		}
	}
	return slots
}
