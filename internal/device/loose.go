package device

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/words"
)

// Loosen spells a text as a person would search for it, if the device lacks
// some of its characters: "Grey's Anatomy" as "greys anatomy". A text that the
// device has comes back as it is. Its error is a *TextError.
func (c *Charset) Loosen(text string) (string, error) {
	_, refusal := c.Encode(text)
	if !errors.Is(refusal, ErrNotOnDevice) {
		return text, nil
	}
	l := loosener{charset: c, rest: norm.NFC.String(text)}
	if err := c.eachCharacter(text, l.take); err != nil {
		return "", err
	}
	chars, err := c.Encode(l.finish())
	if err != nil || len(chars) == 0 { // the device has no space, or nothing is left
		return "", refusal
	}
	return c.String(chars...), nil
}

// A loosener writes a loose text, one character at a time.
type loosener struct {
	charset *Charset
	rest    string // what is still to take
	out     strings.Builder

	// The gap since the last character that was written.
	spaces      int
	punctuation bool
}

// take reports false for a character that has no form on the device.
func (l *loosener) take(char string) bool {
	c := l.charset
	l.rest = l.rest[len(char):]
	switch {
	case char == " " && c.shows(char):
		l.spaces++
	case c.shows(char) || c.beginsCompound(char, l.rest):
		l.write(char)
	case strings.Contains(apostrophes, char):
	case isPunctuation(char):
		l.punctuation = true
	case c.shows(withoutAccents(char)):
		l.write(withoutAccents(char))
	default:
		return false
	}
	return true
}

// write closes the gap. One that has punctuation becomes a single space.
func (l *loosener) write(char string) {
	switch {
	case !l.punctuation:
		l.out.WriteString(strings.Repeat(" ", l.spaces))
	case l.out.Len() > 0 && char != "":
		l.out.WriteByte(' ')
	}
	l.out.WriteString(char)
	l.spaces, l.punctuation = 0, false
}

func (l *loosener) finish() string {
	l.write("")
	return l.out.String()
}

// shows reports whether the device has some form of a character, or the keys that join to make it.
func (c *Charset) shows(char string) bool {
	if c.Find(char) != NoChar {
		return true
	}
	if IsASCII(char) || !c.joins() {
		return false
	}
	_, ok := c.parts().form(char)
	return ok
}

// beginsCompound reports whether a character and what follows it make one key, such as 's.
func (c *Charset) beginsCompound(char, following string) bool {
	if !c.compounds {
		return false
	}
	for _, compound := range c.chars {
		if rest, ok := strings.CutPrefix(compound, plainSign(char)); ok && strings.HasPrefix(following, rest) {
			return true
		}
	}
	return false
}

// apostrophes are the apostrophe, and the signs that people write for it.
const apostrophes = "'‘’‚‛ʼʻ`´′＇"

// isPunctuation includes all of ASCII's signs, such as +, and spaces of other widths.
func isPunctuation(char string) bool {
	r, _ := utf8.DecodeRuneInString(char)
	return unicode.In(r, unicode.Punct, unicode.Zs) || (IsASCII(char) && unicode.IsSymbol(r))
}

// withoutAccents keeps other marks, such as Thai vowels, which would leave another word.
func withoutAccents(char string) string {
	const firstAccent, lastAccent = '\u0300', '\u036f'
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if firstAccent <= r && r <= lastAccent {
			return -1
		}
		return r
	}, norm.NFD.String(char)))
}

// A LooseOffer is the refusal of a text whose loose spelling the device has.
type LooseOffer struct {
	Refusal error
	Text    string
}

// OfferLoose adds an offer to the error for a text, if loosening is the cure.
// A password must never be given to it.
func (c *Charset) OfferLoose(text string, err error) error {
	_, aboutAnOption := errors.AsType[*OptionError](err)
	if err == nil || aboutAnOption || len(text) > MaxText || words.Code(err) != "not_on_device" {
		return err
	}
	if loose, hopeless := c.Loosen(text); hopeless == nil && loose != text {
		return &LooseOffer{Refusal: err, Text: loose}
	}
	return err
}

// Words returns the whole message.
func (e *LooseOffer) Words() words.Message { return words.TryLoose(e.Refusal, e.Text) }
func (e *LooseOffer) Error() string        { return e.Words().Error() }
func (e *LooseOffer) Unwrap() error        { return e.Refusal }
