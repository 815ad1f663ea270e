package watch

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
)

// Each case stops a send in a way whose message has some of the text, or the key under the cursor.
func TestNoMessageHasAnyOfASecret(t *testing.T) {
	const text = "жф"
	d := keyboard(t, `layer = [{ rows = ["a ж ф {submit}"] }]`)
	for name, stop := range map[string]func(*trial) error{
		"a letter that no key deletes": func(tr *trial) error {
			tr.show(open(t, d, device.Options{From: "a"}))
			_, err := tr.send(t.Context())
			return err
		},
		"interrupted": func(tr *trial) error { return tr.sendAndInterrupt(t, 2) },
		"interrupted, with only the key seen": func(tr *trial) error {
			tr.tv.Observer = keyOnly
			return tr.sendAndInterrupt(t, 2)
		},
		"another text was submitted": func(tr *trial) error {
			tr.screen.afterSubmit = belief.Observation{Text: "жж", HasText: true}
			_, err := tr.send(t.Context())
			return err
		},
	} {
		for _, secret := range []bool{false, true} {
			tr := newTrial(t, d, text)
			tr.job.Secret = secret
			if err := stop(tr); err == nil || strings.ContainsAny(err.Error(), text) == secret {
				t.Errorf("%s: secret is %t, and the message is: %v", name, secret, err)
			}
		}
	}
}
