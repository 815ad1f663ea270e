package learn_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/remote"
)

// A panel is a keyboard as a TV program has it: boxes on a screen, and a focus that goes to the nearest.
// It shares nothing with the device format, and a file cannot always describe it.
type panel struct {
	boxes []box
	// sideways and upDown say what happens when no box lies in a direction: stop, wrap, flow or leave.
	sideways, upDown string
	hasSuggestions   bool // a row above the keys, which the draft lacks
	keepsX           func(box) bool
	sideRemembers    bool // the side column leads back to the last key
	layers           int
	shiftIsOnce      bool
	odd              map[[2]int]int // by box and arrow: an end that follows no rule
	listsWide        bool           // the draft says which keys are wide

	focus
	typed     string
	submitted bool
}

// A box is one key. Its size is in keys.
type box struct {
	label    string
	row      int
	x, width float64
	cells    int // how often the draft has it
	isSide   bool
}

func (b box) centre() float64 { return b.x + b.width/2 }

// A focus is all that a panel remembers about its cursor.
type focus struct {
	layer, box int
	x          float64 // where the next move up or down starts from
	last       int     // the box that the side column was entered from
	exit       int     // the arrow that left the keys, or onKeyboard
}

var arrowNames = []string{"up", "down", "left", "right"}

func (p *panel) label(f focus) string {
	if f.exit != onKeyboard {
		return ""
	}
	label := p.boxes[f.box].label
	if f.layer == 1 && len(label) == 1 {
		return strings.ToUpper(label)
	}
	return label
}

// Show and Press make a panel a machinetest.Screen.
func (p *panel) Show() belief.Observation {
	if p.exit == up && p.hasSuggestions {
		return belief.Observation{Key: "a suggestion"}
	}
	return belief.Observation{Key: p.label(p.focus)}
}

func (p *panel) Press(press remote.Press) {
	if arrow := slices.Index(arrowNames, press.Button); arrow >= 0 {
		p.focus = p.move(p.focus, arrow)
		return
	}
	label := p.label(p.focus)
	p.submitted = p.submitted || label == "{submit}"
	if label != "{next}" {
		p.typed += label
	}
	p.focus = p.ok(p.focus)
}

func (p *panel) ok(f focus) focus {
	switch label := p.label(f); {
	case label == "{next}":
		f.layer = 1 - f.layer
	case p.shiftIsOnce && (len(label) == 1 || label == "{space}"):
		f.layer = 0
	}
	return f
}

func (p *panel) move(f focus, arrow int) focus {
	if f.exit != onKeyboard {
		if arrow == f.exit^1 {
			f.exit = onKeyboard
		}
		return f
	}
	to, isOdd := p.odd[[2]int{f.box, arrow}]
	switch {
	case isOdd:
	case arrow == up || arrow == down:
		to = p.aboveOrBelow(f, arrow)
	default:
		to = p.beside(f, arrow)
	}
	if to < 0 {
		f.exit = arrow
		return f
	}
	if to == f.box {
		return f
	}
	if p.boxes[to].isSide && !p.boxes[f.box].isSide {
		f.last = f.box
	} else if !p.boxes[to].isSide {
		f.last = 0
	}
	if f.box = to; arrow == left || arrow == right || isOdd || !p.keepsX(p.boxes[to]) {
		f.x = p.boxes[to].centre()
	}
	return f
}

// nearest returns the box with the least distance, or -1 if all are infinitely far.
func (p *panel) nearest(distance func(box) float64) int {
	best, least := -1, math.Inf(1)
	for i, b := range p.boxes {
		if d := distance(b); d < least {
			best, least = i, d
		}
	}
	return best
}

func only(isWanted bool, distance float64) float64 {
	if isWanted {
		return distance
	}
	return math.Inf(1)
}

func (p *panel) aboveOrBelow(f focus, arrow int) int {
	from, sign := p.boxes[f.box], 2*arrow-1
	find := func(row int) int {
		return p.nearest(func(b box) float64 {
			gap := max(b.x-f.x, f.x-b.x-b.width, 0)
			return only(b.isSide == from.isSide && sign*(b.row-row) > 0, float64(100*sign*(b.row-row))+gap)
		})
	}
	switch to := find(from.row); {
	case to >= 0:
		return to
	case p.upDown == "leave" || (arrow == up && p.hasSuggestions):
		return -1
	case p.upDown == "wrap":
		return find(-50 * sign)
	}
	return f.box
}

func (p *panel) beside(f focus, arrow int) int {
	from, sign := p.boxes[f.box], float64(2*(arrow-left)-1)
	if from.isSide && arrow == left && p.sideRemembers {
		return f.last
	}
	find := func(row int, x float64) int {
		return p.nearest(func(b box) float64 {
			rows := math.Abs(float64(b.row - row))
			return only(sign*(b.centre()-x) > 0 && (rows == 0 || b.isSide), sign*(b.centre()-x)+rows)
		})
	}
	rows := p.boxes[len(p.boxes)-1].row + 1
	switch to := find(from.row, from.centre()); {
	case to >= 0:
		return to
	case p.sideways == "leave":
		return -1
	case p.sideways == "wrap":
		return find(from.row, -50*sign)
	case p.sideways == "flow":
		return find((from.row+int(sign)+rows)%rows, -50*sign)
	}
	return f.box
}

