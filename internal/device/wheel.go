package device

// A Wheel has slots that each turn through an alphabet, and a cursor that
// moves between slots. A slot holds a Char; a fresh one holds Char 0.
type Wheel struct {
	// Alphabet is the number of Chars that turning passes through, in up order.
	// Any further Chars are the other case of a letter, reached by a button.
	Alphabet  int
	TurnWraps bool
	Cursor    CursorRule
	End       EndRule
	Slots     int  // 0 if the text decides
	Blank     Char // pads a short text and is trimmed from the end; or NoChar

	Actions []Action // by button
	Changes [][]Char // by button and Char: what the slot then holds; nil for a move

	Confirm        []int // the buttons that submit, one after another
	ConfirmOnBlank int   // a button that submits from a blank slot, or -1
}

// An Action is what a wheel's button does.
type Action uint8

// The actions.
const (
	Up Action = iota
	Down
	Change // changes the slot in some other way
	Left
	Right
	Next    // right, but submits on the last slot
	Confirm // nothing but its part in Wheel.Confirm
)

// A CursorRule says what left and right do at the ends, as a file spells it.
type CursorRule string

// The cursor rules.
const (
	CursorWraps     CursorRule = "wrap"
	CursorWrapsLeft CursorRule = "wrap-left"
	CursorStops     CursorRule = "stop"
	CursorForward   CursorRule = "forward"
	CursorGrows     CursorRule = "grow"
)

// An EndRule says where the cursor must finish, as a file spells it.
type EndRule string

// The end rules.
const (
	EndAnywhere EndRule = "anywhere"
	EndFirst    EndRule = "first"
	EndLast     EndRule = "last"
)
