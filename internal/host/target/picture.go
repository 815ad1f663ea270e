package target

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	_ "image/jpeg" // for image.Decode
	_ "image/png"
	"io"

	"github.com/joyspell/joyspell/internal/words"
)

// The limits of one picture. They allow an 8K screen.
const (
	mostMegapixels = 36
	mostMebibytes  = 64
)

var errPictureTooLarge = words.PictureTooLarge.With(mostMegapixels, mostMebibytes)

func decodePicture(data []byte) (image.Image, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && int64(config.Width)*int64(config.Height) > mostMegapixels*1e6 {
		return nil, errPictureTooLarge
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, words.NotAPicture
	}
	return picture, nil
}

// readPictures passes on each picture of a stream without decoding it, since most will not be wanted.
// A picture's bytes are good only during the call.
func readPictures(r io.Reader, found func(data []byte)) error {
	pictures := bufio.NewScanner(r)
	pictures.Buffer(make([]byte, 1<<20), mostMebibytes<<20)
	pictures.Split(splitPictures)
	for pictures.Scan() {
		found(pictures.Bytes())
	}
	if errors.Is(pictures.Err(), bufio.ErrTooLong) {
		return errPictureTooLarge
	}
	return pictures.Err()
}

const (
	pngStart  = "\x89PNG\r\n\x1a\n"
	jpegStart = "\xff\xd8"
)

// splitPictures is a [bufio.SplitFunc]. It passes over line ends and padding between pictures.
func splitPictures(data []byte, atEOF bool) (advance int, picture []byte, err error) {
	rest := bytes.TrimLeft(data, "\r\n\x00")
	skipped, length := len(data)-len(rest), 0
	switch {
	case bytes.HasPrefix(rest, []byte(pngStart)):
		length = pngLength(rest)
	case bytes.HasPrefix(rest, []byte(jpegStart)):
		length = jpegLength(rest)
	case len(rest) >= len(pngStart):
		return 0, nil, words.NotAPicture
	}
	switch {
	case length > 0:
		return skipped + length, rest[:length], nil
	case atEOF && len(rest) > 0:
		return 0, nil, words.NotAPicture
	}
	return skipped, nil, nil
}

// pngLength returns 0 if the picture has not ended. Each chunk is a length, a name, its data and a checksum.
func pngLength(data []byte) int {
	for at := int64(len(pngStart)); at+12 <= int64(len(data)); {
		name := string(data[at+4 : at+8])
		if at += 12 + int64(binary.BigEndian.Uint32(data[at:])); name == "IEND" && at <= int64(len(data)) {
			return int(at)
		}
	}
	return 0
}

// jpegLength returns 0 if the picture has not ended. A marker is 0xff and a code.
// Most begin a segment with a length, which must be stepped over: it may hold a thumbnail with an end of its own.
func jpegLength(data []byte) int {
	const end, firstRestart, lastRestart = 0xd9, 0xd0, 0xd7
	for at := len(jpegStart); at < len(data); {
		next := bytes.IndexByte(data[at:], 0xff)
		if at += next + 1; next < 0 || at == len(data) {
			break
		}
		switch code := data[at]; {
		case code == end:
			return at + 1
		case code == 0, code == 0xff, firstRestart <= code && code <= lastRestart: // these have no segment
		case at+3 > len(data):
			return 0
		default:
			at += 1 + int(binary.BigEndian.Uint16(data[at+1:]))
		}
	}
	return 0
}
