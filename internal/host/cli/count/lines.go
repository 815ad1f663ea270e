package count

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/words"
)

// A lineSource is a file with a text on each line. It looks at how the file
// begins, for signs that it is something else.
type lineSource struct {
	file   string
	reader *lines.Reader
	chars  *device.Charset
	tidier *lines.Tidier

	sawFirstText bool // a line that is not blank has been read
	statesCount  bool // that line was the number of names, as in contest input
	statedCount  int64
}

func (s *lineSource) fill(b *block) error {
	var err error
	b.buffer, err = s.reader.Next(b.buffer)
	if err != nil {
		return err
	}
	// This saves a copy of every byte read. It is safe because the buffer is not
	// reused until the block's answers are written, and nothing keeps a part of it.
	b.text = unsafe.String(unsafe.SliceData(b.buffer), len(b.buffer))
	if !s.sawFirstText {
		s.readFirstText(b)
	}
	return nil
}

func (s *lineSource) locateFault(f fault, linesBefore int64) error {
	line := linesBefore + int64(f.line) + 1
	return words.About(fmt.Sprintf("%s:%d:%d", s.file, line, max(f.character, 1)), f.reason)
}

func (s *lineSource) locateReadError(err error, linesBefore int64) error {
	if errors.Is(err, lines.ErrLongLine) {
		return words.About(fmt.Sprintf("%s:%d", s.file, linesBefore+1), err)
	}
	return words.About(s.file, err)
}

// readFirstText skips the blank lines at the start of a block, and examines the
// first text. It skips that too if it is the number of names.
func (s *lineSource) readFirstText(b *block) {
	for b.text != "" && !s.sawFirstText {
		line, rest := lines.Cut(b.text)
		text, _, _ := s.tidier.Tidy(line)
		if text != "" {
			s.sawFirstText = true
			b.warnings = s.warningsAboutTop(text, b.text)
			s.statedCount, s.statesCount = s.numberOfNames(text)
		}
		if text == "" || s.statesCount {
			b.text = rest
			b.lines++
		}
	}
}

// warningsAboutTop returns warnings about a file, from its first text and the lines at its top.
func (s *lineSource) warningsAboutTop(first, top string) []error {
	switch {
	case s.looksLikeTable(top):
		return []error{words.LooksLikeTable.With(s.file)}
	case looksLikeHeader(first):
		return []error{words.LooksLikeHeader.With(s.file, columnName(first))}
	}
	return nil
}

// numberOfNames reads a number, unless the device can type it: then it is a text like any other.
func (s *lineSource) numberOfNames(text string) (n int64, ok bool) {
	if strings.Trim(text, "0123456789") != "" {
		return 0, false
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, false
	}
	_, err = s.chars.Encode(text)
	return n, err != nil
}

// looksLikeTable reports whether a file that is named as a table has, near its
// top, separators or quotes that would be taken for part of a text.
func (s *lineSource) looksLikeTable(top string) bool {
	extension := strings.ToLower(filepath.Ext(s.file))
	if extension != ".csv" && extension != ".tsv" {
		return false
	}
	for top != "" {
		var line string
		line, top = lines.Cut(top)
		text, _, _ := s.tidier.Tidy(line)
		if strings.ContainsAny(text, separators) || strings.HasPrefix(text, `"`) {
			return true
		}
	}
	return false
}

// These words are far more often the heading of a column than a text in it.
var (
	headerEndings = []string{"name", "이름", "닉네임", "성명", "별명"}
	headerWords   = []string{
		"id", "initial", "input", "nick", "password", "player", "query", "text", "title", "user", "word",
		"검색어", "단어", "비밀번호", "아이디", "제목", "텍스트",
	}
)

func looksLikeHeader(text string) bool {
	const longest = 64 // bytes
	if len(text) > longest {
		return false
	}
	name := strings.ToLower(columnName(text))
	name = strings.TrimSuffix(name, "s")
	endsIt := func(ending string) bool { return strings.HasSuffix(name, ending) }
	return slices.ContainsFunc(headerEndings, endsIt) || slices.Contains(headerWords, name)
}
