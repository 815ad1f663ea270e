package learn_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/words"
)

const (
	up = iota
	down
	left
	right
)

const small = `format = 1
kind = "keyboard"
wide = ["{space}"]
start = "f" # hidden
edges = { horizontal = "wrap", up = "unknown" } # hidden
move = [{ from = "{space}", up = "j" }] # hidden

[[layer]]
rows = ["a b c d", "e f g h", "i j k l", "{space} {space} {space} {submit}"]
`

const shifted = `format = 1
kind = "keyboard"

[[layer]]
name = "lower"
rows = ["a b c", "d e f", "{next} {space} {submit}"]

[[layer]]
name = "upper"
after-typing = "lower" # hidden
rows = ["A B C", "D E F", "{next} {space} {submit}"]
`

// setUp returns a hidden screen, and a session that has only its keys.
func setUp(t *testing.T, hidden string) (*screen, *learn.Session) {
	t.Helper()
	return newScreen(t, parse(t, hidden)), begin(t, parse(t, draftOf(hidden)), learn.Options{})
}

func wantCorrect(t *testing.T, result *learn.Result, s *screen) {
	t.Helper()
	if way := firstDifference(parse(t, result.File), s.Rules.Device); way != nil {
		t.Fatalf("the file is wrong after %v\n%s", way, result.File)
	}
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("there is no %q in\n%s", part, text)
		}
	}
}

func TestFileIsAsAPersonWouldWriteIt(t *testing.T) {
	screen, session := setUp(t, small)
	_, file, _ := strings.Cut(screen.finish(session).File, "\n\n")
	want := `format = 1
kind = "keyboard"
wide = ["{space}"]
start = "f"
edges = { horizontal = "wrap", up = "unknown", down = "stop" }
move = [
  { from = "{space}", up = "j" },
]

[[layer]]
rows = ["a b c d", "e f g h", "i j k l", "{space} {space} {space} {submit}"]
`
	if file != want {
		t.Errorf("got\n%s\nwant\n%s", file, want)
	}
}

func TestStoppingAtAnyPointGivesATrueFile(t *testing.T) {
	screen, session := setUp(t, small)
	if _, err := session.Result(words.Voice{}); !errors.Is(err, words.LearnNothingYet) {
		t.Errorf("before any answer: %v", err)
	}
	var halfWay string
	for screen.answer(session) {
		result := resultOf(t, session)
		wantCorrect(t, result, screen)
		if p := session.Progress(); result.Complete != (p.Settled == p.Moves) {
			t.Errorf("complete is %v at %+v", result.Complete, p)
		} else if halfWay == "" && p.Settled > p.Moves/2 {
			halfWay = result.File
		}
	}

	again := newScreen(t, screen.Rules.Device)
	again.goTo("l")
	resumed := again.finish(begin(t, parse(t, halfWay), learn.Options{}))
	_, got, _ := strings.Cut(resumed.File, "\n\n")
	_, want, _ := strings.Cut(resultOf(t, session).File, "\n\n")
	if got != want || len(resumed.Differences) > 0 {
		t.Errorf("going on from\n%s\ngave\n%s", halfWay, resumed.File)
	}
}

func TestWrongAnswers(t *testing.T) {
	for _, undo := range []bool{true, false} {
		for wrong := 1; wrong < 12; wrong += 4 {
			screen, session := setUp(t, small)
			for range wrong {
				screen.answer(session)
			}
			wrongAnswer := learn.Answer{Key: "g"}
			if screen.take(session.Step()) == wrongAnswer {
				wrongAnswer.Key = "b"
			}
			if err := session.Answer(wrongAnswer); err != nil {
				t.Fatal(err)
			}
			if undo {
				screen.take(session.Step()) // a target presses before its user has seen the mistake
				session.Undo()
			}
			result := screen.finish(session)
			wantCorrect(t, result, screen)
			if undo && strings.Contains(result.File, "{unknown}") {
				t.Errorf("answer %d left its mark\n%s", wrong, result.File)
			}
		}
	}
}

func TestUndoingTheFirstAnswerAsksForTheStartAgain(t *testing.T) {
	screen, session := setUp(t, small)
	if session.Undo() {
		t.Error("there was nothing to undo")
	}
	screen.answer(session)
	if !session.Undo() || session.Step().Kind != learn.Open {
		t.Errorf("the step is %+v", session.Step())
	}
}

func TestLostPressesNeverGiveAWrongFile(t *testing.T) {
	for seed := range uint64(*keyboards) {
		random := rand.New(rand.NewPCG(seed, 13))
		screen, session := setUp(t, small)
		screen.afterPress = func(from device.State, _ int) {
			if random.IntN(50) == 0 {
				screen.Cursor, screen.exit = int(from), onKeyboard
			}
		}
		wantCorrect(t, screen.finish(session), screen)
	}
}

