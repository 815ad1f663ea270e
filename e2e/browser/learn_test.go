package browser

import (
	"fmt"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
)

const (
	seenKeys    = "[[layer]]\nrows = ['a b c d', 'e f g h', 'i j k {submit}']\n"
	hiddenRules = "start = 'f'\nedges.horizontal = 'wrap'\n"
)

// atNewScreen returns a user who has chosen a draft of the TV's keys, and opened Learn.
func atNewScreen(t *testing.T, shown, draft string) *user {
	u := newHome(t, mustParse(t, "hidden", shown), mustParse(t, "keys.toml", draft)).scan()
	u.isOn("keys.toml")
	u.openTab("learn")
	return u
}

// question waits for the lesson to need its user, and returns the words that number the question.
// At the end of the lesson it returns "".
func (u *user) question() string {
	u.Helper()
	u.until(element("#learn-asks") + `?.textContent.match(/\?$|[Ll]earnt/) && ` + element("#stage") + `.ariaBusy === 'false'`)
	return u.eval(element("#learn-advice") + ".textContent")
}

func (u *user) startLesson() {
	u.Helper()
	u.tap("#learn-start")
	u.sees("#learn-advice", "question 1")
	u.question()
}

func (u *user) shows(selector string) bool {
	return u.eval(element(selector)+"?.checkVisibility()") == "true"
}

// tapAnswer answers the question as the TV shows it. It taps only what the page has drawn.
func (u *user) tapAnswer() {
	u.Helper()
	screen := u.home.tv.Screen()
	key := fmt.Sprintf(`[data-cell="%d"]`, screen.Cursor)
	switch {
	case u.shows("#learn-agree"):
		u.tap("#learn-agree")
	case u.shows("#learn-layers button"):
		u.tap(fmt.Sprintf("#learn-layers :nth-child(%d)", screen.Rules.Keyboard.Cells[screen.Cursor].Layer+1))
	case u.shows(key):
		u.tap(key)
	default:
		u.tap("#learn-otherKeys")
	}
}

// answer answers the question, and returns the next.
func (u *user) answer() string {
	u.Helper()
	asked := u.question()
	u.tapAnswer()
	u.until(element("#learn-advice") + ".textContent !== " + quote(asked))
	return u.question()
}

// sendAfterLearning goes on from a lesson's result.
func (u *user) sendAfterLearning(text string) {
	u.Helper()
	u.inView("#learn-send")
	u.tap("#learn-send")
	u.settled()
	u.set("#send-text", text)
	u.tap("#send-start")
	u.sees("#send-status", "Have you cleared")
	u.home.tv.Reopen(device.Options{})
	u.tap("#send-cleared")
	u.sees("#send-status.good", "sent ")
	u.home.wantOnTV(text)
}

func TestPhoneDescribesLearnsAndSends(t *testing.T) {
	u := newHome(t, mustParse(t, "hidden", hiddenRules+seenKeys), nil).scan()
	u.isOn("youtube-tv")
	u.openTab("learn")
	u.tap("#learn-describe")
	u.tap("#template-blank")
	u.settled()
	u.set("#rows", "a b c d\ne f g h\ni j k submit")
	u.set("#vertical", "wrap") // wrong guesses, which Learn must not keep
	u.tap("#key-0-1")
	u.tap("#start-here")
	u.tap("#learn-it")
	u.settled()
	u.startLesson()
	u.answer()

	// A reload loses nothing, even while buttons are being pressed.
	hold, before := u.home.tv.Hold(1), u.home.tv.Presses()
	for u.home.tv.Presses() == before {
		asked := u.question()
		u.tapAnswer()
		u.eventually("the lesson goes on", func() bool {
			isAsking := u.eval(element("#learn-asks")+`.textContent.endsWith('?')`) == "true"
			return u.home.tv.Presses() > before || (isAsking && u.question() != asked)
		})
	}
	u.reload()
	u.sees("#learn-asks", "Pressing")
	hold.Release()
	for u.answer() != "" {
		continue
	}
	u.isOn("my-device-learnt.toml")
	u.shoot("learnt")
	u.sendAfterLearning("hadjibk")

	// The next screen is a new lesson.
	u.openTab("describe")
	u.tap("#template-grid")
	u.tap("#learn-it")
	u.sees("#learn-asks", "you tap the key")
	u.hides("#learn-notes, #learn-send")
}

func TestLearnFitsAThumb(t *testing.T) {
	for _, name := range []string{"qwerty", "grid", "kodi"} {
		t.Run(name, func(t *testing.T) {
			u := newHome(t, mustParse(t, "hidden", seenKeys), builtin(t, "kodi")).scan()
			u.home.tv.Deaf.Store(true)
			u.isOn("kodi")
			u.openTab("describe")
			if name != "kodi" {
				u.tap("#template-" + name)
				u.settled()
			}
			u.eval("scrollTo(0, 0)")
			u.inView("#learn-it")
			u.shoot("describe-" + name)
			u.tap("#learn-it")
			u.settled()
			u.inView("#learn-start, .keys")
			u.startLesson()
			for u.answer(); !u.shows(".key"); {
				u.answer()
			}
			u.shoot("learn-" + name)

			u.inView("#learn-asks, #learn-cancel, .keys")
			u.fitsAndHasNames()
			u.is(elements(".key, #learn button")+`.filter((e) => e.checkVisibility()).filter((e) => {
				const { width, height } = e.getBoundingClientRect();
				const label = parseFloat(getComputedStyle(e.firstElementChild ?? e).fontSize);
				return width < 24 || height < 44 || label < (e.matches('.key:not(.token)') ? 20 : 12);
			}).map((e) => e.textContent)`, "")
		})
	}
}

