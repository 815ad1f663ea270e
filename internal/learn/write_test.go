package learn_test

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/words"
)

// wantNoFile answers a session to its end, and checks that it refuses to give a file.
func wantNoFile(t *testing.T, s *screen, draft, reason string) {
	t.Helper()
	session := begin(t, parse(t, draft), unattended)
	for s.answer(session) {
		if s.questions > mostQuestions {
			t.Fatal("the questions do not end")
		}
	}
	result, err := session.Result(words.Voice{})
	if err == nil {
		t.Fatalf("there is a file:\n%.2000s", result.File)
	}
	wantText(t, err.Error(), reason)
}

// The TOML decoder reads [[Move]] as [[move]], but the learner does not replace it.
// So the draft's wrong move is still in the new text, and only the last check sees that.
func TestRefusesAFileWithAMoveThatWasNotSeen(t *testing.T) {
	draft := draftOf(small) + "[[Move]]\nfrom = 'g'\ndown = 'a'\n"
	wantNoFile(t, newScreen(t, parse(t, small)), draft, "it would claim a move that was not seen")
}

func TestRefusesAFileThatItsHeadingMakesTooLarge(t *testing.T) {
	screen, session := setUp(t, small)
	room := devicefile.MaxSize - len(screen.finish(session).File)
	draft := draftOf(small) + strings.Repeat("#", room) + "\n"
	wantNoFile(t, newScreen(t, parse(t, small)), draft, "limit of 1 MiB")
}

func TestReplacesItsOwnHeadingAndNoOtherComment(t *testing.T) {
	screen := newScreen(t, parse(t, small))
	draft := "# joyspell learn\n# An old summary.\n\n# My TV\n" + draftOf(small)
	file := screen.finish(begin(t, parse(t, draft), unattended)).File
	if strings.Contains(file, "An old summary") || !strings.Contains(file, "\n\n# My TV\nformat") {
		t.Errorf("the file is\n%s", file)
	}
}

func TestEscapesTheLabelsThatItWrites(t *testing.T) {
	for _, label := range []string{`"\""`, `"\\"`, `"\u0007"`} {
		screen, session := setUp(t, "format = 1\nkind = 'keyboard'\nstart = "+label+" # hidden\n"+
			`[[layer]]`+"\n"+`rows = ["a \" b", "\\ c \u0007"]`+"\n")
		wantText(t, screen.finish(session).File, "start = "+label+"\n")
	}
}

func TestRewritesAFieldOnlyInItsOwnLayer(t *testing.T) {
	hidden := strings.Replace(shifted, `after-typing = "lower" # hidden`, `after-typing = "lower"`, 1)
	draft := strings.Replace(hidden, `name = "lower"`, "name = \"lower\"\nafter-typing = \"upper\"", 1)
	screen := newScreen(t, parse(t, hidden))
	screen.mayType = true
	file := screen.finish(begin(t, parse(t, draft), unattended)).File
	if strings.Contains(file, `after-typing = "upper"`) || !strings.Contains(file, `after-typing = "lower"`) {
		t.Errorf("the file is\n%s", file)
	}
}

func TestLearnsALayerWrittenWithSingleBrackets(t *testing.T) {
	screen, session := setUp(t, strings.Replace(small, "[[layer]]", "[layer]", 1))
	wantCorrect(t, screen.finish(session), screen)
}

func TestRefusesADraftWithTooManyCells(t *testing.T) {
	draft := "format = 1\nkind = 'keyboard'\n[[layer]]\nrows = ['" + strings.Repeat("a ", learn.MaxCells+1) + "']"
	if _, err := learn.New(parse(t, draft), unattended); err == nil || words.Code(err) != "too_large" {
		t.Errorf("the error is %v", err)
	}
}
