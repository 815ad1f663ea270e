package devicefile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

func (f *file) wheelAlphabet(d *device.Device) error {
	where := at("alphabet")
	chars, err := f.stops()
	if err != nil {
		return err
	}
	if len(chars) == 0 {
		return where.wrong(words.AlphabetMissing)
	}
	d.Wheel.Alphabet = len(chars)
	inAlphabet := map[string]bool{}
	for _, char := range chars {
		if inAlphabet[char] {
			return where.wrong(words.InAlphabetTwice.With(char)).pointAt(char)
		}
		inAlphabet[char] = true
	}
	if f.hasJob(flipCaseJob) || f.hasJob(caseModeJob) {
		for _, char := range chars {
			if other := device.OtherCase(char); !inAlphabet[other] {
				chars = append(chars, other)
			}
		}
	}
	if len(chars) > device.MaxStates {
		return where.wrong(words.AlphabetTooLong.With(len(chars)))
	}
	d.Chars = device.NewCharset(chars)
	return nil
}

// stops returns the characters that a slot turns through.
func (f *file) stops() ([]string, error) {
	where := at("alphabet")
	switch alphabet := f.Alphabet.(type) {
	case nil:
		return nil, nil
	case string:
		stops := device.Split(alphabet)
		for _, stop := range stops {
			if looksMerged(stop) {
				f.warn(where.wrong(words.StopsMerge.With(stop, utf8.RuneCountInString(stop))).pointAt(stop))
				break
			}
		}
		return stops, nil
	case []any:
		stops := make([]string, len(alphabet))
		for i, item := range alphabet {
			stop, _ := item.(string) // anything else is as wrong as an empty text
			if stop == "" {
				return nil, where.item(i).wrong(words.AlphabetTakes)
			}
			stops[i] = nfc(stop)
		}
		return stops, nil
	}
	return nil, where.wrong(words.AlphabetTakes)
}

// looksMerged reports whether one character may have been meant as several.
// It has several code points, as a letter with a mark does, but it is not an emoji.
func looksMerged(stop string) bool {
	const asEmoji = '\uFE0F'
	first, size := utf8.DecodeRuneInString(stop)
	isEmoji := unicode.Is(unicode.So, first) || strings.ContainsRune(stop, asEmoji)
	return size < len(stop) && !isEmoji
}
