package learn_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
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

// draftOf drops the lines that a user could not know.
func draftOf(hidden string) string {
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(hidden)), func(line string) bool {
		return strings.HasSuffix(line, "# hidden\n")
	})
	return strings.Join(lines, "")
}

// unattended learns every move, so its files are whole.
var unattended = learn.Options{Mode: learn.Unattended}

// setUp returns a hidden screen, and a session that has only its keys.
func setUp(t *testing.T, hidden string) (*screen, *learn.Session) {
	t.Helper()
	return setUpFor(t, hidden, learn.Unattended)
}

func setUpFor(t *testing.T, hidden string, mode learn.Mode) (*screen, *learn.Session) {
	t.Helper()
	return newScreen(t, parse(t, hidden)), begin(t, parse(t, draftOf(hidden)), learn.Options{Mode: mode})
}

func inEachMode(t *testing.T, test func(*testing.T, learn.Mode)) {
	t.Helper()
	for name, mode := range modes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, mode)
		})
	}
}

// wantClaimed checks that the command would exit with status 0, and that the file is right.
func wantClaimed(t *testing.T, result *learn.Result, s *screen) {
	t.Helper()
	if !result.Complete || !result.Trouble.IsZero() || len(parse(t, result.File).Warnings) > 0 {
		t.Fatalf("complete is %v, and the trouble is %v\n%s", result.Complete, result.Trouble, result.File)
	}
	wantCorrect(t, result, s)
}

// wantDistrusted checks that the lesson names its trouble, and that the file repeats it.
func wantDistrusted(t *testing.T, result *learn.Result, why words.Message) {
	t.Helper()
	if got := fmt.Sprint(result.Trouble); got != why.Error() {
		t.Errorf("the trouble is %q, want %q", got, why)
	}
	wantText(t, fmt.Sprint(parse(t, result.File).Warnings), "may type a wrong text", why.Error())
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

func TestStoppingAtAnyPointGivesATrueFileThatSaysSo(t *testing.T) {
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		screen, session := setUpFor(t, small, mode)
		if _, err := session.Result(words.Voice{}); !errors.Is(err, words.LearnNothingYet) {
			t.Errorf("before any answer: %v", err)
		}
		for screen.answer(session) && session.Step().Kind != learn.Done {
			if mode == learn.Unattended && screen.questions%10 != 1 {
				continue
			}
			result := resultOf(t, session)
			wantCorrect(t, result, screen)
			if result.Complete || !strings.Contains(result.File, `doubt = "learning stopped`) {
				t.Fatalf("it is complete before its check:\n%s", result.File)
			}
		}
	})
}

// The presses of the next step are made before the user stops, so the cursor is not where the last answer left it.
func TestGoingOnAfterAStopFindsNothingFalse(t *testing.T) {
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		for stop := 2; stop < 16; stop += 3 {
			screen, session := setUpFor(t, small, mode)
			for range stop {
				screen.answer(session)
			}
			screen.take(session.Step())
			result := screen.finish(begin(t, parse(t, resultOf(t, session).File), learn.Options{Mode: mode}))
			wantClaimed(t, result, screen)
			if len(result.Differences) > 0 || strings.Contains(result.File, "always end") {
				t.Errorf("after %d answers: %v\n%s", stop, result.Differences, result.File)
			}
		}
	})
}

func TestWrongAnswers(t *testing.T) {
	for _, undo := range []bool{true, false} {
		for wrong := 2; wrong < 12; wrong += 3 {
			screen, session := setUpFor(t, small, learn.Asking)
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
			wantClaimed(t, screen.finish(session), screen)
		}
	}
}

func TestAWrongFirstAnswerIsNotTakenForTheStart(t *testing.T) {
	screen, session := setUpFor(t, small, learn.ByHand)
	if err := session.Answer(learn.Answer{Key: "g"}); err != nil {
		t.Fatal(err)
	}
	result := screen.finish(session)
	wantText(t, fmt.Sprint(result.Trouble), `the first move from "g"`)
	wantDistrusted(t, result, result.Trouble)
}

func TestADisturbanceIsNotTakenForAMove(t *testing.T) {
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		screen, session := setUpFor(t, small, mode)
		for range 6 {
			screen.answer(session)
		}
		before := session.Progress()
		screen.goTo("l")
		session.Disturb()
		if step := session.Step(); len(step.Presses) > 0 || session.Progress() != before {
			t.Errorf("the step is %+v, and the progress went from %+v to %+v", step, before, session.Progress())
		}
		wantClaimed(t, screen.finish(session), screen)
	})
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
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		for seed := range uint64(*screens / 10) {
			random := rand.New(rand.NewPCG(seed, 13))
			screen, session := setUpFor(t, small, mode)
			screen.afterPress = func(from device.State, _ int) {
				if random.IntN(50) == 0 {
					screen.Cursor, screen.exit = int(from), onKeyboard
				}
			}
			if result := screen.finish(session); result.Trouble.IsZero() {
				wantClaimed(t, result, screen)
			}
		}
	})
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

