package planner

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// dice make the random choices of a test.
type dice struct{ *rand.Rand }

func (d dice) oneIn(n int) bool              { return d.IntN(n) == 0 }
func (d dice) pick(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d dice) text(chars []string, n int) string {
	var b strings.Builder
	for range n {
		b.WriteString(d.pick(chars...))
	}
	return b.String()
}

// finish gives a trial's buttons random costs, and takes some away.
func (d dice) finish(c *trial, file *strings.Builder, buttons []string) {
	uneven := d.oneIn(2)
	file.WriteString("[cost]\n")
	for _, b := range buttons {
		if uneven {
			fmt.Fprintf(file, "%s = %d\n", b, 1+d.IntN(6))
		}
		if d.oneIn(14) {
			c.options.Without = append(c.options.Without, b)
		}
	}
	c.options.NoSubmit = d.oneIn(5)
	c.file = file.String()
}
