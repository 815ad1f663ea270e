package testenv

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// A Keyboarding is one case of the ICPC 2015 problem of that name.
type Keyboarding struct {
	Name       string
	Grid       []string // each character is one wide key, and * submits
	DeviceFile string   // the same grid, for joyspell
	Text       string
	Presses    int64
}

// KeyboardingCases returns all 19 cases.
func KeyboardingCases(t testing.TB) []Keyboarding {
	t.Helper()
	cases := make([]Keyboarding, 19)
	for i := range cases {
		name := fmt.Sprintf("%02d", i+1)
		words := strings.Fields(string(Data(t, "keyboarding/"+name+".in")))
		presses, err := strconv.ParseInt(strings.TrimSpace(string(Data(t, "keyboarding/"+name+".ans"))), 10, 64)
		if err != nil {
			t.Fatal(err)
		}
		grid := words[2 : len(words)-1]
		cases[i] = Keyboarding{name, grid, GridFile(grid), words[len(words)-1], presses}
	}
	return cases
}

// GridFile returns the device file for a grid under the Keyboarding rules.
func GridFile(grid []string) string {
	var rows, wide strings.Builder
	seen := map[string]bool{}
	for _, row := range grid {
		labels := strings.Split(row, "")
		for i := range labels {
			if labels[i] == "*" {
				labels[i] = "{submit}"
			}
			if !seen[labels[i]] {
				seen[labels[i]] = true
				fmt.Fprintf(&wide, "%q, ", labels[i])
			}
		}
		fmt.Fprintf(&rows, "  %q,\n", strings.Join(labels, " "))
	}
	return fmt.Sprintf("format = 1\nkind = \"keyboard\"\nwide = [%s]\n\n[[layer]]\nrows = [\n%s]\n", &wide, &rows)
}
