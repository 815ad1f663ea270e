package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/joyspell/joyspell"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

func parse(b *testing.B, file string) *joyspell.Device {
	d, err := joyspell.Parse("bench", []byte(file))
	if err != nil {
		b.Fatal(err)
	}
	return d
}

func count(b *testing.B, d *joyspell.Device, text string) int64 {
	cost, err := d.Count(b.Context(), text, joyspell.Options{})
	if err != nil {
		b.Fatal(err)
	}
	return cost
}

// The device is loaded again each time, so nothing is cached.
func BenchmarkGridOfManyKeys(b *testing.B) {
	for _, keys := range []int{2500, 500, 60} {
		r := rand.New(rand.NewPCG(3, 3))
		cells := make([]rune, 2500)
		for i, place := range r.Perm(len(cells)) {
			cells[place] = '一' + rune(i%keys)
		}
		text := make([]rune, 10_000)
		for i := range text {
			text[i] = cells[r.IntN(len(cells)-1)]
		}
		cells[len(cells)-1] = '*'
		var grid []string
		for row := range slices.Chunk(cells, 50) {
			grid = append(grid, string(row))
		}
		file := testenv.GridFile(grid)
		baseline := newSweeper(b, file)
		if count(b, parse(b, file), string(text)) != baseline.count(string(text)) {
			b.Fatal("the two disagree")
		}
		b.Run(fmt.Sprint("keys=", keys), func(b *testing.B) {
			compare(b, func() { count(b, parse(b, file), string(text)) }, func() { baseline.count(string(text)) })
		})
	}
}

// joyspell's times include loading the device. The sweeper's time is only its sweeps.
func BenchmarkKeyboarding(b *testing.B) {
	cases := testenv.KeyboardingCases(b)
	command := testenv.Build(b)
	var files []string
	var sweepers []*sweeper
	for _, c := range cases {
		files = append(files, writeFile(b, "device.toml", c.DeviceFile))
		sweepers = append(sweepers, newSweeper(b, c.DeviceFile))
	}

	// Each of these answers every case, and checks the answers.
	each := func(b *testing.B, answer func(i int) string) func() {
		return func() {
			for i, c := range cases {
				if got := answer(i); got != fmt.Sprint(c.Presses) {
					b.Fatalf("case %s: got %s; want %d", c.Name, got, c.Presses)
				}
			}
		}
	}
	sweeps := func(b *testing.B) func() {
		return each(b, func(i int) string { return fmt.Sprint(sweepers[i].count(cases[i].Text)) })
	}
	calls := func(b *testing.B) func() {
		return each(b, func(i int) string {
			return fmt.Sprint(count(b, parse(b, cases[i].DeviceFile), cases[i].Text))
		})
	}
	processes := func(b *testing.B, command string) func() {
		return each(b, func(i int) string { return output(b, command, "count", "-d", files[i], "--", cases[i].Text) })
	}

	b.Run("as=calls", func(b *testing.B) { compare(b, calls(b), sweeps(b)) })
	b.Run("as=processes", func(b *testing.B) { compare(b, processes(b, command), sweeps(b)) })
	b.Run("against=release", func(b *testing.B) { compare(b, processes(b, command), processes(b, buildRelease(b))) })
}

// The baseline is ten times the text, so linear time makes a tenth 10 times faster.
func BenchmarkPlanOfATenth(b *testing.B) {
	hardest := testenv.KeyboardingCases(b)[14]
	command := testenv.Build(b)
	_, password := retroArch(b)
	for _, c := range []struct{ name, device, text string }{
		{"retroarch", "retroarch", password(100_000)},
		{"keyboarding-15", writeFile(b, "device.toml", hardest.DeviceFile), hardest.Text},
	} {
		b.Run("device="+c.name, func(b *testing.B) {
			plan := func(text string) []string {
				return []string{command, "plan", "--format", "json", "-d", c.device, "--", text}
			}
			tenth := c.text[:len(c.text)/10]
			compare(b, discard(b, plan(tenth)...), discard(b, plan(c.text)...))
			reportPeak(b, plan(c.text)...)
		})
	}
}
