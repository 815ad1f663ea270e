package learn

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile/filetext"
)

// An arrival is a press that leads from a cell into another layer.
type arrival struct {
	from device.State
	to   device.State // nowhere if it is unknown
	free bool         // nothing is known of it, and it may land as the others do
}

// arrivals lists the presses that lead into a layer.
// In a file, all presses from one row and column land on one cell. So if they differ, they are unknown.
func (c *chart) arrivals(layer int, keys *device.Keyboard, typed *shifts) []arrival {
	var arrivals []arrival
	for s := range device.State(len(c.cells)) {
		for button, t := range keys.Transitions(s) {
			if c.layer(t.To) != layer || c.layer(s) == layer {
				continue
			}
			e := c.entries[s][button]
			a := arrival{from: s, to: e.to, free: !e.reached && e.to == nowhere}
			if _, seen := typed.layerAfterTyping(c.layout, c.layer(s)); seen && t.Effect == device.Type {
				a.to = c.under(s, layer)
				a.free = a.to == nowhere
			}
			if a.to != nowhere && c.layer(a.to) != layer {
				a.to, a.free = nowhere, !e.reached
			}
			arrivals = append(arrivals, a)
		}
	}
	agreed := slices.Clone(arrivals)
	for i, a := range arrivals {
		for _, other := range arrivals {
			if c.samePlace(a, other) && !other.free && !a.free && !c.isSame(a.to, other.to) {
				agreed[i].to = nowhere
			}
		}
	}
	return agreed
}

// A landRule is one entry of a layer's land table.
type landRule struct {
	from   string
	target device.Place
}

// lands returns where some rules make an arrival land, and whether they are valid for it.
func (c *chart) lands(rules []landRule, a arrival, layer int) (device.State, bool) {
	find := func(from string) int {
		return slices.IndexFunc(rules, func(r landRule) bool { return r.from == from })
	}
	for p := range c.draft.Keyboard.Places(a.from) {
		if i := find(p.String()); i >= 0 {
			return c.resolve(rules[i].target, a.from, layer)
		}
	}
	if under := c.under(a.from, layer); under != nowhere {
		return under, true
	}
	if i := find(device.NoCell); i >= 0 {
		return c.resolve(rules[i].target, a.from, layer)
	}
	return nowhere, false
}

// landTable returns the value of a layer's land field, or "" if it needs none.
func (c *chart) landTable(layer int, arrivals []arrival) string {
	isWrong := func(rules []landRule, a arrival) bool {
		to, valid := c.lands(rules, a, layer)
		if a.free { // it was not tried, so a rule for it would be a guess
			return !valid || (to != nowhere && to != c.under(a.from, layer))
		}
		return !valid || !c.isSame(to, a.to)
	}
	countWrong := func(rules []landRule) (count int) {
		for _, a := range arrivals {
			if isWrong(rules, a) {
				count++
			}
		}
		return count
	}

	// Free arrivals come first, so that a rule for one that was tried in the same place wins.
	arrivals = slices.Concat(
		slices.DeleteFunc(slices.Clone(arrivals), func(a arrival) bool { return !a.free }),
		slices.DeleteFunc(slices.Clone(arrivals), func(a arrival) bool { return a.free }))
	var rules []landRule
	for range 2 { // a general rule may break an arrival that was handled earlier
		for _, a := range arrivals {
			if !isWrong(rules, a) || (a.free && c.sharesPlace(a, arrivals)) {
				continue
			}
			best, fewest := rules, len(arrivals)+1
			for _, rule := range c.landRulesFor(a) {
				others := slices.DeleteFunc(slices.Clone(rules), func(r landRule) bool { return r.from == rule.from })
				tried := append(others, rule) //nolint:gocritic // others is a copy
				if wrong := countWrong(tried); wrong < fewest && !isWrong(tried, a) {
					best, fewest = tried, wrong
				}
			}
			rules = best
		}
	}

	var fields []string
	for _, rule := range rules {
		fields = append(fields, filetext.Pair(filetext.Quote(rule.from), rule.target.String()))
	}
	if fields == nil {
		return ""
	}
	return filetext.Table(fields...)
}

func (c *chart) samePlace(a, b arrival) bool { return c.distance(a.from, b.from) == 0 }

// sharesPlace reports whether an arrival that is not free comes from the same row and column.
func (c *chart) sharesPlace(a arrival, arrivals []arrival) bool {
	return slices.ContainsFunc(arrivals, func(other arrival) bool {
		return !other.free && c.samePlace(a, other)
	})
}

// landRulesFor lists the entries that might say where an arrival lands.
func (c *chart) landRulesFor(a arrival) []landRule {
	froms := []string{device.NoCell}
	for _, p := range c.placesOf(a.from) {
		froms = append(froms, p.String())
	}
	var rules []landRule
	for _, from := range froms {
		for _, target := range c.targetsFor(a.from, a.to) {
			rules = append(rules, landRule{from, target})
		}
	}
	return rules
}
