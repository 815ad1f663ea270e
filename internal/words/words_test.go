package words

import (
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestVoices(t *testing.T) {
	tooLong := problem1[Message]("too_long", "raise %{max_length} past %v", "%{max_length} 값을 %v보다 크게 하세요")
	m := Warning(About("a.txt", tooLong.With(Characters(1))))
	for voice, want := range map[Voice]string{
		{}:                              "warning: a.txt: raise max_length past 1 character",
		{Flags: true}:                   "warning: a.txt: raise --max-length past 1 character",
		{Language: Korean, Flags: true}: "경고: a.txt: --max-length 값을 1글자보다 크게 하세요",
	} {
		if got := voice.Say(m); got != want {
			t.Errorf("%+v says %q; want %q", voice, got, want)
		}
	}
	if code := Code(fmt.Errorf("wrapped: %w", m)); code != "too_long" {
		t.Errorf("the code is %q", code)
	}
}

func TestMessagesWrap(t *testing.T) {
	err := Lines(About("stdin", io.EOF), Interrupted)
	if !errors.Is(err, io.EOF) || !errors.Is(err, Interrupted) || errors.Is(Presses(1), Presses(1)) {
		t.Error("a message is the errors and problems in it, and nothing else")
	}
}

func TestLanguageOf(t *testing.T) {
	for locale, want := range map[string]Language{
		"ko": Korean, "ko_KR.UTF-8": Korean, "ko-KR,en;q=0.8": Korean, "kok_IN": English, "C": English, "": English,
	} {
		if got := LanguageOf(locale); got != want {
			t.Errorf("%q gives %v; want %v", locale, got, want)
		}
	}
}

func TestAnArgumentIsNeverAFormat(t *testing.T) {
	const text = "%{max_length} %d"
	if got := (Voice{Flags: true}).Say(Verbatim(text)); got != text {
		t.Errorf("got %q", got)
	}
}
