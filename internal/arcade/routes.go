package arcade

// A Rule says where the cursor may go round the ring.
type Rule int

// The puzzle has had two rules.
const (
	BothWrap  Rule = iota // left wraps from the first slot to the last, and right from the last to the first
	LeftWraps             // only left wraps, as the puzzle was once worded
)

// Other returns the rule that r is not.
func (r Rule) Other() Rule {
	if r == BothWrap {
		return LeftWraps
	}
	return BothWrap
}

// Count returns the fewest presses that enter a name of A-Z under the rule.
func (r Rule) Count(name string) int { return Turning(name) + Best(r.Routes(name)).Moves() }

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

// String returns the way's name in JSON.
func (w Way) String() string {
	return [...]string{"stay", "right only", "left only", "right then left", "left then right"}[w]
}

// A Route is the best walk of one shape.
type Route struct {
	Way       Way
	Applies   bool  // false if no walk of this shape makes sense for the name, or it is forbidden
	Forbidden bool  // the rule allows no walk of this shape
	Legs      []int // straight runs of moves: positive to the right, negative to the left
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
	last := len(legs) - 1
	if last >= 0 && (legs[last] > 0) == (leg > 0) {
		legs[last] += leg
		return legs
	}
	return append(legs, leg)
}

// Routes returns the best route of each way for a name of A-Z, indexed by way.
// Of two equal routes of one way, it keeps the one that skips the earlier run.
func (r Rule) Routes(name string) [5]Route {
	var routes [5]Route
	for way := range routes {
		routes[way].Way = Way(way)
	}
	// To come back from the left, the cursor would cross from the last slot to the first.
	routes[LeftThenRight].Forbidden = r == LeftWraps

	offer := func(way Way, legs ...int) {
		route := &routes[way]
		better := !route.Applies || Moves(legs) < route.Moves()
		if better && !route.Forbidden {
			route.Applies = true
			route.Legs = legs
		}
	}

	n, slots := len(name), Unfinished(name)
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
	for _, route := range routes {
		better := !best.Applies || route.Moves() < best.Moves()
		if route.Applies && better {
			best = route
		}
	}
	return best
}

// Unfinished lists the slots that the cursor has to travel to.
func Unfinished(name string) (slots []int) {
	for i := 1; i < len(name); i++ {
		if name[i] != 'A' {
			slots = append(slots, i)
		}
	}
	return slots
}
