package phone

import (
	"net/http"
	"reflect"
	"slices"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/page/phone/phonetest"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/words"
)

const (
	seenKeys    = "[[layer]]\nrows = ['a b c d', 'e f g h', 'i j k {submit}']\n"
	hiddenRules = "start = 'f'\nedges.horizontal = 'wrap'\n"
)

func (c caller) startLesson(keys string) stateView {
	c.t.Helper()
	a := action{Kind: "learn", ID: "lesson"}
	a.Device, a.DeviceFile = "den.toml", keyboardHead+keys
	return c.do(a)
}

// answerTo does as a step says, and returns what someone who looks at the TV would answer.
func (c caller) answerTo(view stateView) action {
	if view.Revision > 10_000 {
		c.t.Fatalf("the lesson does not end: %+v", view.Lesson.Step)
	}
	switch view.Lesson.Step.Kind {
	case learn.Consent:
		return action{Kind: "agree"}
	case learn.Open:
		c.tv.Reopen(device.Options{})
	}
	return action{Kind: "tap", Cell: c.tv.Screen().Cursor}
}

func (c caller) answer(view stateView) stateView {
	c.t.Helper()
	return c.do(c.answerTo(view))
}

func (c caller) answerAll(view stateView) stateView {
	c.t.Helper()
	for view.Lesson.Step != nil {
		view = c.answer(view)
	}
	return view
}

// answerUntilHeld answers until the lesson is in the middle of a press.
func (c caller) answerUntilHeld(view stateView) *phonetest.Hold {
	hold, before := c.tv.Hold(1), c.tv.Presses()
	for ; c.tv.Presses() == before; view = c.state() {
		if view.Busy == "" {
			c.start(c.answerTo(view))
		}
	}
	return hold
}

// wantLearnt sends a text with the state's screen, as the page would after a lesson.
func (c caller) wantLearnt(text string) {
	c.t.Helper()
	a := sendOf(text)
	a.source = c.state().Screen.source
	c.refused(a, words.ClearTheFieldFirst)
	c.tv.Reopen(device.Options{})
	a.Cleared = true
	c.do(a)
	c.wantOnTV(text)
}

func TestLearnByTapping(t *testing.T) {
	c := serve(t, keyboard(t, hiddenRules+seenKeys), false)
	view := c.startLesson(seenKeys)
	for view.Lesson.Step != nil {
		tap, drawn := c.answerTo(view), view
		view = c.do(tap)
		if again := c.actOn(drawn, tap); again.stamp != view.stamp {
			t.Fatal("a tap that was sent twice counted twice")
		}
	}
	result := view.Lesson.Result
	if result.Device != "den-learnt.toml" || len(result.Notes) == 0 || view.Lesson.Trouble != "" {
		t.Errorf("the lesson is %+v, with %+v", view.Lesson, result)
	}
	c.wantLearnt("hadji")
	if again := c.state().Lesson.Result; !reflect.DeepEqual(again, result) {
		t.Errorf("fetched again, the result is %+v", again)
	}
}

func TestLearnByLooking(t *testing.T) {
	tv := phonetest.NewTV(t, keyboard(t, hiddenRules+seenKeys))
	link := tv.Link()
	link.Observer = tv.KeyObserver()
	c := serveWith(t, tv, Settings{Token: "right", Link: link})
	c.startLesson(seenKeys)
	if view := c.do(action{Kind: "look"}); view.Lesson.Result == nil {
		t.Fatalf("the lesson waits at %+v", view.Lesson.Step)
	}
	c.wantLearnt("hadji")
}

func TestALessonRefusesWhatIsNoAnswer(t *testing.T) {
	c := serve(t, keyboard(t, hiddenRules+seenKeys), true)
	c.refused(action{Kind: "cancel"}, words.NotOnOffer)
	c.startLesson(seenKeys)
	for _, a := range []action{
		{Kind: "tap", Cell: -1}, {Kind: "tap", Cell: 12}, {Kind: "undo"}, {Kind: "look"}, {Kind: "learn"}, sendOf("a"),
	} {
		c.refused(a, words.LessonIsOpen)
	}
}

