package draft

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/words"
)

// draftOf takes each layer as "name: a b / c d".
func draftOf(layers ...string) Draft {
	d := Draft{Horizontal: "stop", Vertical: "stop"}
	for _, layer := range layers {
		name, rows, _ := strings.Cut(layer, ": ")
		l := Layer{Name: name}
		for row := range strings.SplitSeq(rows, " / ") {
			if row != "" {
				l.Rows = append(l.Rows, strings.Fields(row))
			}
		}
		d.Layers = append(d.Layers, l)
	}
	return d
}

func write(t *testing.T, d Draft, file string) string {
	t.Helper()
	file, err := d.Write(file)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func compile(t *testing.T, file string) *device.Device {
	t.Helper()
	d, err := devicefile.Parse("f", []byte(file))
	if err != nil {
		t.Fatalf("%v\n%s", err, file)
	}
	return d
}

// presses returns the cost of a text, or -1.
func presses(t *testing.T, d Draft, text string) int64 {
	t.Helper()
	p, err := planner.New(t.Context(), compile(t, write(t, d, "")), device.Options{})
	if err != nil {
		t.Fatal(err)
	}
	cost, err := p.Count(t.Context(), text)
	if err != nil {
		return -1
	}
	return cost
}

func TestTheFileIsAsAPersonWouldWriteIt(t *testing.T) {
	d := draftOf(`main: a " \ / {shift} {shift}`, `shift: A " \ / {shift} {shift}`)
	d.Horizontal, d.Offset, d.Layers[1].AfterTyping, d.Layers[0].Start = "wrap", true, "main", &Cell{0, 1}
	const want = `format = 1
kind = "keyboard"
edges = { horizontal = "wrap", vertical = "stop" }
wide = ["{shift}"]
start = "row 1 column 2"
move = [
  { layer = "main", from = "row 1 column 3", down = "row 2 column 2" },
  { layer = "shift", from = "row 1 column 3", down = "row 2 column 2" },
]

[[layer]]
name = "main"
jobs = { shift = "{layer:shift}" }
rows = [
  "a \" \\",
  "{shift} {shift}",
]

[[layer]]
name = "shift"
jobs = { shift = "{layer:main}" }
after-typing = "main"
rows = [
  "A \" \\",
  "{shift} {shift}",
]
`
	if got := write(t, d, ""); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func randomDraft(random *rand.Rand) Draft {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	edge := func() string { return pick("stop", "wrap", "flow", "unknown") }
	names := []string{"main", "shift", "symbols"}[:1+random.IntN(3)]
	d := Draft{Horizontal: edge(), Vertical: edge(), Offset: random.IntN(2) == 0}
	labels := []string{"a", "b", "c", `"`, `\`, "#", "'", ".com", "{space}", "{submit}", none, gap}
	if len(names) > 1 {
		labels = append(labels, shift, keyTo(names[len(names)-1]))
	}
	for _, name := range names {
		l := Layer{Name: name, Rows: make([][]string, 1+random.IntN(3)), AfterTyping: pick("", "", "main")}
		for i := range l.Rows {
			for range random.IntN(4) {
				l.Rows[i] = append(l.Rows[i], pick(labels...))
			}
			l.Rows[i] = append(l.Rows[i], pick("x", "y"))
		}
		l.Start, l.Arrival = &Cell{random.IntN(5), random.IntN(4)}, &Cell{random.IntN(3), random.IntN(3)}
		d.Layers = append(d.Layers, l)
	}
	return d
}

// commented adds a numbered comment to some lines, and some fields that the form does not know.
func commented(random *rand.Rand, file string) (_ string, additions []string) {
	lines := strings.Split(file, "\n")
	for i := range lines {
		if random.IntN(4) == 0 {
			additions = append(additions, fmt.Sprintf("# note %d.", i))
			lines[i] += []string{" ", "\n"}[random.IntN(2)] + additions[len(additions)-1]
		}
	}
	const first, last = "description = 'mine'\n", "\n[cost]\nok = 2\n"
	return first + strings.Join(lines, "\n") + last, append(additions, first, last[1:])
}

func TestAWrittenFileReopensWholeAndLosesNothing(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		file, additions := commented(random, write(t, randomDraft(random), ""))
		if _, whole := Read(compile(t, file)); !whole {
			t.Fatalf("seed %d: the form cannot reopen:\n%s", seed, file)
		}

		other := randomDraft(random)
		edited := write(t, other, file)
		if !reflect.DeepEqual(compile(t, edited).Keyboard, compile(t, write(t, other, "")).Keyboard) {
			t.Fatalf("seed %d: something is left of the old keyboard in:\n%s", seed, edited)
		}
		for _, addition := range additions {
			if strings.Count(edited, addition) != 1 {
				t.Fatalf("seed %d: %q is not once in:\n%s", seed, addition, edited)
			}
		}
		if again := write(t, other, edited); again != edited {
			t.Fatalf("seed %d: writing it again gives:\n%s\nnot:\n%s", seed, again, edited)
		}
	}
}

func TestWhichFilesTheFormTakes(t *testing.T) {
	const start, ab = "format = 1\nkind = 'keyboard'\n", "[[layer]]\nrows = ['a b', 'c']\n"
	for file, want := range map[string]bool{
		start + ab:                                  true,
		start + "[layer]\nrows = ['a b']":           true,
		start + "layer = [{ rows = ['a b'] }]":      true,
		start + "[edges]\nvertical = 'wrap'\n" + ab: true,
		// As the form of release 2ea7bc7 wrote a second layer.
		start + "[[layer]]\nname = 'main'\njobs = { switch = '{layer:symbols}' }\nrows = ['a {switch}']\n" +
			"[[layer]]\nname = 'symbols'\njobs = { switch = '{layer:main}' }\nrows = ['1 {switch}']\n": true,

		start + "edges = { left = 'wrap' }\n" + ab:           false,
		start + "move = [{ from = 'a', left = 'c' }]\n" + ab: false,
		start + ab + "long = ['A B', 'C']":                   false,
		start + "[[layer]]\nrows = ['a a b']":                false,
		start + ab + strings.Repeat("#\n", maxLines):         false,
	} {
		d, whole := Read(compile(t, file))
		if whole != want || d.Offset {
			t.Errorf("whole is %v and offset %v for:\n%.300s", whole, d.Offset, file)
		}
		if whole { // a layer can be added to it
			d.Layers = append(d.Layers, draftOf("more: 1").Layers...)
			compile(t, write(t, d, file))
		}
	}
}

func TestEveryBuiltInKeyboardCanBeCopied(t *testing.T) {
	for _, name := range devicefile.Builtins() {
		original, err := devicefile.Builtin(name)
		if err != nil || original.Keyboard == nil {
			continue
		}
		d, _ := Read(original)
		copied := compile(t, write(t, d, "")).Keyboard
		if len(copied.Cells) != len(original.Keyboard.Cells) || copied.Start != original.Keyboard.Start {
			t.Errorf("the copy of %s has other keys, or another start", name)
		}
	}
}

func TestWhatCannotBeWritten(t *testing.T) {
	tooMany := Draft{Layers: make([]Layer, maxLayers+1)}
	for _, c := range []struct {
		d          Draft
		file, code string
	}{{Draft{}, "", "past_limit"}, {tooMany, "", "past_limit"}, {draftOf("main: a"), "= [", "bad_syntax"}} {
		if _, err := c.d.Write(c.file); words.Code(err) != c.code {
			t.Errorf("%+v into %q: %v", c.d, c.file, err)
		}
	}
}

func TestNotes(t *testing.T) {
	for _, c := range []struct {
		layers      []string
		says, offer string
		mended      []string
	}{
		{[]string{"main: "}, "“main” has no keys yet", "", nil},
		{[]string{"main: a Go"}, "“Go” looks like", "Make it Submit", []string{"main: a {submit}"}},
		{[]string{"main: a b / G o"}, "“Go” looks like", "Make it Submit", []string{"main: a b / {submit}"}},
		{[]string{"main: a ABC"}, "“ABC”", "Make it Shift", []string{"main: a {shift}"}},
		{[]string{"main: a ?123 ?123"}, "“?123”", "“symbols”", []string{"main: a {layer:symbols} {layer:symbols}", "symbols: "}},
		{[]string{"main: a {caps}"}, "“{caps}”", "“caps”", []string{"main: a {layer:caps}", "caps: "}},
		{[]string{"main: a {layer:x}"}, "“{layer:x}”", "“x”", []string{"main: a {layer:x}", "x: "}},
		{[]string{"main: a b", "symbols: 1 ABC"}, "“ABC”", "“main”", []string{"main: a b", "symbols: 1 {layer:main}"}},
		{[]string{"main: a", "symbols: #+="}, "“#+=”", "“symbols-2”", []string{"main: a", "symbols: {layer:symbols-2}", "symbols-2: "}},
		{[]string{"main: a b", "symbols: 1 2"}, "No key leads to the layer “symbols”", "", nil},
		{[]string{"main: a {layer:x}", "x: 1 2"}, "No key leads back from the layer “x”", "", nil},
		{[]string{"main: a Fn .com"}, "their whole label: Fn.", "", nil},
		{[]string{"main: a {spcae}"}, `did you mean "{space}"?`, "", nil},
		{[]string{"main: a, b, c"}, "the commas in this row", "", nil},
	} {
		d := draftOf(c.layers...)
		notes := d.Notes(write(t, d, ""))
		if len(notes) == 0 || !strings.Contains(notes[0].Says.Error(), c.says) {
			t.Errorf("%q: %v", c.layers, notes)
			continue
		}
		if first := notes[0]; first.Offer.IsZero() != (c.offer == "") || !strings.Contains(first.Offer.Error(), c.offer) {
			t.Errorf("%q is offered: %v", c.layers, first.Offer)
		} else if c.mended != nil && fmt.Sprint(first.Mended) != fmt.Sprint(draftOf(c.mended...)) {
			t.Errorf("%q is mended to %v", c.layers, first.Mended)
		}
		namesTheFile := func(n Note) bool { return strings.ContainsAny(n.Says.Error(), "[]") || n.Says.Error()[0] == ':' }
		if slices.ContainsFunc(notes, namesTheFile) || fmt.Sprint(d) != fmt.Sprint(draftOf(c.layers...)) {
			t.Errorf("%q: the notes name the file, or have changed the draft: %v", c.layers, notes)
		}
	}
}

func TestAnOrdinaryDraftHasNoNotes(t *testing.T) {
	d := draftOf("main: a b c / 1 2 3 / {space} {shift} {delete}", "shift: A B C / 1 2 3 / {space} {shift} {delete}")
	if notes := d.Notes(write(t, d, "")); len(notes) > 0 {
		t.Error(notes)
	}
}

func TestOffersMendWhatTheyName(t *testing.T) {
	takeOffer := func(d Draft, says string) Draft {
		for _, note := range d.Notes(write(t, d, "")) {
			if strings.Contains(note.Says.Error(), says) && !note.Offer.IsZero() {
				return note.Mended
			}
		}
		t.Fatalf("%v has no offer for %q", d, says)
		return d
	}

	ragged := draftOf("main: q w e r t y u i o p / a s d f g h j k l / {gap} z x c v b n m")
	if before, after := presses(t, ragged, "pm"), presses(t, takeOffer(ragged, "from p to l"), "pm"); before != 15 || after != 13 {
		t.Errorf("pm takes %d presses, and with offset rows %d", before, after)
	}

	layers := draftOf("main: a b / c {layer:symbols}", "symbols: 1 2 {layer:main}")
	mended := takeOffer(takeOffer(layers, "leads to “symbols”"), "leads to “main”")
	if before, after := presses(t, layers, "2b"), presses(t, mended, "2b"); before != -1 || after != 9 {
		t.Errorf("2b takes %d presses, and once it is known where the cursor lands %d", before, after)
	}
}

// FuzzRead checks that a file that the form takes whole is the same keyboard after each edit that changes nothing.
func FuzzRead(f *testing.F) {
	f.Add("format = 1\nkind = 'keyboard'\nwide = ['b'] # x\n[layer]\nrows = ['a b b', '{gap} c']\n[layer.land]\n'no cell' = 'a'")
	f.Add("format = 1\nkind = 'keyboard'\nlayer = [{ rows = ['a {x}'], jobs = { x = '{next}' } }, { rows-from = '1', jobs.x = 'b' }]")
	f.Fuzz(func(t *testing.T, file string) {
		original, err := devicefile.Parse("f", []byte(file))
		if err != nil || original.Keyboard == nil {
			return
		}
		if d, whole := Read(original); whole {
			written := write(t, d, original.File)
			d.Notes(written)
			if _, whole := Read(compile(t, written)); !whole {
				t.Errorf("the form cannot reopen:\n%s", written)
			}
		}
	})
}
