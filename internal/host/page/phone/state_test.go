package phone

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/page/phone/phonetest"
	"github.com/joyspell/joyspell/internal/words"
)

func (c caller) view(route, body string) (view stateView) {
	c.t.Helper()
	if err := json.Unmarshal([]byte(c.want(http.StatusOK, route, body)), &view); err != nil {
		c.t.Fatal(err)
	}
	return view
}

func (c caller) state() stateView { return c.view("state", "") }

// settled returns the state once nothing is being pressed.
func (c caller) settled() stateView {
	for {
		if view := c.state(); view.Busy == "" {
			return view
		}
		time.Sleep(time.Millisecond)
	}
}

// actOn takes an action as a page that has drawn a state.
func (c caller) actOn(drawn stateView, a action) stateView {
	c.t.Helper()
	a.stamp = drawn.stamp
	body, _ := json.Marshal(a)
	return c.view("act", string(body))
}

func (c caller) act(a action) stateView { return c.actOn(c.state(), a) }

// start takes an action that must be accepted.
func (c caller) start(a action) {
	c.t.Helper()
	if refused := c.act(a).Refused; refused != "" {
		c.t.Fatalf("%s is refused: %s", a.Kind, refused)
	}
}

// do also waits for the action's presses.
func (c caller) do(a action) stateView {
	c.t.Helper()
	c.start(a)
	return c.settled()
}

func (c caller) refused(a action, want error) {
	c.t.Helper()
	if got := c.act(a).Refused; got != say(want, words.English) {
		c.t.Errorf("%s gives %q; want %q", a.Kind, got, want)
	}
}

func (c caller) press(button string) stateView { return c.do(action{Kind: "press", Button: button}) }

func sendOf(text string) action {
	return action{Kind: "send", ID: "one", sendRequest: sendRequest{Text: text}}
}

func resumeOf(text string) action {
	return action{Kind: "resume", ID: "two", sendRequest: sendRequest{Text: text}}
}

// stopped starts a send, and stops it during its nth press. It returns the states before and after the stop.
func (c caller) stopped(a action, n int) (during, after stateView) {
	c.t.Helper()
	hold := c.tv.Hold(n)
	c.start(a)
	<-hold.Reached
	during = c.state()
	c.start(action{Kind: "stop"})
	hold.Release()
	return during, c.settled()
}

func TestAStaleActionIsIgnored(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	during, after := c.stopped(sendOf("hello"), 3)
	otherRun := after
	otherRun.Run = "another"
	for _, drawn := range []stateView{during, otherRun} {
		for _, kind := range []string{"send", "resume", "press", "learn", "stop"} {
			a := sendOf("hello")
			a.Kind, a.Button, a.Cleared = kind, "ok", true
			got := c.actOn(drawn, a)
			if got.Refused != words.PageWasBehind.Error() || got.stamp != after.stamp {
				t.Errorf("%s gives %+v", kind, got)
			}
		}
	}
	if presses := c.tv.Presses(); presses != 3 {
		t.Errorf("the TV got %d presses", presses)
	}
}

func TestProgressDoesNotMakeStopStale(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	first, later := c.tv.Hold(1), c.tv.Hold(4)
	c.start(sendOf("hello"))
	<-first.Reached
	drawn := c.state()
	first.Release()
	<-later.Reached
	if got := c.actOn(drawn, action{Kind: "stop"}); got.Revision <= drawn.Revision || got.Refused != "" {
		t.Errorf("after revision %d, Stop gives %+v", drawn.Revision, got)
	}
	later.Release()
	if send := c.settled().Send; send.State != halted || send.Sent != 4 || send.Says != "" {
		t.Errorf("the send is %+v", send)
	}
}

func TestStartingOverNeedsAClearField(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	c.stopped(sendOf("hello"), 9)
	c.refused(sendOf("hello"), words.ClearTheFieldFirst)
	c.refused(sendOf("help"), words.ClearTheFieldFirst)

	if view := c.press("up"); view.Send != nil {
		t.Errorf("after the pad, the page is given %+v", view.Send)
	}
	c.refused(resumeOf("hello"), words.NotOnOffer)
	c.refused(sendOf("help"), words.ClearTheFieldFirst)

	c.tv.Reopen(device.Options{})
	cleared := sendOf("help")
	cleared.Cleared = true
	if view := c.do(cleared); view.MustClear || view.Send.State != sent {
		t.Errorf("the state is %+v", view)
	}
	c.wantOnTV("help")
}

func TestAShortcutIsNotAskedToClearTheField(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	c.stopped(sendOf("hello"), 9)
	c.tv.Reopen(device.Options{})
	c.want(http.StatusOK, "send", `{"text":"help"}`)
	c.wantOnTV("help")
}

func TestARefusedSendTakesAwayTheLastSuccess(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	if send := c.do(sendOf("a")).Send; send.ID != "one" || send.State != sent {
		t.Errorf("the send is %+v", send)
	}
	if view := c.act(sendOf("한")); view.Send != nil || view.Refused == "" {
		t.Errorf("the state is %+v", view)
	}
}

