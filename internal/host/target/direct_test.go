package target

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/target/targettest"
)

const awkwardText = `Jane+tv@x.com é/기 "%20?#&\ 😀..`

func TestEveryRemoteWithTextHasATypist(t *testing.T) {
	for _, scheme := range []string{"roku", "webos", "samsung", "kodi", "adb", "retroarch"} {
		target := targetAt(t, scheme+"://localhost", Settings{})
		if _, types := target.(drive.Typist); types != (target.Remote().Text != nil) {
			t.Errorf("%s is a typist: %t", scheme, types)
		}
	}
}

func TestRokuTakesText(t *testing.T) {
	roku := newWebStandIn(t, agree)
	tr := rokuTrial(t, roku)
	tr.text, tr.screen.NoSubmit = strings.Replace(awkwardText, "é", "e\u0301", 1), false
	if err := tr.sendDirect(t.Context()); err != nil {
		t.Fatal(err)
	}
	var field string
	for request := range strings.SplitSeq(strings.TrimPrefix(roku.requests(), rokuLookUp), ", ") {
		char, err := url.QueryUnescape(strings.TrimPrefix(request, "POST /keypress/Lit_")) // a + is a space
		if err != nil || len([]rune(char)) != 1 {
			t.Fatalf("%q is not one character: %v", request, err)
		}
		field += char
	}
	if field != awkwardText {
		t.Errorf("the field holds %q", field)
	}
}

func TestATextThatBreaksOffIsNotRetried(t *testing.T) {
	for failing, says := range map[int]string{1: "None of the text", 3: "Clear the field"} {
		roku := newWebStandIn(t, func(posts int, w http.ResponseWriter, _ *http.Request) {
			if posts == failing {
				w.WriteHeader(http.StatusForbidden)
			}
		})
		tr := rokuTrial(t, roku)
		tr.text = "abcde"
		wantStopped(t, tr.sendDirect(t.Context()), failing-1, false, says)
		if posts := strings.Count(roku.requests(), "POST"); posts != failing {
			t.Errorf("the requests were %s", roku.requests())
		}
	}
}

func TestTVsTakeText(t *testing.T) {
	forEachMake(t, func(t *testing.T, room *livingRoom) {
		room.trial.text = awkwardText
		for _, noSubmit := range []bool{true, false} {
			room.tv.SetField(targettest.Field{Text: "old "})
			room.trial.screen.NoSubmit = noSubmit
			if err := room.trial.sendDirect(t.Context()); err != nil {
				t.Fatal(err)
			}
			want := targettest.Field{Text: "old " + awkwardText, Submitted: !noSubmit}
			if room.trial.link.Target.Remote().Text.Replaces {
				want.Text = awkwardText
			}
			if got := room.tv.Record(); got.Field != want || got.Presses != nil {
				t.Errorf("got %+v; want %+v", got, want)
			}
		}
	})
}

// An app's own keyboard must be left as it was, so that arrows can follow.
func TestAnIgnoredTextPressesNothing(t *testing.T) {
	forEachMake(t, func(t *testing.T, room *livingRoom) {
		room.tv.SetField(targettest.Field{Ignores: true})
		room.trial.screen.NoSubmit = false
		if err := room.trial.sendDirect(t.Context()); err != nil {
			t.Fatal(err)
		}
		room.want(t, 1, 0)
	})
}

func TestLGRefusesText(t *testing.T) {
	room := newLivingRoom(t, "webos", true)
	room.trial.screen.NoSubmit = false
	room.tv.SetField(targettest.Field{Closed: true})
	wantStopped(t, room.trial.sendDirect(t.Context()), 0, false, "no keyboard")

	room.tv.SetField(targettest.Field{})
	room.tv.SetTrouble("ime/sendEnterKey: 500 Application error")
	wantStopped(t, room.trial.sendDirect(t.Context()), 0, true, "may have arrived")

	room.tv.SetTrouble("ime/insertText: 500 cannot insert " + token)
	room.trial.link.Target.(*webOS).tv.settings.Secret = true
	wantStopped(t, room.trial.sendDirect(t.Context()), 0, false, "None of the text")
}

func TestSamsungIsSlowToRefuseText(t *testing.T) {
	room := newLivingRoom(t, "samsung", true)
	room.trial.wantSent(t)
	room.tv.Revoke()
	room.tv.SetTrouble(targettest.ExpiredOnPress)
	room.trial.link.Target.(*samsung).patience = time.Minute // however slow the machine is
	if err := room.trial.sendDirect(t.Context()); err == nil || !strings.Contains(err.Error(), "may have expired") {
		t.Errorf("got %v", err)
	}
}
