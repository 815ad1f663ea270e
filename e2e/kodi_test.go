package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/simulator"
)

// These tests press without watching. A watched send would correct a wrong device file's mistakes, and so hide them.

// A kodiEntry is a text to enter on a keyboard that already holds another.
type kodiEntry struct{ from, text string }

func TestKodiEntersEnglish(t *testing.T) {
	const chars = "abcdefghijklmnopqrstuvwxyz   ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" +
		"-=`[]\\;',./!@#$%^&*()_+~{}|:\"<>?£€«·áçèêôöœßü¼²¨ÁÈÊÔÖẞÜ"
	entries := []kodiEntry{{"", "Amélie (2001)"}, {"", "ABC DEF"}, {"Mad Max", "Mad Men"}}
	entries = append(entries, randomEntries(rand.New(rand.NewPCG(3, 1)), chars, 6)...)
	checkKodiEntries(t, "kodi", kodiEnglish, "shift,symbols,backspace,cursorleft,cursorright,enter", entries)
}

func TestKodiEntersKorean(t *testing.T) {
	const chars = "가나닭관의값뷁쌍앉한글ㄱㄴㄹㅅㄸㄳㅏㅗㅘㅣㅠ 17?~"
	entries := []kodiEntry{{"한글", "한국"}, {"가", "가ㄴ"}}
	for text := range strings.FieldsSeq("기생충 ㅋㅋㅠㅠ 아ㅋㅋ ㅏㅗㅏ 가ㅘ ㄱ사") {
		entries = append(entries, kodiEntry{text: text})
	}
	entries = append(entries, randomEntries(rand.New(rand.NewPCG(3, 2)), chars, 6)...)
	checkKodiEntries(t, "kodi-korean", kodiKorean, "shift,symbols,backspace,enter", entries)
}

// randomEntries makes every other entry an edit of a text that starts alike.
func randomEntries(r *rand.Rand, chars string, n int) (entries []kodiEntry) {
	runes := []rune(chars)
	text := func(length int) string {
		picked := make([]rune, length)
		for i := range picked {
			picked[i] = runes[r.IntN(len(runes))]
		}
		return string(picked)
	}
	for i := range n {
		start := text(3)
		entry := kodiEntry{text: start + text(3)}
		if i%2 == 1 {
			entry.from = start + text(2)
		}
		entries = append(entries, entry)
	}
	return entries
}

// checkKodiEntries enters each text with all the buttons, and then with only the arrows and OK.
func checkKodiEntries(t *testing.T, name, layout, extraButtons string, entries []kodiEntry) {
	k := useKodi(t)
	for _, entry := range entries {
		for _, without := range []string{"", extraButtons} {
			k.open(layout, entry.from)
			k.pressPlan("-d", name, "--from", entry.from, "--without", without, "--", entry.text)
			if got := k.submitted(); got != entry.text {
				t.Errorf("from %q without %q, Kodi got %q; want %q", entry.from, without, got, entry.text)
			}
		}
	}
}

// pressPlan presses the plan that the command makes, and returns what else the command said.
func (k *kodi) pressPlan(args ...string) (notices string) {
	k.t.Helper()
	var saved plan.Saved
	for line := range strings.Lines(k.joyspell("", append([]string{"plan", "--format", "json"}, args...)...)) {
		if json.Unmarshal([]byte(line), &saved) != nil {
			notices += line
		}
	}
	screen := screenOf(k.t, saved.Device, saved.Options)
	for _, step := range saved.Steps {
		for range step.Count {
			k.pressOnBoth(screen, step.Button)
		}
	}
	return notices
}

// pressOnBoth presses a button on Kodi and on a simulated screen. Kodi takes a
// frame to lay out another layer, and an arrow that comes sooner may move to the wrong key,
// so after a change of layer it waits for the focus to be where it should.
func (k *kodi) pressOnBoth(screen *simulator.Screen, button string) {
	k.t.Helper()
	cells := screen.Rules.Keyboard.Cells
	layer := cells[screen.Cursor].Layer
	if _, err := screen.Press(screen.Rules.Button(button)); err != nil {
		k.t.Fatal(err)
	}
	k.press(kodiAction(button))
	if cell := cells[screen.Cursor]; cell.Layer != layer {
		k.awaitFrame()
		k.await("the focus on "+cell.Label, func() bool { return k.label(kodiFocus) == kodiControl(cell) })
	}
}

