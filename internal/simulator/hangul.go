package simulator

import (
	"slices"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/hangul"
)

// A keystroke is a key typed since the last commit, and how to take it back.
type keystroke struct {
	key    device.Char
	length int         // of the text before it
	last   device.Char // the last character of that text, which the key may have changed
	closed bool        // nothing joins what the key left
}

// Composing returns how many characters at the end of the text are not committed yet.
func (s *Screen) Composing() int {
	if len(s.keystrokes) == 0 {
		return 0
	}
	return len(s.Held) - s.keystrokes[0].length
}

// compose types keys on a Hangul keyboard, and returns the characters that they
// made or changed. Nobody has confirmed what happens if they do not fit.
func (s *Screen) compose(keys []device.Char) (changed []device.Char, fit bool) {
	from := len(s.Held)
	for _, key := range keys {
		from = min(from, s.composeKey(key))
	}
	if s.Rules.MaxLength > 0 && len(s.Held) > s.Rules.MaxLength {
		for range keys {
			s.undoKey()
		}
		return nil, false
	}
	return slices.Clone(s.Held[from:]), true
}

// composeKey types one key, and returns the index of the first character that it changed.
func (s *Screen) composeKey(key device.Char) int {
	end, letter := len(s.Held), s.letter(key)
	this := keystroke{key: key, length: end, closed: !hangul.IsLetter(letter)}
	var joined []rune
	if end > 0 {
		this.last = s.Held[end-1]
	}
	if open := len(s.keystrokes) > 0 && !s.keystrokes[len(s.keystrokes)-1].closed; open && !this.closed {
		joined = join(s.letter(this.last), letter)
		this.closed = joined == nil && hangul.IsVowel(letter) // it has failed to join another vowel
	}
	s.keystrokes = append(s.keystrokes, this)

	if joined == nil {
		s.Held = append(s.Held, key)
		return end
	}
	s.Held = s.Held[:end-1]
	for _, r := range joined {
		s.Held = append(s.Held, s.Rules.Chars.Find(string(r)))
	}
	return end - 1
}

// undoKey takes back the last key.
func (s *Screen) undoKey() {
	last := s.keystrokes[len(s.keystrokes)-1]
	s.keystrokes = s.keystrokes[:len(s.keystrokes)-1]
	s.Held = s.Held[:last.length]
	if last.length > 0 {
		s.Held[last.length-1] = last.last
	}
}

func (s *Screen) letter(char device.Char) rune {
	r, _ := utf8.DecodeRuneInString(s.Rules.Chars.String(char))
	return r
}

// join returns what the last character becomes with a key, or nil if the key stands by itself.
func join(last, key rune) []rune {
	if !hangul.IsSyllable(last) {
		return joinLetter(last, key)
	}
	initial, vowel, final := hangul.Letters(last)
	if final == 0 {
		if pair, ok := hangul.Pair(vowel, key); ok {
			return []rune{hangul.Syllable(initial, pair, 0)}
		}
		if hangul.IsFinal(key) {
			return []rune{hangul.Syllable(initial, vowel, key)}
		}
		return nil
	}
	if pair, ok := hangul.Pair(final, key); ok {
		return []rune{hangul.Syllable(initial, vowel, pair)}
	}
	if hangul.IsVowel(key) {
		stays, moves := splitOffLast(final)
		return []rune{hangul.Syllable(initial, vowel, stays), hangul.Syllable(moves, key, 0)}
	}
	return nil
}

func joinLetter(last, key rune) []rune {
	if pair, ok := hangul.Pair(last, key); ok {
		return []rune{pair}
	}
	if hangul.IsVowel(last) || !hangul.IsVowel(key) {
		return nil
	}
	stays, moves := splitOffLast(last)
	if stays == 0 {
		return []rune{hangul.Syllable(moves, key, 0)}
	}
	return []rune{stays, hangul.Syllable(moves, key, 0)}
}

// splitOffLast splits a consonant into what stays, if anything, and the key that a vowel takes.
func splitOffLast(consonant rune) (stays, moves rune) {
	keys := hangul.Keys(consonant)
	if len(keys) == 1 {
		return 0, consonant
	}
	return keys[0], keys[1]
}
