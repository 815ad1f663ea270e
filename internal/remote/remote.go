// Package remote turns a device, a remote and a text into timed presses.
//
// A [Remote] is one way of pressing buttons for real: what it calls its keys,
// and how fast it may go. A [Binding] matches it to a device's buttons, and a
// [Scheduler] makes a [Schedule] of a text. Sending and exporting both start here.
package remote

import (
	"maps"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// A Remote is one way of pressing buttons.
type Remote struct {
	Name string
	// Keys gives its name for each button that it has. If nil, it has them all,
	// under their own names.
	Keys map[string]string
	// CheckKey reports a name that we do not know it to have. It is nil if we cannot tell.
	CheckKey func(name string) error
	// OnlyKnownKeys makes that an error. Otherwise it is a warning, since our list may lack the name.
	OnlyKnownKeys bool
	// Caution, if not zero, is a warning for whoever uses it.
	Caution words.Message

	Text *TextInput // nil if it takes only presses

	Batches bool // one call takes several keys, and is no slower for that
	GamePad bool // a device file may say which of its keys to use
	Holding Holding

	Delay, Hold, LeadIn time.Duration // safe defaults
	Busy                time.Duration // how long it takes over each call, whatever we ask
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

const (
	// tvDelay is the default wherever a TV may be listening. Some lose presses that are 180 ms apart.
	tvDelay = 300 * time.Millisecond
	// computerDelay is the default for a program on a computer.
	computerDelay = 100 * time.Millisecond
	// shortHold lasts a few frames, for programs that read their keys once a frame.
	shortHold = 80 * time.Millisecond
	// androidCall is how long an Nvidia Shield takes to run its input command.
	androidCall = 690 * time.Millisecond
)

// dpad names the keys for up, down, left, right, ok and back. It may stop short of back.
func dpad(names ...string) map[string]string {
	buttons := [...]string{"up", "down", "left", "right", "ok", "back"}
	keys := map[string]string{}
	for i, name := range names {
		keys[buttons[i]] = name
	}
	return keys
}

// withOwnNames adds keys that have the names of their buttons.
func withOwnNames(keys map[string]string, names ...string) map[string]string {
	keys = maps.Clone(keys)
	for _, name := range names {
		keys[name] = name
	}
	return keys
}

// Roku is the External Control Protocol.
func Roku() Remote {
	return Remote{
		Name:    "Roku",
		Keys:    dpad("Up", "Down", "Left", "Right", "Select", "Back"),
		Text:    rokuText(),
		Holding: HoldIfAsked,
		Delay:   tvDelay,
	}
}

// RetroArch is its network pad.
func RetroArch() Remote {
	return Remote{
		Name:          "RetroArch",
		Keys:          withOwnNames(map[string]string{"ok": "a"}, device.PadKeys...),
		CheckKey:      checkPadKey,
		OnlyKnownKeys: true, // a packet has room only for a key's number
		GamePad:       true,
		Holding:       AlwaysHolds,
		Delay:         computerDelay,
		Hold:          shortHold,
	}
}

// Kodi is the actions of its JSON-RPC interface. It queues them, so they need little delay.
func Kodi() Remote {
	keys := dpad("up", "down", "left", "right", "select", "back")
	return Remote{
		Name:  "Kodi",
		Keys:  withOwnNames(keys, "shift", "symbols", "backspace", "cursorleft", "cursorright", "enter"),
		Text:  &TextInput{Replaces: true, Submits: true},
		Delay: 50 * time.Millisecond,
	}
}

// WebOS is an LG TV's pointer socket.
func WebOS() Remote {
	return Remote{Name: "webOS", Keys: lgKeys(), Text: &TextInput{Submits: true}, Delay: tvDelay}
}

func lgKeys() map[string]string { return dpad("UP", "DOWN", "LEFT", "RIGHT", "ENTER", "BACK") }

// Samsung is a Tizen TV's remote channel. It may lose the first presses after connecting.
func Samsung() Remote {
	return Remote{
		Name:    "Samsung",
		Keys:    samsungKeys(),
		Text:    &TextInput{Replaces: true, Submits: true},
		Holding: HoldIfAsked,
		Delay:   tvDelay,
		LeadIn:  time.Second,
	}
}

func samsungKeys() map[string]string {
	return dpad("KEY_UP", "KEY_DOWN", "KEY_LEFT", "KEY_RIGHT", "KEY_ENTER", "KEY_RETURN")
}

func appleKeys() map[string]string {
	keys := dpad("up", "down", "left", "right", "select")
	keys["play"] = "play_pause"
	return keys
}

// ADB is Android's input command. The device takes a call's keys in order, so they need no delay.
func ADB() Remote {
	r := Program("adb")
	r.Text, r.Batches, r.Holding, r.Delay = adbText(), true, LongOnly, 0
	return r
}

// Program is a command that presses a key. Its Keys are nil unless we know the program.
func Program(name string) Remote {
	r := Remote{Name: name, Delay: tvDelay, Hold: shortHold}
	switch name {
	case "adb":
		r.Keys = dpad("19", "20", "21", "22", "23", "4")
		r.CheckKey = checkAndroidKey
		r.Busy = androidCall
	case "sendevent": // it takes Linux's codes, in which Android's arrows are letters
		r.Keys = dpad("103", "108", "105", "106", "28", "158")
		r.CheckKey = checkLinuxCode
	case "atvremote":
		r.Keys = appleKeys()
	case "xdotool":
		r.Keys = dpad("Up", "Down", "Left", "Right", "Return")
		r.CheckKey = checkXKey
		r.Delay = computerDelay
	case "irsend": // the names that irrecord proposes
		r.Keys = dpad("KEY_UP", "KEY_DOWN", "KEY_LEFT", "KEY_RIGHT", "KEY_OK")
	case "cec-ctl":
		r.Keys = dpad("up", "down", "left", "right", "select")
		r.CheckKey = checkCECKey
		r.OnlyKnownKeys = true // it would press Select in place of any other
	}
	return r
}
