package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
	"github.com/joyspell/joyspell/internal/devicefile/filetext"
)

// A scope is the cells that a move rule covers.
type scope struct {
	layer int // or everyLayer
	from  device.Place
}

const everyLayer = -1

type cellsByScope map[scope][]device.State

// An exception is a move rule for one arrow.
type exception struct {
	scope
	arrow  int
	target device.Place
	why    status // why the move is unknown; tried if there is no single reason
}

// chooseEdges returns, for each arrow, the edge rule that needs the fewest exceptions, and those exceptions.
func (c *chart) chooseEdges() (edges [dpad.Arrows]string, exceptions []exception) {
	scopes := cellsByScope{}
	for s := range device.State(len(c.cells)) {
		for p := range c.draft.Keyboard.Places(s) {
			for _, layer := range []int{everyLayer, c.layer(s)} {
				scopes[scope{layer, p}] = append(scopes[scope{layer, p}], s)
			}
		}
	}
	var best [dpad.Arrows][]exception
	for i, rule := range edgeRules {
		for arrow := range dpad.Arrows {
			needed := c.exceptionsTo(c.grids[i], arrow, scopes)
			if edges[arrow] == "" || len(needed) < len(best[arrow]) {
				edges[arrow], best[arrow] = rule, needed
			}
		}
	}
	return edges, slices.Concat(best[:]...)
}

func formatEdges(edges [dpad.Arrows]string) string {
	var fields []string
	for _, axis := range []struct {
		name  string
		arrow int
	}{{"horizontal", dpad.Left}, {"vertical", dpad.Up}} {
		one, other := axis.arrow, dpad.Opposite(axis.arrow)
		if edges[one] == edges[other] {
			fields = append(fields, filetext.Pair(axis.name, edges[one]))
			continue
		}
		for _, arrow := range []int{one, other} {
			fields = append(fields, filetext.Pair(device.Common[arrow], edges[arrow]))
		}
	}
	return filetext.Table(fields...)
}

// endOf returns where a keyboard's button leads from a cell, or nowhere if that is unknown.
func endOf(k *device.Keyboard, s device.State, button int) device.State {
	if t := k.Transitions(s)[button]; t.Effect != device.Unknown {
		return t.To
	}
	return nowhere
}

// exceptionsTo returns the rules that make a keyboard's arrow move as the chart says.
// It takes the first wrong cell, adds the rule that corrects the most cells, and repeats.
func (c *chart) exceptionsTo(k *device.Keyboard, arrow int, scopes cellsByScope) []exception {
	ends := make([]device.State, len(c.cells))
	for s := range ends {
		ends[s] = endOf(k, device.State(s), arrow)
	}
	var exceptions []exception
	for s := device.State(0); int(s) < len(ends); s++ {
		if c.isSame(ends[s], c.entries[s][arrow].to) {
			continue
		}
		best := c.bestException(s, arrow, ends, scopes)
		for _, covered := range scopes[best.scope] {
			ends[covered], _ = c.resolve(best.target, covered, c.layer(covered))
		}
		exceptions = append(slices.DeleteFunc(exceptions, func(e exception) bool { return e.scope == best.scope }), best)
		s = -1 // start again: the rule may have broken an earlier cell, but it corrected more
	}
	return exceptions
}

func (c *chart) bestException(s device.State, arrow int, ends []device.State, scopes cellsByScope) exception {
	var best exception
	bestGain := 0
	for _, layer := range []int{everyLayer, c.layer(s)} {
		for _, from := range c.placesOf(s) {
			for _, target := range c.targetsFor(s, c.entries[s][arrow].to) {
				e := exception{scope: scope{layer, from}, arrow: arrow, target: target}
				if gain := c.gainOf(&e, scopes[e.scope], ends); gain > bestGain {
					best, bestGain = e, gain
				}
			}
		}
	}
	return best
}

// gainOf returns the number of cells that an exception corrects, minus those that it breaks.
// It also fills in the exception's reason.
func (c *chart) gainOf(e *exception, covered, ends []device.State) (gain int) {
	var reasons []status
	for _, s := range covered {
		want := c.entries[s][e.arrow]
		to, valid := c.resolve(e.target, s, c.layer(s))
		if !valid {
			return 0
		}
		wasRight, isRight := c.isSame(ends[s], want.to), c.isSame(to, want.to)
		switch {
		case isRight && !wasRight:
			gain++
			reasons = append(reasons, want.status.reason())
		case wasRight && !isRight:
			gain--
		}
	}
	e.why = tried
	if reasons = slices.Compact(reasons); len(reasons) == 1 && e.target.Label == device.UnknownToken {
		e.why = reasons[0]
	}
	return gain
}

// reason returns the status that the file's comment gives for this one.
func (s status) reason() status {
	if s == skipped {
		return pending
	}
	return s
}

// A moveLine is the exceptions that share one line of the file.
type moveLine []exception

// groupIntoLines puts exceptions of one scope on one line, unless that would change which of two wins.
func groupIntoLines(exceptions []exception) []moveLine {
	var lines []moveLine
	for _, e := range exceptions {
		i := len(lines) - 1
		for ; i >= 0; i-- {
			setsArrow := slices.ContainsFunc(lines[i], func(other exception) bool { return other.arrow == e.arrow })
			if setsArrow && (lines[i][0].from.Label == "" || e.from.Label == "" || lines[i][0].from == e.from) {
				i = -1
				break
			}
			if lines[i][0].scope == e.scope && lines[i][0].why == e.why {
				break
			}
		}
		if i < 0 {
			i, lines = len(lines), append(lines, nil)
		}
		lines[i] = append(lines[i], e)
	}
	return lines
}

func (line moveLine) format(k *device.Keyboard) string {
	var fields []string
	if line[0].layer != everyLayer {
		fields = append(fields, filetext.Pair("layer", k.Layers[line[0].layer].Name))
	}
	fields = append(fields, filetext.Pair("from", line[0].from.String()))
	for _, e := range line {
		fields = append(fields, filetext.Pair(device.Common[e.arrow], e.target.String()))
	}
	return filetext.Table(fields...)
}
