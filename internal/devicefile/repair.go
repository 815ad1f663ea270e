package devicefile

import (
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/joyspell/joyspell/internal/tomltext"
	"github.com/joyspell/joyspell/internal/words"
)

// A parser stops where the text can no longer be TOML, and that may be after
// the mistake. So this file tries each mark of punctuation in each place nearby,
// and names the one that lets the parser go furthest. The advice is thus known to work.

// The marks that may be missing before a token, and after one.
const (
	openers = `[{"'`
	closers = `,]}="'`
)

// A repair is one mark to insert.
type repair struct {
	offset int
	mark   string
}

func (r repair) apply(text string) string { return text[:r.offset] + r.mark + text[r.offset:] }

// missingMark finds a bracket, brace, quote, comma or = that was left out.
func (s *syntaxErrorSite) missingMark() *Error {
	if parsedUpTo(s.text) > len(s.text) {
		return nil // the mistake is not one of syntax
	}
	// A mark that only delays the error is no repair: the parser must get past the next string.
	best, furthest := repair{}, s.nextStringEnd
	for _, r := range s.repairs() {
		if reached := parsedUpTo(r.apply(s.text)); reached > furthest {
			best, furthest = r, reached
		}
	}
	if best.mark == "" {
		return nil
	}
	return best.explain(s.text)
}

// repairs lists what is worth trying. Of two that do equally well, the first is the likelier.
func (s *syntaxErrorSite) repairs() (repairs []repair) {
	repairs = append(repairs, repair{s.afterEquals, "["}) // the first item may be long, or on the next line
	for _, t := range s.recent {
		if t.IsString() {
			repairs = append(repairs, earlierEnds(t)...)
		}
		for _, mark := range closers {
			repairs = append(repairs, repair{t.End(), string(mark)})
		}
		for _, mark := range openers {
			repairs = append(repairs, repair{t.Start, string(mark)})
		}
	}
	return repairs
}

// earlierEnds lists where a string may have been meant to end, if it ran on over what follows.
func earlierEnds(t tomltext.Token) (ends []repair) {
	const most = 8 // what it ran over is short, however long the string is
	for i := len(t.Text) - 1; i > 0 && len(ends) < most; i-- {
		if strings.IndexByte(",]}=", t.Text[i]) >= 0 {
			ends = append(ends, repair{t.Start + i, t.Text[:1]})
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

// explain says what to insert, and where.
func (r repair) explain(text string) *Error {
	switch r.mark {
	case ",":
		return errorAt(text, r.offset, words.MissingComma)
	case `"`, "'":
		return r.explainQuote(text)
	case "]":
		return errorAt(text, placeOfListEnd(text, r.offset), words.MissingMark.With(r.mark))
	}
	return errorAt(text, r.offset, words.MissingMark.With(r.mark))
}

func (r repair) explainQuote(text string) *Error {
	for t := range tomltext.Scan(r.apply(text)) {
		if t.Start < r.offset && r.offset < t.End() {
			return errorAt(text, t.Start, words.NoClosingQuote.With(r.mark))
		}
	}
	return errorAt(text, r.offset, words.NoOpeningQuote.With(r.mark))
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
