package keyboard

import "github.com/joyspell/joyspell/internal/device"

// A frontier is every state that the screen could be in just after a prefix of the text is written.
type frontier struct {
	items []item // sorted by cost, state and extra; the first costs 0
	empty bool   // the prefix is empty
	held  int32  // characters of the starting text that one of the items still has after the prefix

	// row holds, by character, the edges that do not depend on the room. It
	// saves a map lookup for each character, on a frontier that is often used.
	row  []edge
	uses int
}

// An item is a state of the cursor, and the least cost of getting there.
type item struct {
	cost  int64
	state device.State
	extra extra
}

// An extra is what stands on the screen after the prefix. Each of its
// characters will either turn out to be wanted, or be junk. It is nothing, the
// tail of the key that was pressed last, or the rest of the starting text.
type extra int32

const nothing extra = 0

func tailOfKey(tail int32) extra  { return extra(tail) }
func heldText(length int32) extra { return extra(-length) }

// held returns how much of the starting text an extra is, or 0.
func (e extra) held() int32 { return max(-int32(e), 0) }

// tail returns the index of the tail that an extra is, or 0.
func (e extra) tail() int32 { return max(int32(e), 0) }

// A goal is the next thing to do from a frontier: a character to write, or one of these.
type goal = device.Char

const (
	finish     goal = -2 - iota // end the entry
	commit                      // commit the Hangul being composed
	commitJunk                  // commit with junk on the screen, supposing that one delete removes it
	erase                       // delete something that was there at the start
	eraseAll                    // clear it
	nothingToDo
	firstMark // press Keyboard.Marks[0]; the goals below this are the other marks
)

func markGoal(mark int32) goal { return firstMark - goal(mark) }

// A question asks where a goal leads from a frontier.
type question struct {
	from *frontier
	goal goal
	room int32 // characters that still fit; or anyRoom, if that made no difference
	kept bool  // the starting text already has the goal in this place
	mode mode
}

const anyRoom = -1

// A mode is the set of things that Hangul forbids or supposes in one search.
// Other keyboards have none.
type mode uint8

const (
	composing  mode = 1 << iota // a commit would change what the next key does
	optimistic                  // after a commit, one delete removes any junk
	thenCommit                  // the goal is to be typed by a press that then commits
)

// An edge is the answer to a question.
type edge struct {
	to       *frontier // nil if the goal cannot be reached
	cost     int64
	roomUsed int32  // the answer is the same for any room that is greater
	work     uint16 // what a search through long junk took, in workUnits; or 0
	known    bool
}
