package targettest

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// NewLG returns an LG webOS set. An old one has no TLS.
func NewLG(t testing.TB, withTLS bool) *TV { return newTV(t, withTLS, serveLG) }

const pointerPath = "/resources/1f2e/netinput.pointer.sock"

func serveLG(tv *TV, w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close(websocket.StatusNormalClosure, "")
	if r.URL.Path == pointerPath {
		tv.takeButtons(r.Context(), conn)
		return
	}
	scheme := "ws"
	if r.TLS != nil {
		scheme = "wss"
	}
	tv.takeRequests(r.Context(), conn, scheme+"://"+r.Host+pointerPath)
}

func (tv *TV) takeRequests(ctx context.Context, conn *websocket.Conn, pointerAddress string) {
	mayPress := false
	for {
		var request struct {
			ID, Type, URI string
			Payload       struct {
				Key         string `json:"client-key"`
				PairingType string
				Manifest    struct {
					Permissions []string
					Signed      struct{ Permissions []string }
				}
			}
		}
		if wsjson.Read(ctx, conn, &request) != nil {
			return
		}
		answer := func(kind, rest string) {
			say(ctx, conn, fmt.Sprintf(`{"type":%q,"id":%q,%s}`, kind, request.ID, rest))
		}
		switch {
		case request.Type == "register" && request.Payload.PairingType == "PROMPT":
			manifest := request.Payload.Manifest
			asked := slices.Concat(manifest.Permissions, manifest.Signed.Permissions)
			mayPress = tv.register(request.Payload.Key, answer) && slices.Contains(asked, "CONTROL_MOUSE_AND_KEYBOARD")
		case request.URI != "ssap://com.webos.service.networkinput/getPointerInputSocket":
			answer("error", `"error":"404 no such service or method","payload":{}`)
		case !mayPress:
			answer("error", `"error":"401 insufficient permissions","payload":{}`)
		default:
			answer("response", fmt.Sprintf(`"payload":{"returnValue":true,"socketPath":%q}`, pointerAddress))
		}
	}
}

func (tv *TV) register(key string, answer func(kind, rest string)) bool {
	owner := Accepts
	if !tv.knows(key) {
		answer("response", `"payload":{"pairingType":"PROMPT","returnValue":true}`)
		owner, key = tv.prompt()
	}
	switch owner {
	case Accepts:
		answer("registered", fmt.Sprintf(`"payload":{"client-key":%q}`, key))
	case Refuses:
		answer("error", `"error":"403 User denied access","payload":{}`)
	}
	return owner == Accepts
}

func (tv *TV) takeButtons(ctx context.Context, conn *websocket.Conn) {
	for {
		kind, frame, err := conn.Read(ctx)
		if err != nil {
			return
		}
		rest, isButton := strings.CutPrefix(string(frame), "type:button\nname:")
		name, isWhole := strings.CutSuffix(rest, "\n\n")
		if kind == websocket.MessageText && isButton && isWhole {
			tv.press(name)
		}
	}
}

// say leaves it to the next read to find that the client has gone.
func say(ctx context.Context, conn *websocket.Conn, message string) {
	_ = conn.Write(ctx, websocket.MessageText, []byte(message))
}
