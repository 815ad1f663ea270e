package devicefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/hangul"
	"github.com/joyspell/joyspell/internal/words"
)

// This file compiles the fields by which keys join: one-slot, marks and compose.

// charsOf returns the characters that a key's text fills.
func (c *compiler) charsOf(text string) []string {
	if indexOfLabel(c.file.OneSlot, text) >= 0 {
		return []string{text}
	}
	return device.Split(text)
}

func indexOfLabel(labels []string, label string) int {
	return slices.IndexFunc(labels, func(listed string) bool { return nfc(listed) == label })
}

// number returns a character's Char, and gives it one if it is new.
func (c *compiler) number(char string) device.Char {
	n, known := c.charNamed[char]
	if !known {
		n = device.Char(len(c.chars))
		c.charNamed[char] = n
		c.chars = append(c.chars, char)
	}
	return n
}

// mostJoining is the most labels in one-slot or in marks.
const mostJoining = 64

// checkJoining limits the two lists. It runs before the keys are read, because each key searches them.
func (c *compiler) checkJoining() error {
	if len(c.file.OneSlot) > mostJoining {
		return at("one-slot").wrong(words.TooManyLabels.With(mostJoining))
	}
	if len(c.file.Marks) > mostJoining {
		return at("marks").wrong(words.TooManyLabels.With(mostJoining))
	}
	return nil
}

// compileJoining adds the characters that only several keys together make.
func (c *compiler) compileJoining() error {
	for i, label := range c.file.OneSlot {
		if _, typed := c.charNamed[nfc(label)]; !typed {
			return at("one-slot").item(i).wrong(words.NoKeyTypes.With(label))
		}
	}
	if err := c.compileMarks(); err != nil {
		return err
	}
	compose, err := oneOf(at("compose"), c.file.Compose, "none", "hangul")
	switch {
	case err != nil:
		return err
	case compose == "hangul":
		return c.compileHangul()
	case c.file.LayersCommit:
		return at("layers-commit").wrong(words.NothingToCommit)
	}
	return nil
}

func (c *compiler) compileMarks() error {
	k := c.device.Keyboard
	var accents []string
	for i, label := range c.file.Marks {
		// A mark's label is a space with the mark on it, or the mark alone.
		accent := strings.TrimPrefix(norm.NFKD.String(label), " ")
		r, size := utf8.DecodeRuneInString(accent)
		if size != len(accent) || !unicode.IsMark(r) {
			return at("marks").item(i).wrong(words.NotAMark.With(label))
		}
		if _, onKey := c.jobs[nfc(label)]; !onKey {
			return at("marks").item(i).wrong(words.NoKeyTypes.With(label))
		}
		accents = append(accents, accent)
		k.Marks = append(k.Marks, device.MarkKey{
			Makes:  map[device.Char]device.Char{},
			Undoes: map[device.Char]device.Char{},
		})
	}
	for char := device.Char(0); int(char) < len(c.chars); char++ { // a marked character may take another mark
		for i, accent := range accents {
			if text := nfc(c.chars[char] + accent); utf8.RuneCountInString(text) == 1 {
				marked := c.number(text)
				k.Marks[i].Makes[char] = marked
				k.Marks[i].Undoes[marked] = char
			}
		}
	}
	return nil
}

func (c *compiler) compileHangul() error {
	k, where := c.device.Keyboard, at("compose")
	movesCaret := func(t device.Transition) bool {
		return t.Effect == device.CaretLeft || t.Effect == device.CaretRight
	}
	hasFullRule := k.Full.Replace || k.Full.GoTo != nil
	if hasFullRule || k.Marks != nil || c.file.OneSlot != nil || slices.ContainsFunc(k.Table, movesCaret) {
		return where.wrong(words.HangulStandsAlone)
	}
	for _, text := range k.Texts {
		var label []rune
		for _, char := range text {
			label = append(label, []rune(c.chars[char])...)
		}
		if slices.ContainsFunc(label, hangul.Is) && (len(label) > 1 || len(hangul.Keys(label[0])) > 1) {
			return where.wrong(words.NotATwoSetKey.With(string(label)))
		}
	}
	k.Hangul, k.LayersCommit = true, c.file.LayersCommit
	hasKey := func(letter rune) bool {
		_, ok := c.charNamed[string(letter)]
		return ok
	}
	for r := range hangul.MadeFrom(hasKey) {
		c.chars = append(c.chars, string(r))
	}
	return nil
}
