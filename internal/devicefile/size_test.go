package devicefile

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/device/dpad"
)

// A growingFile is a file with n of something, where the limits allow about most.
type growingFile struct {
	about string
	most  int
	file  func(n int) string
	right func(d *device.Device, n int) bool
}

func repeatf(n int, item func(i int) string) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(item(i))
	}
	return b.String()
}

func rowOfAs(n int) string { return layer("rows = ['" + strings.Repeat("a ", n) + "']") }

func leadsTo(d *device.Device, from, button int) int {
	return int(d.Keyboard.Transitions(device.State(from))[button].To)
}

var growingFiles = []growingFile{{
	about: "alphabet", most: device.MaxStates,
	file: func(n int) string {
		return wheel + "alphabet = '" + repeatf(n, func(i int) string { return string(0x30000 + rune(i)) }) + "'"
	},
	right: func(d *device.Device, n int) bool { return d.Chars.Len() == n },
}, {
	about: "one wide key", most: device.MaxStates,
	file: func(n int) string { return keyboard + "wide = ['a']\nedges = { horizontal = 'wrap' }\n" + rowOfAs(n) },
	right: func(d *device.Device, n int) bool {
		return d.Keyboard.Cells[n-1].Key == 0 && leadsTo(d, n/2, dpad.Right) == n/2
	},
}, {
	about: "layers", most: 20_000,
	file: func(n int) string {
		return keyboard + repeatf(n, func(i int) string { return layer(fmt.Sprintf("rows=['{layer:%d}']", i/2+1)) })
	},
	right: func(d *device.Device, n int) bool { return leadsTo(d, n-1, dpad.OK) == (n-1)/2 },
}, {
	about: "shared rows", most: 10_000,
	file: func(n int) string {
		return keyboard + layer("jobs={x='{none}'}", "rows=['a {x}']") + repeatf(n, func(i int) string {
			return fmt.Sprintf("[[layer]]\nrows-from='%d'\njobs={x='{previous}'}\n", i+1)
		})
	},
	right: func(d *device.Device, n int) bool { return leadsTo(d, 2*n+1, dpad.OK) == 2*n-1 },
}, {
	about: "moves", most: 20_000,
	file: func(n int) string {
		moves := repeatf(n, func(i int) string { return fmt.Sprintf("{from='a',up='row 1 column %d'},", i+1) })
		return keyboard + "move = [" + moves + "]\n" + rowOfAs(3*n)
	},
	right: func(d *device.Device, n int) bool { return leadsTo(d, 3*n-1, dpad.Up) == n-1 },
}}

// The largest files compile to the right tables, in memory that grows as they do.
// BenchmarkLargestFiles shows the same of time.
func TestLargestFiles(t *testing.T) {
	const factor = 16
	for _, c := range growingFiles {
		allocated := func(n int) uint64 {
			file := []byte(c.file(n))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			d, err := Parse(c.about, file)
			runtime.ReadMemStats(&after)
			if err != nil || !c.right(d, n) {
				t.Fatalf("%s, of size %d: the wrong table, or %v", c.about, n, err)
			}
			return after.TotalAlloc - before.TotalAlloc
		}
		if small, large := allocated(c.most/factor), allocated(c.most); large > 3*factor*small {
			t.Errorf("%s: %d times the size takes %d times the memory", c.about, factor, large/small)
		}
	}
}

// Gaps are not cells, so shared gaps need a limit of their own.
func TestSharedGapsAreBounded(t *testing.T) {
	file := keyboard + layer("rows = ['"+strings.Repeat("{gap} ", 50_000)+"a']") +
		strings.Repeat(layer("rows-from = '1'"), 20_000)
	checkRefusals(t, []refusal{{file, "more cells than the limit"}})
}

// BenchmarkLargestFiles reports the time per item of the largest file, over that of
// one a sixteenth of the size. It would be 16 for a quadratic stage, and is near 1.
func BenchmarkLargestFiles(b *testing.B) {
	const factor = 16
	for _, c := range growingFiles {
		b.Run(c.about, func(b *testing.B) {
			timeOf := func(file string, times int) time.Duration {
				start := time.Now()
				for range times {
					if _, err := Parse(c.about, []byte(file)); err != nil {
						b.Fatal(err)
					}
				}
				return time.Since(start)
			}
			smallFile, largeFile := c.file(c.most/factor), c.file(c.most)
			var small, large time.Duration
			for b.Loop() {
				small += timeOf(smallFile, factor)
				large += timeOf(largeFile, 1)
			}
			b.ReportMetric(float64(large)/float64(small), "large/small")
		})
	}
}