func TestPhoneLetsJoyspellLook(t *testing.T) {
	h := newHome(t, mustParse(t, "hidden", hiddenRules+seenKeys), mustParse(t, "keys.toml", seenKeys))
	h.settings.Link.Observer = h.tv.KeyObserver()
	h.startJoyspell()
	u := h.scan()
	u.isOn("keys.toml")
	u.openTab("learn")
	u.startLesson()
	u.tap("#learn-look")
	u.sees("#learn-asks.good", "Learnt")
	u.sendAfterLearning("hadjibk")
}

func TestALessonThatIsStoppedEarlySaysSo(t *testing.T) {
	u := atNewScreen(t, hiddenRules+seenKeys, seenKeys)
	u.startLesson()
	u.answer()
	u.answer()
	u.tap("#learn-keep")
	u.sees("#learn-asks:not(.good)", "Some of the moves")
	u.isOn("keys-learnt.toml")
	u.sees("#learn-start", "Learn more")
}

func TestLearnAsksWhetherTheTVShowsCapitals(t *testing.T) {
	const keys = "[[layer]]\nname = 'main'\nrows = ['h i {layer:shift} {submit}']\n" +
		"[[layer]]\nname = 'shift'\nrows = ['H I {layer:main} {submit}']\n"
	u := atNewScreen(t, keys+"after-typing = 'main'\n", keys)
	u.startLesson()

	// What the user says of the layer holds for one state only.
	if u.shows("#learn-otherKeys") {
		u.tap("#learn-otherKeys")
	}
	u.tap("#learn-layers :nth-child(2)")
	u.sees(".key", "H")
	u.press("left") // which stops at the edge
	u.is(elements(".key")+".some((e) => e.textContent === 'H')", "false")

	asked := false
	for u.answer() != "" {
		if u.shows("#learn-layers button") {
			asked = true
			u.sees("#learn-asks", "Do they show capitals now?")
			u.is(elements("#learn-layers button")+".map((e) => e.textContent)", "Small letters: h i,Capitals: H I")
			u.is(elements(".key")+".length", "0")
			u.shoot("capitals")
		}
	}
	if !asked {
		t.Error("the lesson never asked")
	}
	u.sendAfterLearning("HIh")
}

func TestALessonsResultCanBeFetchedAgain(t *testing.T) {
	u := atNewScreen(t, hiddenRules+seenKeys, seenKeys)
	u.startLesson()
	u.serverGone.Store(true)

	// Which request is the last is not known, so every answer is lost.
	for asked := u.question(); asked != ""; asked = u.question() {
		u.home.offlineAfterNext.Store(true)
		u.tapAnswer()
		u.sees("#learn .trouble", "No answer")
		u.home.offline.Store(false)
		u.until(element("#learn-advice") + ".textContent !== " + quote(asked))
	}
	u.isOn("keys-learnt.toml")
	notes := u.eval(element("#learn-notes") + ".textContent")
	if notes == "" {
		t.Error("the lesson has no notes")
	}

	second := u.home.scan()
	second.isOn("keys-learnt.toml")
	second.openTab("learn")
	second.reload()
	second.sees("#learn-asks.good", "saved as keys-learnt.toml")
	second.sees("#learn-notes", notes)
	second.sendAfterLearning("hadjibk")
}

func TestALessonKeepsItsDeviceUntilItIsCancelled(t *testing.T) {
	u := atNewScreen(t, hiddenRules+seenKeys, seenKeys)
	u.startLesson()
	u.answer()
	u.openTab("send")
	u.sees("#send-status", "A lesson is in progress")
	u.set("#device", "kodi")
	u.openTab("learn")
	u.sees("#learn-advice", "keys.toml")
	u.is(elements(".key")+".length", "12")

	u.eval(`window.confirm = () => { window.asked = true; return false; }`)
	u.tap("#learn-cancel")
	u.until(`window.asked`)
	u.answer()
	u.eval(`window.confirm = () => true`)
	u.tap("#learn-cancel")
	u.sees("#learn-asks", "you tap the key")
	u.until(elements(".key") + ".length > 12")

	u.set("#device", "keys.toml")
	u.settled()
	u.startLesson()
	u.openTab("send")
	u.tap("#send-cancelLesson")
	u.sees("#send-status", "Steer to the field")
}

func TestALessonThatFailsIsNoSuccess(t *testing.T) {
	u := atNewScreen(t, seenKeys, seenKeys)
	u.home.tv.Deaf.Store(true)
	u.startLesson()
	for u.answer() != "" {
		continue
	}
	u.sees("#learn-asks:not(.good)", "was not learnt")
	u.until(element("#learn-trouble") + ".textContent")
	u.hides("#learn-send.primary")
	u.isOn("keys.toml")
	u.needsNoCommandLine()
	u.shoot("not-learnt")
}
