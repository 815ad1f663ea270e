package device

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/device/hangul"
	"github.com/joyspell/joyspell/internal/words"
)

// Encode returns a text's characters: of several spellings, one with the
// fewest. Its error is a *TextError.
func (c *Charset) Encode(text string) ([]Char, error) {
	if chars, ok := c.encodeASCII(text); ok {
		return chars, nil
	}
	if c.Joins(text) {
		spellings, err := c.Spell(text)
		if err != nil {
			return nil, err
		}
		return spellings.Shortest(), nil
	}
	chars := make([]Char, 0, utf8.RuneCountInString(text))
	err := c.eachCharacter(text, func(char string) bool {
		chars = append(chars, c.Find(char))
		return chars[len(chars)-1] != NoChar
	})
	if err != nil {
		return nil, err
	}
	return chars, nil
}

func (c *Charset) encodeASCII(text string) (_ []Char, ok bool) {
	if c.compounds {
		return nil, false
	}
	chars := make([]Char, len(text))
	for i := range len(text) {
		b := text[i]
		if b >= utf8.RuneSelf || b == '\r' || c.ascii[b] == NoChar { // CR LF is one character
			return nil, false
		}
		chars[i] = c.ascii[b]
	}
	return chars, true
}

// convert returns a text with each character in the form that the device has.
func (c *Charset) convert(text string, form func(char string) (string, bool)) (string, error) {
	var converted strings.Builder
	err := c.eachCharacter(text, func(char string) bool {
		char, ok := form(char)
		converted.WriteString(char)
		return ok
	})
	return converted.String(), err
}

// eachCharacter calls take with each character of a text, and reports those that take refuses.
func (c *Charset) eachCharacter(text string, take func(char string) bool) error {
	const lookAhead = 1000 // characters past the first fault in which to note others
	var missing *TextError
	position := 0
	for g := graphemes.FromString(norm.NFC.String(text)); g.Next(); {
		position++
		if missing != nil && position > missing.Position+lookAhead {
			break
		}
		switch char := g.Value(); {
		case !utf8.ValidString(char):
			return notOnDevice(char, position, words.TextNotUTF8)
		case take(char):
		case missing != nil:
			missing.Add(char)
		case char == string(utf8.RuneError):
			return notOnDevice(char, position, words.TextMisread)
		default:
			missing = c.lacks(char, position)
		}
	}
	if missing != nil {
		return missing
	}
	return nil
}

func notOnDevice(char string, position int, hint words.Message) *TextError {
	return &TextError{Err: ErrNotOnDevice, Char: strings.Clone(char), Position: position, Hint: hint}
}

func (c *Charset) lacks(char string, position int) *TextError {
	return notOnDevice(char, position, c.adviceFor(char))
}

// adviceFor says what the device has, or what its file may be missing.
func (c *Charset) adviceFor(char string) words.Message {
	r, _ := utf8.DecodeRuneInString(char)
	lacksKey := func(key rune) bool { return !c.Has(string(key)) }
	if hangul.IsSyllable(r) && !slices.ContainsFunc(hangul.Keys(r), lacksKey) {
		return words.AddCompose
	}
	if parts := []rune(norm.NFD.String(char)); len(parts) == 2 && !lacksKey(parts[0]) {
		for _, key := range c.chars {
			if norm.NFKD.String(key) == " "+string(parts[1]) {
				return words.AddMarks.With(key)
			}
		}
	}
	return words.DeviceHas.With(c.Summary())
}

// Summary lists the characters briefly, with ranges for letters and digits.
func (c *Charset) Summary() words.Message {
	const most = 48
	var parts []string
	sorted := slices.Sorted(slices.Values(c.chars))
	for len(sorted) > 0 && len(parts) < most {
		n := 1
		for n < len(sorted) && follows(sorted[n-1], sorted[n]) {
			n++
		}
		switch {
		case n > 3:
			parts = append(parts, sorted[0]+"-"+sorted[n-1])
		case sorted[0] == " ":
			parts, n = append(parts, "space"), 1
		default:
			parts, n = append(parts, sorted[0]), 1
		}
		sorted = sorted[n:]
	}
	switch {
	case len(parts) == 0:
		return words.NoCharacters
	case len(sorted) > 0:
		return words.AndMore.With(strings.Join(parts, " "), len(sorted))
	}
	return words.Verbatim(strings.Join(parts, " "))
}

// follows reports whether b comes right after a, among digits or letters.
func follows(a, b string) bool {
	r, size := utf8.DecodeRuneInString(a)
	if size != len(a) || b != string(r+1) {
		return false
	}
	return ('0' <= r && r < '9') || ('A' <= r && r < 'Z') || ('a' <= r && r < 'z') || hangul.Is(r)
}
