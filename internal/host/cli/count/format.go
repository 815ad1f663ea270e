package count

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"sync"

	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// A Format is a way to write answers, one to a line.
type Format string

// The formats.
const (
	Plain Format = "text"  // the cost, or - for a bad text
	TSV   Format = "tsv"   // the text, a tab, and the same
	JSONL Format = "jsonl" // {"text":…,"cost":…}, or a null cost, "error" and "code" for a bad text
)

func (f Format) append(out []byte, text string, cost int64, err error) []byte {
	switch f {
	case JSONL:
		return appendObject(out, text, cost, err)
	case TSV:
		out = append(out, display.Safe(text)...)
		out = append(out, '\t')
	}
	if err != nil {
		return append(out, "-\n"...)
	}
	out = strconv.AppendInt(out, cost, 10)
	return append(out, '\n')
}

func appendObject(out []byte, text string, cost int64, err error) []byte {
	out = append(out, `{"text":`...)
	out = appendString(out, text)
	if err != nil {
		out = append(out, `,"cost":null,"error":`...)
		out = appendString(out, err.Error())
		out = append(out, `,"code":`...)
		out = appendString(out, words.Code(err))
	} else {
		out = append(out, `,"cost":`...)
		out = strconv.AppendInt(out, cost, 10)
	}
	return append(out, "}\n"...)
}

// appendString appends a JSON string. Unlike encoding/json it escapes DEL and the
// C1 controls, which a terminal would obey.
func appendString(out []byte, text string) []byte {
	out = append(out, '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case display.Unsafe(r):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = append(out, string(r)...)
		}
	}
	return append(out, '"')
}

// appendNumbers appends each number on a line. The processor cannot predict
// how many digits an answer has, so numbers up to 999 come from a table.
func appendNumbers(out []byte, numbers []int) []byte {
	table := shortNumbers()
	for _, n := range numbers {
		if uint(n) >= uint(len(table)) {
			out = strconv.AppendInt(out, int64(n), 10)
			out = append(out, '\n')
			continue
		}
		line := &table[n]
		end := len(out) + int(line.length)
		out = binary.LittleEndian.AppendUint32(out, line.bytes)[:end]
	}
	return out
}

// A shortLine is up to three digits and a line break.
type shortLine struct{ bytes, length uint32 }

var shortNumbers = sync.OnceValue(func() *[1000]shortLine {
	var table [1000]shortLine
	for n := range table {
		var line [4]byte
		digits := len(strconv.AppendInt(line[:0], int64(n), 10))
		line[digits] = '\n'
		table[n] = shortLine{binary.LittleEndian.Uint32(line[:]), uint32(digits + 1)}
	}
	return &table
})
