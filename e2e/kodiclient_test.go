package e2e

import (
	"encoding/hex"
	"encoding/json"
	"net"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

const (
	kodiAddress = "127.0.0.1:9090"
	kodiTarget  = "kodi://" + kodiAddress

	// Layouts, as Kodi's settings name them.
	kodiEnglish = "English QWERTY"
	kodiKorean  = "Korean ㄱㄴㄷ"
)

// What Kodi can be asked about its screen.
const (
	kodiWindow  = "Window.Property(xmlfile)"
	kodiFocus   = "System.CurrentControlID"
	kodiText    = "Control.GetLabel(312).index(1)"
	kodiShift   = "Control.GetLabel(302)"
	kodiCaps    = "Control.GetLabel(303)"
	kodiSymbols = "Control.GetLabel(304)"
)

// A kodi is one test's connection to the shared Kodi. Such tests cannot run in parallel.
type kodi struct {
	t        *testing.T
	command  string // the path of joyspell
	conn     net.Conn
	messages *json.Decoder
	calls    int

	asking bool        // whether the add-on has a keyboard open
	answer *kodiAnswer // the add-on's last answer
}

type kodiAnswer struct {
	Confirmed bool
	Text      string
}

type kodiParams struct {
	Action  string   `json:"action,omitempty"`
	Labels  []string `json:"labels,omitempty"`
	Setting string   `json:"setting,omitempty"`
	Value   []string `json:"value,omitempty"`
	AddonID string   `json:"addonid,omitempty"`
	Params  []string `json:"params,omitempty"`
}

// useKodi connects to Kodi, and starts it if no test has yet.
func useKodi(t *testing.T) *kodi {
	fresh := sharedKodi == nil
	if fresh {
		startKodi(t)
	}
	k := &kodi{t: t, command: testenv.Build(t)}
	k.await("Kodi to listen", func() bool {
		var err error
		k.conn, err = net.Dial("tcp", kodiAddress)
		return err == nil
	})
	k.messages = json.NewDecoder(k.conn)
	t.Cleanup(func() {
		defer k.conn.Close()
		k.cancel()
	})
	if fresh {
		k.enableAddon()
	}
	return k
}

// enableAddon answers the question that Kodi asks about an add-on that it has not seen before.
func (k *kodi) enableAddon() {
	k.await("the question about the add-on", func() bool { return k.shows("DialogConfirm.xml") })
	k.await("its No button", func() bool { return k.label(kodiFocus) == "10" })
	k.press("left")
	k.await("its Yes button", func() bool { return k.label(kodiFocus) == "11" })
	k.press("select")
	k.await("the home screen", func() bool { return k.shows("Home.xml") })
}

// open opens a keyboard that holds a text, in the plain mode and with the focus on OK.
func (k *kodi) open(layout, text string) {
	k.t.Helper()
	k.reopen(layout, text)
	if k.isOn(kodiShift) {
		k.press("shift")
	}
	switch {
	case k.isOn(kodiSymbols):
		k.press("symbols")
	case k.isOn(kodiCaps):
		k.press("symbols", "symbols") // no action turns Caps off, but leaving Symbols does
	}
	k.await("the plain mode", func() bool { return !k.isOn(kodiShift) && !k.isOn(kodiCaps) && !k.isOn(kodiSymbols) })
}

// reopen is open, but leaves the mode as the last keyboard left it.
func (k *kodi) reopen(layout, text string) {
	k.t.Helper()
	k.cancel()
	k.call("Settings.SetSettingValue", kodiParams{Setting: "locale.keyboardlayouts", Value: []string{layout}})
	k.asking, k.answer = true, nil
	argument := "x" + hex.EncodeToString([]byte(text))
	k.call("Addons.ExecuteAddon", kodiParams{AddonID: "script.joyspell", Params: []string{argument}})
	k.await("the keyboard", func() bool { return k.shows("DialogKeyboard.xml") && k.label(kodiFocus) == "300" })
}

// submitted waits for the keyboard to close, and returns the text that Kodi handed over.
func (k *kodi) submitted() string {
	k.t.Helper()
	k.awaitClosed()
	if !k.answer.Confirmed {
		k.t.Fatal("the keyboard was cancelled")
	}
	return k.answer.Text
}

// cancel closes the keyboard, if it is open.
func (k *kodi) cancel() {
	k.t.Helper()
	if !k.asking {
		return
	}
	if k.shows("DialogKeyboard.xml") {
		k.press("previousmenu")
	}
	k.awaitClosed()
}

func (k *kodi) awaitClosed() {
	k.t.Helper()
	k.await("the keyboard to close", func() bool { return !k.shows("DialogKeyboard.xml") && k.answer != nil })
	k.asking = false
}

// press does Kodi's own actions, such as "up", "select" and "shift".
func (k *kodi) press(actions ...string) {
	k.t.Helper()
	for _, action := range actions {
		k.call("Input.ExecuteAction", kodiParams{Action: action})
		if action == "symbols" {
			k.awaitFrame() // which moves the focus off a key that is now hidden
		}
	}
}

// awaitFrame returns once Kodi has drawn a frame. It answers a question about
// labels between frames, and may answer the first before it does what is queued.
func (k *kodi) awaitFrame() {
	for range 3 {
		k.label(kodiFocus)
	}
}

// joyspell runs the command to its end, and returns all that it printed.
func (k *kodi) joyspell(stdin string, args ...string) string {
	k.t.Helper()
	cmd := exec.CommandContext(k.t.Context(), k.command, args...)
	cmd.Env, cmd.Stdin = []string{"HOME=" + k.t.TempDir()}, strings.NewReader(stdin)
	out, err := cmd.CombinedOutput()
	if err != nil {
		k.t.Fatalf("joyspell %q: %v\n%s", args, err, out)
	}
	return string(out)
}

func (k *kodi) shows(window string) bool { return strings.HasSuffix(k.label(kodiWindow), window) }
func (k *kodi) isOn(mode string) bool    { return strings.Contains(k.label(mode), "*") }

// label returns one of Kodi's info labels.
func (k *kodi) label(name string) string {
	k.t.Helper()
	var labels map[string]string
	if err := json.Unmarshal(k.call("XBMC.GetInfoLabels", kodiParams{Labels: []string{name}}), &labels); err != nil {
		k.t.Fatal(err)
	}
	return labels[name]
}

// call returns a method's result, and notes the add-on's answer if that comes first.
func (k *kodi) call(method string, params kodiParams) json.RawMessage {
	k.t.Helper()
	k.calls++
	request := struct {
		Version string     `json:"jsonrpc"`
		ID      int        `json:"id"`
		Method  string     `json:"method"`
		Params  kodiParams `json:"params"`
	}{"2.0", k.calls, method, params}
	err := json.NewEncoder(k.conn).Encode(request)
	for err == nil {
		var message struct {
			ID            int
			Method        string
			Params        struct{ Data json.RawMessage }
			Result, Error json.RawMessage
		}
		switch err = k.messages.Decode(&message); {
		case message.Error != nil:
			k.t.Fatalf("%s: %s", method, message.Error)
		case message.ID == request.ID:
			return message.Result
		case message.Method == "Other.closed":
			err = json.Unmarshal(message.Params.Data, &k.answer)
		}
	}
	k.t.Fatalf("%s: %v\n%s", method, err, sharedKodi.log())
	return nil
}

// await polls until something has happened in Kodi, and fails the test if it takes too long.
func (k *kodi) await(what string, happened func() bool) {
	k.t.Helper()
	for limit := time.Now().Add(time.Minute); !happened(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(limit) {
			k.t.Fatalf("gave up waiting for %s\n%s", what, sharedKodi.log())
		}
	}
}
