package words

// A form is a sentence that waits for its arguments. There is a type for each
// number of them, so that the compiler can check every one.
type form struct{ code, english, korean string }

func (f form) with(args ...any) Message { return Message{f.code, f.english, f.korean, args} }

type (
	form1[A any]          form
	form2[A, B any]       form
	form3[A, B, C any]    form
	form4[A, B, C, D any] form
)

// With returns the sentence with its argument.
func (f form1[A]) With(a A) Message { return form(f).with(a) }

// With returns the sentence with its arguments.
func (f form2[A, B]) With(a A, b B) Message { return form(f).with(a, b) }

// With returns the sentence with its arguments.
func (f form3[A, B, C]) With(a A, b B, c C) Message { return form(f).with(a, b, c) }

// With returns the sentence with its arguments.
func (f form4[A, B, C, D]) With(a A, b B, c C, d D) Message { return form(f).with(a, b, c, d) }

// These are phrase and problem for forms. Each must stay simple enough to be
// inlined, or the catalogue would be built when the program starts.

func phrase1[A any](english, korean string) form1[A] {
	return form1[A]{"", english, korean}
}

func phrase2[A, B any](english, korean string) form2[A, B] {
	return form2[A, B]{"", english, korean}
}

func phrase3[A, B, C any](english, korean string) form3[A, B, C] {
	return form3[A, B, C]{"", english, korean}
}

func phrase4[A, B, C, D any](english, korean string) form4[A, B, C, D] {
	return form4[A, B, C, D]{"", english, korean}
}

func problem1[A any](code, english, korean string) form1[A] {
	return form1[A]{code, english, korean}
}

func problem2[A, B any](code, english, korean string) form2[A, B] {
	return form2[A, B]{code, english, korean}
}

func problem3[A, B, C any](code, english, korean string) form3[A, B, C] {
	return form3[A, B, C]{code, english, korean}
}

func problem4[A, B, C, D any](code, english, korean string) form4[A, B, C, D] {
	return form4[A, B, C, D]{code, english, korean}
}
