package api

import (
	"context"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/words"
)

type explanation struct {
	Name      string      `json:"name"`
	Presses   int         `json:"presses"`
	Turning   int         `json:"turning"`
	Letters   []turnView  `json:"letters"`
	Routes    []routeView `json:"routes"`
	Nearest   *routeView  `json:"nearest,omitempty"`    // only where it is worse
	OtherRule *ruleView   `json:"other_rule,omitempty"` // only where its answer differs
}

type turnView struct {
	Letter  string `json:"letter"`
	Up      int    `json:"up"`
	Down    int    `json:"down"`
	Shorter int    `json:"shorter"` // like a leg: positive for up, negative for down
}

type routeView struct {
	Way     string `json:"way"`
	Applies bool   `json:"applies"`
	Best    bool   `json:"best"`
	Moves   int    `json:"moves"`
	Legs    []int  `json:"legs"`

	Forbidden bool  `json:"forbidden,omitempty"` // by the rule
	Hops      []int `json:"hops"`                // the legs, cut at each letter that is set
	Skipped   int   `json:"skipped"`             // slots that it never visits
	Retraced  int   `json:"retraced"`            // moves onto a slot that it has visited
}

type ruleView struct {
	Device  string `json:"device"`
	Presses int    `json:"presses"`
}

var deviceOfRule = [...]string{arcade.BothWrap: "arcade", arcade.LeftWraps: "arcade-left-wrap"}

func explainName(ctx context.Context, r *Request) (*explanation, error) {
	planner, p, err := r.plan(ctx)
	if err != nil {
		return nil, err
	}
	if !planner.IsPuzzle() || p.Text == "" {
		return nil, words.ExplainOnlyThePuzzle
	}
	name, rule := p.Text, planner.PuzzleRule()
	e := &explanation{Name: name, Presses: rule.Count(name), Turning: arcade.Turning(name)}
	for i := range len(name) {
		e.Letters = append(e.Letters, viewOfTurn(name[i]))
	}

	routes := rule.Routes(name)
	best := arcade.Best(routes)
	for _, route := range routes {
		view := routeView{Legs: []int{}, Hops: []int{}, Forbidden: route.Forbidden}
		if route.Applies {
			view = viewOfWalk(name, route.Legs)
		}
		view.Way = route.Way.String()
		view.Best = route.Way == best.Way
		e.Routes = append(e.Routes, view)
	}
	if nearest := viewOfWalk(name, rule.Nearest(name, arcade.TieRight)); nearest.Moves > best.Moves() {
		nearest.Way = "nearest first"
		e.Nearest = &nearest
	}
	if presses := rule.Other().Count(name); presses != e.Presses {
		e.OtherRule = &ruleView{Device: deviceOfRule[rule.Other()], Presses: presses}
	}
	return e, nil
}

func viewOfTurn(letter byte) turnView {
	up, down := arcade.Turn(letter)
	view := turnView{Letter: string(rune(letter)), Up: up, Down: down, Shorter: up}
	if down < up {
		view.Shorter = -down
	}
	return view
}

// viewOfWalk follows legs round a name one move at a time.
func viewOfWalk(name string, legs []int) routeView {
	n := len(name)
	view := routeView{Applies: true, Moves: arcade.Moves(legs), Legs: append([]int{}, legs...), Hops: []int{}}
	visited := make([]bool, n)
	visited[0] = true
	view.Skipped = n - 1

	slot, hop := 0, 0
	for _, leg := range legs {
		length := max(leg, -leg)
		for range length {
			step := leg / length
			slot = (slot + step + n) % n
			hop += step
			if visited[slot] {
				view.Retraced++
				continue
			}
			visited[slot] = true
			view.Skipped--
			if name[slot] != 'A' {
				view.Hops = append(view.Hops, hop)
				hop = 0
			}
		}
	}
	return view
}
