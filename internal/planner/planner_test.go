package planner

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/simulator"
)

// mustDevice takes a built-in name, or a device file's content.
func mustDevice(t testing.TB, nameOrFile string) *device.Device {
	t.Helper()
	d, err := devicefile.Builtin(nameOrFile)
	if strings.Contains(nameOrFile, "\n") {
		d, err = devicefile.Parse("test", []byte(nameOrFile))
	}
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func mustPlanner(t testing.TB, nameOrFile string, o device.Options) *Planner {
	t.Helper()
	p, err := New(t.Context(), mustDevice(t, nameOrFile), o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// wantCost checks the count, the plan's cost, and that the plan replays.
func wantCost(t *testing.T, p *Planner, text string, want int64) {
	t.Helper()
	if got, err := p.Count(t.Context(), text); got != want || err != nil {
		t.Fatalf("Count(%.40q) = %d, %v; want %d", text, got, err, want)
	}
	pl, err := p.Plan(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	if pl.Cost() != want {
		t.Errorf("the plan for %.40q costs %d; want %d", text, pl.Cost(), want)
	}
	replay(t, pl)
}

const (
	wheelFile    = "format = 1\nkind = 'wheel'\n"
	keyboardFile = "format = 1\nkind = 'keyboard'\n"
)

func TestCosts(t *testing.T) {
	for _, c := range []struct {
		about, device string
		options       device.Options
		text          string
		want          int64
	}{
		{"the old rule", "arcade-left-wrap", device.Options{}, "ABBAAB", 8},
		{"the old rule", "arcade-left-wrap", device.Options{}, "BBBAAB", 9},
		{"the old rule", "arcade-left-wrap", device.Options{}, "BBBBAAAABA", 13},
		{"editing", "arcade", device.Options{From: "JAN", Start: "3"}, "JAM", 1},
		{"no down", "arcade", device.Options{Without: []string{"down"}}, "Z", 25},
		{"folding", "arcade", device.Options{}, "ｊan", 23},
		{"growing", "kobo-deluxe", device.Options{}, "zCyB", 1 + 3 + 3 + 2 + 2},
		{"a case flip", "edgetx", device.Options{}, "Ab", 2 + 1 + 2 + 1},
		{"more slots", "edgetx", device.Options{MaxLength: 12}, "aaaaaaaaaaaa", 24},
		{"an accent after plain letters", wheelFile + "alphabet = 'eé'", device.Options{}, "ee\u0301", 2},
		{"Start included", "pokemon-red", device.Options{}, "RED", 12},
		{"Start included", "pokemon-red", device.Options{}, "ASH", 10},
		{"Start included", "pokemon-red", device.Options{}, "Ash", 11},
		{"junk makes the cursor jump", "pokemon-red", device.Options{}, "JAYSON,", 27},
		{"no jump without a full text", "pokemon-red", device.Options{MaxLength: 10}, "JAYSON,", 29},
		{"text already there", "retroarch", device.Options{From: "1x", NoSubmit: true}, "11", 2},
		{"Hangul, however composed", wheelFile + "alphabet = '가나다라'", device.Options{}, "\u1102\u1161라", 3},
		{"going round beats turning back", wheelFile + "alphabet = 'AB'\nend = 'first'\n[cost]\nleft = 9", device.Options{}, "ABAAA", 6},
		{"spaces pad", wheelFile + "alphabet = 'A B'", device.Options{Slots: 3}, "A", 4},
		{"too much, then delete", keyboardFile + "[[layer]]\nrows = ['.com {delete} . c o']", device.Options{}, ".co", 3},
		{"one-shot shift", keyboardFile + "[[layer]]\nrows = ['{next} a']\n[[layer]]\nrows = ['{next} A']\nafter-typing = '1'", device.Options{}, "Aa", 4},
		{"the costliest presses", wheelFile + "alphabet = 'AB'\n[cost]\nup = 1000000\ndown = 1000000\nleft = 1000000\nright = 1000000", device.Options{}, strings.Repeat("B", 5000), 9999e6},
	} {
		t.Run(c.about, func(t *testing.T) { wantCost(t, mustPlanner(t, c.device, c.options), c.text, c.want) })
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		device   string
		options  device.Options
		text     string
		want     error
		position int
		says     string
	}{
		{"arcade", device.Options{}, "J4N!", device.ErrNotOnDevice, 2, `"4" and "!" are not on the device; it has A-Z`},
		{"arcade", device.Options{}, "ſ", device.ErrNotOnDevice, 1, "ſ"},
		{"arcade", device.Options{Slots: 2}, "JAN", device.ErrTooLong, 3, "room for 2"},
		{"arcade", device.Options{Slots: 4}, "JAN", device.ErrUnreachable, 0, "4 slots and no blank"},
		{"arcade", device.Options{Without: []string{"left", "right"}}, "JAN", device.ErrUnreachable, 3, "cursor"},
		{"edgetx", device.Options{}, "a ", device.ErrUnreachable, 2, "trims blanks"},
		{"pokemon-red", device.Options{}, "ABCDEFGH", device.ErrTooLong, 8, "room for 7"},
		{"netflix-tv", device.Options{Without: []string{"down"}}, "agh", device.ErrUnreachable, 2, `"g" and "h" are unreachable`},
		{"flipper-zero", device.Options{}, "", device.ErrUnreachable, 0, "submit"},
		{"retroarch", device.Options{}, strings.Repeat("a", device.MaxText+1), device.ErrTooLong, 0, "100000"},
	} {
		_, err := mustPlanner(t, c.device, c.options).Plan(t.Context(), c.text)
		e, ok := errors.AsType[*device.TextError](err)
		if !ok || !errors.Is(err, c.want) || e.Position != c.position || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s, %.20q: got %v; want %v at %d, saying %q", c.device, c.text, err, c.want, c.position, c.says)
		}
	}
}

// The general wheel planner and the vector path must agree, down to the route
// that explain draws.
func TestArcadePlans(t *testing.T) {
	p := mustPlanner(t, "arcade", device.Options{})
	if !p.IsArcade() || mustPlanner(t, "arcade-left-wrap", device.Options{}).IsArcade() {
		t.Fatal("the vector path is not chosen by the rules")
	}
	r := rand.New(rand.NewPCG(2, 2))
	for range 3000 {
		name, shareOfAs := make([]byte, 1+r.IntN(60)), r.Float64()
		for i := range name {
			if name[i] = 'A'; r.Float64() > shareOfAs {
				name[i] += byte(r.IntN(arcade.Letters))
			}
		}
		want, _ := arcade.Count(string(name))
		wantCost(t, p, string(name), int64(want))
		pl, _ := p.Plan(t.Context(), string(name))
		if best := arcade.Best(arcade.BothWrap.Routes(string(name))); !slices.Equal(pl.Legs(), best.Legs) {
			t.Fatalf("%s: the plan walks %v, and the best route is %v", name, pl.Legs(), best.Legs)
		}
	}
}

func randomText(r *rand.Rand, d *device.Device, n int) string {
	text := make([]device.Char, n)
	for i := range text {
		text[i] = device.Char(r.IntN(d.Chars.Len()))
	}
	if w := d.Wheel; w != nil && w.BlankEndsText { // no text has it
		text = slices.DeleteFunc(text, func(char device.Char) bool { return char == w.Blank })
	}
	return d.Chars.String(text...)
}

func TestBuiltinsReplayFromManyGoroutines(t *testing.T) {
	for _, name := range devicefile.Builtins() {
		p := mustPlanner(t, name, device.Options{})
		last := "A" // so that no text is empty, or ends in a blank
		if p.Rules.Chars.Find(last) == device.NoChar {
			last = "1"
		}
		var wg sync.WaitGroup
		for seed := range uint64(4) {
			wg.Go(func() {
				r := rand.New(rand.NewPCG(3, seed))
				for range 20 {
					text := randomText(r, p.Rules.Device, r.IntN(7)) + last
					cost, err := p.Count(t.Context(), text)
					pl, planErr := p.Plan(t.Context(), text)
					if err != nil || planErr != nil || pl.Cost() != cost {
						t.Errorf("%s, %q: %d, %v, %v", name, text, cost, err, planErr)
						return
					}
					replay(t, pl)
				}
			})
		}
		wg.Wait()
	}
}

// Long texts cross the blocks that a plan is traced in.
func TestLongTexts(t *testing.T) {
	t.Parallel()
	for name, n := range map[string]int{"retroarch": 20_000, "pokemon-red": 700, "pokemon-emerald": 513, "flipper-zero": 512} {
		p := mustPlanner(t, name, device.Options{MaxLength: n})
		text := randomText(rand.New(rand.NewPCG(4, 4)), p.Rules.Device, n)
		want, err := p.Count(t.Context(), text)
		if err != nil {
			t.Fatal(err)
		}
		wantCost(t, p, text, want)
	}
}

// wantHome plays a plan from every state that the cursor might be in.
func wantHome(t *testing.T, p *Planner, text string) {
	t.Helper()
	pl, err := p.Plan(t.Context(), text)
	if err != nil {
		t.Fatal(err)
	}
	first, end := 0, pl.Start.Slots
	if k := p.Rules.Keyboard; pl.Start.LayerKnown {
		layer := k.LayerOf(device.State(pl.Start.Cursor))
		first, end = int(layer.First), int(layer.End)
	} else if k != nil {
		end = len(k.Cells)
	}
	for start := first; start < end; start++ {
		from := pl.Start
		from.Cursor = start
		s, err := simulator.Replay(pl.Rules, from, pl.Runs)
		if err != nil {
			t.Fatal(err)
		}
		if s.Text() != text || !s.Finished() {
			t.Fatalf("from state %d the plan gives %q; want %q, on\n%s", start, s.Text(), text, p.Rules.File)
		}
	}
}

func TestStartAny(t *testing.T) {
	anywhere := device.Options{Start: device.StartAny}
	for _, name := range []string{"retroarch", "flipper-zero"} {
		wantHome(t, mustPlanner(t, name, anywhere), "CAB")
	}
	for _, name := range []string{"arcade", "pokemon-red", "netflix-tv", "youtube-tv"} { // pokemon-red can only swap its layers
		p, err := New(t.Context(), mustDevice(t, name), anywhere)
		if err == nil {
			_, err = p.Plan(t.Context(), "AB")
		}
		if !errors.Is(err, device.ErrNoHome) {
			t.Errorf("%s: got %v; want no way home", name, err)
		}
	}

	homed := 0
	for seed := range uint64(300) {
		c := randomKeyboard(dice{rand.New(rand.NewPCG(5, seed))})
		c.options.Start = device.StartAny
		if p, err := New(t.Context(), mustDevice(t, c.file), c.options); err == nil {
			if _, err := p.Count(t.Context(), "a"); err == nil {
				wantHome(t, p, "a")
				homed++
			}
		}
	}
	if homed < 50 {
		t.Errorf("only %d random keyboards had a way home", homed)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := mustPlanner(t, "retroarch", device.Options{}).Plan(ctx, "abc"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v; want the search abandoned", err)
	}
}

func TestSearchLimit(t *testing.T) {
	file := keyboardFile + fmt.Sprintf("[buttons]\nb = '{delete}'\n[[layer]]\nrows = ['%s']", strings.Repeat("a ", 5000))
	_, err := mustPlanner(t, file, device.Options{From: strings.Repeat("a", 1000)}).Count(t.Context(), "a")
	if !errors.Is(err, device.ErrTooLong) || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v; want the limit named", err)
	}
}

// Without the limit, every character would need a new search through long junk.
func TestWorkLimit(t *testing.T) {
	t.Parallel()
	const n = 10_000
	jumps := keyboardFile + "move = [{ from = 'row 1', down = '{stay}' }]\n[buttons]\nb = '{delete}'\n" +
		"[full]\ngo-to = '{submit}'\n[[layer]]\nrows = ['a b c d e f g h', '{submit}']"
	_, err := mustPlanner(t, jumps, device.Options{MaxLength: n}).Count(t.Context(), strings.Repeat("a", n))
	if !errors.Is(err, device.ErrTooLong) || !strings.Contains(err.Error(), "limit of 16777216") {
		t.Errorf("got %v; want the limit named", err)
	}
}

// FuzzDevice takes any file that loads all the way to a replayed plan.
func FuzzDevice(f *testing.F) {
	for _, name := range devicefile.Builtins() {
		f.Add(mustDevice(f, name).File, uint64(1))
	}
	for seed := range uint64(10) {
		d := dice{rand.New(rand.NewPCG(6, seed))}
		f.Add(randomWheel(d).file, seed)
		f.Add(randomKeyboard(d).file, seed)
	}
	f.Fuzz(func(t *testing.T, file string, seed uint64) {
		d, err := devicefile.Parse("fuzz", []byte(file))
		if err != nil {
			if _, ok := errors.AsType[*devicefile.Error](err); !ok {
				t.Fatalf("the error %v is a %[1]T", err)
			}
			return
		}
		p, err := New(t.Context(), d, device.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if pl, err := p.Plan(t.Context(), randomText(rand.New(rand.NewPCG(7, seed)), d, min(d.Chars.Len(), 3))); err == nil {
			replay(t, pl)
		}
	})
}
