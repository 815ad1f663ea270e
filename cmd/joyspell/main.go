// Joyspell finds the fewest button presses that enter a text with a joystick,
// D-pad or remote. Run it with --help for its commands.
package main

import (
	"os"

	"github.com/joyspell/joyspell/internal/host/cli"
)

func main() { os.Exit(cli.Main()) }
