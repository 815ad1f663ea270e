// Package display lays text out for a person to read: colour, columns, and
// keeping control characters off the screen. It only makes strings.
package display

// A Style adds colour to text. The zero Style leaves text as it is.
type Style struct{ Colour bool }

// Bold is for what to read first.
func (s Style) Bold(text string) string { return s.paint("1", text) }

// Faint is for what may be skipped.
func (s Style) Faint(text string) string { return s.paint("2", text) }

// Good is for what is best or right.
func (s Style) Good(text string) string { return s.paint("1;32", text) }

// Bad is for what is wrong.
func (s Style) Bad(text string) string { return s.paint("1;31", text) }

// WhiteOnBlack is for a picture that must look the same in every theme.
func (s Style) WhiteOnBlack(text string) string { return s.paint("97;40", text) }

// Cursor is for where the cursor is.
func (s Style) Cursor(text string) string { return s.paint("7", text) }

func (s Style) paint(code, text string) string {
	if !s.Colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}
