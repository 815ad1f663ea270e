package keyboard

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/hangul"
	"github.com/joyspell/joyspell/internal/words"
)

// Hangul is the method for a keyboard that composes Hangul.
//
// Each Hangul character has one spelling in keys. What is left to choose is
// where to commit. Between two characters a commit is always harmless, and is
// needed if the second would join the first; within one it would break it.
// So each boundary has a stage with nothing being composed, and an open one:
//
//	committed   ●─ㄱ─●─ㅏ─╮   ●─ㄴ─╮   ●
//	                     │   ↑    │   ↑  commit
//	open                 ╰──→●    ╰──→●          for 가ㄴ, where ㄴ would make 간
//
// That leaves out one kind of plan: those that commit junk. Committed junk may
// have joined into fewer characters, so only its exact keys say
// how many deletions it takes. So a second, optimistic graph supposes that one
// is always enough. Its cost is a lower bound. If ours equals it, ours is proved.
func Hangul(ctx context.Context, s *Solver, task Task) (Solution, error) {
	rules, start := s.rules, device.State(task.Start.Cursor)
	chars, err := rules.Chars.Encode(task.Text)
	if err != nil {
		return Solution{}, err
	}
	if err := rules.CheckLength(chars); err != nil {
		return Solution{}, err
	}

	a := s.borrow(start)
	defer a.release()
	w, err := a.walk(ctx, hangulGraph(rules, task.Start, chars, 0), start, nil)
	if err != nil {
		return Solution{}, err
	}
	best, failure := w.solution(ctx, rules.Chars.String(chars...))

	if w, err = a.walk(ctx, hangulGraph(rules, task.Start, chars, optimistic), start, nil); err != nil {
		return Solution{}, cmp.Or(failure, err)
	}
	bound, mayExist := w.cost()
	if e, ok := errors.AsType[*device.TextError](failure); ok && mayExist && errors.Is(e, device.ErrUnreachable) {
		e.NotFound(words.SearchWasIncomplete)
	}
	best.Proved = best.Cost == bound
	return best, failure
}

// A hangulBuilder makes the graph for a text.
type hangulBuilder struct {
	graph     stageGraph
	chars     *device.Charset
	maxLength int
	mode      mode
	committed []int32 // by characters written: the stage with nothing being composed
}

// An openStage is a stage between two characters at which the first is still being composed.
type openStage struct {
	stage int32
	last  rune // 0 if nothing can join it
}

func hangulGraph(rules *device.Rules, start device.Start, text []device.Char, m mode) *stageGraph {
	b := &hangulBuilder{chars: rules.Chars, maxLength: rules.MaxLength, mode: m}
	b.graph.add(stage{})
	b.graph.done = b.graph.add(stage{})
	b.addText(text)
	b.addStart(start, text)
	return &b.graph
}

// stage adds a stage at which the screen holds at most shown characters.
//
// A wanted key always fits, since it may join the character before. Junk is
// typed only if it would fit without joining. So the room is one more than
// what is left, and junk that would fill it is not typed.
func (b *hangulBuilder) stage(written, shown int, m mode) int32 {
	s := stage{written: written, room: unlimited, mode: b.mode | m}
	if b.maxLength > 0 && b.mode&optimistic == 0 {
		s.room = int32(max(b.maxLength-shown, 0) + 1)
	}
	return b.graph.add(s)
}

func (b *hangulBuilder) addText(text []device.Char) {
	b.committed = []int32{b.stage(0, 0, 0)}
	b.graph.stages[b.committed[0]].empty = true
	var open []openStage
	for i, char := range text {
		committed := b.stage(i+1, i+1, 0)
		b.committed = append(b.committed, committed)
		open = b.addChar(i, char, append(open, openStage{stage: b.committed[i]}))
		for _, o := range open {
			if o.last == 0 { // nothing can join it, so it counts as committed
				b.graph.link(o.stage, nothingToDo, committed)
			}
			b.graph.link(o.stage, commit, committed)
			b.addCommitJunk(o.stage, committed)
		}
	}
	for _, o := range append(open, openStage{stage: b.committed[len(text)]}) {
		b.graph.link(o.stage, finish, b.graph.done)
	}
}

