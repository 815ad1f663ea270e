package targettest

import (
	"context"
	"encoding/base64"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// NewSamsung returns a Samsung Tizen set. It records a press as its command and key: "Click KEY_UP".
func NewSamsung(t testing.TB, withTLS bool) *TV { return newTV(t, withTLS, serveSamsung) }

func serveSamsung(tv *TV, w http.ResponseWriter, r *http.Request) {
	name, err := base64.StdEncoding.DecodeString(r.FormValue("name"))
	if r.URL.Path != "/api/v2/channels/samsung.remote.control" || err != nil || len(name) == 0 {
		http.NotFound(w, r)
		return
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close(websocket.StatusNormalClosure, "")

	ctx, token := r.Context(), r.FormValue("token")
	say(ctx, conn, `{"event":"ms.voiceApp.hide","data":"other events may come first"}`)
	known, trouble := tv.knows(token), tv.troubled()
	expired := token != "" && !known && (trouble == ExpiredAtOnce || trouble == ExpiredOnPress)
	owner, data := Accepts, `{"id":"1"}`
	switch {
	case trouble == OtherSubnet:
		say(ctx, conn, `{"event":"ms.channel.timeOut"}`)
		return
	case expired && trouble == ExpiredAtOnce:
		say(ctx, conn, noAuthorized)
		return
	case !known && !expired:
		owner, token = tv.prompt()
		data = `{"id":"1","token":"` + token + `"}`
	}
	switch owner {
	case Accepts:
		say(ctx, conn, `{"event":"ms.channel.connect","data":`+data+`}`)
	case Refuses:
		say(ctx, conn, `{"event":"ms.channel.unauthorized"}`)
	case HasDenied:
		return
	}
	tv.takeCommands(ctx, conn, owner == Accepts && !expired)
}

const noAuthorized = `{"event":"ms.error","data":{"message":"No Authorized"}}`

func (tv *TV) takeCommands(ctx context.Context, conn *websocket.Conn, authorized bool) {
	announced := false // some sets take no text without that
	for {
		var command struct {
			Method string
			Params map[string]string // so that the names' case counts
		}
		if wsjson.Read(ctx, conn, &command) != nil {
			return
		}
		p := command.Params
		kind := command.Method + " " + p["TypeOfRemote"]
		text, notBase64 := base64.StdEncoding.DecodeString(p["Cmd"])
		switch {
		case !authorized:
			time.Sleep(100 * time.Millisecond) // a set is not as quick as a test
			say(ctx, conn, noAuthorized)
		case kind == "ms.remote.control SendRemoteKey" && p["Option"] == "false" && strings.HasPrefix(p["DataOfCmd"], "KEY_"):
			tv.press(p["Cmd"] + " " + p["DataOfCmd"])
		case kind == "ms.remote.control SendInputString" && p["DataOfCmd"] == "base64" && notBase64 == nil:
			if announced {
				tv.edit(func(f *Field) { f.Text = string(text) })
			}
		case kind == "ms.remote.control SendInputEnd":
			tv.edit(func(f *Field) { f.Submitted = true })
		case command.Method == "ms.channel.emit":
			announced = p["event"] == "custom.remote.textReceived" && p["to"] == "broadcast"
		default:
			say(ctx, conn, `{"event":"ms.error","data":{"message":"unrecognized method value"}}`)
		}
	}
}
