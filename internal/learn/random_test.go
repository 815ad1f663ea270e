package learn_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/learn"
)

var keyboards = flag.Int("keyboards", few, "how many random keyboards of each kind to learn")

const few = 1

func isMeasuring() bool { return *keyboards > few }

// A randomKeyboard has keys, which its draft has too, and rules, which are hidden.
type randomKeyboard struct {
	*rand.Rand
	rows         [][]string
	wide         bool
	edges, start string
	moves        []string
	more         string // further layers
}

const columns = 6

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// grid is seven rows of six plain keys. Each axis stops, wraps, flows or leaves the keyboard.
func grid(r *rand.Rand) *randomKeyboard {
	labels := strings.Split("abcdefghijklmnopqrstuvwxyz0123456789-_.,@!", "")
	s := &randomKeyboard{Rand: r, rows: slices.Collect(slices.Chunk(labels, columns))}
	s.edges = fmt.Sprintf("horizontal = %q, vertical = %q",
		pick(r, "stop", "stop", "wrap", "wrap", "flow", "unknown"), pick(r, "stop", "stop", "wrap", "wrap", "unknown"))
	s.start = pick(r, "a", "a", pick(r, labels[:36]...))
	return s
}

// wideKeys has two wide keys in its first or last row. Each remembers the column, or has one way out.
func wideKeys(r *rand.Rand) *randomKeyboard {
	s := grid(r)
	width := 2 + r.IntN(3)
	bar := slices.Concat(slices.Repeat([]string{"{space}"}, width), slices.Repeat([]string{"{delete}"}, columns-width))
	s.rows, s.wide = s.rows[:6], true
	inward, beside := "up", s.rows[5]
	if r.IntN(2) == 0 {
		s.rows = append(s.rows, bar)
	} else {
		inward, beside = "down", s.rows[0]
		s.rows = slices.Insert(s.rows, 0, bar)
	}
	if r.IntN(2) == 0 {
		s.move("{space}", inward, pick(r, beside[:width]...))
	}
	if r.IntN(2) == 0 {
		s.move("{delete}", inward, pick(r, beside[width:]...))
	}
	return s
}

// ragged has a short last row, which the columns beyond it may lead into.
func ragged(r *rand.Rand) *randomKeyboard {
	s := grid(r)
	length := 2 + r.IntN(3)
	s.rows[6] = s.rows[6][:length]
	if r.IntN(3) > 0 {
		for _, label := range s.rows[5][length:] {
			s.move(label, "down", s.rows[6][length-1])
		}
	}
	return s
}

// oddMoves is wideKeys with two moves, anywhere, that follow no rule at all.
func oddMoves(r *rand.Rand) *randomKeyboard {
	s := wideKeys(r)
	plain := slices.Concat(s.rows[1:6]...)
	for range 2 {
		target := pick(r, pick(r, plain...), pick(r, plain...), "{stay}", "{unknown}")
		s.move(pick(r, plain...), pick(r, "up", "down", "left", "right"), target)
	}
	return s
}

// layers has a layer of capitals, which may last for one key, and a smaller one that is landed on anywhere.
func layers(r *rand.Rand) *randomKeyboard {
	s := grid(r)
	s.rows = s.rows[:5]
	s.rows[4] = []string{"y", "z", "{space}", "{delete}", "{layer:2}", "{layer:3}"}
	s.start = "a"
	capitals := [][]string{4: {"Y", "Z", "{space}", "{delete}", "{layer:1}", "{layer:3}"}}
	for i, row := range s.rows[:4] {
		capitals[i] = strings.Fields(strings.ToUpper(strings.Join(row, " ")))
	}
	s.more = "[[layer]]\n" + pick(r, "", "after-typing = '1' # hidden\n") + formatRows(capitals)
	s.more += fmt.Sprintf("[[layer]]\nland = { 'no cell' = %q } # hidden\n", pick(r, "1", "5", "{layer:1}"))
	s.more += "rows = ['1 2 3 4', '5 6 7 8', '9 0 . {layer:1}']\n"
	return s
}

func (s *randomKeyboard) move(from, arrow, to string) {
	s.moves = append(s.moves, fmt.Sprintf("{ from = %q, %s = %q }", from, arrow, to))
}

func formatRows(rows [][]string) string {
	text := "rows = [\n"
	for _, row := range rows {
		text += fmt.Sprintf("  %q,\n", strings.Join(row, " "))
	}
	return text + "]\n"
}

func (s *randomKeyboard) hidden() string {
	text := "format = 1\nkind = 'keyboard'\n"
	if s.wide {
		text += "wide = ['{space}', '{delete}']\n"
	}
	text += fmt.Sprintf("start = %q # hidden\nedges = { %s } # hidden\n", s.start, s.edges)
	text += fmt.Sprintf("move = [%s] # hidden\n", strings.Join(s.moves, ", "))
	return text + "\n[[layer]]\n" + formatRows(s.rows) + s.more
}

// draftOf removes the lines that are marked as hidden.
func draftOf(hidden string) string {
	isHidden := func(line string) bool { return strings.HasSuffix(line, "# hidden\n") }
	return strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(hidden)), isHidden), "")
}

// TestRandomKeyboards logs the figures of docs/learning.md, with -v -keyboards 20.
func TestRandomKeyboards(t *testing.T) {
	for _, kind := range []struct {
		name             string
		make             func(*rand.Rand) *randomKeyboard
		most, mostByHand int // questions, for any one keyboard
	}{
		{"regular", grid, 25, 36},
		{"wide keys", wideKeys, 40, 48},
		{"ragged", ragged, 40, 48},
		{"odd moves", oddMoves, 120, 120},
		{"layers", layers, 120, 120},
	} {
		for _, byHand := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/by hand=%v", kind.name, byHand), func(t *testing.T) {
				most := kind.most
				if byHand {
					most = kind.mostByHand
				}
				var questions []int
				var presses, wrong int
				var worst float64
				for seed := range uint64(*keyboards) {
					random := rand.New(rand.NewPCG(seed, 13))
					hidden := parse(t, kind.make(random).hidden())
					screen := newScreen(t, hidden)
					screen.mayType = true
					result := screen.finish(begin(t, parse(t, draftOf(hidden.File)), learn.Options{ByHand: byHand}))
					learnt := parse(t, result.File)
					if way := firstDifference(learnt, hidden); way != nil {
						wrong++
						t.Errorf("seed %d: wrong after %v\n%s\n%s", seed, way, hidden.File, learnt.File)
					}
					cost, least := costs(t, learnt, hidden, random)
					excess := float64(cost-least) / float64(max(least, 1))
					if excess > 0.03 || screen.questions > most || !result.Complete {
						t.Errorf("seed %d: %d questions, and plans cost %d for %d\n%s\n%s",
							seed, screen.questions, cost, least, hidden.File, learnt.File)
					}
					questions, presses = append(questions, screen.questions), presses+screen.presses
					worst = max(worst, excess)
				}
				slices.Sort(questions)
				t.Logf("questions: median %d, most %d; presses: mean %d; wrong files: %d; worst excess: %.1f%%",
					questions[len(questions)/2], slices.Max(questions), presses/len(questions), wrong, 100*worst)
			})
		}
	}
}
