package words

import "strings"

// The pieces that sentences on every subject are made of.
var (
	Interrupted = problem("interrupted", "interrupted", "중단되었습니다")
	DidYouMean  = phrase1[string]("did you mean %q?", "혹시 %q인가요?")
	useOneOf    = phrase1[Message]("use %v", "%v 중에서 고르세요")
)

func Presses[N int | int64](n N) Message {
	return phrase(plural(n, "%d press", "%d presses"), "%d번", n)
}

func Characters(n int) Message {
	return phrase(plural(n, "%d character", "%d characters"), "%d글자", n)
}

// And lists items as a sentence would: "a, b and c".
func And(items []string) Message { return list(items, "%s and %s", "%s, %s") }

// Or lists choices as a sentence would: "a, b or c".
func Or(items []string) Message { return list(items, "%s or %s", "%s 또는 %s") }

func list(items []string, english, korean string) Message {
	last := len(items) - 1
	if last < 1 {
		return Verbatim(strings.Join(items, ""))
	}
	return Message{english: english, korean: korean, args: []any{strings.Join(items[:last], ", "), items[last]}}
}

// Lines says one thing, and another on the next line. The code is the first one's.
func Lines(first, second error) Message { return phrase("%v\n%v", "%v\n%v", first, second) }

// Sentences says one thing and then another. The code is that of the first that has one.
func Sentences(first, second error) Message { return phrase("%v %v", "%v %v", first, second) }

// About says what a message is about: a file, a place in one, or a text.
func About(subject string, m error) Message { return phrase("%s: %v", "%s: %v", subject, m) }

func Warning(m error) Message { return phrase("warning: %v", "경고: %v", m) }

func useOneOfMany(first []string) Message {
	return phrase("use one of %s, …", "%s, … 중에서 고르세요", strings.Join(first, ", "))
}
