package devicefile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/joyspell/joyspell/internal/lines"
	"github.com/joyspell/joyspell/internal/words"
)

// toText decodes a file to UTF-8 with LF line ends. It accepts byte order marks, UTF-16, CR and CR LF.
func toText(data []byte) (string, error) {
	text, err := lines.ReadAll(bytes.NewReader(data), 2*MaxSize) // UTF-16 may grow as it is decoded
	if err != nil || len(data) > MaxSize {
		return "", &Error{Reason: words.DeviceFileTooLarge}
	}
	for i, r := range text {
		invalid := r == utf8.RuneError && !strings.HasPrefix(text[i:], "\uFFFD")
		if r == 0 || invalid {
			return text, errorAt(text, i, words.DeviceFileNotUTF8)
		}
	}
	return text, nil
}
