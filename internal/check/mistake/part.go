package mistake

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/words"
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

func partOf(answers []measured) Part {
	inFrames := filter(answers, func(name string) bool {
		return slices.Contains(frames[:], pattern(name)) && isSpelledWith(name, name[len(name)-1])
	})
	if !variesWithin(inFrames, pattern) {
		// An error that depends only on which slots are A is in travel, unless
		// it is one that every letter adds.
		withoutAs := filter(answers, func(name string) bool { return !strings.Contains(name, "A") })
		oneLetter := filter(withoutAs, func(name string) bool { return len(name) == 1 })
		perLetter := directionOf(oneLetter) != "" && variesWithin(withoutAs, func(string) string { return "" })
		if len(inFrames) < arcade.Letters || variesWithin(answers, pattern) || perLetter {
			return ""
		}
		if slices.ContainsFunc(answers, isTooLowForTravel) {
			return ""
		}
		return Travel
	}

	// Turning is wrong. Names of one letter and A then tell whether travel is too.
	const enough = 30
	travelIsWrong := true
	for _, letter := range []byte{'B', 'N'} {
		patterns := filter(answers, func(name string) bool { return isSpelledWith(name, letter) })
		if len(patterns) >= enough && directionOf(patterns) == "" {
			return Turning
		}
		travelIsWrong = travelIsWrong && variesWithin(patterns, anagram)
	}
	switch {
	case travelIsWrong:
		return BothParts
	case addsUpByLetter(answers):
		return Turning
	}
	return ""
}

// isTooLowForTravel reports whether an answer is further below the turning
// alone than miscounted moves, even out and back, could take it.
func isTooLowForTravel(m measured) bool { return m.got < arcade.Turning(m.name)-2*len(m.name) }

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

// commonGround returns the first thing that all the failing names share.
func commonGround(rule arcade.Rule, failing []string) words.Message {
	const enough = 10 // names, for anything that many names have
	all := func(has func(name string) bool) bool {
		return len(failing) > 0 && !slices.ContainsFunc(failing, func(name string) bool { return !has(name) })
	}
	bestWay := func(name string) arcade.Way { return arcade.Best(rule.Routes(name)).Way }
	switch {
	case all(isAllAs):
		return words.FailsOnlyOnAllAs
	case all(func(name string) bool { return bestWay(name) == arcade.Stay }):
		return words.FailsOnlyWithoutTravel
	case len(failing) < enough:
		return words.Message{}
	case all(func(name string) bool { return turnsBack(bestWay(name)) }):
		return words.FailsOnlyWhenTurningBack
	case all(func(name string) bool { return strings.HasSuffix(name, "A") }):
		return words.FailsOnlyWhenEndingInA
	case all(func(name string) bool { return strings.HasPrefix(name, "A") }):
		return words.FailsOnlyWhenStartingWithA
	}
	return words.Message{}
}
