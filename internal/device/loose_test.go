package device

import (
	"errors"
	"strings"
	"testing"
	"unicode"
)

const searchKeys = "abcdefghijklmnopqrstuvwxyz0123456789 "

func TestLoosen(t *testing.T) {
	search := Split(searchKeys)
	with := func(more ...string) []string { return append(more, search...) }
	for _, c := range []struct {
		chars       []string
		text, loose string
	}{
		{search, "Spider-Man", "spider man"},
		{search, "Grey's Anatomy", "greys anatomy"},
		{search, "Grey’s Hawaiʻi", "greys hawaii"},
		{search, "Élite", "elite"},
		{search, "E\u0301lite Vie\u0323\u0302t", "elite viet"},
		{search, "¡Mission: Impossible – 2! ", "mission impossible 2"},
		{search, "Romeo\u00a0+ Juliet", "romeo juliet"},
		{search, "Rock 'n' Roll", "rock n roll"},

		// What the device has stays.
		{search, "Dark  2 ", "Dark  2 "},
		{search, " two  gaps-one ", " two  gaps one "},
		{with("-", "é"), "Amélie-Zoë's", "amélie-zoes"},
		{with("'"), "it’s: on", "it's on"},
		{with("\u0301"), "é-è", "é e"},
		{with("'s"), "it’s o'clock", "it's oclock"},
		{Split("ABC"), "(àbc)", "ABC"},
	} {
		if loose, err := NewCharset(c.chars).Loosen(c.text); loose != c.loose || err != nil {
			t.Errorf("%q gives %q, %v; want %q", c.text, loose, err, c.loose)
		}
	}
}

func TestWhatCannotBeLoosened(t *testing.T) {
	for _, c := range []struct{ chars, text, says string }{
		{searchKeys, "re-Ærø", `character 4: "Æ" and "ø" are not`},
		{searchKeys, "i ♥ u", `character 3: "♥" is not`},
		{searchKeys, "a\nb", `character 2: "\n" is not`},
		{searchKeys, "a-\xff", "not UTF-8"},
		{searchKeys, "?!", `character 1: "?" and "!" are not`}, // nothing would be left
		{"ab", "a-b", `character 2: "-" is not`},               // there is no space
		{"か ", "が", `"が" is not`},                              // that would be another word
	} {
		chars := NewCharset(Split(c.chars))
		if loose, err := chars.Loosen(c.text); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%q gives %q, %v; want %s", c.text, loose, err, c.says)
		}
		_, refusal := chars.Encode(c.text)
		if offer, ok := errors.AsType[*LooseOffer](chars.OfferLoose(c.text, refusal)); ok {
			t.Errorf("%q is offered as %q", c.text, offer.Text)
		}
	}
}

func FuzzLoosen(f *testing.F) {
	f.Add("¿Grey’s Anatomy: É\u0323lite?")
	chars := NewCharset(append(Split(searchKeys), "'s", "é"))
	f.Fuzz(func(t *testing.T, text string) {
		loose, err := chars.Loosen(text)
		if err != nil {
			return
		}
		if _, err := chars.Encode(loose); err != nil {
			t.Fatalf("%q gives %q: %v", text, loose, err)
		}
		rest := strings.ToLower(loose)
		for _, char := range Split(text) {
			if r := rune(char[0]); len(char) == 1 && unicode.In(r, unicode.Letter, unicode.Digit) {
				var kept bool
				if _, rest, kept = strings.Cut(rest, strings.ToLower(char)); !kept {
					t.Fatalf("%q gives %q, which has lost %q", text, loose, char)
				}
			}
		}
	})
}
