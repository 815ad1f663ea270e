package targettest

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"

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

	ctx := r.Context()
	say(ctx, conn, `{"event":"ms.voiceApp.hide","data":"other events may come first"}`)
	owner, data := Accepts, `{"id":"1"}`
	if !tv.knows(r.FormValue("token")) {
		var token string
		owner, token = tv.prompt()
		data = `{"id":"1","token":"` + token + `"}`
	}
	switch owner {
	case Accepts:
		say(ctx, conn, `{"event":"ms.channel.connect","data":`+data+`}`)
	case Refuses:
		say(ctx, conn, `{"event":"ms.channel.unauthorized"}`)
	}

	for {
		var command struct {
			Method string
			Params map[string]string // so that the names' case counts
		}
		if wsjson.Read(ctx, conn, &command) != nil {
			return
		}
		p := command.Params
		wellFormed := command.Method == "ms.remote.control" &&
			p["Option"] == "false" && p["TypeOfRemote"] == "SendRemoteKey"
		if owner == Accepts && wellFormed && strings.HasPrefix(p["DataOfCmd"], "KEY_") {
			tv.press(p["Cmd"] + " " + p["DataOfCmd"])
		} else {
			say(ctx, conn, `{"event":"ms.error","data":{"message":"unrecognized method value"}}`)
		}
	}
}