// draft returns the keys as a user would write them down.
func (p *panel) draft() string {
	text := "format = 1\nkind = 'keyboard'\n"
	if p.listsWide {
		text += "wide = ['{space}', '{delete}', '{submit}', '{next}']\n"
		for _, label := range []string{"{space}", "{delete}", "{submit}", "{next}"} {
			if !slices.ContainsFunc(p.boxes, func(b box) bool { return b.label == label }) {
				text = strings.Replace(strings.Replace(text, "'"+label+"', ", "", 1), ", '"+label+"'", "", 1)
			}
		}
	}
	for layer := range p.layers {
		rows := make([][]string, p.boxes[len(p.boxes)-1].row+1)
		for i, b := range p.boxes {
			rows[b.row] = append(rows[b.row], slices.Repeat([]string{p.label(focus{layer: layer, box: i, exit: onKeyboard})}, b.cells)...)
		}
		text += "[[layer]]\nrows = [\n"
		for _, row := range rows {
			text += fmt.Sprintf("  '%s',\n", strings.Join(row, " "))
		}
		text += "]\n"
	}
	return text
}

// addRow adds keys side by side, from x. Each is written once in the draft.
func (p *panel) addRow(row int, x float64, labels []string, width func() float64) {
	for _, label := range labels {
		b := box{label: label, row: row, x: x, width: width(), cells: 1}
		p.boxes, x = append(p.boxes, b), x+b.width
	}
}

// addWideRow shares a width among some keys, of which the space bar gets most.
func (p *panel) addWideRow(row, width int, labels []string, random *rand.Rand) {
	widths := slices.Repeat([]int{1}, len(labels))
	for range width - len(labels) {
		widths[[]int{slices.Index(labels, "{space}"), random.IntN(len(labels))}[random.IntN(2)]]++
	}
	x := 0
	for i, label := range labels {
		p.boxes = append(p.boxes, box{label: label, row: row, x: float64(x), width: float64(widths[i]), cells: widths[i]})
		x += widths[i]
	}
}

func (p *panel) open(box int) *panel {
	p.focus = focus{box: box, x: p.boxes[box].centre(), exit: onKeyboard}
	return p
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func one() float64 { return 1 }

func never(box) bool { return false }

// The kinds of panel.
var panelKinds = []string{"grid", "staggered", "uneven", "side column", "layers", "odd moves"}

// newPanel makes a panel of a kind, with random edges, a random start, and usually a row of wide keys.
func newPanel(kind string, random *rand.Rand) *panel {
	p := &panel{
		sideways:       pick(random, "stop", "stop", "wrap", "wrap", "flow", "leave"),
		upDown:         pick(random, "stop", "stop", "stop", "wrap", "wrap", "leave"),
		hasSuggestions: random.IntN(6) == 0,
		listsWide:      random.IntN(2) == 0,
		keepsX:         pick(random, never, func(b box) bool { return b.cells > 1 }),
		layers:         1,
	}
	wide := pick(random, []string{"{space}", "{delete}"}, []string{"{delete}", "{space}", "{submit}"})
	isStaggered := kind == "staggered" || kind == "uneven" || (kind != "grid" && random.IntN(2) == 0)
	if kind == "side column" {
		wide = []string{"{space}", "{delete}"}
	}
	if kind == "layers" {
		p.layers, p.shiftIsOnce, wide = 2, random.IntN(2) == 0, append([]string{"{next}"}, wide...)
	}

	rows := pick(random, []string{"qwertyuiop", "asdfghjkl", "zxcvbnm"}, []string{"1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm"})
	if !isStaggered {
		rows = nil
		for row := range slices.Chunk([]byte("abcdefghijklmnopqrstuvwxyz0123456789"), pick(random, 6, 6, 9, 12)) {
			rows = append(rows, string(row))
		}
	}
	first := 0
	if !isStaggered && random.IntN(4) == 0 {
		p.addWideRow(0, len(rows[0]), wide, random)
		first = 1
	}
	for i, row := range rows {
		x, width := 0.0, one
		if isStaggered && i > 0 {
			x = random.Float64() * float64(11-len(row)) / 2
		}
		if kind == "uneven" {
			width = func() float64 { return 0.75 + 0.6*random.Float64() }
		}
		p.addRow(first+i, x, strings.Split(row, ""), width)
		if label := map[int]string{0: "{submit}", 2: "{clear}"}[i]; kind == "side column" && label != "" {
			p.boxes = append(p.boxes, box{label: label, row: first + i, x: 14, width: 1, cells: 1, isSide: true})
			p.sideRemembers = random.IntN(2) == 0
		}
	}
	if first == 0 {
		p.addWideRow(len(rows), len(rows[0]), wide, random)
	}
	if kind == "odd moves" {
		p.odd = map[[2]int]int{}
		for range 1 + random.IntN(3) {
			from := random.IntN(len(p.boxes))
			near := min(max(from+pick(random, -11, -9, -7, -5, -2, 2, 5, 7, 9, 11), 0), len(p.boxes)-1)
			p.odd[[2]int{from, random.IntN(4)}] = pick(random, near, near, random.IntN(len(p.boxes)))
		}
	}
	start := pick(random, 0, random.IntN(len(p.boxes)))
	if p.boxes[start].isSide {
		start = 0
	}
	return p.open(start)
}
