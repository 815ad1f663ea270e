package mistake

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
)

// A Part is the part of the answer that is wrong. It is empty if that is not known.
type Part string

// The parts.
const (
	Turning   Part = "turning"
	Travel    Part = "travel"
	BothParts Part = "both"
)

// A Direction is how the wrong answers err. It is empty if there are none.
type Direction string

// The directions.
const (
	TooHigh    Direction = "high"
	TooLow     Direction = "low"
	HighAndLow Direction = "both"
)

// A measured is an answer, and by how much it exceeds the right one.
type measured struct {
	name        string
	got, excess int
}

func (m measured) right() int { return m.got - m.excess }

// frames are shapes of name in which only the letter X varies. Travel is the
// same throughout one, so an error that varies is an error of turning.
var frames = [...]string{"X", "XXX", "AXAX"}

// Experiments returns the names that [Diagnose] learns most from. It should
// also have every short pattern of A and B, and of A and N, and random names.
func Experiments(maxLength int) []string {
	var names []string
	for _, frame := range frames {
		for letter := 'B'; letter <= 'Z' && len(frame) <= maxLength; letter++ {
			names = append(names, strings.ReplaceAll(frame, "X", string(letter)))
		}
	}
	return names
}

func directionOf(answers []measured) Direction {
	high := slices.ContainsFunc(answers, func(m measured) bool { return m.excess > 0 })
	low := slices.ContainsFunc(answers, func(m measured) bool { return m.excess < 0 })
	switch {
	case high && low:
		return HighAndLow
	case high:
		return TooHigh
	case low:
		return TooLow
	}
	return ""
}

// A hypothesis blames a part, if the answers pass all its tests.
type hypothesis struct {
	part  Part
	tests []test
}

type test func(answers []measured) bool

// hypotheses are tried in this order. If none holds, the part is not known.
func hypotheses() []hypothesis {
	return []hypothesis{
		{Travel, []test{hasFrames, dependsOnlyOnPattern, not(errorGrowsWithLength), not(isTooLowForTravel)}},
		{Turning, []test{dependsOnLetter, isRightOnPatternsOfOneLetter}},
		{BothParts, []test{dependsOnLetter, dependsOnOrder}},
		{Turning, []test{dependsOnLetter, addsUpByLetter}},
	}
}

func not(t test) test { return func(answers []measured) bool { return !t(answers) } }

func partOf(answers []measured) Part {
	fails := func(t test) bool { return !t(answers) }
	for _, h := range hypotheses() {
		if !slices.ContainsFunc(h.tests, fails) {
			return h.part
		}
	}
	return ""
}

func inFrames(answers []measured) []measured {
	return filter(answers, func(name string) bool {
		return slices.Contains(frames[:], pattern(name)) && isSpelledWith(name, name[len(name)-1])
	})
}

// hasFrames reports whether enough frames were answered for an error of turning to show.
func hasFrames(answers []measured) bool { return len(inFrames(answers)) >= arcade.Letters }

// dependsOnLetter reports whether the error varies within a frame, and so turning is wrong.
func dependsOnLetter(answers []measured) bool { return variesWithin(inFrames(answers), pattern) }

// dependsOnlyOnPattern reports whether the error depends only on which slots are A.
func dependsOnlyOnPattern(answers []measured) bool { return !variesWithin(answers, pattern) }

// errorGrowsWithLength reports whether the error may be one of turning that is the same for every letter.
func errorGrowsWithLength(answers []measured) bool {
	withoutAs := filter(answers, func(name string) bool { return !strings.Contains(name, "A") })
	oneLetter := filter(withoutAs, func(name string) bool { return len(name) == 1 })
	return directionOf(oneLetter) != "" && variesWithin(withoutAs, func(string) string { return "" })
}

// isTooLowForTravel reports whether an answer is too low for a mistake in travel to explain.
// Even a route out and back has only two moves for each letter.
func isTooLowForTravel(answers []measured) bool {
	return slices.ContainsFunc(answers, func(m measured) bool { return m.got < arcade.Turning(m.name)-2*len(m.name) })
}

// patternsOf returns the answers to the names that have only A and one other letter.
func patternsOf(answers []measured, letter byte) []measured {
	return filter(answers, func(name string) bool { return isSpelledWith(name, letter) })
}

// isRightOnPatternsOfOneLetter reports whether travel is right wherever the turning of a letter is.
func isRightOnPatternsOfOneLetter(answers []measured) bool {
	const enough = 30
	isRight := func(patterns []measured) bool { return len(patterns) >= enough && directionOf(patterns) == "" }
	return isRight(patternsOf(answers, 'B')) || isRight(patternsOf(answers, 'N'))
}

// dependsOnOrder reports whether the error varies with the order of the same letters, and so travel is wrong.
func dependsOnOrder(answers []measured) bool {
	return variesWithin(patternsOf(answers, 'B'), anagram) && variesWithin(patternsOf(answers, 'N'), anagram)
}

// addsUpByLetter reports whether each error is the sum of the errors on its letters alone.
func addsUpByLetter(answers []measured) bool {
	var alone [arcade.Letters]int
	for _, m := range answers {
		if len(m.name) == 1 {
			alone[m.name[0]-'A'] = m.excess
		}
	}
	sum := eachLetter(func(up int) int { return alone[up] })
	return !slices.ContainsFunc(answers, func(m measured) bool { return m.excess != sum(m.name) })
}

// crashesOnLetters reports whether, of two names that need the same travel, only one got an answer.
func crashesOnLetters(samples []Sample) bool {
	answered := map[string]bool{}
	for _, s := range samples {
		if earlier, ok := answered[pattern(s.Name)]; ok && earlier != s.Answered {
			return true
		}
		answered[pattern(s.Name)] = s.Answered
	}
	return false
}

func filter(answers []measured, keep func(name string) bool) []measured {
	return slices.DeleteFunc(slices.Clone(answers), func(m measured) bool { return !keep(m.name) })
}

// variesWithin reports whether two names of one group have different errors.
func variesWithin(answers []measured, groupOf func(name string) string) bool {
	excesses := map[string]int{}
	for _, m := range answers {
		group := groupOf(m.name)
		if earlier, ok := excesses[group]; ok && earlier != m.excess {
			return true
		}
		excesses[group] = m.excess
	}
	return false
}

// pattern is the same for names that need the same travel.
func pattern(name string) string {
	return strings.Map(func(r rune) rune {
		if r == 'A' {
			return r
		}
		return 'X'
	}, name)
}

// anagram is the same for names that need the same turning, and start alike.
func anagram(name string) string {
	letters := []byte(name)
	slices.Sort(letters[1:])
	return string(letters)
}

func isSpelledWith(name string, letter byte) bool {
	return strings.Trim(name, "A"+string(letter)) == ""
}

func isAllAs(name string) bool { return isSpelledWith(name, 'A') }
