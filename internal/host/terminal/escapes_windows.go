package terminal

import "golang.org/x/sys/windows"

// enableEscapes asks a console to act on escape sequences, which older ones do
// not by default.
func enableEscapes(fd uintptr) bool {
	var mode uint32
	console := windows.Handle(fd)
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
