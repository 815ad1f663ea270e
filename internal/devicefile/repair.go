package devicefile

import (
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/joyspell/joyspell/internal/tomltext"
	"github.com/joyspell/joyspell/internal/words"
)

// A parser stops where the text can no longer be TOML, and that may be after the
// mistake. So this file puts in and takes out each mark of punctuation in each place
// nearby, and names the change that lets the parser go furthest. That advice is known to work.

// The marks that may be missing before a token, and after one.
const (
	openers = `[{"'`
	closers = `]},="'`
)

// A repair puts one mark in place of another. Either may be empty.
type repair struct {
	offset  int
	out, in string
}

func (r repair) apply(text string) string {
	return text[:r.offset] + r.in + text[r.offset+len(r.out):]
}

// wrongMark finds a bracket, brace, quote, comma or = that is missing, extra or of the wrong kind.
func (s *syntaxErrorSite) wrongMark() *Error {
	if parsedUpTo(s.text) > len(s.text) {
		return nil // the mistake is not one of syntax
	}
	// A change that only delays the error is no repair: the parser must get past the next string.
	best, furthest := repair{}, s.nextStringEnd
	for _, r := range s.repairs() {
		repaired := r.apply(s.text)
		reached := parsedUpTo(repaired)
		if reached > len(repaired) && new(file).read(repaired) == nil { // the fields have the right types too
			return r.explain(s.text)
		}
		if reached -= len(repaired) - len(s.text); reached > furthest {
			best, furthest = r, reached
		}
	}
	if best == (repair{}) {
		return nil
	}
	return best.explain(s.text)
}

// repairs lists what is worth trying. Of two that do equally well, the first is the likelier.
func (s *syntaxErrorSite) repairs() []repair {
	// A list's [ may be far back.
	missing, extra := []repair{{s.fieldValue, "", "["}}, []repair(nil)
	if s.valueIsList() {
		extra = append(extra, repair{s.fieldValue, "[", ""})
	}

	for _, t := range s.recent {
		if t.IsString() {
			missing = append(missing, earlierEnds(t)...)
		}
		for _, mark := range closers {
			missing = append(missing, repair{t.End(), "", string(mark)})
		}
		for _, mark := range openers {
			missing = append(missing, repair{t.Start, "", string(mark)})
		}
		if t.StartsWith(openers + closers) {
			extra = append(extra, repair{t.Start, t.Text[:1], ""})
		}
		if t.StartsWith("]}") {
			extra = append(extra, repair{t.Start, t.Text, strings.Trim("]}", t.Text)})
		}
	}
	slices.Reverse(extra) // of two in a row, the second is the extra one
	return append(missing, extra...)
}

// earlierEnds lists where a string may have been meant to end, if it ran on over what follows.
func earlierEnds(t tomltext.Token) (ends []repair) {
	const most = 8 // what it ran over is short, however long the string is
	for i := len(t.Text) - 1; i > 0 && len(ends) < most; i-- {
		if strings.IndexByte(",]}=", t.Text[i]) >= 0 {
			ends = append(ends, repair{t.Start + len(strings.TrimRight(t.Text[:i], " ")), "", t.Text[:1]})
		}
	}
	return ends
}

// parsedUpTo returns where the parser stops, or more than the text's length if it accepts all.
func parsedUpTo(text string) int {
	var parser unstable.Parser
	parser.Reset([]byte(text))
	for more := true; more; {
		more = parser.NextExpression()
	}
	bad, ok := errors.AsType[*unstable.ParserError](parser.Error())
	if !ok {
		return len(text) + 1
	}
	stop := len(text)
	if len(bad.Highlight) > 0 {
		stop = int(parser.Range(bad.Highlight).Offset)
	}
	for t := range tomltext.Scan(text) {
		if t.Start > stop {
			break
		}
		if t.Unclosed && t.End() >= stop {
			return t.Start // a string that swallows the rest of the line has gained nothing
		}
	}
	return stop
}

// explain says what to change, and where. A column is hard to count, so it quotes what comes before.
func (r repair) explain(text string) *Error {
	offset := r.offset
	if r.in == "]" && r.out == "" {
		offset = placeOfListEnd(text, offset)
	}
	const quoted = 16
	place := words.AtLineStart
	if before := []rune(strings.TrimSpace(text[strings.LastIndexByte(text[:offset], '\n')+1 : offset])); len(before) > quoted {
		place = words.AfterText.With("…" + string(before[len(before)-quoted:]))
	} else if len(before) > 0 {
		place = words.AfterText.With(string(before))
	}
	switch {
	case r.in == "":
		return errorAt(text, offset, words.ExtraMark.With(r.out, place))
	case r.out != "":
		return errorAt(text, offset, words.WrongMark.With(r.out, r.in, place))
	case r.in == ",":
		return errorAt(text, offset, words.MissingComma.With(place))
	}
	return errorAt(text, offset, words.MissingMark.With(r.in, place))
}

// placeOfListEnd moves an offset to the next line if it follows a comma.
// A list with an item on each line has its ] on a line of its own.
func placeOfListEnd(text string, offset int) int {
	lineEnd := strings.IndexByte(text[offset:], '\n')
	if lineEnd >= 0 && strings.HasSuffix(text[:offset], ",") {
		return offset + lineEnd + 1
	}
	return offset
}