// addChar spells a character from each stage that it would not join, and returns where that leads.
func (b *hangulBuilder) addChar(i int, char device.Char, from []openStage) (to []openStage) {
	r, _ := utf8.DecodeRuneInString(b.chars.String(char))
	keys := []device.Char{char}
	if hangul.Is(r) {
		keys = keys[:0]
		for _, key := range hangul.Keys(r) {
			keys = append(keys, b.chars.Find(string(key)))
		}
	} else {
		r = 0
	}

	// A press that commits can type the last key, and no other.
	linkKey := func(from int32, n int, to int32) {
		b.graph.link(from, keys[n], to)
		if n == len(keys)-1 {
			links := &b.graph.stages[from].links
			*links = append(*links, link{goal: keys[n], to: b.committed[i+1], mode: thenCommit})
		}
	}
	afterFirstKey := map[rune]int32{} // by what the character leaves open
	for _, o := range from {
		last, possible := follows(o.last, r)
		if !possible {
			continue
		}
		if _, made := afterFirstKey[last]; !made {
			at := b.stage(i, i+1, composing)
			afterFirstKey[last] = at
			for n := 1; n < len(keys); n++ {
				next := b.stage(i, i+1, composing)
				linkKey(at, n, next)
				at = next
			}
			b.graph.stages[at].written++
			to = append(to, openStage{at, last})
		}
		linkKey(o.stage, 0, afterFirstKey[last])
	}
	return to
}

// follows reports whether next can be typed straight after an open character
// and leave it as it is. If so, it returns what is then open.
func follows(open, next rune) (nowOpen rune, possible bool) {
	if open == 0 || next == 0 || hangul.IsSyllable(next) { // a syllable's vowel takes its own consonant back
		return next, true
	}
	keys, ending := hangul.Keys(next), hangul.Ending(open)
	if _, pairs := hangul.Pair(ending, keys[0]); pairs {
		return 0, false
	}
	if !hangul.IsVowel(next) {
		becomesFinal := hangul.IsSyllable(open) && hangul.IsVowel(ending) && hangul.IsFinal(keys[0])
		return next, !becomesFinal
	}
	// A vowel takes a consonant from before it. After another vowel it stands alone, and takes no second key.
	return 0, hangul.IsVowel(ending) && len(keys) == 1
}

func (b *hangulBuilder) addCommitJunk(from, to int32) {
	if b.mode&optimistic != 0 {
		b.graph.link(from, commitJunk, to)
	}
}

// addStart leads from stage 0 into the text: by erasing what the screen holds,
// key by key and then character by character, until the rest is a start of the text.
func (b *hangulBuilder) addStart(start device.Start, text []device.Char) {
	held := len(start.Text)
	correct := device.CommonPrefix(start.Text, text) // characters that are held and wanted

	// From the bottom up, each stage holds one character or key more.
	at := b.committed[0]
	addAbove := func(shown int, m mode) {
		above := b.stage(0, shown, m)
		b.graph.link(above, erase, at)
		b.graph.link(above, eraseAll, b.committed[0])
		at = above
	}
	for n := 1; n <= held; n++ {
		addAbove(n, 0)
		if n <= correct {
			b.graph.link(at, nothingToDo, b.committed[n])
		}
	}

	junkCommitted := b.graph.add(stage{}) // the keys are committed as junk, or as some of the text and then junk
	b.graph.link(junkCommitted, nothingToDo, at)
	inText, matchesText := b.committed[correct], correct == held
	for i, key := range start.Composing {
		addAbove(held+i+1, composing)
		b.addCommitJunk(at, junkCommitted)
		if matchesText {
			inText, matchesText = b.after(inText, key)
		}
		if !matchesText {
			continue
		}
		b.graph.link(at, nothingToDo, inText)
		if committed, ok := b.after(inText, commit); ok {
			b.graph.link(junkCommitted, nothingToDo, committed)
		}
	}
	b.graph.link(0, nothingToDo, at)
}

// after returns the stage that a goal leads to, if the graph has that link.
func (b *hangulBuilder) after(from int32, goal goal) (int32, bool) {
	links := b.graph.stages[from].links
	i := slices.IndexFunc(links, func(l link) bool { return l.goal == goal })
	if i < 0 {
		return 0, false
	}
	return links[i].to, true
}
