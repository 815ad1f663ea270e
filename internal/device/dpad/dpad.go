// Package dpad numbers the arrows and OK, which are every keyboard's first buttons.
package dpad

// The buttons, in the order of their names in device.Common.
const (
	Up = iota
	Down
	Left
	Right
	OK
)

// Arrows is the number of arrows.
const Arrows = 4

// Opposite returns the arrow that points the other way.
func Opposite(arrow int) int { return arrow ^ 1 }

// Perpendicular returns an arrow that points across another.
func Perpendicular(arrow int) int { return arrow ^ 2 }
