package phone

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/page/phone/phonetest"
	"github.com/joyspell/joyspell/internal/remote/send"
)

// stopAt stops the send during the TV's press of that number.
func (c caller) stopAt(last int) {
	c.tv.BeforePress = func(press int) error {
		if press == last {
			c.want(http.StatusOK, "stop", "{}")
		}
		return nil
	}
}

func TestStopAndResume(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	c.tv.BeforePress = func(press int) error {
		switch press {
		case 3:
			c.want(http.StatusOK, "stop", "{}")
		case 7:
			return errors.New("unplugged")
		}
		return nil
	}
	if answer := c.want(http.StatusConflict, "send", `{"text":"hello"}`); !strings.Contains(answer, `"resume":3,`) {
		t.Errorf("stopping gives %s", answer)
	}
	answer := c.want(http.StatusBadGateway, "send", `{"text":"hello","resume":3}`)
	if !strings.Contains(answer, `"resume":6,"in_doubt":true`) {
		t.Errorf("a failed press gives %s", answer)
	}
	c.want(http.StatusOK, "send", `{"text":"hello","resume":6}`)
	c.wantOnTV("hello")
}

func TestOnlyTheStoppedSendIsResumed(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	c.want(http.StatusUnprocessableEntity, "send", `{"text":"hello","resume":3}`)
	c.stopAt(3)
	c.want(http.StatusConflict, "send", `{"text":"hello"}`)
	for _, other := range []string{
		`{"text":"jello","resume":3}`,
		`{"text":"hello","resume":4}`,
		`{"text":"hello","resume":3,"from":"h"}`,
		`{"text":"hello","resume":3,"device":"netflix-tv"}`,
	} {
		c.want(http.StatusUnprocessableEntity, "send", other)
	}
	c.want(http.StatusOK, "send", `{"text":"hello","resume":3}`)
	c.want(http.StatusUnprocessableEntity, "send", `{"text":"hello","resume":3}`)
	c.wantOnTV("hello")
}

func TestThePadEndsAStoppedSend(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	c.stopAt(3)
	c.want(http.StatusConflict, "send", `{"text":"hello"}`)
	c.press("right")
	c.want(http.StatusUnprocessableEntity, "send", `{"text":"hello","resume":3}`)
}

func TestALessonEndsAStoppedSend(t *testing.T) {
	c := serve(t, keyboard(t, hiddenRules+seenKeys), true)
	c.stopAt(1)
	c.want(http.StatusConflict, "send", `{"text":"ah"}`)
	c.answer(c.startLesson(seenKeys))
	c.want(http.StatusUnprocessableEntity, "send", `{"text":"ah","resume":1}`)
}

func TestAStoppedSendLeavesItsLayer(t *testing.T) {
	stoppedInLayer2 := func() caller {
		c := serve(t, keyboard(t, rememberingFile), true)
		c.stopAt(2)
		c.want(http.StatusConflict, "send", `{"text":"A"}`)
		return c
	}
	c := stoppedInLayer2()
	c.want(http.StatusOK, "send", `{"text":"A","resume":2}`)
	c.wantOnTV("A")

	c = stoppedInLayer2()
	c.tv.Reopen(device.Options{Layer: "2"})
	c.want(http.StatusOK, "send", `{"text":"a"}`)
	c.wantOnTV("a")
}

// serveWatched starts a remote whose observer sees the highlighted key, but not the text.
func serveWatched(t *testing.T, row string) caller {
	d := keyboard(t, "[[layer]]\nrows = ['"+row+"']")
	tv := phonetest.NewTV(t, d)
	link := tv.Link()
	link.Observer = tv.KeyObserver()
	return serveWith(t, tv, Settings{Token: "right", Link: link, Device: d})
}

// failAt makes the TV's press of that number fail, so that nobody knows whether it arrived.
func (c caller) failAt(failing int) {
	c.tv.BeforePress = func(press int) error {
		if press == failing {
			return errors.New("unplugged")
		}
		return nil
	}
}

func TestAnUnseenTextIsNotResumedAfterAPressInDoubt(t *testing.T) {
	c := serveWatched(t, "a b c d {submit}")
	c.failAt(3)
	if answer := c.want(http.StatusBadGateway, "send", `{"text":"ad"}`); strings.Contains(answer, `"resume"`) {
		t.Errorf("a failed press gives %s", answer)
	}
}

// Any text may be a password, even if the request does not say so.
func TestAStoppedSendDoesNotQuoteItsText(t *testing.T) {
	c := serveWatched(t, "ж b c ф {submit}")
	c.stopAt(2)
	var stopped report
	answer := c.want(http.StatusConflict, "send", `{"text":"жф"}`)
	if err := json.Unmarshal([]byte(answer), &stopped); err != nil || strings.Contains(stopped.Error, "ж") {
		t.Errorf("stopping gives %s, %v", answer, err)
	}
}

func TestResumingWhenOnlyTheKeyIsSeen(t *testing.T) {
	c := serveWatched(t, "a b c d {submit}")
	c.stopAt(2) // after the a
	var stopped report
	answer := c.want(http.StatusConflict, "send", `{"text":"ad"}`)
	if err := json.Unmarshal([]byte(answer), &stopped); err != nil || stopped.Resume == nil {
		t.Fatalf("stopping gives %s, %v", answer, err)
	}
	c.want(http.StatusOK, "send", fmt.Sprintf(`{"text":"ad","resume":%d}`, *stopped.Resume))
	c.wantOnTV("ad")
}

// A watched send looks for itself whether a press arrived, so it may not be told to skip that press.
func TestOnlyAnUnwatchedSendMaySkipAPressInDoubt(t *testing.T) {
	for _, watched := range []bool{false, true} {
		b := bookmark{}.stoppedAt(&send.Stopped{Resume: 3, InDoubt: true}, watched)
		if !b.allows(fingerprint{}, 3) || b.allows(fingerprint{}, 4) == watched {
			t.Errorf("watched is %t, and the bookmark is %+v", watched, b)
		}
	}
}
