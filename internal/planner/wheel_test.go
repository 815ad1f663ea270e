package planner

import (
	"errors"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/simulator"
)

func TestLinesAgainstBruteForce(t *testing.T) { againstBruteForce(t, randomLine) }

func TestWheelCosts(t *testing.T) {
	for _, c := range []struct {
		about, device, from, text string
		want                      int64
	}{
		{"a blank cuts off the rest", "lcdproc", "HELLO", "HE", 15},
		{"Enter steps on, and submits", "lcdproc-4key", "", "AB", 1 + 1 + 2 + 1 + 1},
		{"and steps off a full text", "lcdproc-4key", "", "AAAAAAAAAA", 21},
		{"a delete closes the gap", "vdr", "news", "ews", 2},
		{"the case lasts", "vdr", "", "AB", 1 + 1 + 1 + 2 + 1},
		{"until it is switched back", "vdr", "", "Ab", 1 + 1 + 1 + 1 + 2 + 1},
		{"a letter sets it", "vdr", "A", "AB", 1 + 2 + 1},
		{"two blanks stop the cursor", "vdr", "", "a  a", 9},
		{"stops that would merge", wheelFile + "alphabet = ['ｱ', 'ﾝ', 'ﾞ', 'ﾟ']", "", "ﾝﾞ", 1 + 1 + 2},
	} {
		t.Run(c.about, func(t *testing.T) {
			wantCost(t, mustPlanner(t, c.device, device.Options{From: c.from}), c.text, c.want)
		})
	}
}

func TestStartAnyOnWheels(t *testing.T) {
	const stops = wheelFile + "alphabet = 'ABC'\ncursor = 'stop'\n"
	const nextIsCheap = "buttons = { enter = 'next' }\ncost = { right = 9 }"
	const enterSubmits = wheelFile + `
		alphabet = "_AB"
		blank = "_"
		cursor = "extend"
		confirm-on-blank = "enter"
		buttons = { enter = "right" }
		cost = { right = 9 }`
	for _, c := range []struct {
		about, device, from, text string
		want                      int64
	}{
		{"the right end is nearer", stops, "", "AAAB", 4},
		{"the left end is nearer", stops, "", "BAAA", 4},
		{"the left end costs more", stops + "[cost]\nleft = 9", "", "BAAB", 3 + 1 + 27 + 1},
		{"it must finish on the last", stops + "end = 'last'", "", "AABA", 3 + 1 + 1 + 1},
		{"nothing to change", stops + "confirm = ['ok']", "", "AAAA", 1},
		{"only the right end stops", "arcade-left-wrap", "", "CAB", 2 + 1 + 2 + 2},
		{"a line's left end", "lcdproc", "ABCD", "BBCD", 3 + 1 + 1},
		{"a line's right end", "lcdproc", "ABCD", "ABCDA", 4 + 1 + 1},
		{"next might submit, so it cannot find the end", stops + nextIsCheap, "", "AAAB", 3 + 3 + 1 + 1},
		{"nor can a button that submits on a blank", enterSubmits, "AB", "ABA", 1 + 2 + 1 + 2},
		{"nothing to change on a line", "vdr", "news", "news", 1},
	} {
		t.Run(c.about, func(t *testing.T) {
			p := mustPlanner(t, c.device, device.Options{From: c.from, Start: device.StartAny})
			wantCost(t, p, c.text, c.want)
			pl, _ := p.Plan(t.Context(), c.text) // as wantCost has just done
			start := pl.Start
			for start.Cursor = range p.Rules.Wheel.SlotCount(start, device.NoText) {
				s, err := simulator.Replay(pl.Rules, start, pl.Runs)
				if err != nil || s.Text() != c.text || !s.Finished() {
					t.Errorf("from slot %d, %v does not enter the text: %v", start.Cursor+1, pl.Runs, err)
				}
			}
		})
	}
}

// Along a best plan, what is spent and what is left always add up to its cost.
func TestLinesPlanFromTheMiddle(t *testing.T) {
	for _, c := range []struct{ device, from, text string }{
		{"vdr", "TV Ep", "Ta 1 AB  c"},
		{"lcdproc", "HELLO", "H/A"},
		{"lcdproc-4key", "AB", "BAAAAAAAAA"},
	} {
		p := mustPlanner(t, c.device, device.Options{From: c.from})
		whole, err := p.Plan(t.Context(), c.text)
		if err != nil {
			t.Fatal(err)
		}
		s, err := simulator.New(p.Rules, p.Start)
		if err != nil {
			t.Fatal(err)
		}
		left := whole.Cost()
		for button := range device.EachPress(whole.Runs) {
			rest, err := p.PlanFrom(t.Context(), s.Start(), c.text)
			if err != nil || rest.Cost() != left {
				t.Fatalf("%s, on %q: got %+v, %v; want a cost of %d", c.device, s.Text(), rest, err, left)
			}
			if _, err := s.Press(button); err != nil {
				t.Fatal(err)
			}
			left--
		}
	}
}

// What people enter on VDR is proved within the limit on work.
func TestRealLinesAreProved(t *testing.T) {
	t.Parallel()
	titles := []string{"", "TITLE EPISODE", "Tatort 2024: Der Fall", "news", "BBC One HD", "Star Trek (S03E15)"}
	for _, from := range titles {
		p := mustPlanner(t, "vdr", device.Options{From: from})
		for _, text := range titles {
			wantProved(t, p, text, true)
		}
	}
	wantProved(t, mustPlanner(t, "vdr", device.Options{}), strings.Repeat(titles[2]+" ", 12)[:254], true)
}

func TestLinesPastTheLimitAreNotProved(t *testing.T) {
	t.Parallel()
	p := mustPlanner(t, "vdr", device.Options{From: "Die Sendung mit der Maus", Start: "24"})
	wantProved(t, p, "Tatort 2024: Der Fall", false)
}

func wantProved(t *testing.T, p *Planner, text string, want bool) {
	t.Helper()
	pl, err := p.Plan(t.Context(), text)
	if err != nil {
		t.Fatalf("%q to %q: %v", p.Options.From, text, err)
	}
	if pl.Proved != want {
		t.Errorf("%q to %q: proved is %t", p.Options.From, text, pl.Proved)
	}
	replay(t, pl)
}

func TestLineRefusals(t *testing.T) {
	for _, c := range []struct {
		device  string
		options device.Options
		text    string
		want    error
		says    string
	}{
		{"lcdproc", device.Options{}, "A∅B", device.ErrUnreachable, "ends the text"},
		{"lcdproc", device.Options{}, "ABCDEFGHIJK", device.ErrTooLong, "room for 10"},
		{"vdr", device.Options{}, "a ", device.ErrUnreachable, "trims blanks"},
		{"vdr", device.Options{Without: []string{"red"}}, "aB", device.ErrUnreachable, "changes the case"},
		{"vdr", device.Options{MaxLength: 9000}, strings.Repeat("a", 9000), device.ErrTooLong, "limit on work"},
	} {
		_, err := mustPlanner(t, c.device, c.options).Count(t.Context(), c.text)
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s, %.20q: got %v; want %v, saying %q", c.device, c.text, err, c.want, c.says)
		}
	}
}