func TestAPasswordStaysSecret(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	wantOnlyDots := func(when string) {
		for _, route := range []string{"sending", "state"} {
			var answer struct {
				Left  int
				Frame map[string]json.RawMessage
				Send  json.RawMessage
			}
			_ = json.Unmarshal([]byte(c.want(http.StatusOK, route, "")), &answer)
			_ = json.Unmarshal(answer.Send, &answer) // the state has the same fields there
			held := string(answer.Frame["held"])
			if len(answer.Frame) != 1 || strings.Trim(held, `[]",•`) != "" || held == "[]" || answer.Left == 0 {
				t.Errorf("%s, %s has the frame %s and %d presses left", when, route, answer.Frame, answer.Left)
			}
		}
	}
	password := sendOf("1hunter2")
	password.Secret = true
	if _, after := c.stopped(password, 3); !after.Password {
		t.Error("a page that is reloaded is not told of the password")
	}
	wantOnlyDots("once stopped")

	hold := c.tv.Hold(10)
	c.start(resumeOf("1hunter2")) // which does not say that it is secret
	<-hold.Reached
	wantOnlyDots("once resumed")
	hold.Release()
	if c.settled().Password {
		t.Error("the next text is taken for a password")
	}
	c.wantOnTV("1hunter2")
}

func TestAPressInDoubt(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	c.failAt(1)
	if send := c.do(sendOf("2")).Send; !send.CanResume || !send.InDoubt {
		t.Fatalf("the send is %+v", send)
	}
	c.refused(resumeOf("3"), words.NothingToResume)
	c.tv.Reopen(device.Options{Start: "2"}) // it did arrive
	arrived := resumeOf("2")
	arrived.Arrived = true
	c.do(arrived)
	c.wantOnTV("2")

	// A password has no picture to compare the TV with.
	c = serve(t, builtin(t, "retroarch"), true)
	c.failAt(1)
	password := sendOf("2")
	password.Secret = true
	c.do(password)
	c.refused(resumeOf("2"), words.NotOnOffer)
}

func TestThePageCannotResumeASendThatHadFrom(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	c.stopAt(2)
	c.want(http.StatusConflict, "send", `{"text":"hello","from":"h"}`)
	c.refused(resumeOf("hello"), words.NotOnOffer)
}

func TestAStopWhilePlanningIsNoRefusal(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	a := sendOf("hello")
	a.stamp = c.state().stamp
	plan, _ := c.remote.accept(a, words.English)
	c.start(action{Kind: "stop"})
	err := plan()
	if view := c.settled(); err != nil || view.MustClear || c.tv.Presses() != 0 {
		t.Errorf("planning gives %v, and %d presses, and the state %+v", err, c.tv.Presses(), view)
	}
}

func TestClosingWaitsForThePress(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	hold := c.tv.Hold(1)
	c.start(sendOf("1"))
	<-hold.Reached
	time.AfterFunc(50*time.Millisecond, hold.Release)
	c.remote.Close()
	c.wantOnTV("1")
}

func TestEveryPhoneIsToldTheSendsDevice(t *testing.T) {
	tv := phonetest.NewTV(t, builtin(t, "netflix-tv"))
	c := serveWith(t, tv, Settings{Token: "right", Link: tv.Link(), Device: builtin(t, "retroarch")})
	if got := c.state().Screen; got.Device != "retroarch" || got.ID == "" {
		t.Errorf("at first the screen is %+v", got)
	}
	a := sendOf("dark")
	a.Device = "netflix-tv"
	if during, _ := c.stopped(a, 2); during.Screen != (screen{ID: "one", source: a.source}) {
		t.Errorf("the screen is %+v", during.Screen)
	}
	c.do(resumeOf("dark")) // which names no device
	c.wantOnTV("dark")
}

func TestOnlyTheComputerIsToldTheWholeCause(t *testing.T) {
	tv := phonetest.NewTV(t, builtin(t, "retroarch"))
	told := make(chan error, 3)
	tell := func(cause error) { told <- cause }
	c := serveWith(t, tv, Settings{Token: "right", Link: tv.Link(), Device: builtin(t, "retroarch"), Tell: tell})
	tv.Off.Store(true)

	failed := c.do(sendOf("a"))
	if failed.MustClear || failed.Send.Pressed || failed.Send.CanResume {
		t.Errorf("nothing was pressed, and the state is %+v, %+v", failed, failed.Send)
	}
	pad := c.act(action{Kind: "press", Button: "up"})
	lesson := c.answer(c.startLesson(seenKeys)).Lesson
	want := words.PlainCause(errors.New("any")).Error()
	for _, says := range []string{failed.Send.Says, pad.Refused, lesson.Trouble} {
		if says != want {
			t.Fatalf("the phone is told %q", says)
		}
		if cause := <-told; !strings.Contains(cause.Error(), "dial tcp") {
			t.Errorf("the computer is told %q", cause)
		}
	}

	tv.Off.Store(false)
	if trouble := c.answer(c.state()).Lesson.Trouble; trouble != "" {
		t.Errorf("the TV is on again, and the phone is told %q", trouble)
	}
}
