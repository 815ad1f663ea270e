// Package remote knows the ways of pressing buttons for real: what each calls
// its keys, and how fast it may go. Sending and exporting both start here.
package remote

import "time"

// A Remote is one way of pressing buttons.
type Remote struct {
	Name string
	// Keys gives its name for each button that it has. If nil, it has them all,
	// under their own names.
	Keys    map[string]string
	GamePad bool // Keys is all there are, and a device file may say which to use
	Holding Holding

	Delay, Hold, LeadIn time.Duration // safe defaults
}

// Holding says whether a remote can keep a key down.
type Holding int

// The kinds of holding.
const (
	NoHold      Holding = iota
	LongOnly            // it has a long press, of a length that it chooses
	HoldIfAsked         // it has a whole press too, and uses that by default
	AlwaysHolds         // every press is a down and an up
)

// tvDelay is the default wherever a TV may be listening. Some lose presses
// that are 180 ms apart.
const tvDelay = 300 * time.Millisecond

func arrowsAndOK(up, down, left, right, ok string) map[string]string {
	return map[string]string{"up": up, "down": down, "left": left, "right": right, "ok": ok}
}

// Roku is the External Control Protocol.
func Roku() Remote {
	keys := arrowsAndOK("Up", "Down", "Left", "Right", "Select")
	keys["back"] = "Back"
	return Remote{Name: "Roku", Keys: keys, Holding: HoldIfAsked, Delay: tvDelay}
}

// PadKeys are the keys of RetroArch's pad, in the order of their ids.
var PadKeys = []string{"b", "y", "select", "start", "up", "down", "left", "right", "a", "x", "l", "r"}

// RetroArch is its network pad. It is read once a frame, so a press must last a few.
func RetroArch() Remote {
	keys := map[string]string{"ok": "a"}
	for _, key := range PadKeys {
		keys[key] = key
	}
	return Remote{Name: "RetroArch", Keys: keys, GamePad: true, Holding: AlwaysHolds, Delay: 100 * time.Millisecond, Hold: 80 * time.Millisecond}
}

// Program is a command that presses a key, and reports whether its names are known.
func Program(name string) (_ Remote, known bool) {
	r := Remote{Name: name, Delay: tvDelay, Hold: 80 * time.Millisecond}
	switch name {
	case "adb":
		r.Keys = arrowsAndOK("19", "20", "21", "22", "23")
		r.Keys["back"] = "4"
	case "xdotool":
		r.Keys, r.Delay = arrowsAndOK("Up", "Down", "Left", "Right", "Return"), 100*time.Millisecond
	case "irsend": // the names that irrecord proposes
		r.Keys = arrowsAndOK("KEY_UP", "KEY_DOWN", "KEY_LEFT", "KEY_RIGHT", "KEY_OK")
	case "cec-ctl":
		r.Keys = arrowsAndOK("up", "down", "left", "right", "select")
	}
	return r, r.Keys != nil
}
