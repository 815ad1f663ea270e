package device

import (
	"math/bits"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/words"
)

// Spellings are all the sequences of a device's characters that show one text.
// With keys for e, an accent and é, the text "é" has two:
//
//	0 ──e──→ 1 ──accent──→ 2
//	╰───────────é──────────↗
type Spellings struct {
	Text   string // as the device shows it
	Points []Point
	End    int // every spelling leads from point 0 to this one
}

// A Point is some way into a text.
type Point struct {
	Written int // whole characters, as a reader counts them
	Next    []NextChar
}

// A NextChar is a character that may come next, and the point that it leads to.
type NextChar struct {
	Char  Char
	Point int
}

// MaxPoints limits the spellings of one text.
const MaxPoints = 1 << 20

// Shortest returns a spelling with the fewest characters.
func (s *Spellings) Shortest() []Char {
	// Points are numbered breadth first, so each is first met by a shortest way.
	cameBy := make([]NextChar, len(s.Points))
	for from, p := range slices.Backward(s.Points) {
		for _, next := range p.Next {
			cameBy[next.Point] = NextChar{next.Char, from}
		}
	}
	var chars []Char
	for point := s.End; point != 0; point = cameBy[point].Point {
		chars = append(chars, cameBy[point].Char)
	}
	slices.Reverse(chars)
	return chars
}

// A speller matches characters against a text. It takes both apart into runes
// (normal form D), since that is when texts that look the same are the same.
type speller struct {
	index   *partsIndex
	runes   []rune
	classes []uint8 // each rune's combining class; 0 unless it is a mark that stacks
}

// A progress is the runes that have been matched. Marks of different classes
// may be typed in any order, so some past the first gap may have been too.
type progress struct {
	gap   int    // the first rune that has not
	ahead uint32 // bit i is the rune at gap+i
}

// Spell returns a text's spellings. Its error is a *TextError.
func (c *Charset) Spell(text string) (*Spellings, error) {
	index := c.parts()
	shown, err := c.convert(text, index.form)
	if err != nil {
		return nil, err
	}
	s := speller{index: index}
	var written []int // by rune, and then for the end
	chars := Split(shown)
	for i, char := range chars {
		for _, r := range norm.NFD.String(char) {
			s.runes = append(s.runes, r)
			s.classes = append(s.classes, norm.NFD.PropertiesString(string(r)).CCC())
			written = append(written, i)
		}
	}
	written = append(written, len(chars))

	spellings := &Spellings{Text: norm.NFC.String(shown)}
	found, pointOf := []progress{{}}, map[progress]int{{}: 0}
	furthest := 0
	for i := 0; i < len(found); i++ {
		if len(found) > MaxPoints {
			return nil, PastLimit(words.SpellingLimit)
		}
		point := Point{Written: written[found[i].gap]}
		for _, m := range s.matches(nil, "", found[i]) {
			if _, known := pointOf[m.then]; !known {
				pointOf[m.then] = len(found)
				found = append(found, m.then)
			}
			point.Next = append(point.Next, NextChar{m.char, pointOf[m.then]})
		}
		spellings.Points = append(spellings.Points, point)
		furthest = max(furthest, point.Written)
	}

	var spelt bool
	if spellings.End, spelt = pointOf[progress{gap: len(s.runes)}]; !spelt {
		return nil, c.lacks(chars[furthest], furthest+1)
	}
	return spellings, nil
}

// A match is a character that can come next, and the progress after it.
type match struct {
	char Char
	then progress
}

// matches appends the characters that begin with prefix, and go on with runes that can come next.
func (s *speller) matches(found []match, prefix string, p progress) []match {
	for _, i := range s.nextRunes(p) {
		longer := prefix + string(s.runes[p.gap+i])
		char, begins := s.index.chars[longer]
		if !begins {
			continue
		}
		then := p.with(i)
		if char != NoChar {
			found = append(found, match{char, then})
		}
		found = s.matches(found, longer, then)
	}
	return found
}

// nextRunes lists the runes that can be typed next, counted from the gap: the
// one there, and if that is a mark, the first of each other class on its letter.
func (s *speller) nextRunes(p progress) []int {
	classes := s.classes[p.gap:]
	if len(classes) == 0 {
		return nil
	}
	next := []int{0}
	for i := 1; classes[0] != 0 && i < min(len(classes), 32) && classes[i] != 0; i++ {
		matched := p.ahead&(1<<i) != 0
		if !matched && classes[i] != classes[next[len(next)-1]] {
			next = append(next, i)
		}
	}
	return next
}

// with returns the progress after matching the rune at gap+i.
func (p progress) with(i int) progress {
	ahead := p.ahead | 1<<i
	done := bits.TrailingZeros32(^ahead)
	return progress{gap: p.gap + done, ahead: ahead >> done}
}

// A partsIndex is a device's characters, taken apart.
type partsIndex struct {
	charset *Charset
	chars   map[string]Char // NoChar for what only begins one
	runes   map[rune]bool
}

func (c *Charset) indexParts() *partsIndex {
	index := &partsIndex{charset: c, chars: map[string]Char{}, runes: map[rune]bool{}}
	for i, char := range c.chars {
		parts := norm.NFD.String(char)
		for end, r := range parts {
			index.runes[r] = true
			if _, known := index.chars[parts[:end]]; !known {
				index.chars[parts[:end]] = NoChar
			}
		}
		index.chars[parts] = Char(i)
	}
	return index
}

// form returns the first of a character's forms that the device has all the parts of.
func (x *partsIndex) form(char string) (string, bool) {
	lacking := func(r rune) bool { return !x.runes[r] }
	for form := range x.charset.forms(char) {
		if !slices.ContainsFunc([]rune(norm.NFD.String(form)), lacking) {
			return form, true
		}
	}
	return "", false
}
