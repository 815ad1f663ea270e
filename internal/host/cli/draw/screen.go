// Package draw shows devices, screens and plans as text.
package draw

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/simulator"
)

// Screen returns the lines that show a screen. Brackets mark the cursor.
func Screen(style display.Style, s *simulator.Screen) []string {
	if s.Rules.Wheel != nil {
		return slots(style, s)
	}
	k, cursor := s.Rules.Keyboard, device.State(s.Cursor)
	keys := grid(style, k, k.LayerOf(cursor), cursor, shortPress)
	return append([]string{"  " + textField(style, s), ""}, keys...)
}
