package tomltext

import (
	"iter"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// A bracket is a [ or { that is not closed yet.
type bracket struct {
	start int // its offset in the text
	depth int // the length of its own path
	items int // how many items have begun in it
}

type scanner struct {
	text    string
	expects Role // of the next word or string
	path    []string
	open    []bracket
	section int            // the length of the last header's path
	tables  map[string]int // how many of each [[name]] there have been; a [[dotted.name]] is not counted
}

// Scan returns the tokens of any text. After a syntax error, their roles and paths are only guesses.
// The next token overwrites a token's Path, so copy it to keep it.
func Scan(text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		s := scanner{text: text, expects: Key, tables: map[string]int{}}
		for i := 0; i < len(text); i++ {
			if text[i] == '\n' && len(s.open) == 0 {
				s.path, s.expects = s.path[:s.section], Key
			}
			if strings.IndexByte(blanks, text[i]) >= 0 {
				continue
			}
			t := s.read(i)
			if !yield(t) {
				return
			}
			i = t.End() - 1
		}
	}
}

// read returns the token at an offset, and moves the scanner past it.
func (s *scanner) read(start int) Token {
	t, inName := Token{Start: start}, s.expects == Key || s.expects == Header
	t.Text, t.Unclosed = cutToken(s.text[start:], inName)
	switch {
	case t.StartsWith("#"):
		t.Role = Comment
	case t.Text == "[" && inName && (s.expects == Header || len(s.open) == 0):
		s.open = append(s.open, bracket{start: start})
		s.path, s.expects = s.path[:0], Header
	case t.StartsWith("[{"):
		t.Role, t.Path = Value, s.path
		s.open = append(s.open, bracket{start: start, depth: len(s.path)})
		s.beginItem()
	case t.StartsWith("]}") && len(s.open) > 0:
		s.open, s.expects = s.open[:len(s.open)-1], Other
	case t.Text == "," && len(s.open) > 0:
		s.beginItem()
	case t.Text == "=":
		s.expects = Value
	case inName && t.Text != ".":
		t.Role = s.readName(t)
		t.Path = s.path
	case s.expects == Value:
		t.Role, t.Path, s.expects = Value, s.path, Other
	}
	if t.Depth = len(s.open); t.Depth > 0 {
		t.Outermost = s.open[0].start
	}
	return t
}

// beginItem prepares for the next item of the innermost list, or the next field of the innermost table.
func (s *scanner) beginItem() {
	b := &s.open[len(s.open)-1]
	s.path, s.expects = s.path[:b.depth], Key
	if s.text[b.start] == '[' {
		s.path, s.expects = append(s.path, strconv.Itoa(b.items)), Value
	}
	b.items++
}

// readName adds one part of a dotted name to the path, and returns its role.
func (s *scanner) readName(t Token) Role {
	name := unquote(t)
	isLast := !strings.HasPrefix(strings.TrimLeft(s.text[t.End():], " \t"), ".")
	s.path = append(s.path, name)
	if s.expects == Header && len(s.path) == 1 { // [[layer]] and [layer.land] are about the latest layer
		if isLast && len(s.open) == 2 {
			s.tables[name]++
		}
		if count := s.tables[name]; count > 0 {
			s.path = append(s.path, strconv.Itoa(count-1))
		}
	}
	if s.expects == Header {
		s.section = len(s.path)
	}
	if !isLast {
		return Other
	}
	return s.expects
}

func unquote(name Token) string {
	switch {
	case !name.IsString() || name.Unclosed:
		return name.Text
	case !strings.Contains(name.Text, `\`):
		return name.Text[1 : len(name.Text)-1]
	}
	var decoded struct{ Name string }
	_ = toml.Unmarshal([]byte("Name = "+name.Text), &decoded) // a name that is not valid becomes empty
	return decoded.Name
}
