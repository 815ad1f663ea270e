package mistake

import (
	"slices"

	"github.com/joyspell/joyspell/internal/arcade"
)

// nearestWalks returns a walk of each length that going to the nearest unfinished
// slot can have. Solutions settle a tie in every way that one could think of.
func nearestWalks(rule arcade.Rule) func(string) []walk {
	return func(name string) (walks []walk) {
		// The slots to do are an arc, so the nearest is one of its ends. The cursor is
		// at a negative slot once it has wrapped to the left.
		var from func(at int, todo, legs []int)
		from = func(at int, todo, legs []int) {
			if len(todo) == 0 {
				if _, known := walkTaking(walks, arcade.Moves(legs)); !known {
					walks = append(walks, walkOf(legs...))
				}
				return
			}
			last := len(todo) - 1
			right, left := todo[0]-at, at+len(name)-todo[last]
			mayGoRight := rule == arcade.BothWrap || at >= 0
			if mayGoRight && right <= left {
				from(at+right, todo[1:], append(slices.Clip(legs), right))
			}
			if !mayGoRight || left <= right {
				from(at-left, todo[:last], append(slices.Clip(legs), -left))
			}
		}
		from(0, arcade.Unfinished(name), nil)
		return walks
	}
}

// nearestByIndex is nearest-first as a search of a list of slots, with distances
// that wrap only to the left. A tie goes by index.
func nearestByIndex(lowestOnTie bool) func(string) []walk {
	return only(func(name string) walk {
		todo := arcade.Unfinished(name)
		if !lowestOnTie {
			slices.Reverse(todo)
		}
		var legs []int
		for at := 0; len(todo) > 0; {
			leg := func(slot int) int { return shortestLeg(arcade.LeftWraps, len(name), at, slot) }
			next := slices.MinFunc(todo, func(a, b int) int { return max(leg(a), -leg(a)) - max(leg(b), -leg(b)) })
			legs = append(legs, leg(next))
			todo = slices.DeleteFunc(todo, func(slot int) bool { return slot == next })
			at = next
		}
		return walkOf(legs...)
	})
}
