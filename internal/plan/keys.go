package plan

import (
	"bufio"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// WriteKeys writes one button's name on each line.
func (p *Plan) WriteKeys(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, r := range p.Runs {
		line := p.Rules.Buttons[r.Button].Name + "\n"
		for range r.Count {
			if _, err := out.WriteString(line); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

var arrows = [...]struct{ button, symbol string }{{"up", "↑"}, {"down", "↓"}, {"left", "←"}, {"right", "→"}}

// Symbol returns how a button is shown to a person: an arrow, or its name in capitals.
func Symbol(button string) string {
	for _, a := range arrows {
		if a.button == button {
			return a.symbol
		}
	}
	return strings.ToUpper(button)
}

// ReadKeys reads presses separated by spaces, commas or lines. Each is a button's
// name or symbol in any case, with a count if wanted: up, up*9, ↑×9.
func ReadKeys(r io.Reader, d *device.Device) ([]device.Run, error) {
	var runs []device.Run
	var presses int64
	scanner := bufio.NewScanner(commasAsSpaces{r})
	scanner.Split(bufio.ScanWords)
	for scanner.Scan() {
		run, err := parseStep(scanner.Text()).resolve(d)
		if err != nil {
			return nil, words.AtPressNumber.With(presses+1, err)
		}
		presses += int64(run.Count)
		runs = device.AppendRun(runs, int(run.Button), int(run.Count))
		if len(runs) > device.MaxSteps {
			return nil, words.TooManySteps.With(device.MaxSteps)
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return nil, words.PressTooLong.With(presses + 1)
	}
	return runs, scanner.Err()
}

// commasAsSpaces lets a scanner of words take a list of any length.
type commasAsSpaces struct{ io.Reader }

func (r commasAsSpaces) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	for i, b := range p[:n] {
		if b == ',' {
			p[i] = ' '
		}
	}
	return n, err
}

func parseStep(word string) Step {
	name, count, counted := strings.Cut(strings.ReplaceAll(word, "×", "*"), "*")
	step := Step{Button: strings.ToLower(name), Count: 1}
	for _, a := range arrows {
		if a.symbol == name {
			step.Button = a.button
		}
	}
	if counted {
		var err error
		if step.Count, err = strconv.Atoi(count); err != nil {
			step.Count = 0 // which is refused later, with the range
		}
	}
	return step
}
