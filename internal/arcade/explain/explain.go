// Package explain shows why the arcade wheel's answer is the least.
package explain

import (
	"fmt"
	"io"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// An explanation is the text about one name under one rule, as it is written.
type explanation struct {
	voice words.Voice
	style display.Style
	out   strings.Builder

	rule    arcade.Rule
	name    string
	routes  [5]arcade.Route
	best    arcade.Route
	turning int
}

// Write explains a name of A-Z under a rule, in 80 columns.
func Write(w io.Writer, voice words.Voice, style display.Style, rule arcade.Rule, name string) error {
	e := &explanation{voice: voice, style: style, rule: rule, name: name}
	e.routes = rule.Routes(name)
	e.best = arcade.Best(e.routes)
	e.turning = arcade.Turning(name)

	e.writeAnswer()
	e.writeTurning()
	e.writeTravel()
	e.writeNearestFirst()
	e.writeOtherRule()
	_, err := io.WriteString(w, e.out.String())
	return err
}

// presses returns what the whole name costs when the cursor walks these legs.
func (e *explanation) presses(legs []int) int { return e.turning + arcade.Moves(legs) }

// section starts a part with its title in bold, and a paragraph after it.
func (e *explanation) section(title, paragraph words.Message) {
	text := e.style.Bold(e.voice.Say(title)) + " " + e.voice.Say(paragraph)
	fmt.Fprintf(&e.out, "\n%s\n", display.Wrap("", text))
}

func (e *explanation) writeAnswer() {
	name := display.Abridge(e.name, 20)
	total := e.style.Bold(e.voice.Say(words.Presses(e.presses(e.best.Legs))))
	fmt.Fprintln(&e.out, e.voice.Say(words.NameTakes.With(name, total, e.turning, e.best.Moves())))
}

func (e *explanation) writeTurning() {
	const (
		mostRows = 20
		endRows  = 6 // at each end of a longer name
	)
	e.section(words.TurningTitle, words.TurningExplained)
	fmt.Fprintln(&e.out, e.style.Faint(e.voice.Say(words.TurningColumns)))
	n := len(e.name)
	if n <= mostRows {
		e.writeTurns(0, n)
	} else {
		e.writeTurns(0, endRows)
		fmt.Fprintf(&e.out, "%8s  %s\n", "…", e.voice.Say(words.MoreLetters(n-2*endRows)))
		e.writeTurns(n-endRows, n)
	}
	fmt.Fprintf(&e.out, "%29s%s\n", "", e.voice.Say(words.TurningInAll.With(e.turning)))
}

func (e *explanation) writeTurns(from, to int) {
	for slot := from; slot < to; slot++ {
		up, down := arcade.Turn(e.name[slot])
		var shorter string
		switch {
		case up == 0:
			shorter = e.style.Faint(e.voice.Say(words.NothingToTurn))
		case up == down:
			shorter = fmt.Sprintf("↑×%d %s", up, e.style.Faint(e.voice.Say(words.TurnIsATie)))
		case up < down:
			shorter = fmt.Sprintf("↑×%d", up)
		default:
			shorter = fmt.Sprintf("↓×%d", down)
		}
		fmt.Fprintf(&e.out, "%8d  %c      %4d  %4d  %s\n", slot+1, e.name[slot], up, down, shorter)
	}
}

func (e *explanation) writeTravel() {
	if e.rule == arcade.LeftWraps {
		e.section(words.TravelTitle, words.TravelExplainedLeftWrap)
	} else {
		e.section(words.TravelTitle, words.TravelExplained)
	}
	for _, route := range e.routes {
		fmt.Fprintf(&e.out, "  %s\n", e.routeRow(route))
	}
	fmt.Fprintf(&e.out, "\n%s", Draw(e.voice, e.style, e.name, e.best.Legs))
}

func (e *explanation) routeRow(route arcade.Route) string {
	const wayColumns, rowColumns = 16, 39
	way := display.Pad(e.voice.Say(WayName(route.Way)), wayColumns)
	if !route.Applies {
		return e.style.Faint(fmt.Sprintf("%s%7s  %s", way, "-", e.voice.Say(e.whyNot(route))))
	}
	row := fmt.Sprintf("%s%7d  %s", way, route.Moves(), Legs(route.Legs))
	switch {
	case route.Way == e.best.Way:
		return e.style.Good(display.Pad(row, rowColumns) + " " + e.voice.Say(words.RouteIsBest))
	case route.Moves() == e.best.Moves():
		return display.Pad(row, rowColumns) + " " + e.voice.Say(words.RouteIsAsGood)
	}
	return row
}

func (e *explanation) whyNot(route arcade.Route) words.Message {
	switch {
	case route.Forbidden:
		return words.RouteForbidden
	case e.best.Way == arcade.Stay:
		return words.RouteHasNowhereToGo
	case route.Way == arcade.Stay:
		return words.RouteMustMove
	}
	return words.RouteHasOneStop
}

// writeNearestFirst shows the nearest-first strategy, if it takes more presses with either tie rule.
func (e *explanation) writeNearestFirst() {
	least := e.presses(e.best.Legs)
	right := e.rule.Nearest(e.name, arcade.TieRight)
	left := e.rule.Nearest(e.name, arcade.TieLeft)
	var worseLegs []int
	switch {
	case e.presses(right) > least && e.presses(left) > least:
		worseLegs = right
		e.section(words.TrapTitle, words.NearestIsWorse.With(e.presses(worseLegs), least))
	case e.presses(right) > least:
		worseLegs = right
		e.section(words.TrapTitle, words.NearestIsWorseToTheRight.With(e.presses(worseLegs), least))
	case e.presses(left) > least:
		worseLegs = left
		e.section(words.TrapTitle, words.NearestIsWorseToTheLeft.With(e.presses(worseLegs), least))
	default:
		return
	}
	e.out.WriteString(Draw(e.voice, display.Style{}, e.name, worseLegs))
}

// writeOtherRule tells why another source may give another answer.
func (e *explanation) writeOtherRule() {
	other := arcade.Best(e.rule.Other().Routes(e.name))
	if other.Moves() == e.best.Moves() {
		return
	}
	here, there := e.presses(e.best.Legs), e.presses(other.Legs)
	if e.rule == arcade.LeftWraps {
		// The cheaper route is forbidden here, so it is not drawn.
		e.section(words.TwoRulesTitle, words.TodaysRuleGives.With(there, here))
		fmt.Fprintf(&e.out, "  joyspell explain %s\n", e.nameToType())
		return
	}
	e.section(words.TwoRulesTitle, words.OldRuleGives.With(there, here))
	fmt.Fprintf(&e.out, "%s\n", Draw(e.voice, display.Style{}, e.name, other.Legs))
	fmt.Fprintf(&e.out, "  joyspell explain -d arcade-left-wrap %s\n", e.nameToType())
}

// nameToType returns the name for a command line, or a placeholder if it would not fit.
func (e *explanation) nameToType() string {
	if len(e.name) > 40 {
		return "NAME"
	}
	return e.name
}

// WayName returns what people call a way.
func WayName(way arcade.Way) words.Message {
	switch way {
	case arcade.RightOnly:
		return words.WayRightOnly
	case arcade.LeftOnly:
		return words.WayLeftOnly
	case arcade.RightThenLeft:
		return words.WayRightThenLeft
	case arcade.LeftThenRight:
		return words.WayLeftThenRight
	}
	return words.WayStay
}
