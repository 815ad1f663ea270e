package learn

import (
	"github.com/joyspell/joyspell/internal/device/dpad"
	"math"
	"math/rand/v2"
	"slices"
)

// A limit is how long one walk may be.
type limit struct{ runs, presses int }

var (
	byHand   = limit{runs: 6, presses: 18} // what a person can read off and press without a slip
	byRemote = limit{runs: 16, presses: 48}
)

func (r limit) allows(presses []int) bool {
	runs := 0
	for i, button := range presses {
		if i == 0 || button != presses[i-1] {
			runs++
		}
	}
	return runs <= r.runs && len(presses) <= r.presses
}

// A router looks for the walk whose answer should remove the most doubt.
type router struct {
	*model
	limit    limit
	from     *place
	mayOK    bool // ok may be the first press
	fault    float64
	goals    map[*odds]float64 // the moves to learn, and the doubt that would do
	isBarred func(*odds) bool

	next   [][]int // by button and place: the guess
	labels []int   // by place: the same for those that an answer cannot tell apart

	// These are kept from one walk to the next, to spare the allocations.
	path         []*place
	ends, before []int
	exposed      []float64
}

func (r *router) prepare() {
	r.next = r.guesses()
	numbers := map[string]int{"": 0}
	for _, p := range r.places {
		label := ""
		if p.spot != outside {
			label = r.cells[p.key].Label
		}
		if _, seen := numbers[label]; !seen {
			numbers[label] = len(numbers)
		}
		r.labels = append(r.labels, numbers[label])
	}
	r.before = make([]int, len(r.places))
}

// best improves the best of some walks by small random changes. It is empty if none would show anything.
func (r *router) best(walks [][]int, random *rand.Rand) []int {
	r.prepare()
	var best []int
	most := 0.0
	try := func(presses []int) {
		if worth := r.worth(presses); worth > most || (worth == most && len(presses) <= len(best)) {
			best, most = presses, worth
		}
	}
	for _, presses := range walks {
		try(presses)
	}
	const changes = 800
	for range changes {
		try(r.change(best, random))
	}
	return best
}

// change replaces a few presses with up to two runs.
func (r *router) change(presses []int, random *rand.Rand) []int {
	at := random.IntN(len(presses) + 1)
	end := min(at+random.IntN(2)*random.IntN(6), len(presses))
	if random.IntN(8) == 0 {
		end = len(presses)
	}
	changed := append(make([]int, 0, r.limit.presses), presses[:at]...)
	for range random.IntN(3) {
		buttons := r.buttons[r.from.key]
		button := buttons[random.IntN(len(buttons))]
		for range 1 + random.IntN(2)*random.IntN(6) {
			changed = append(changed, button)
		}
	}
	return append(changed, presses[end:]...)
}

// worthOfAGuess puts guesses first. Each settles a whole group, and so opens the way for longer walks.
const worthOfAGuess = 25

// worth returns how much doubt a walk should remove, in natural logarithms. It is 0 if the walk may not be made.
func (r *router) worth(presses []int) float64 {
	if !r.limit.allows(presses) || !r.trace(presses) {
		return 0
	}
	r.expose(presses)
	surprise, smooth := r.fault*float64(len(presses)), math.Pow(1-r.fault, float64(len(presses)))
	for _, e := range r.exposed {
		surprise, smooth = surprise+e, smooth*(1-e)
	}
	worth := 0.0
	for i, button := range presses {
		o, e := r.path[i].odds[button], r.exposed[i]
		if goal, isWanted := r.goals[o]; isWanted && e > 0 {
			// Another error hides this one if it happens to go the opposite way, of four.
			hidden := min((surprise-e)/dpad.Arrows, 1)
			if o.isGuess() {
				worth += worthOfAGuess * smooth / (1 - e)
			}
			worth += math.Log(o.doubt/max(o.doubt-e+e*hidden, goal)) * smooth / (1 - e)
		}
	}
	return worth
}

// trace follows a walk along the likeliest ends, and reports whether it may be made.
func (r *router) trace(presses []int) bool {
	r.path = append(r.path[:0], r.from)
	for i, button := range presses {
		p := r.path[i]
		if p.spot == outside || p.odds[button] == nil || r.isBarred(p.odds[button]) {
			return false
		}
		if button == dpad.OK && (i > 0 || !r.mayOK) {
			return false
		}
		if i < len(presses)-1 && (r.mustEnd(p, button) || (isVertical(presses[i+1]) && r.mayPassUnseen(p, button))) {
			return false
		}
		r.path = append(r.path, r.places[r.next[button][p.index]])
	}
	return true
}

// mustEnd reports whether a move must be the last of its walk, so that the answer shows plainly where it led.
//
// That holds for a guess, since guesses are often wrong together and cancel: rows that are offset
// going down are offset going up. It also holds for a move that longer walks have failed to prove.
func (r *router) mustEnd(p *place, button int) bool {
	o := p.odds[button]
	return !o.isProved() && (o.isGuess() || o.tries >= fewTries || p.isAside || r.mayGoAside(p, button))
}

// mayGoAside reports whether a move leaves the end of a row, beside a side column.
// Every side key may lead back to where the cursor came from, so going on would hide which one it was.
func (r *router) mayGoAside(p *place, button int) bool {
	if (button != dpad.Left && button != dpad.Right) || !r.hasSide[p.layer] {
		return false
	}
	return r.isEdge(p.key, button) || r.places[p.guess(button)].isAside
}

// mayPassUnseen reports whether a move that is not proved comes down on the border of two keys that remember the column.
// Going on up or down from either would end alike.
func (r *router) mayPassUnseen(p *place, button int) bool {
	if !isVertical(button) || p.odds[button].isProved() {
		return false
	}
	to := r.places[p.guess(button)]
	for _, side := range []int{dpad.Left, dpad.Right} {
		other := r.places[r.places[p.guess(side)].guess(button)]
		if to.from != nowhere && other.from != nowhere && other.key != to.key {
			return true
		}
	}
	return false
}

// expose finds, for each press, the chance that it has another end and that the answer would then differ.
func (r *router) expose(presses []int) {
	r.exposed = append(r.exposed[:0], make([]float64, len(presses))...)
	r.ends = append(r.ends[:0], r.labels...) // by place: the answer that the rest of the walk leads to
	expected := r.labels[r.path[len(presses)].index]
	for i, button := range slices.Backward(presses) {
		o, isRepeat := r.path[i].odds[button], false
		for j, earlier := range presses[:i] {
			isRepeat = isRepeat || r.path[j].odds[earlier] == o
		}
		if _, isWanted := r.goals[o]; !isRepeat && (isWanted || !o.isProved()) {
			chances := o.chances
			if slices.Contains(presses[i:], dpad.Opposite(button)) { // that may undo a move that left the keyboard
				chances = chances[:len(chances)-1]
			}
			for end, p := range chances {
				if end != o.best && r.ends[r.path[i].after(button, end)] != expected {
					r.exposed[i] += p
				}
			}
		}
		for p, next := range r.next[button] {
			r.before[p] = r.ends[next]
		}
		r.ends, r.before = r.before, r.ends
	}
}
