package phone

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/host/page/phone/phonetest"
	"github.com/joyspell/joyspell/internal/words"
)

// A caller asks a remote that drives a simulated TV.
type caller struct {
	t      *testing.T
	url    string
	token  string
	tv     *phonetest.TV
	remote *Remote
}

// serve starts a remote for a TV that shows a device, which the command line names if told.
func serve(t *testing.T, d *device.Device, told bool) caller {
	tv := phonetest.NewTV(t, d)
	settings := Settings{Token: "right", Link: tv.Link()}
	if told {
		settings.Device = d
	}
	return serveWith(t, tv, settings)
}

func serveWith(t *testing.T, tv *phonetest.TV, settings Settings) caller {
	settings.Keys.Delay = new(time.Duration(0))
	r, err := New(t.Context(), settings)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(page.Handler(r.PageOptions("")))
	t.Cleanup(r.Close)
	t.Cleanup(server.Close)
	return caller{t, server.URL, "right", tv, r}
}

func keyboard(t *testing.T, file string) *device.Device {
	d, err := devicefile.Parse("tv", []byte(keyboardHead+file))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

const keyboardHead = "format = 1\nkind = 'keyboard'\n"

// rememberingFile is a keyboard that opens in the layer that it was left in.
const rememberingFile = "remembers-layer = true\n" +
	"[[layer]]\nrows = ['a {next} {submit}']\n[[layer]]\nrows = ['A {next} {submit}']"

func builtin(t *testing.T, name string) *device.Device {
	d, err := devicefile.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// try posts a body, or with none gets the route.
func (c caller) try(ctx context.Context, route, body string) (status int, answer string, err error) {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	req, err := http.NewRequestWithContext(ctx, method, c.url+"/api/"+route, strings.NewReader(body))
	if err != nil {
		return 0, "", err
	}
	req.Header.Set("Authorization", "Bearer "+c.token)
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return 0, "", err
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(resp.Body)
	return resp.StatusCode, string(data), err
}

func (c caller) want(wantStatus int, route, body string) string {
	c.t.Helper()
	status, answer, err := c.try(c.t.Context(), route, body)
	if err != nil || status != wantStatus {
		c.t.Errorf("%s %s: got %d %s, %v; want %d", route, body, status, answer, err, wantStatus)
	}
	return answer
}

func (c caller) wantOnTV(text string) {
	c.t.Helper()
	if got := c.tv.Screen().Text(); got != text {
		c.t.Errorf("the TV shows %q; want %q", got, text)
	}
}

func TestEveryRouteNeedsTheToken(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	for _, c.token = range []string{"", "wrong", "righ", "rights"} {
		for _, route := range []string{"send", "act", "stop", "plan", "export", "nothing"} {
			c.want(http.StatusUnauthorized, route, `{"text":"a"}`)
		}
		for _, route := range []string{"state", "sending", "devices"} {
			c.want(http.StatusUnauthorized, route, "")
		}
	}
	c.wantOnTV("")
}

func TestSend(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	c.want(http.StatusUnprocessableEntity, "send", `{"text":"한"}`)
	c.want(http.StatusUnprocessableEntity, "send", `{"text":""}`)
	c.want(http.StatusUnprocessableEntity, "send", `{"text":"a","device":"phone_test.go"}`) // no path is opened
	c.want(http.StatusBadRequest, "send", `{"text":"a","to":"roku://127.0.0.1"}`)
	c.want(http.StatusBadRequest, "send", `{"text":"a","exec":"true {key}"}`)
	c.wantOnTV("")

	c.want(http.StatusOK, "send", `{"text":"Zq7!"}`)
	c.wantOnTV("Zq7!")
	status := c.want(http.StatusOK, "sending", "")
	if !strings.Contains(status, `"sent"`) || strings.Contains(status, "Z") {
		t.Errorf("afterwards the status is %s", status)
	}
}

func TestASendThatIsStoppedBeforeItIsPlanned(t *testing.T) {
	d := builtin(t, "kodi")
	stopped, stop := context.WithCancel(t.Context())
	r, err := New(stopped, Settings{Token: "right", Link: phonetest.NewTV(t, d).Link(), Device: d})
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	server := httptest.NewServer(page.Handler(r.PageOptions("")))
	defer server.Close()
	stop()
	caller{t: t, url: server.URL, token: "right"}.want(http.StatusConflict, "send", `{"text":"The Lord of the Rings"}`)
}

func TestTheRequestChoosesTheScreen(t *testing.T) {
	c := serve(t, builtin(t, "netflix-tv"), false)
	c.want(http.StatusUnprocessableEntity, "send", `{"text":"dark"}`)
	refusal := c.want(http.StatusUnprocessableEntity, "send", `{"text":"Dark","device":"netflix-tv","secret":true}`)
	if !strings.Contains(refusal, "another case") {
		t.Errorf("a password whose case would change gets %s", refusal)
	}
	refusal = c.want(http.StatusUnprocessableEntity, "send", `{"text":"a€","device":"netflix-tv","secret":true}`)
	if strings.Contains(refusal, "€") {
		t.Errorf("the refusal has part of the password: %s", refusal)
	}
	c.want(http.StatusOK, "send", `{"text":"dark","device":"netflix-tv"}`)
	c.wantOnTV("dark")
}

func TestTheNextSendStartsInTheLayerThatWasLeft(t *testing.T) {
	c := serve(t, keyboard(t, rememberingFile), true)
	c.want(http.StatusOK, "send", `{"text":"A"}`)
	c.tv.Reopen(device.Options{Layer: "2"})
	c.want(http.StatusOK, "send", `{"text":"a"}`)
	c.wantOnTV("a")
}

func TestASendOutlivesItsPhone(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), true)
	phone, sleep := context.WithCancel(t.Context())
	asleep := make(chan struct{})
	c.tv.BeforePress = func(press int) error {
		if press == 8 {
			c.want(http.StatusConflict, "send", `{"text":"b"}`)
			c.refused(action{Kind: "press", Button: "up"}, words.RemoteIsBusy)
			if status := c.want(http.StatusOK, "sending", ""); !strings.Contains(status, `"held":["•"`) {
				t.Errorf("a password is shown as %s", status)
			}
			sleep()
			<-asleep
		}
		return nil
	}
	if _, _, err := c.try(phone, "send", `{"text":"1hunter2","secret":true}`); !errors.Is(err, context.Canceled) {
		t.Errorf("the phone got %v", err)
	}
	close(asleep)
	for strings.Contains(c.want(http.StatusOK, "sending", ""), `"state":"sending"`) {
		continue
	}
	c.wantOnTV("1hunter2")
}

func TestPad(t *testing.T) {
	c := serve(t, builtin(t, "retroarch"), false)
	c.press("right")
	c.press("ok")
	if refused := c.act(action{Kind: "press", Button: "power"}).Refused; !strings.Contains(refused, "no button") {
		t.Errorf("a button that the pad lacks gives %q", refused)
	}
	c.wantOnTV("2")
}

// The letters above and below a wheel's slot would give its own away.
func TestAPasswordOnAWheelIsHidden(t *testing.T) {
	c := serve(t, builtin(t, "arcade"), true)
	c.tv.Reopen(device.Options{Slots: 1})
	c.stopAt(2)
	var stopped report
	answer := c.want(http.StatusConflict, "send", `{"text":"E","secret":true}`)
	if err := json.Unmarshal([]byte(answer), &stopped); err != nil || stopped.Frame.Up+stopped.Frame.Down != "" {
		t.Errorf("stopping gives %s, %v", answer, err)
	}
}
