package bench

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/joyspell/joyspell"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

// The baselines have the layout of switch-code built in: its rows wrap through twelve
// columns, and each caret move is one press.
var switchRows = [...]string{"1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"}

func switchDistance(a, b byte) int {
	place := func(key byte) (row, column int) {
		row = slices.IndexFunc(switchRows[:], func(keys string) bool { return strings.IndexByte(keys, key) >= 0 })
		return row, strings.IndexByte(switchRows[row], key)
	}
	rowA, columnA := place(a)
	rowB, columnB := place(b)
	across := max(columnA-columnB, columnB-columnA)
	return max(rowA-rowB, rowB-rowA) + min(across, 12-across)
}

// plainTable is the least for a short code, by a table over (set typed, last typed).
func plainTable(code string) int64 {
	n := len(code)
	distance := make([]int, n*n)
	least := slices.Repeat([]uint8{math.MaxUint8}, n<<n)
	for i := range n {
		for j := range n {
			distance[i*n+j] = switchDistance(code[i], code[j])
		}
		least[(1<<i)*n+i] = uint8(switchDistance('1', code[i]))
	}
	all := uint(1)<<n - 1
	for typed := uint(1); typed < all; typed++ {
		for lasts := typed; lasts != 0; lasts &= lasts - 1 {
			last := bits.TrailingZeros(lasts)
			cost, caret := int(least[int(typed)*n+last]), bits.OnesCount(typed&(2<<last-1))
			for nexts := all &^ typed; nexts != 0; nexts &= nexts - 1 {
				next := bits.TrailingZeros(nexts)
				shift := bits.OnesCount(typed&(1<<next-1)) - caret
				entry := &least[int(typed|1<<next)*n+next]
				*entry = uint8(min(int(*entry), cost+distance[last*n+next]+max(shift, -shift)))
			}
		}
	}
	return int64(slices.Min(least[int(all)*n:])) + int64(n)
}

// twoEnded is the least for a code that is typed inwards from both ends. A
// character from the back is followed by one caret move to the left.
func twoEnded(code string) int64 {
	type state struct {
		front, back int // what is still to type
		cursor      byte
	}
	known := map[state]int{}
	var least func(s state) int
	least = func(s state) int {
		if s.front == s.back {
			return switchDistance(s.cursor, code[s.front])
		}
		if _, ok := known[s]; !ok {
			first, last := code[s.front], code[s.back]
			known[s] = min(
				switchDistance(s.cursor, first)+least(state{s.front + 1, s.back, first}),
				switchDistance(s.cursor, last)+1+least(state{s.front, s.back - 1, last}))
		}
		return known[s]
	}
	return int64(least(state{0, len(code) - 1, '1'}) + len(code))
}

func randomCodes(count, length int) []string {
	r, keys := rand.New(rand.NewPCG(14, uint64(length))), strings.Join(switchRows[:], "")
	codes := make([]string, count)
	for i := range codes {
		code := make([]byte, length)
		for j := range code {
			code[j] = keys[r.IntN(len(keys))]
		}
		codes[i] = string(code)
	}
	return codes
}

// switchCode returns a function that plans a code on switch-code, without submitting it.
func switchCode(b *testing.B, inOrder bool) func(code string) *joyspell.Plan {
	d, err := joyspell.Builtin("switch-code")
	if err != nil {
		b.Fatal(err)
	}
	return func(code string) *joyspell.Plan {
		p, err := d.Plan(b.Context(), code, joyspell.Options{NoSubmit: true, InOrder: inOrder})
		if err != nil {
			b.Fatal(err)
		}
		return p
	}
}

// Our time depends on the code, so each turn is the same ten codes.
func BenchmarkCaretAgainstPlainTable(b *testing.B) {
	plan := switchCode(b, false)
	for _, length := range []int{8, 12, 16, 20} {
		b.Run(fmt.Sprintf("characters=%d/ten-codes", length), func(b *testing.B) {
			codes := randomCodes(10, length)
			ours, theirs := make([]int64, len(codes)), make([]int64, len(codes))
			compare(b, func() {
				for i, code := range codes {
					p := plan(code)
					if !p.Proved {
						b.Fatalf("%s is not proved", code)
					}
					ours[i] = p.Cost
				}
			}, func() {
				for i, code := range codes {
					theirs[i] = plainTable(code)
				}
			})
			if !slices.Equal(ours, theirs) {
				b.Fatalf("we say %v, and the table %v", ours, theirs)
			}
			reportPeak(b, append([]string{testenv.Build(b), "count", "-d", "switch-code"}, codes...)...)
		})
	}
}

