package phone

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/page/phone/phonetest"
	"github.com/joyspell/joyspell/internal/learn"
)

const (
	seenKeys    = "[[layer]]\nrows = ['a b c d', 'e f g h', 'i j k {submit}']\n"
	hiddenRules = "start = 'f'\nedges.horizontal = 'wrap'\n"
)

func (c caller) learn(request learnRequest) (view lessonView) {
	c.t.Helper()
	body, _ := json.Marshal(request)
	answer := c.want(http.StatusOK, "learn", string(body))
	if err := json.Unmarshal([]byte(answer), &view); err != nil || c.t.Failed() {
		c.t.Fatal(err)
	}
	return view
}

func (c caller) startLesson() lessonView {
	return c.learn(learnRequest{Action: "start", source: source{DeviceFile: keyboardHead + seenKeys}})
}

func (c caller) tapFor(view lessonView) learnRequest {
	return learnRequest{Action: "tap", Cell: c.tv.Screen().Cursor, Question: view.Question}
}

func TestLearnByTapping(t *testing.T) {
	c := serve(t, keyboard(t, hiddenRules+seenKeys), false)
	view := c.startLesson()
	for view.Kind != learn.Done {
		tap := c.tapFor(view)
		view = c.learn(tap)
		if again := c.learn(tap); again.Question != view.Question {
			t.Fatal("a tap that was sent twice counted twice")
		}
	}
	learnt := c.learn(learnRequest{Action: "finish"}).File

	c.tv.Reopen(device.Options{})
	body, _ := json.Marshal(sendRequest{source: source{DeviceFile: learnt}, Text: "hadji"})
	c.want(http.StatusOK, "send", string(body))
	c.wantOnTV("hadji")
}

func TestOnlyTheLessonsOwnPressesAreLearnt(t *testing.T) {
	for name, disturb := range map[string]func(caller, lessonView){
		"the pad": func(c caller, _ lessonView) { c.want(http.StatusOK, "press", `{"button":"right"}`) },
		"a send": func(c caller, _ lessonView) {
			c.want(http.StatusOK, "send", `{"text":"g"}`) // one step right of the start
		},
		"a press that fails": func(c caller, view lessonView) {
			c.tv.BeforePress = func(int) error { return errors.New("unplugged") }
			body, _ := json.Marshal(c.tapFor(view))
			c.want(http.StatusBadGateway, "learn", string(body))
			c.tv.BeforePress = nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tv := phonetest.NewTV(t, keyboard(t, hiddenRules+seenKeys))
			c := serveWith(t, tv, Settings{
				Token:   "right",
				Link:    tv.Link(),
				Device:  tv.Screen().Rules.Device,
				Options: device.Options{NoSubmit: true},
			})
			view := c.startLesson()
			for taps := 0; view.Kind != learn.Done; taps++ {
				if taps > 1 && taps < 10 && taps%3 == 0 {
					disturb(c, view)
					view = c.learn(learnRequest{Action: "show"})
				}
				view = c.learn(c.tapFor(view))
			}
			learnt := c.learn(learnRequest{Action: "finish"}).File
			if strings.Contains(learnt, "move =") || !strings.Contains(learnt, `horizontal = "wrap"`) {
				t.Errorf("a regular keyboard is learnt as\n%s", learnt)
			}
		})
	}
}
