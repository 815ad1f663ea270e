// Package device is the compiled form of a device: plain tables that say what
// each button does. The loader writes them, the planners and the simulator
// read them, and nothing changes them in between.
package device

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"time"

	"github.com/joyspell/joyspell/internal/words"
)

// Limits. Past these joyspell refuses at once; below them no cost can
// overflow, since MaxLine × MaxStates × MaxCost is less than 2^63.
const (
	MaxLine    = 64 << 20  // bytes in a text to count on a wheel
	MaxText    = 100_000   // characters in any other text
	MaxStates  = 1 << 16   // cells of a keyboard, or values of a slot
	MaxButtons = 32        // buttons of a device
	MaxCost    = 1_000_000 // cost of one press
	MaxSteps   = 1 << 24   // steps in a plan
)

// MaxWait is the longest wait or hold. It keeps the time of the longest plan
// within a time.Duration.
const MaxWait = time.Minute

// Common are the buttons that every remote has, in the order that settles ties.
var Common = []string{"up", "down", "left", "right", "ok"}

// LongPrefix makes a button's name into that of its long press: "long-ok".
const LongPrefix = "long-"

// A Device is a wheel or a keyboard. Exactly one of those fields is set.
type Device struct {
	Name              string // a built-in name, or where the file came from
	Builtin           bool
	File              string // the device file's content
	Description       string
	KoreanDescription string
	Source            string  // where the facts come from
	Standing          string  // how well those facts are confirmed
	Warnings          []error // what is legal in the file, but probably a mistake
	// Reinterpreted says that the file has a mistake whose meaning is clear, and
	// was read with that meaning. The first release read it literally.
	Reinterpreted bool

	Buttons   []Button // the common ones, then the rest by name
	Chars     *Charset
	MaxLength int // 0 if there is none
	Sending   Sending

	Wheel    *Wheel
	Keyboard *Keyboard
}

// A Button is something to press. Tables know it by its index in Buttons.
type Button struct {
	Name string
	Cost int64
}

// Sending is what a device file knows about pressing its buttons for real.
// A duration of zero leaves the choice to the target.
type Sending struct {
	Delay, Hold, LongHold, LeadIn time.Duration

	AfterJump   time.Duration            // the wait after the full text moves the cursor
	AfterButton map[string]time.Duration // the wait after a button
	AfterKey    map[string]time.Duration // the wait after pressing a key, by label
	Pad         map[string]string        // a button's name on a game pad
}

// Kind returns "wheel" or "keyboard".
func (d *Device) Kind() string {
	if d.Wheel != nil {
		return "wheel"
	}
	return "keyboard"
}

// About returns the description, in Korean too if the file has that.
func (d *Device) About() words.Message {
	return words.InBoth(d.Description, cmp.Or(d.KoreanDescription, d.Description))
}

// Button returns the index of the named button, or -1.
func (d *Device) Button(name string) int {
	return slices.IndexFunc(d.Buttons, func(b Button) bool { return b.Name == name })
}

// ButtonNames lists the buttons in order.
func (d *Device) ButtonNames() []string {
	names := make([]string, len(d.Buttons))
	for i, b := range d.Buttons {
		names[i] = b.Name
	}
	return names
}

// CanSubmit reports whether some press tells the device that the text is done.
func (d *Device) CanSubmit() bool {
	if w := d.Wheel; w != nil {
		return len(w.Confirm) > 0 || w.ConfirmOnBlank >= 0 || slices.Contains(w.Actions, Next)
	}
	return slices.ContainsFunc(d.Keyboard.Table, func(t Transition) bool { return t.Effect == Submit })
}

// A Run is one button pressed Count times: a plan's step in compact form.
type Run struct {
	Button int32
	Count  int32
}

// MaxCount is the most presses in one Run.
const MaxCount = math.MaxInt32

// AppendRun adds presses to runs, lengthening the last run if it can.
func AppendRun(runs []Run, button, count int) []Run {
	if count == 0 {
		return runs
	}
	last := len(runs) - 1
	if last >= 0 && int(runs[last].Button) == button && count <= MaxCount-int(runs[last].Count) {
		runs[last].Count += int32(count)
		return runs
	}
	return append(runs, Run{Button: int32(button), Count: int32(count)})
}

// AppendRuns is AppendRun for each of more.
func AppendRuns(runs, more []Run) []Run {
	for _, r := range more {
		runs = AppendRun(runs, int(r.Button), int(r.Count))
	}
	return runs
}

// EachPress yields the button of every press in runs.
func EachPress(runs []Run) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, r := range runs {
			for range r.Count {
				if !yield(int(r.Button)) {
					return
				}
			}
		}
	}
}

// Presses returns the number of presses in runs.
func Presses(runs []Run) (presses int64) {
	for _, r := range runs {
		presses += int64(r.Count)
	}
	return presses
}

// Cost returns what runs cost.
func (d *Device) Cost(runs []Run) (cost int64) {
	for _, r := range runs {
		cost += int64(r.Count) * d.Buttons[r.Button].Cost
	}
	return cost
}
