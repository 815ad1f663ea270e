package devicefile

import (
	"cmp"
	"slices"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// compileSending reads the [send] table.
func (f *file) compileSending(d *device.Device) error {
	for _, field := range []struct {
		name, text string
		into       *time.Duration
	}{
		{"delay", f.Send.Delay, &d.Sending.Delay},
		{"hold", f.Send.Hold, &d.Sending.Hold},
		{"long-hold", f.Send.LongHold, &d.Sending.LongHold},
		{"lead-in", f.Send.LeadIn, &d.Sending.LeadIn},
		{"after-jump", f.Send.AfterJump, &d.Sending.AfterJump},
	} {
		wait, err := parseWait(at("send", field.name), field.text)
		if err != nil {
			return err
		}
		*field.into = wait
	}
	if err := f.compileAfterButton(d); err != nil {
		return err
	}
	if err := f.compileAfterKey(d); err != nil {
		return err
	}
	return f.compilePad(d)
}

func parseWait(where path, text string) (time.Duration, error) {
	wait, err := time.ParseDuration(cmp.Or(text, "0"))
	if err != nil || wait < 0 || wait > device.MaxWait {
		return 0, where.wrong(words.NotAWait.With(text))
	}
	return wait, nil
}

func (f *file) compileAfterButton(d *device.Device) error {
	d.Sending.AfterButton = map[string]time.Duration{}
	for _, name := range sortedKeys(f.Send.AfterButton) {
		where := at("send", "after-button", name)
		if _, err := buttonNamed(d, where, name); err != nil {
			return err
		}
		wait, err := parseWait(where, f.Send.AfterButton[name])
		if err != nil {
			return err
		}
		d.Sending.AfterButton[name] = wait
	}
	return nil
}

func (f *file) compileAfterKey(d *device.Device) error {
	d.Sending.AfterKey = map[string]time.Duration{}
	if len(f.Send.AfterKey) == 0 {
		return nil
	}
	labels := d.KeyLabels()
	for _, key := range sortedKeys(f.Send.AfterKey) {
		where := at("send", "after-key", key)
		if _, found := slices.BinarySearch(labels, nfc(key)); !found {
			return noSuchKey(where, key, labels)
		}
		wait, err := parseWait(where, f.Send.AfterKey[key])
		if err != nil {
			return err
		}
		d.Sending.AfterKey[nfc(key)] = wait
	}
	return nil
}

// compilePad only warns about a key that no pad has, because the file still works for everything else.
func (f *file) compilePad(d *device.Device) error {
	d.Sending.Pad = f.Send.Pad
	for _, name := range sortedKeys(f.Send.Pad) {
		where := at("send", "pad", name)
		if _, err := buttonNamed(d, where, name); err != nil {
			return err
		}
		if key := f.Send.Pad[name]; !slices.Contains(device.PadKeys, key) {
			f.warn(where.wrong(words.NoSuchPadKey.With(key, words.Instead(key, device.PadKeys))))
		}
	}
	return nil
}
