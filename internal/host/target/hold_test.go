package target

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// A heldKey is a target that makes each press as a down and an up.
type heldKey struct {
	drive.Target
	down func(context.Context) error
	held []time.Duration
}

func (*heldKey) Caveat() words.Message      { return words.RokuCaveat }
func (*heldKey) Remote() remote.Remote      { return remote.Roku() }
func (*heldKey) Open(context.Context) error { return nil }
func (*heldKey) Close()                     {}

func (k *heldKey) Press(ctx context.Context, p remote.Press) error {
	began := time.Now()
	return holdKey(ctx, p.Hold, k.down, func(context.Context) error {
		k.held = append(k.held, time.Since(began))
		return nil
	})
}

// A long press that is cut short is a short one, and types the other case.
func TestAnInterruptionFinishesTheHold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		key := &heldKey{down: func(context.Context) error {
			interrupt()
			return nil
		}}
		tr := newTrial(t, key)
		tr.device, tr.text, tr.keys.LongHold = builtin(t, "flipper-zero"), "qw", new(5*time.Second)
		_, err := tr.send(ctx)
		wantStopped(t, err, 1, false, "interrupted")
		if len(key.held) != 1 || key.held[0] != 5*time.Second {
			t.Errorf("the key was held for %v", key.held)
		}
	})
}

func TestAPressThatIsNeverAnswered(t *testing.T) {
	for says, patience := range map[string]time.Duration{"raise --timeout": time.Hour, "interrupted": time.Second} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			key := &heldKey{down: func(ctx context.Context) error {
				<-ctx.Done()
				return ctx.Err()
			}}
			_, err := newTrial(t, key).send(ctx)
			wantStopped(t, err, 0, true, says)
			if len(key.held) != 1 {
				t.Errorf("the key was released %d times", len(key.held))
			}
		})
	}
}
