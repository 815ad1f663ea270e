package planner

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
)

// Any correct character could be the last one kept. A search for each would pass the limit on work.
func TestInOrderFromALongText(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("the matrix", 50)
	p := mustPlanner(t, "kodi", device.Options{From: long + "x", InOrder: true})
	wantCost(t, p, long+"a", 4) // backspace, right, ok, enter
}
