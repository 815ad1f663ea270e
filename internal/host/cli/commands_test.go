package cli

import "testing"

// A command that is listed under another's name would be built in its place.
func TestCommandsAreListedUnderTheirNames(t *testing.T) {
	for _, c := range commands {
		if got := c.build().Name(); got != c.name {
			t.Errorf("%s is listed as %s", got, c.name)
		}
	}
}
