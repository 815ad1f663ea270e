package device

import (
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// A Char is one character of a device: an index into its Charset.
type Char int32

// NoChar stands for a character that the device lacks.
const NoChar Char = -1

// A Charset numbers the characters that a device can show. Each fills one
// place of its text, and one deletion removes it. Most are what a reader sees
// as one character: a grapheme cluster, in normal form C. But an accent may
// be one by itself, and so may 'd.
type Charset struct {
	chars        []string
	index        map[string]Char
	ascii        [utf8.RuneSelf]Char // Find's answers, worked out in advance
	upper, lower bool                // whether there are letters of that case
	compounds    bool                // some are several characters to a reader

	// Few texts need these.
	joins func() bool
	parts func() *partsIndex
}

// SameText reports whether two texts differ at most in how their accents are encoded.
func SameText(a, b string) bool { return norm.NFC.String(a) == norm.NFC.String(b) }

// CommonPrefix returns how many characters two texts share at their start.
func CommonPrefix[C Char | string](a, b []C) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// Split returns the characters of a text, as a reader counts them.
func Split(text string) []string {
	var chars []string
	for g := graphemes.FromString(norm.NFC.String(text)); g.Next(); {
		chars = append(chars, g.Value())
	}
	return chars
}

// NewCharset numbers distinct characters in the order given.
func NewCharset(chars []string) *Charset {
	c := &Charset{chars: chars, index: make(map[string]Char, len(chars))}
	for i, char := range chars {
		c.index[char] = Char(i)
		if other := OtherCase(char); other != char {
			c.upper = c.upper || other == strings.ToLower(char)
			c.lower = c.lower || other == strings.ToUpper(char)
		}
		if utf8.RuneCountInString(char) > 1 && !isOneCharacter(char) {
			c.compounds = true
		}
	}
	for b := range c.ascii {
		c.ascii[b] = c.findASCII(string(rune(b)))
	}
	c.joins = sync.OnceValue(func() bool { return slices.ContainsFunc(chars, joinsANeighbour) })
	c.parts = sync.OnceValue(c.indexParts)
	return c
}

func isOneCharacter(text string) bool {
	g := graphemes.FromString(text)
	return g.Next() && g.Value() == text
}

func joinsANeighbour(char string) bool {
	return isOneCharacter("a"+char) || isOneCharacter(char+char) || isOneCharacter(char+"a")
}

// Joins reports whether the device's characters may make those of a text other
// than one for one, so that the text may have several spellings.
func (c *Charset) Joins(text string) bool { return c.compounds || (!IsASCII(text) && c.joins()) }

// IsASCII reports whether a text is all ASCII.
func IsASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// OtherCase returns a letter in its other case. Anything else comes back as
// it is, and so does a letter such as ſ, whose capital belongs to another.
func OtherCase(char string) string {
	upper, lower := strings.ToUpper(char), strings.ToLower(char)
	switch {
	case char == lower && strings.ToLower(upper) == char:
		return upper
	case char == upper && strings.ToUpper(lower) == char:
		return lower
	}
	return char
}

// Len returns the number of characters.
func (c *Charset) Len() int { return len(c.chars) }

// String returns the text that chars spell.
func (c *Charset) String(chars ...Char) string {
	if len(chars) == 1 {
		return c.chars[chars[0]]
	}
	var b strings.Builder
	for _, char := range chars {
		b.WriteString(c.chars[char])
	}
	return norm.NFC.String(b.String())
}

// Has reports whether the device has exactly this character.
func (c *Charset) Has(char string) bool {
	_, ok := c.index[char]
	return ok
}

// Find returns the first of a character's forms that the device has, or NoChar.
func (c *Charset) Find(char string) Char {
	for form := range c.forms(char) {
		if i, ok := c.index[form]; ok {
			return i
		}
	}
	return NoChar
}

// findASCII is Find for a character that has no other width and no plainer form.
func (c *Charset) findASCII(char string) Char {
	if i, ok := c.index[char]; ok {
		return i
	}
	if i, ok := c.index[OtherCase(char)]; ok && c.upper != c.lower {
		return i
	}
	return NoChar
}

// forms yields what may stand for a character, the best first: itself, its
// ordinary width, the plain form of a typographer's sign, and on a device with
// a single case, its other case.
func (c *Charset) forms(char string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if !yield(char) {
			return
		}
		char = width.Fold.String(char)
		if !yield(char) || !yield(plainSign(char)) {
			return
		}
		if c.upper != c.lower {
			yield(OtherCase(char))
		}
	}
}

// plainSign undoes what phones and word processors do to quotes and dashes.
func plainSign(char string) string {
	switch char {
	case "‘", "’", "‚", "‛":
		return "'"
	case "“", "”", "„", "‟":
		return `"`
	case "‐", "‑", "‒", "–", "—", "―", "−":
		return "-"
	}
	return char
}