func TestAMoveWithTwoEndsIsUnknown(t *testing.T) {
	screen, session := setUp(t, small)
	times := 0
	screen.afterPress = func(from device.State, button int) {
		if screen.Rules.Keyboard.Cells[from].Label == "k" && button == right {
			times++
			screen.goTo([]string{"l", "a"}[times%2])
		}
	}
	wantText(t, screen.finish(session).File, `{ from = "k", right = "{unknown}" }, # does not always end on one key`)
}

// A side key that leads back to the row that it was entered from, as Kodi's OK does.
func TestAKeyThatRemembersTheWayIn(t *testing.T) {
	screen, session := setUp(t, `format = 1
kind = "keyboard"
move = [{ from = "column 3", right = "{submit}" }, { from = "{submit}", right = "a" }] # hidden
[[layer]]
rows = ["a b c {submit}", "d e f", "g h i"]
`)
	last := 0
	screen.afterPress = func(from device.State, button int) {
		switch isOn := screen.Rules.Keyboard.Cells[from].Label == "{submit}"; {
		case !isOn:
			last = int(from)
		case button == left:
			screen.Cursor = last
		}
	}
	learnt := parse(t, screen.finish(session).File).Keyboard
	submit, _ := learnt.Locate("{submit}")
	if learnt.Transitions(submit)[left].Effect != device.Unknown {
		t.Error("left from the side key is known")
	}
}

// The bottom row would be a trap if its ways out were unknown, so most ways in are.
func TestARowThatRemembersTheColumn(t *testing.T) {
	screen, session := setUp(t, `format = 1
kind = "keyboard"
move = [{ from = "row 2", down = "{submit}" }] # hidden
[[layer]]
rows = ["a b c d", "e f g h", "{submit}"]
`)
	last := 0
	screen.afterPress = func(from device.State, button int) {
		switch isOn := screen.Rules.Keyboard.Cells[from].Label == "{submit}"; {
		case !isOn:
			last = int(from)
		case button == up:
			screen.Cursor = last
		}
	}
	result := screen.finish(session)
	wantCorrect(t, result, screen)
	wantText(t, result.File, `up = "stop", down = "unknown"`, "Unknown, because the way back depends on the way in")
	if strings.Contains(result.File, `up = "{unknown}"`) {
		t.Errorf("there is no way out\n%s", result.File)
	}
}

func TestFindsWhetherRepeatedLabelsAreOneKey(t *testing.T) {
	for _, wide := range []string{"", `wide = ["{space}"] # hidden` + "\n"} {
		screen, session := setUp(t, "format = 1\nkind = 'keyboard'\n"+wide+
			"[[layer]]\nrows = ['a b c d e', 'f g h i j', 'k {space} {space} {space} l']\n")
		result := screen.finish(session)
		wantCorrect(t, result, screen)
		if strings.Contains(result.File, "wide") != (wide != "") || strings.Contains(result.File, "move = ") {
			t.Errorf("hidden has %q\n%s", wide, result.File)
		}
	}
}

func TestStartsOnAWideKey(t *testing.T) {
	keepsTheColumn := strings.NewReplacer(`"f"`, `"row 4 column 3"`, `up = "j"`, `down = "{stay}"`)
	screen, session := setUp(t, keepsTheColumn.Replace(small))
	wantCorrect(t, screen.finish(session), screen)
}

func TestTypesOnlyWithConsent(t *testing.T) {
	screen, session := setUp(t, shifted) // which fails the test if anything is typed
	result := screen.finish(session)
	wantText(t, result.File, "# Not tried: whether typing changes the layer")

	screen, session = setUp(t, shifted)
	screen.mayType = true
	result = screen.finish(session)
	wantCorrect(t, result, screen)
	wantText(t, fmt.Sprint(result.Warnings), "Learning typed 2 characters")
}

// The screen fails the test if ok is pressed on {space} or {submit}, which a lost press leaves the cursor on.
func TestPressesOKOnlyOnAConfirmedKey(t *testing.T) {
	for seed := range uint64(2 * *keyboards) {
		random := rand.New(rand.NewPCG(seed, 13))
		screen, session := setUp(t, shifted)
		screen.afterPress = func(from device.State, _ int) {
			if random.IntN(15) == 0 {
				screen.Cursor = int(from)
			}
		}
		screen.finish(session)
	}
}

func TestLeavesAloneAButtonThatTheTargetLacks(t *testing.T) {
	hidden := strings.Replace(shifted, "\n\n", "\n[buttons]\nmenu = '{next}'\n", 1)
	screen := newScreen(t, parse(t, hidden))
	screen.afterPress = func(_ device.State, button int) {
		if screen.Rules.Buttons[button].Name == "menu" {
			t.Fatal("menu was pressed")
		}
	}
	usable := []bool{true, true, true, true, true, false}
	result := screen.finish(begin(t, parse(t, draftOf(hidden)), learn.Options{Usable: usable}))
	wantText(t, result.File, "# Not tried: where the cursor goes on pressing menu.")
}

