package phone

import (
	"net/http"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/page/phone/phonetest"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// serveWithText starts a remote for a TV that takes text, and shows Netflix.
func serveWithText(t *testing.T, settings Settings) caller {
	tv := phonetest.NewTV(t, builtin(t, "netflix-tv"))
	settings.Token, settings.Link = "right", tv.LinkWithText()
	return serveWith(t, tv, settings)
}

func (c caller) wantIn(answer, want string) {
	c.t.Helper()
	if !strings.Contains(answer, want) {
		c.t.Errorf("got %s; want %s", answer, want)
	}
}

func TestAShortcutSendsText(t *testing.T) {
	c := serveWithText(t, Settings{})
	c.wantIn(c.want(http.StatusOK, "send", `{"text":"Élite 2","direct":true}`), "Look at the screen")
	c.wantIn(c.want(http.StatusUnprocessableEntity, "send", `{"text":"x"}`), "device")
	for _, body := range []string{
		`"text":""`, `"text":"a\nb"`, "\"text\":\"caf\xe9\"", `"text":"a\ud800b"`,
		`"text":"ab","from":"a"`, `"text":"ab","resume":1`,
	} {
		c.want(http.StatusUnprocessableEntity, "send", `{"direct":true,`+body+`}`)
	}
	if got := c.tv.Texts(); got != "Élite 2⏎" {
		t.Errorf("the TV was sent %q", got)
	}

	arrowsOnly := serve(t, builtin(t, "netflix-tv"), true)
	c.wantIn(arrowsOnly.want(http.StatusUnprocessableEntity, "send", `{"text":"x","direct":true}`), "takes_no_text")
}

func TestFlagsAreTheDefaultsOfAShortcut(t *testing.T) {
	c := serveWithText(t, Settings{Direct: true, Loose: true, Options: device.Options{NoSubmit: true}})
	c.want(http.StatusOK, "send", `{"text":"É"}`)
	c.wantIn(c.want(http.StatusOK, "send", `{"text":"É","direct":false,"device":"netflix-tv"}`), `"loose_text":"e"`)
	c.wantOnTV("e")
	if got := c.tv.Texts(); got != "É" {
		t.Errorf("the TV was sent %q", got)
	}

}

func TestNoSubmitWithNoDeviceIsForEveryScreen(t *testing.T) {
	tv := phonetest.NewTV(t, builtin(t, "youtube-tv"))
	c := serveWith(t, tv, Settings{Token: "right", Link: tv.Link(), Options: device.Options{NoSubmit: true}})
	c.want(http.StatusOK, "send", `{"text":"A","device":"youtube-tv"}`)
	if tv.Screen().Submitted {
		t.Error("the text was submitted")
	}
}

func TestAPasswordIsNeverLoosened(t *testing.T) {
	c := serve(t, builtin(t, "netflix-tv"), true)
	c.wantIn(c.want(http.StatusUnprocessableEntity, "send", `{"text":"hunter-2"}`), `"loose_text":"hunter 2"`)
	for _, loose := range []string{"true", "false"} {
		answer := c.want(http.StatusUnprocessableEntity, "send", `{"text":"hunter-2","secret":true,"loose":`+loose+`}`)
		if strings.Contains(answer, "hunter") {
			t.Errorf("got %s", answer)
		}
	}
	view := c.act(action{Kind: "send", sendRequest: sendRequest{Text: "hunter-2", Secret: true}})
	if view.Refused == "" || view.LooseText != "" || c.tv.Presses() > 0 {
		t.Errorf("got %+v, and %d presses", view, c.tv.Presses())
	}
}

func TestArrowsMayFollowATextUnlessItBrokeOff(t *testing.T) {
	c := serveWithText(t, Settings{})
	direct := action{Kind: "send", sendRequest: sendRequest{Text: "a b", Direct: true}}
	before := c.state().Screen
	if view := c.do(direct); view.Send.State != sent || view.MustClear || view.Screen != before {
		t.Errorf("got %+v", view)
	}

	c.tv.BeforePress = func(press int) error {
		if press == 4 {
			return send.Refuse(words.TVHungUp)
		}
		return nil
	}
	if view := c.do(direct); !view.Send.Pressed || view.Send.CanResume || !view.MustClear {
		t.Errorf("got %+v, with %+v", view, view.Send)
	}
}
