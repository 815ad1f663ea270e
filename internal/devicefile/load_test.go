package devicefile

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/joyspell/joyspell/internal/words"
)

const (
	wheel    = "format = 1\nkind = \"wheel\"\n"
	keyboard = "format = 1\nkind = \"keyboard\"\n"
	ab       = "[[layer]]\nrows = [\"a b\"]\n"
)

func TestBuiltinsSayWhereTheyComeFrom(t *testing.T) {
	for _, name := range Builtins() {
		d, err := Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		if d.Description == "" || d.Source == "" || d.Standing == "" || !strings.HasPrefix(d.File, "#") {
			t.Errorf("%s lacks a description, source, standing or comment", name)
		}
		if d.KoreanDescription == "" {
			t.Errorf("%s lacks a description-ko", name)
		}
		if d.Warnings != nil {
			t.Errorf("%s has warnings: %v", name, d.Warnings)
		}
	}
}

func TestAnyEditorGivesTheSameDevice(t *testing.T) {
	clean, err := Builtin("pokemon-emerald")
	if err != nil {
		t.Fatal(err)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean.File)
	for about, file := range map[string]string{
		"BOM":             "\uFEFF" + clean.File,
		"CRLF":            strings.ReplaceAll(clean.File, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(clean.File, "\n", "\r"),
		"UTF-16":          utf16,
		"no last newline": strings.TrimSpace(clean.File),
	} {
		if d, err := Parse(about, []byte(file)); err != nil || !reflect.DeepEqual(d.Keyboard, clean.Keyboard) {
			t.Errorf("%s: a different keyboard, or %v", about, err)
		}
	}
}

func TestUnknownDevice(t *testing.T) {
	for name, advice := range map[string]string{
		"arcad":   `did you mean "arcade"?`,
		"youtube": `did you mean "youtube-tv"?`,
		"Pokemon": "pokemon-emerald or pokemon-red",
		"xbox":    "'joyspell devices' lists them",
	} {
		_, err := Open(name)
		isNoDevice := errors.Is(err, ErrNoDevice) && words.Code(err) == "no_such_device"
		if !isNoDevice || !strings.HasSuffix(err.Error(), advice) {
			t.Errorf("%s gives %v; want %s", name, err, advice)
		}
	}
}

func TestTheReplacementCharacterCanBeAKey(t *testing.T) {
	d, err := Parse("f", []byte(keyboard+layer("rows = ['a \uFFFD']")))
	if err != nil || !d.Chars.Has("\uFFFD") {
		t.Errorf("the key is missing, or %v", err)
	}
}

// A file that is cut at the limit could still be valid, with some of its layers lost.
func TestLoadRefusesALargeFileAndDoesNotCutIt(t *testing.T) {
	largest := keyboard + ab + strings.Repeat("#", MaxSize-len(keyboard+ab))
	load := func(text string) error {
		path := filepath.Join(t.TempDir(), "large.toml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := Load(path)
		return err
	}
	if err := load(largest); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if err := load(largest + "\n" + ab); !errors.Is(err, words.DeviceFileTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
}