// wantDisturbed checks that the lesson knows that the cursor has moved, so that to tell it again changes nothing.
func (c caller) wantDisturbed() {
	c.t.Helper()
	c.remote.mu.Lock()
	defer c.remote.mu.Unlock()
	session := c.remote.lesson.session
	before := session.Step()
	session.Disturb()
	if after := session.Step(); !reflect.DeepEqual(before, after) {
		c.t.Errorf("the lesson was not told: its step is %+v, and not %+v", before, after)
	}
}

func TestOnlyTheLessonsOwnPressesAreLearnt(t *testing.T) {
	for name, disturb := range map[string]func(caller){
		"the pad": func(c caller) { c.press("right") },
		"a send": func(c caller) {
			c.stopAt(c.tv.Presses() + 1) // before its OK, which might be on the submit key
			c.want(http.StatusConflict, "send", `{"text":"g"}`)
		},
		"a press that fails": func(c caller) {
			c.failAt(c.tv.Presses() + 1)
			c.answerUntilHeld(c.state()).Release()
			c.settled()
		},
		"a TV that is off": func(c caller) {
			c.remote.connection.close()
			c.tv.Off.Store(true)
			c.answer(c.state())
			c.tv.Off.Store(false)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := serve(t, keyboard(t, hiddenRules+seenKeys), true)
			view := c.answer(c.startLesson(seenKeys))
			for taps := 1; view.Lesson.Step != nil; taps++ {
				if taps == 2 || taps == 4 {
					disturb(c)
					c.wantDisturbed()
				}
				view = c.answer(c.state())
			}
			c.wantLearnt("hadjibkecgf")
		})
	}
}

func TestEndingALessonInTheMiddleOfAPress(t *testing.T) {
	for _, kind := range []string{"cancel", "keep"} {
		c := serve(t, keyboard(t, hiddenRules+seenKeys), true)
		hold := c.answerUntilHeld(c.startLesson(seenKeys))
		c.refused(action{Kind: "tap"}, words.RemoteIsBusy)
		c.start(action{Kind: kind})
		hold.Release()
		view := c.settled()
		kept := view.Lesson != nil && view.Lesson.Result != nil && !view.Lesson.Result.Complete
		if (kind == "keep") != kept || (kind == "cancel") != (view.Lesson == nil) || c.tv.Presses() != 1 {
			t.Errorf("%s leaves %+v, after %d presses", kind, view.Lesson, c.tv.Presses())
		}
	}
}

func TestAShortcutsStopLeavesALessonAlone(t *testing.T) {
	c := serve(t, keyboard(t, hiddenRules+seenKeys), true)
	hold := c.answerUntilHeld(c.startLesson(seenKeys))
	answered := c.state().Lesson.Step.Answered
	c.want(http.StatusOK, "stop", "{}")
	hold.Release()
	if step := c.settled().Lesson.Step; step.Answered != answered {
		t.Errorf("after %d answers, the step is %+v", answered, step)
	}
}

func TestASendIsNotDrawnOnADeviceLearntSince(t *testing.T) {
	r := &Remote{state: state{lesson: &lesson{id: "lesson"}, send: &sending{}}}
	r.finishLesson(&learn.Result{File: "file"}, nil)
	if r.send != nil || r.screen.ID != "lesson" {
		t.Errorf("the send is %+v, and the screen %+v", r.send, r.screen)
	}
}

func TestAResultWithTroubleIsNoSuccess(t *testing.T) {
	trouble, other := words.Verbatim("trouble"), words.Verbatim("a note")
	r := &Remote{state: state{lesson: &lesson{id: "lesson"}}}
	r.finishLesson(&learn.Result{File: "file", Trouble: trouble, Warnings: []words.Message{trouble, other}}, nil)
	view := r.lesson.view(words.English)
	if view.Trouble != "trouble" || !slices.Equal(view.Result.Notes, []string{"a note"}) || r.screen != (screen{}) {
		t.Errorf("the lesson is %+v, with %+v, and the screen is %+v", view, view.Result, r.screen)
	}
}