func kodiAction(button string) string {
	if button == "ok" {
		return "select"
	}
	return button
}

func TestKodiTakesText(t *testing.T) {
	const text = `Jane.Doe+tv@example.com "기생충" \ é😀 $INFO[x] [B]`
	k := useKodi(t)
	k.open(kodiEnglish, "old")
	said := k.joyspell("", "send", "--direct", "--to", kodiTarget, text)
	if got := k.submitted(); got != text || !strings.Contains(said, "replacing what the field holds") {
		t.Errorf("Kodi got %q, and joyspell said %q", got, said)
	}

	k.open(kodiKorean, "old")
	said = k.joyspell("hunter2\n", "send", "--direct", "--no-submit", "--to", kodiTarget)
	k.await("the text", func() bool { return k.label(kodiText) == "hunter2" })
	k.awaitFrame()
	if !k.shows("DialogKeyboard.xml") || strings.Contains(said, "hunter2") {
		t.Errorf("the keyboard has closed, or joyspell said too much: %q", said)
	}
}

func TestKodiKeepsItsMode(t *testing.T) {
	k := useKodi(t)
	k.open(kodiEnglish, "")
	notice := k.pressPlan("-d", "kodi", "--without", "shift", "ABC DEF")
	if got := k.submitted(); got != "ABC DEF" || !strings.Contains(notice, "give --layer caps") {
		t.Fatalf("Kodi got %q, and the notice is %q", got, notice)
	}
	k.reopen(kodiEnglish, "")
	k.pressPlan("-d", "kodi", "--layer", "caps", "abc")
	if got := k.submitted(); got != "abc" {
		t.Errorf("in the next keyboard Kodi got %q", got)
	}

	k.open(kodiEnglish, "")
	report := k.joyspell("ABC DEF\n", "send", "-d", "kodi", "--without", "shift", "--to", kodiTarget)
	if got := k.submitted(); got != "ABC DEF" || !strings.Contains(report, "give --layer caps") {
		t.Errorf("Kodi was sent %q, and the report is %q", got, report)
	}
}

// Plans use only the cheap moves. A random walk tries the others too.
func TestKodiFollowsTheSimulator(t *testing.T) {
	k, r := useKodi(t), rand.New(rand.NewPCG(3, 3))
	for _, c := range []struct{ name, layout string }{{"kodi", kodiEnglish}, {"kodi-korean", kodiKorean}} {
		screen := screenOf(t, c.name, device.Options{})
		k.open(c.layout, "")
		var pressed []string
		for len(pressed) < 400 {
			button, next := r.IntN(len(screen.Rules.Buttons)), screen.Clone()
			if r.IntN(2) == 0 {
				button = r.IntN(len(device.Common))
			}
			if _, err := next.Press(button); err != nil || next.Submitted {
				continue
			}
			screen = next
			pressed = append(pressed, kodiAction(screen.Rules.Buttons[button].Name))
			k.press(pressed[len(pressed)-1])
			focus := kodiControl(screen.Rules.Keyboard.Cells[screen.Cursor])
			what := "control " + focus + " after " + strings.Join(pressed, " ")
			k.await(what, func() bool { return k.label(kodiFocus) == focus })
		}
		k.press("enter")
		if got := k.submitted(); got != screen.Text() {
			t.Errorf("%s: Kodi got %q, and the simulator %q, after %s", c.name, got, screen.Text(), pressed)
		}
	}
}

func screenOf(t *testing.T, name string, o device.Options) *simulator.Screen {
	d, err := devicefile.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	rules, start, err := d.Resolve(o)
	if err != nil {
		t.Fatal(err)
	}
	screen, err := simulator.New(rules, start)
	if err != nil {
		t.Fatal(err)
	}
	return screen
}

// kodiControl returns the id of the control that a cell stands for.
func kodiControl(cell device.Cell) string {
	switch {
	case cell.Label == "{submit}":
		return "300"
	case cell.Row == 4:
		return strings.Fields("304 303 302 32 32 32 32 305 306 8")[cell.Column]
	}
	return strconv.Itoa(100 + 20*cell.Row + cell.Column)
}
