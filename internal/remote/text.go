package remote

import (
	"slices"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/device"
)

// A TextInput is a remote's way to take a text with no arrows. An app that
// draws its own keyboard may ignore it, and the remote reports no error.
type TextInput struct {
	Chars    *device.Charset // what it can carry, or nil for any text
	Replaces bool            // what the field holds; otherwise it adds to that
	// Submits says that it has a way that only a text field obeys. An Enter key is
	// not one: where the text was ignored, it would type the highlighted letter.
	Submits bool

	Cut func(text string) []string // into what one call takes; nil if that is any text
	Gap time.Duration              // between calls
}

func rokuText() *TextInput {
	byRune := func(text string) []string { return strings.Split(text, "") }
	return &TextInput{Cut: byRune, Gap: computerDelay}
}

func adbText() *TextInput {
	var ascii []string
	for r := ' '; r <= '~'; r++ {
		ascii = append(ascii, string(r))
	}
	return &TextInput{Chars: device.NewCharset(ascii), Cut: cutForAndroid}
}

// cutForAndroid cuts each %s in two, since Android would type a space for it, and has no way to escape it.
func cutForAndroid(text string) (pieces []string) {
	const longest = 100 // once quoted, that still fits an old device's limit on a command
	for text != "" {
		end := len(text)
		if i := strings.Index(text, "%s"); i >= 0 {
			end = i + 1
		}
		for piece := range slices.Chunk([]byte(text[:end]), longest) {
			pieces = append(pieces, string(piece))
		}
		text = text[end:]
	}
	return pieces
}
