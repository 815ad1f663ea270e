package devicefile

import (
	"maps"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// Some of what a wheel's [buttons] may do.
const (
	flipCaseJob = "flip-case"
	caseModeJob = "case-mode"
	setJob      = "set:" // and then a character
	noJob       = "none"
)

// wheelJobs returns the action of each job that takes no character.
func wheelJobs() map[string]device.Action {
	return map[string]device.Action{
		"up": device.Up, "down": device.Down, "left": device.Left, "right": device.Right, "next": device.Next,
		"delete": device.Remove, flipCaseJob: device.Change, caseModeJob: device.CaseMode,
	}
}

func (f *file) hasJob(job string) bool {
	return slices.Contains(slices.Collect(maps.Values(f.Buttons)), job)
}

func (f *file) wheelButtons(d *device.Device) error {
	w := d.Wheel
	jobs := map[string]string{"up": "up", "down": "down", "left": "left", "right": "right"}
	maps.Copy(jobs, f.Buttons)
	maps.DeleteFunc(jobs, func(_, job string) bool {
		return job == noJob || (job == "left" && w.Cursor == device.CursorForward)
	})
	names := slices.Concat(sortedKeys(jobs), f.Confirm)
	if f.ConfirmOnBlank != "" {
		names = append(names, f.ConfirmOnBlank)
	}
	if err := setButtons(d, names); err != nil {
		return err
	}

	w.Actions = slices.Repeat([]device.Action{device.Confirm}, len(d.Buttons))
	w.Changes = make([][]device.Char, len(d.Buttons))
	for b, button := range d.Buttons {
		job, hasOne := jobs[button.Name]
		if !hasOne {
			continue
		}
		if err := f.wheelJob(d, b, job); err != nil {
			return at("buttons", button.Name).wrong(err)
		}
	}
	for i, name := range f.Confirm {
		if job, hasOne := jobs[name]; hasOne {
			return at("confirm").item(i).wrong(words.ConfirmHasJob.With(name, job))
		}
		w.Confirm = append(w.Confirm, d.Button(name))
	}
	return f.confirmOnBlank(d, jobs[f.ConfirmOnBlank])
}

// confirmOnBlank compiles confirm-on-blank. job is what that button does on other slots.
func (f *file) confirmOnBlank(d *device.Device, job string) error {
	if f.ConfirmOnBlank == "" {
		return nil
	}
	w, where := d.Wheel, at("confirm-on-blank")
	w.ConfirmOnBlank = d.Button(f.ConfirmOnBlank)
	goesRight := job == "right" && w.Cursor == device.CursorExtends
	canShare := job == "" || job == flipCaseJob || goesRight
	if !canShare || slices.Contains(w.Confirm, w.ConfirmOnBlank) {
		return where.wrong(words.OtherJobOnBlank.With(f.ConfirmOnBlank))
	}
	if !hasCaselessBlank(d) {
		return where.wrong(words.NeedsCaselessBlank)
	}
	return nil
}

// wheelJob gives a button its job.
func (f *file) wheelJob(d *device.Device, button int, job string) error {
	w := d.Wheel
	if char, sets := strings.CutPrefix(nfc(job), setJob); sets {
		if !d.Chars.Has(char) {
			return words.NotInAlphabet.With(char)
		}
		to := d.Chars.Find(char)
		if f.hasJob(caseModeJob) && int(to) >= w.Alphabet { // the mode decides its case
			to = otherCase(d, to)
		}
		w.Actions[button] = device.Change
		w.Changes[button] = slices.Repeat([]device.Char{to}, d.Chars.Len())
		return nil
	}

	action, known := wheelJobs()[job]
	needsLine := action == device.Remove || action == device.CaseMode
	switch {
	case !known:
		jobs := append(slices.Sorted(maps.Keys(wheelJobs())), setJob+"A", noJob)
		return words.NoSuchWheelJob.With(job, words.Instead(job, jobs))
	case needsLine && w.Cursor != device.CursorExtends:
		return words.OnlyIfExtends.With(job)
	case action == device.Next && w.Stretches():
		return words.NoLastSlotForNext
	case action == device.Up:
		w.Changes[button] = byChar(d, turnUp)
	case action == device.Down:
		w.Changes[button] = byChar(d, turnDown)
	case action == device.Change:
		w.Changes[button] = byChar(d, otherCase)
	case action == device.CaseMode:
		w.OtherCase = byChar(d, otherCase)
		if f.hasJob(flipCaseJob) || !isInOneCase(w) {
			return words.CaseModeDecidesAlone
		}
	}
	w.Actions[button] = action
	return nil
}

// isInOneCase reports whether the alphabet has letters, and each in one case only.
func isInOneCase(w *device.Wheel) bool {
	for char := range device.Char(w.Alphabet) {
		if w.HasCase(char) && !w.IsFlipped(w.OtherCase[char]) {
			return false
		}
	}
	return len(w.OtherCase) > w.Alphabet
}

// byChar returns the table of what a change makes of each character.
func byChar(d *device.Device, change func(*device.Device, device.Char) device.Char) []device.Char {
	table := make([]device.Char, d.Chars.Len())
	for char := range table {
		table[char] = change(d, device.Char(char))
	}
	return table
}

func turnUp(d *device.Device, char device.Char) device.Char   { return turnBy(d, char, +1) }
func turnDown(d *device.Device, char device.Char) device.Char { return turnBy(d, char, -1) }

// turnBy returns a character's neighbour in the alphabet.
// A flipped letter turns as its other case does. The result is flipped too, if it is a letter.
func turnBy(d *device.Device, char, step device.Char) device.Char {
	alphabet := device.Char(d.Wheel.Alphabet)
	switch {
	case char >= alphabet:
		next := turnBy(d, otherCase(d, char), step)
		if flipped := otherCase(d, next); flipped >= alphabet {
			return flipped
		}
		return next
	case d.Wheel.TurnWraps:
		return (char + step + alphabet) % alphabet
	}
	return min(max(char+step, 0), alphabet-1)
}

func otherCase(d *device.Device, char device.Char) device.Char {
	return d.Chars.Find(device.OtherCase(d.Chars.String(char)))
}