func TestFindsWhetherRepeatedLabelsAreOneKey(t *testing.T) {
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		for _, row := range []string{"k {none} {none} {none} l", "k l {none} {none} {none}", "{none} {none} {none} k l"} {
			for _, wide := range []string{"", `wide = ["{none}"] # hidden` + "\n"} {
				screen, session := setUpFor(t, "format = 1\nkind = 'keyboard'\n"+wide+
					"[[layer]]\nrows = ['a b c d e', 'f g h i j', '"+row+"']\n", mode)
				result := screen.finish(session)
				wantClaimed(t, result, screen)
				if mode == learn.Unattended && strings.Contains(result.File, "wide") != (wide != "") {
					t.Errorf("hidden has %q\n%s", wide, result.File)
				}
			}
		}
	})
}

func TestStartsOnAWideKey(t *testing.T) {
	keepsTheColumn := strings.NewReplacer(`"f"`, `"row 4 column 3"`, `up = "j"`, `down = "{stay}"`)
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		screen, session := setUpFor(t, keepsTheColumn.Replace(small), mode)
		wantClaimed(t, screen.finish(session), screen)
	})
}

func TestTypesOnlyWithConsent(t *testing.T) {
	screen, session := setUp(t, shifted) // which fails the test if anything is typed
	result := screen.finish(session)
	wantText(t, result.File, "# Not tried: whether typing changes the layer", `doubt = "a shift may last`)

	screen, session = setUp(t, shifted)
	screen.mayType = true
	result = screen.finish(session)
	wantClaimed(t, result, screen)
	wantText(t, fmt.Sprint(result.Warnings), "Learning typed 2 characters")
}

// The screen fails the test if ok is pressed on {space} or {submit}, which a lost press leaves the cursor on.
func TestPressesOKOnlyOnAConfirmedKey(t *testing.T) {
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		for seed := range uint64(*screens / 20) {
			random := rand.New(rand.NewPCG(seed, 13))
			screen, session := setUpFor(t, shifted, mode)
			screen.afterPress = func(from device.State, _ int) {
				if random.IntN(15) == 0 {
					screen.Cursor = int(from)
				}
			}
			screen.finish(session)
		}
	})
}

func TestALostOKIsNotTakenForAShiftThatLasts(t *testing.T) {
	screen, session := setUp(t, shifted)
	screen.mayType = true
	lostOKs := 0
	screen.afterPress = func(from device.State, button int) {
		typesACapital := button == len(arrowNames) && screen.Rules.Keyboard.Cells[from].Label < "G"
		if typesACapital {
			lostOKs++
		}
		if screen.presses%20 == 0 || (typesACapital && lostOKs == 1) {
			screen.Cursor = int(from)
		}
	}
	wantClaimed(t, screen.finish(session), screen)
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
		result := screen.finish(begin(t, parse(t, draft), unattended))
		learnt := parse(t, result.File)
		learnt.Keyboard.Start = screen.Rules.Keyboard.Start
		if firstDifference(learnt, screen.Rules.Device) != nil || learnt.MaxLength != 9 || learnt.Buttons[4].Cost != 2 {
			t.Errorf("from\n%s\ncame\n%s", draft, result.File)
		}
		wantText(t, result.File, "# My TV", "# not a wheel")
	}
}

func TestAScreenThatNeverMovesIsGivenUpAtOnce(t *testing.T) {
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		screen, session := setUpFor(t, small, mode)
		screen.afterPress = func(device.State, int) { screen.goTo("f") }
		wantDistrusted(t, screen.finish(session), words.LearnNeverMoved)
		if screen.questions > 6 {
			t.Errorf("it took %d questions", screen.questions)
		}
	})
}

func TestARemoteThatLosesTooManyPressesIsGivenUpEarly(t *testing.T) {
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		var questions, presses []int
		for seed := range uint64(5) { // the gauge is a sample, so a lucky remote lasts longer
			tr := &trial{panel: qwerty(), mode: mode, seed: seed}
			tr.faults.Lost = map[bool]float64{true: 0.45, false: 0.15}[mode == learn.Unattended]
			wantDistrusted(t, tr.run(t).result, words.LearnLosesPresses)
			questions, presses = append(questions, tr.questions), append(presses, tr.presses)
		}
		if median(questions) > 80 || median(presses) > 800 {
			t.Errorf("it took %d questions and %d presses", questions, presses)
		}
	})
}

func TestAScreenThatMovesAtRandomIsDistrusted(t *testing.T) {
	inEachMode(t, func(t *testing.T, mode learn.Mode) {
		screen, session := setUpFor(t, small, mode)
		random := rand.New(rand.NewPCG(1, 13))
		screen.afterPress = func(device.State, int) { screen.Cursor, screen.exit = random.IntN(12), onKeyboard }
		wantDistrusted(t, screen.finish(session), words.LearnGaveUp)
	})
}

func TestAFreshLessonClearsTheDoubtOfAFile(t *testing.T) {
	doubted := parse(t, strings.Replace(small, "start", "doubt = 'it failed'\nstart", 1))
	wantText(t, fmt.Sprint(doubted.Warnings), "test.toml may type a wrong text: it failed")
	screen := newScreen(t, doubted)
	wantClaimed(t, screen.finish(begin(t, doubted, unattended)), screen)
}

func TestWalksByHandAreShort(t *testing.T) {
	screen := newScreen(t, parse(t, small))
	session := begin(t, parse(t, draftOf(small)), learn.Options{Mode: learn.ByHand})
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
