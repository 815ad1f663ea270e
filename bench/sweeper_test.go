package bench

import (
	"slices"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
)

// A sweeper is the baseline: for each character, one breadth-first sweep of the
// whole grid from every state that could have typed the last. Its tables are
// made beforehand, and are not timed.
type sweeper struct {
	chars       *device.Charset
	start       int32
	moves       [][]int32
	types       []device.Char
	submits     []bool
	cost        []int
	seeds, next []seed
	queue       []int32
}

type seed struct {
	state int32
	cost  int
}

func newSweeper(b *testing.B, file string) *sweeper {
	d, err := devicefile.Parse("baseline", []byte(file))
	if err != nil {
		b.Fatal(err)
	}
	n := len(d.Keyboard.Cells)
	w := &sweeper{
		chars:   d.Chars,
		start:   int32(d.Keyboard.Start),
		moves:   make([][]int32, n),
		types:   slices.Repeat([]device.Char{device.NoChar}, n),
		submits: make([]bool, n),
		cost:    make([]int, n),
	}
	for s := range device.State(n) {
		for _, t := range d.Keyboard.Transitions(s) {
			switch {
			case t.Effect == device.None && t.To != s:
				w.moves[s] = append(w.moves[s], int32(t.To))
			case t.Effect == device.Type:
				w.types[s] = d.Keyboard.Texts[t.Text][0]
			case t.Effect == device.Submit:
				w.submits[s] = true
			}
		}
	}
	return w
}

func (w *sweeper) count(text string) int64 {
	chars, _ := w.chars.Encode(text)
	w.seeds = append(w.seeds[:0], seed{w.start, 0})
	for _, char := range chars {
		w.sweep()
		w.next = w.next[:0]
		for _, s := range w.queue { // which is in order of cost
			if w.types[s] == char {
				w.next = append(w.next, seed{s, w.cost[s] + 1})
			}
		}
		w.seeds, w.next = w.next, w.seeds
	}
	w.sweep()
	nearest := slices.IndexFunc(w.queue, func(s int32) bool { return w.submits[s] })
	return int64(w.cost[w.queue[nearest]] + 1)
}

func (w *sweeper) sweep() {
	for s := range w.cost {
		w.cost[s] = -1
	}
	queue, seeds := w.queue[:0], w.seeds
	for head := 0; head < len(queue) || len(seeds) > 0; {
		// A seed joins the queue when the sweep has come as far as its cost.
		for len(seeds) > 0 && (head == len(queue) || seeds[0].cost <= w.cost[queue[head]]+1) {
			if s := seeds[0]; w.cost[s.state] < 0 {
				w.cost[s.state] = s.cost
				queue = append(queue, s.state)
			}
			seeds = seeds[1:]
		}
		if head < len(queue) {
			from := queue[head]
			head++
			for _, to := range w.moves[from] {
				if w.cost[to] < 0 {
					w.cost[to] = w.cost[from] + 1
					queue = append(queue, to)
				}
			}
		}
	}
	w.queue = queue
}
