package belief

import (
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/devicefile"
)

func TestWhatAFieldHasShownSaysWhetherItMasks(t *testing.T) {
	d, err := devicefile.Builtin("retroarch") // it can type a star, but not a dot
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		shown string // one text after another
		field Field
		chars string // of the last text
	}{
		{"a", Unproved, "a"},
		{"ab", Plain, "a,b"},
		{"ab a *", Plain, "*"},
		{"a*b", Plain, "a,*,b"},
		{"a日", Plain, "a,"},
		{"*b", MayMask, ",b"},
		{"* *b *bc", Plain, "*,b,c"},
		{"a •b", Masks, ",b"},
		{"a•", Masks, "a,"},
		{"•• a", Masks, "a"},
	} {
		var v View
		for text := range strings.FieldsSeq(c.shown) {
			v = NewView(d, Observation{Key: "a", Text: text, HasText: true}, v.Field)
		}
		if chars := strings.Join(v.Chars, ","); v.Field != c.field || chars != c.chars {
			t.Errorf("after %s, the field is %d and reads %q; want %d and %q", c.shown, v.Field, chars, c.field, c.chars)
		}
		if v.Masked != (c.field != Plain && strings.Contains(c.chars, ",")) {
			t.Errorf("after %s, masked is %t", c.shown, v.Masked)
		}
	}
}
