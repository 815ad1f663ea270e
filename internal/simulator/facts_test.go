package simulator

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/plan"
)

// A fact is what some presses do on a built-in device. In want, ✓ marks a
// submitted text and ? a press that is refused.
type fact struct{ about, presses, want string }

func check(t *testing.T, name string, o device.Options, facts ...fact) {
	t.Helper()
	d, err := devicefile.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	rules, start, err := d.Resolve(o)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range facts {
		runs, err := plan.ReadKeys(strings.NewReader(f.presses), d)
		if err != nil {
			t.Fatal(err)
		}
		s, err := New(rules, start)
		if err != nil {
			t.Fatal(err)
		}
		mark := ""
		for _, err := range s.Play(runs) {
			if err != nil {
				mark = "?"
			}
		}
		if mark == "" && s.Submitted {
			mark = "✓"
		}
		if got := s.Text() + mark; got != f.want {
			t.Errorf("%s: %s: %q gives %q; want %q", name, f.about, f.presses, got, f.want)
		}
	}
}

func TestArcade(t *testing.T) {
	check(t, "arcade", device.Options{Slots: 3},
		fact{"letters wrap", "down right up*27", "ZBA"},
		fact{"the cursor wraps both ways", "left up right up*2", "CAB"})
	check(t, "arcade-left-wrap", device.Options{Slots: 3},
		fact{"only left wraps", "left up right up*2", "AAD"})
}

func TestKoboDeluxe(t *testing.T) {
	check(t, "kobo-deluxe", device.Options{},
		fact{"as driven", "down right up up right down down right up left right up ok ok", "zCyB✓"},
		fact{"left spares the first slot", "up left", "B"},
		fact{"one Return is not enough", "ok", "A"},
		fact{"59 letters", "right*70", strings.Repeat("A", 59)})
}

func TestEdgeTX(t *testing.T) {
	check(t, "edgetx", device.Options{},
		fact{"no wrap", "down up ok up*50", "a."},
		fact{"ENTER finishes on the tenth slot", "up ok*10", "a✓"},
		fact{"EXIT keeps the edits", "up exit", "a✓"},
		fact{"case is kept through letters", "up long-ok up", "B"},
		fact{"and lost on a digit", "up*26 long-ok up down", "z"},
		fact{"and on a blank", "up long-ok down up", "a"},
		fact{"a new slot is lower case", "up long-ok ok up", "Aa"},
		fact{"long ENTER finishes on a blank", "up ok long-ok", "a✓"})
	check(t, "edgetx", device.Options{From: "Plane"}, fact{"the name is kept", "ok up", "Pmane"})
}

func TestRetroArch(t *testing.T) {
	check(t, "retroarch", device.Options{},
		fact{"edges stop", "up left ok down*9 ok", "1z"},
		fact{"rows flow", "right*11 ok left*2 ok", "q0"},
		fact{"and stop at the last key", "right*60 ok left ok", "/"},
		fact{"shoulders turn layers", "down r ok r ok r ok l ok", "Q!q!"},
		fact{"TO-UPPER and TO-LOWER", "right*32 ok left ok right ok left ok", "+@"},
		fact{"B and DEL delete", "ok*3 b right*10 ok", "1"},
		fact{"Start submits", "ok start", "1✓"},
		fact{"ENTER submits", "ok right*21 ok", "1✓"},
		fact{"nothing follows that", "ok start ok", "1?"})
}

func TestPokemonRed(t *testing.T) {
	check(t, "pokemon-red", device.Options{},
		fact{"rows wrap", "left ok right ok", "IA"},
		fact{"up from any column is CASE, and down is A", "right*3 up left ok down ok", "a"},
		fact{"up from CASE is -", "up up ok", "-"},
		fact{"down from the last row is CASE", "right down*5 down ok", "A"},
		fact{"Select swaps, B deletes", "ok select ok ok b", "Aa"},
		fact{"a full text puts the cursor on ED", "ok*7 ok", "AAAAAAA✓"},
		fact{"nothing is typed while full", "ok*7 left ok ok", "AAAAAAA✓"},
		fact{"Select jumps too", "ok*7 left select ok", "AAAAAAA✓"},
		fact{"B does not, as it leaves room", "ok*7 left b ok", "AAAAAA,"})
}

func TestPokemonEmerald(t *testing.T) {
	check(t, "pokemon-emerald", device.Options{},
		fact{"both axes wrap", "up ok down left*2 ok", "T."},
		fact{"pages cycle", "select ok select ok select ok", "a0A"},
		fact{"BACK is one key", "ok left down*2 ok", "A✓"},
		fact{"columns are clamped and not restored", "left*2 select*3 ok", "F"},
		fact{"the button column stays", "left select*2 ok right ok", "A"},
		fact{"Start only moves", "ok start", "A"},
		fact{"to OK", "ok start ok", "A✓"},
		fact{"typing while full replaces, and jumps", "ok*7 right ok ok", "AAAAAAT✓"})
}

func TestFlipperZero(t *testing.T) {
	check(t, "flipper-zero", device.Options{},
		fact{"short and long swap while empty", "ok ok long-ok", "QqQ"},
		fact{"long is lower case at first", "long-ok", "q"},
		fact{"rows wrap, columns stop", "up left ok down*5 ok", "39"},
		fact{"long _ is a space", "ok down*2 right*7 ok long-ok", "Q_ "},
		fact{"long Back deletes", "ok ok long-back", "Q"},
		fact{"an empty text is not saved", "right*8 down*2 ok", ""},
		fact{"l leads to SAVE", "ok right*8 down*2 ok", "Q✓"},
		fact{"p leads to DEL, and DEL up to 0", "ok ok right*9 down ok up ok", "Q0"},
		fact{"SAVE leads up to DEL", "ok ok right*8 down*2 up ok", "Q"},
		fact{"DEL and SAVE are one key each", "ok down right*10 ok down left*2 ok", "Q4_"})
}

func TestYouTube(t *testing.T) {
	check(t, "youtube-tv", device.Options{},
		fact{"V leads to the bottom row and back", "ok down*4 ok up ok", "A V"},
		fact{"CLEAR", "ok ok down*4 right ok", ""},
		fact{"SEARCH", "ok down*4 right*2 ok", "A✓"},
		fact{"no other way in", "right down*4", "?"},
		fact{"no other way out", "down*4 right up", "?"},
		fact{"edges are unknown", "left", "?"})
}

func TestNetflix(t *testing.T) {
	check(t, "netflix-tv", device.Options{},
		fact{"the space is entered from b and left to it", "ok right up ok down ok", "a b"},
		fact{"not from a", "up", "?"},
		fact{"d leads to DEL", "ok ok right*3 up ok", "a"},
		fact{"right leaves the keyboard", "right*6", "?"},
		fact{"the last key", "right*5 down*5 ok", "0"})
}