func BenchmarkCaretOnLongCodes(b *testing.B) {
	plan, planInOrder := switchCode(b, false), switchCode(b, true)
	for _, c := range []struct{ length, codes int }{{32, 30}, {63, 30}, {1000, 3}, {10_000, 1}, {100_000, 1}} {
		b.Run(fmt.Sprintf("characters=%d", c.length), func(b *testing.B) {
			codes := randomCodes(c.codes, c.length)
			presses := make([]int64, len(codes))
			for b.Loop() {
				for i, code := range codes {
					presses[i] = plan(code).Presses
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(codes)), "ns/op")

			var ours, inOrder float64
			leastSaved := 100.0
			for i, code := range codes {
				plain := float64(planInOrder(code).Presses)
				ours, inOrder = ours+float64(presses[i]), inOrder+plain
				leastSaved = min(leastSaved, 100-100*float64(presses[i])/plain)
			}
			b.ReportMetric(100-100*ours/inOrder, "%-saved")
			b.ReportMetric(leastSaved, "least-%-saved")
		})
	}
}

func BenchmarkCaretAgainstTwoEnds(b *testing.B) {
	plan, planInOrder := switchCode(b, false), switchCode(b, true)
	for _, length := range []int{6, 8, 16} {
		b.Run(fmt.Sprintf("characters=%d", length), func(b *testing.B) {
			codes := randomCodes(1000, length)
			plans := make([]*joyspell.Plan, len(codes))
			for b.Loop() {
				for i, code := range codes {
					plans[i] = plan(code)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(codes)), "ns/op")

			var ours, fromEnds, inOrder int64
			for i, code := range codes {
				rival := twoEnded(code)
				if plans[i].Presses > rival || !plans[i].Proved {
					b.Fatalf("%s takes %d, proved %t, and %d from both ends", code, plans[i].Presses, plans[i].Proved, rival)
				}
				ours += plans[i].Presses
				fromEnds += rival
				inOrder += planInOrder(code).Presses
			}
			b.ReportMetric(float64(inOrder)/1000, "in-order-presses")
			b.ReportMetric(float64(fromEnds)/1000, "two-ended-presses")
			b.ReportMetric(float64(ours)/1000, "presses")
		})
	}
}

// repeatedKeys returns a 45×45 keyboard with a caret, and a random text for it.
// It repeats seven letters, so each is on about 290 keys.
func repeatedKeys(length int) (file, text string) {
	const side, letters = 45, "abcdefg"
	labels := strings.Split(strings.Repeat(letters, side*side)[:side*side], "")
	var rows []string
	for row := range slices.Chunk(labels, side) {
		rows = append(rows, "'"+strings.Join(row, " ")+"'")
	}
	file = "format = 1\nkind = 'keyboard'\n" +
		"buttons = { l = '{caret-left}', r = '{caret-right}', b = '{delete}' }\n" +
		"[[layer]]\nrows = [" + strings.Join(rows, ", ") + "]\n"

	r, chars := rand.New(rand.NewPCG(15, 15)), make([]byte, length)
	for i := range chars {
		chars[i] = letters[r.IntN(len(letters))]
	}
	return file, string(chars)
}

// The baseline is ten times the text, so linear time makes a tenth 10 times faster.
func BenchmarkCaretOnRepeatedKeys(b *testing.B) {
	command := testenv.Build(b)
	for _, length := range []int{200, 10_000} {
		b.Run(fmt.Sprintf("characters=%d", length), func(b *testing.B) {
			file, text := repeatedKeys(length)
			path := writeFile(b, "device.toml", file)
			count := func(text string) []string { return []string{command, "count", "-d", path, text} }
			compare(b, discard(b, count(text[:length/10])...), discard(b, count(text)...))
			reportPeak(b, count(text)...)
		})
	}
}
