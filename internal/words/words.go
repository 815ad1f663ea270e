// Package words is the catalogue: what the library, the command and the page
// say, in English and in Korean. There is a file for each subject.
//
// Other packages return a [Message], which is data: a code and its arguments.
// Only the command and the page turn one into text, each with its own [Voice].
//
// The catalogue is a table that the compiler lays out, so it costs nothing at
// start-up. An entry with no arguments is a Message already. Any other is a
// form, whose types check its arguments (form.go):
//
//	return words.KeyboardWasLeft
//	return words.NoSuchEntity.With(id)
//
// A sentence is a format for package fmt. In it, %{max_length} names an option,
// as a [Field] would. The few sentences that must choose a plural, or work out
// an argument, are functions. The page's sentences are in page_*.go.
package words

import (
	"errors"
	"fmt"
	"strings"
)

// A Message is something to say, in no language yet. It is also an error, and
// wraps the errors among its arguments. The zero Message says nothing.
type Message struct {
	code            string
	english, korean string // formats for fmt
	args            []any
}

// problem makes the message of an error. Programs may rely on its code, so a
// released code never changes.
func problem(code, english, korean string, args ...any) Message {
	return Message{code, english, korean, args}
}

// phrase makes any other message. One that wraps a problem has that problem's code.
func phrase(english, korean string, args ...any) Message {
	return Message{"", english, korean, args}
}

// plural chooses the English format for a number. Korean needs only one.
func plural[N int | int64](n N, one, other string) string {
	if n == 1 {
		return one
	}
	return other
}

// Verbatim is a text that is the same in every language, such as a name.
func Verbatim(text string) Message { return phrase("%s", "%s", text) }

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.english == "" }

// Error returns the message as the library says it: in English, without flags.
func (m Message) Error() string { return Voice{}.Say(m) }

// Words returns m, which makes it [Worded].
func (m Message) Words() Message { return m }

// Is reports whether target is the same problem, whatever its arguments.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && m.code != "" && m.code == other.code
}

// Unwrap returns the errors among the arguments.
func (m Message) Unwrap() []error {
	var causes []error
	for _, arg := range m.args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// A Worded error has fields of its own, and takes its sentence from the catalogue.
type Worded interface {
	error
	Words() Message
}

// Code returns the name by which a program knows an error.
func Code(err error) string {
	if code := findCode(err); code != "" {
		return code
	}
	return "failed"
}

func findCode(err error) string {
	worded, ok := errors.AsType[Worded](err)
	if !ok {
		return ""
	}
	m := worded.Words()
	if m.code != "" {
		return m.code
	}
	for _, cause := range m.Unwrap() {
		if code := findCode(cause); code != "" {
			return code
		}
	}
	return ""
}

// A Field is an option's name as JSON spells it, such as "max_length". The
// command says it as a flag.
type Field string

// A Voice is a way of saying messages. The zero Voice is the library's.
type Voice struct {
	Language Language
	Flags    bool // say a Field as --max-length
}

// A byHost is a message in two versions: for the command, and for the page, which has no flags.
type byHost struct {
	Message
	page Message
}

func (b byHost) in(v Voice) Message {
	if v.Flags {
		return b.Message
	}
	return b.page
}

// commandOrPage makes one message of the two versions. Its code is the first one's.
func commandOrPage(command, page Message) Message { return phrase("%v", "%v", byHost{command, page}) }

// Say returns a message as text. An error from outside joyspell keeps its own words.
func (v Voice) Say(err error) string {
	worded, ok := err.(Worded) //nolint:errorlint // a wrapper's own words must not be dropped
	if !ok {
		return err.Error()
	}
	m := worded.Words()
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		switch arg := arg.(type) {
		case byHost:
			args[i] = v.Say(arg.in(v))
		case error:
			args[i] = v.Say(arg)
		case Field:
			args[i] = v.field(arg)
		default:
			args[i] = arg
		}
	}
	format := m.english
	if v.Language == Korean {
		format = m.korean
	}
	return fmt.Sprintf(v.withFields(format), args...)
}

// withFields says each option that a format names as %{max_length}.
func (v Voice) withFields(format string) string {
	before, rest, found := strings.Cut(format, "%{")
	if !found {
		return format
	}
	name, after, _ := strings.Cut(rest, "}")
	return before + v.field(Field(name)) + v.withFields(after)
}

func (v Voice) field(f Field) string {
	if v.Flags {
		return "--" + strings.ReplaceAll(string(f), "_", "-")
	}
	return string(f)
}
