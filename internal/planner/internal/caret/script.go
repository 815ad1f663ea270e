package caret

import (
	"slices"

	"github.com/joyspell/joyspell/internal/device"
)

// A script is edits that turn the starting text into the wanted one. They are
// listed from left to right, and may be done in any order.
//
// To turn "cut" into "cats", keep the c and the t:
//
//	action   caret   growth   the text, had they been done in this order
//	delete   2       -1       cu|t
//	type a   1       +1       c|t
//	type s   3       +1       cat|
type script struct {
	clears bool // whether the whole text is deleted first
	edits  []edit
}

// An edit types one key, or deletes adjacent characters of the starting text.
type edit struct {
	action action
	caret  int32 // where the caret must be, if all edits to its left are done
	growth int32
}

// left returns how much of the wanted text is to the left of the edit.
func (e edit) left() int32 { return e.caret + min(e.growth, 0) }

// times returns how often the edit's button is pressed.
func (e edit) times() int32 { return max(-e.growth, 1) }

// joinDeletions makes one edit of adjacent deletions, unless the
// caret starts between them.
func (s script) joinDeletions(caret int) script {
	joined := script{clears: s.clears}
	grown := int32(0)
	for _, e := range s.edits {
		atCaret := int(e.left()-grown) == caret
		grown += e.growth
		last := len(joined.edits) - 1
		adjacent := last >= 0 && joined.edits[last].action == deleteOne && joined.edits[last].left() == e.left()
		if e.action == deleteOne && adjacent && !atCaret {
			joined.edits[last].caret++
			joined.edits[last].growth--
		} else {
			joined.edits = append(joined.edits, e)
		}
	}
	return joined
}

func (s script) equal(other script) bool {
	return s.clears == other.clears && slices.Equal(s.edits, other.edits)
}

// edit returns the edit that does an action, with that much of the wanted text to its left.
func (k *keys) edit(a action, left int) edit {
	if a == deleteOne {
		return edit{a, int32(left) + 1, -1}
	}
	return edit{a, int32(left), int32(len(k.texts[a]))}
}

// matchGreedily returns a script in linear time. It keeps the characters that
// the texts share at both ends. In between, it looks up to lookAhead edits ahead
// of each difference for a place where they agree again. It uses only keys of
// one character, and fails if one is lacking.
func (k *keys) matchGreedily(from, text []device.Char, lookAhead int) (s script, ok bool) {
	head := device.CommonPrefix(from, text)
	for min(len(from), len(text)) > head && from[len(from)-1] == text[len(text)-1] {
		from, text = from[:len(from)-1], text[:len(text)-1]
	}
	for i, j := head, head; i < len(from) || j < len(text); {
		deleted, typed := nextAgreement(from[i:], text[j:], lookAhead)
		for range deleted {
			s.edits = append(s.edits, k.edit(deleteOne, j))
		}
		for range typed {
			a, ok := k.typing(text[j : j+1])
			if !ok {
				return script{}, false
			}
			s.edits = append(s.edits, k.edit(a, j))
			j++
		}
		kept := device.CommonPrefix(from[i+deleted:], text[j:])
		i, j = i+deleted+kept, j+kept
	}
	return s, true
}

// nextAgreement returns how much of each text to pass for them to agree again.
// If that is more than most in all, it passes the whole of both.
func nextAgreement(from, text []device.Char, most int) (deleted, typed int) {
	const enough = 8 // characters that are unlikely to agree by chance
	for sum := 1; sum <= most; sum++ {
		for deleted := max(sum-len(text)+enough, 0); deleted <= min(sum, len(from)-enough); deleted++ {
			if slices.Equal(from[deleted:][:enough], text[sum-deleted:][:enough]) {
				return deleted, sum - deleted
			}
		}
	}
	return len(from), len(text)
}