func TestChecksAFinishedFile(t *testing.T) {
	finished := strings.Replace(small, `up = "j" }] # hidden`, `up = "j" }] # as on the box`, 1)
	screen := newScreen(t, parse(t, finished))
	result := screen.finish(begin(t, parse(t, finished), learn.Options{}))
	if len(result.Differences) > 0 || !strings.HasSuffix(result.File, "\n\n"+finished) {
		t.Errorf("a true file has %v, and became\n%s", result.Differences, result.File)
	}

	screen = newScreen(t, parse(t, strings.Replace(finished, `}] #`, `}, { from = "g", down = "a" }] #`, 1)))
	result = screen.finish(begin(t, parse(t, finished), learn.Options{}))
	wantCorrect(t, result, screen)
	wantText(t, result.File, "# as on the box")
	if len(result.Differences) != 1 {
		t.Fatal(result.Differences)
	}
	wantText(t, result.Differences[0].Error(), `down from "g"`, `says "k"`, `leads to "a"`)
}

func TestKeepsWhatTheDraftSaid(t *testing.T) {
	const layer = `rows = ["a b c d", "e f g h", "i j k l", "{space} {space} {space} {submit}"]`
	const head = "# My TV\nformat = 1\nkind = 'keyboard' # not a wheel\nwide = ['{space}']\nmax-length = 9\n"
	for _, draft := range []string{
		head + "\n[cost]\nok = 2\n\n# The keys\n[[layer]]\n" + layer,
		head + "edges.vertical = 'wrap'\n[cost]\nok = 2\n[[layer]]\n" + layer,
		head + "[edges]\nvertical = 'wrap'\n[[move]]\nfrom = 'a'\ndown = 'l'\n[cost]\nok = 2\n  [[ layer ]]\n" + layer,
		head + "cost.ok = 2\nlayer = [{ " + layer + " }]",
	} {
		screen := newScreen(t, parse(t, small))
		screen.goTo("a")
		result := screen.finish(begin(t, parse(t, draft), learn.Options{}))
		learnt := parse(t, result.File)
		learnt.Keyboard.Start = screen.Rules.Keyboard.Start
		if firstDifference(learnt, screen.Rules.Device) != nil || learnt.MaxLength != 9 || learnt.Buttons[4].Cost != 2 {
			t.Errorf("from\n%s\ncame\n%s", draft, result.File)
		}
		wantText(t, result.File, "# My TV", "# not a wheel")
	}
}

func TestAScreenThatNeverMovesIsTrouble(t *testing.T) {
	screen, session := setUp(t, small)
	screen.afterPress = func(device.State, int) { screen.goTo("f") }
	if result := screen.finish(session); result.Trouble.IsZero() {
		t.Errorf("no trouble with\n%s", result.File)
	}
}

func TestAScreenThatMovesAtRandomIsTrouble(t *testing.T) {
	screen, session := setUp(t, small)
	random := rand.New(rand.NewPCG(1, 13))
	screen.afterPress = func(device.State, int) { screen.Cursor, screen.exit = random.IntN(12), onKeyboard }
	if result := screen.finish(session); result.Trouble.IsZero() {
		t.Errorf("no trouble with\n%s", result.File)
	}
}

func TestWalksByHandAreShort(t *testing.T) {
	screen := newScreen(t, parse(t, small))
	session := begin(t, parse(t, draftOf(small)), learn.Options{ByHand: true})
	for screen.answer(session) {
		if runs := session.Step().Presses; len(runs) > 6 || device.Presses(runs) > 18 {
			t.Errorf("too long: %v", runs)
		}
	}
}

func TestRead(t *testing.T) {
	_, session := setUp(t, shifted)
	for typed, want := range map[string]learn.Answer{
		"a":              {Key: "a"},
		"A":              {Key: "A"},
		"{space}":        {Key: "{space}"},
		"Space":          {Key: "{space}"},
		"row 2 column 3": {Key: "f", Row: 2, Column: 3},
	} {
		if got, err := session.Read(typed); got != want || err != nil {
			t.Errorf("%q is %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "z", "row 9 column 1", "row 2", "a b"} {
		if got, err := session.Read(typed); err == nil {
			t.Errorf("%q is %v", typed, got)
		}
	}
	if session.Answer(learn.Answer{Key: "A", Layer: "lower"}) == nil || session.Step().Kind != learn.Open {
		t.Error("a key of another layer was taken")
	}
}
