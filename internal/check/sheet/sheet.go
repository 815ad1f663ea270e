// Package sheet checks a solution that joyspell cannot run.
//
// The learner pastes a [Harness] beside the solution, wherever that already runs.
// It calls the solution on a fixed list of names, and prints one line:
//
//	joyspell1:ANSWERS:SUM:SUM:end
//
// ANSWERS has two letters for each name: a code from 0 to 675, in base 26. The
// first SUM is their checksum. The harness then asks again in the opposite
// order, and the second SUM is the checksum of those answers. If the two differ,
// the solution keeps state between calls, and its answers here prove nothing.
//
// The line stays under 2,000 characters, since judges cut long output.
package sheet

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/joyspell/joyspell/internal/arcade"
	"github.com/joyspell/joyspell/internal/check"
	"github.com/joyspell/joyspell/internal/words"
)

// marker starts the line. Its number must change whenever the names or the codes do.
const marker = "joyspell1:"

// The names are numbered. The line gives them from the last to the first.
const (
	firstName   = 2
	firstLetter = 512 // before this, every pattern of A and B up to 8 letters
	firstRandom = 538 // before this, every name of one letter
	lastName    = 959
	names       = lastName - firstName + 1
)

// nameAt makes a name in a way that takes three lines in any language.
func nameAt(i int) string {
	var name []byte
	switch {
	case i < firstLetter:
		for bits := i; bits > 1; bits /= 2 {
			name = append(name, byte('A'+bits%2))
		}
	case i < firstRandom:
		name = append(name, byte('A'+i%arcade.Letters))
	default:
		for x := i; len(name) < 2+i%19; {
			x = x * 75 % 65537 // Lehmer's generator, which fits in 32 bits
			if x%8 < 5 {
				name = append(name, 'A')
			} else {
				name = append(name, byte('A'+x%arcade.Letters))
			}
		}
	}
	return string(name)
}

// The codes. Any other is an answer plus zero.
const (
	crashed = 0
	tooLow  = 1
	zero    = 100
	tooHigh = 675
)

// modulus is a prime above every name's number and every code, so a change to one code changes the sum.
const modulus = 1000003

// IsIn reports whether some code has a harness in it.
func IsIn(code string) bool { return strings.Contains(code, marker) }

// Check judges the sheet in a program's output. Its error is for what prevents a verdict.
func Check(rule arcade.Rule, output string) (*check.Result, error) {
	codes, err := readCodes(output)
	if err != nil {
		return nil, err
	}
	answers := make([]check.Answer, len(codes))
	for k, code := range codes {
		answers[k] = answerOf(nameAt(lastName-k), code)
	}
	r := check.OfAnswers(rule, answers)
	if r.Passed() {
		r.Note = words.SheetCoversOnlyThose
	}
	return r, nil
}

func answerOf(name string, code int) check.Answer {
	failure := &check.Failure{Verdict: check.Wrong, Name: name}
	switch code {
	case crashed:
		failure.Verdict, failure.Note = check.Crash, words.SheetHasNoTrace
	case tooLow:
		failure.Note = words.SheetAnswerTooLow.With(tooLow - zero)
	case tooHigh:
		failure.Note = words.SheetAnswerTooHigh.With(tooHigh - zero)
	default:
		return check.Answer{Name: name, Text: strconv.Itoa(code - zero)}
	}
	return check.Answer{Name: name, Failure: failure}
}

func readCodes(output string) ([]int, error) {
	output = strings.Join(strings.Fields(output), "") // a terminal may have broken the line
	start := strings.LastIndex(output, marker)
	if start < 0 && strings.Contains(output, ":end") {
		return nil, words.SheetIsCut
	} else if start < 0 {
		return nil, words.NoSheet.With(marker)
	}
	line := output[start+len(marker):]
	if strings.HasPrefix(line, `"`) || strings.HasPrefix(line, "%s") {
		return nil, words.SheetIsTheHarness.With(marker)
	}
	const fields = `([a-z]*):(\d+):(\d+):end`
	parts := regexp.MustCompile(`^` + fields).FindStringSubmatch(line)
	if parts == nil || len(parts[1]) != 2*names {
		return nil, words.SheetIsCut
	}

	// A judge runs the harness for each of its tests, so the same line may come several times.
	for _, other := range regexp.MustCompile(marker+`(`+fields+`)`).FindAllStringSubmatch(output, -1) {
		if other[1] != parts[0] {
			return nil, words.SeveralSheets
		}
	}

	codes, sum := make([]int, names), 0
	for k := range codes {
		codes[k] = int(parts[1][2*k]-'a')*26 + int(parts[1][2*k+1]-'a')
		sum = (sum + (lastName-k)*codes[k]) % modulus
	}
	if parts[2] != strconv.Itoa(sum) {
		return nil, words.SheetIsAltered
	}
	if parts[3] != parts[2] {
		return nil, words.SheetKeepsState
	}
	return codes, nil
}
