package words

import (
	"errors"
	"regexp"
	"testing"
)

func TestOnAPhone(t *testing.T) {
	for _, c := range []struct {
		message error
		want    string
	}{
		{GiveATextToSend, "there is no text to send"},
		{TokenNeeded, phoneNeedsLink.Error()},
		{PastMemoryLimit.With(9), "this needs more memory than the server's limit of 9 MiB"},
		{phrase("It is slow. Try a longer %{delay}.", ""), "It is slow"},
		{phrase("%{start}: there is no such key", ""), "there is no such key"},
		{phrase("give %{start}", ""), phoneCannot.Error()},
		{PlainCause(errors.New("dial tcp")), tvFailed.Error()},
		{PlainCause(TargetTimedOut), tvSilent.Error()},
	} {
		if got := OnAPhone(c.message, English); got != c.want {
			t.Errorf("%q is said as %q; want %q", c.message, got, c.want)
		}
	}
}

func TestThePhonesOwnPhrasesNeedNoCommandLine(t *testing.T) {
	advice := regexp.MustCompile(commandLineAdvice)
	for _, p := range phonePhrases {
		if advice.MatchString(p.english + p.korean) {
			t.Errorf("%s says %q", p.name, p.english)
		}
	}
}
