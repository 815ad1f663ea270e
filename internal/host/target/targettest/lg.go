package targettest

import (
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// NewLG returns an LG webOS set. An old one has no TLS.
func NewLG(t testing.TB, withTLS bool) *TV { return newTV(t, withTLS, serveLG) }

const (
	pointerPath = "/resources/1f2e/netinput.pointer.sock"
	picturePath = "/resources/3a4b/capture.jpg"
)

func serveLG(tv *TV, w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == picturePath {
		_ = jpeg.Encode(w, image.NewGray(image.Rect(0, 0, 960, 540)), nil) // the client will notice
		return
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close(websocket.StatusNormalClosure, "")
	if r.URL.Path == pointerPath {
		tv.takeButtons(r.Context(), conn)
		return
	}
	secure := ""
	if r.TLS != nil {
		secure = "s"
	}
	tv.takeRequests(r.Context(), conn, "ws"+secure+"://"+r.Host+pointerPath, "http"+secure+"://"+r.Host+picturePath)
}

func (tv *TV) takeRequests(ctx context.Context, conn *websocket.Conn, pointerAddress, pictureAddress string) {
	var granted []string // permissions
	for {
		var request struct {
			ID, Type, URI string
			Payload       struct {
				Key         string `json:"client-key"`
				PairingType string
				Text        string
				Replace     bool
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
		method := strings.TrimPrefix(request.URI, "ssap://com.webos.service.")
		permission, exists := lgPermissions[method]
		// A trouble is "ERROR" for every request, or "METHOD: ERROR".
		trouble := strings.TrimPrefix(string(tv.troubled()), method+": ")
		switch {
		case trouble != "" && !strings.Contains(trouble, ": "):
			answer("error", fmt.Sprintf(`"error":%q,"payload":{}`, trouble))
		case request.Type == "register" && request.Payload.PairingType == "PROMPT":
			manifest := request.Payload.Manifest
			granted = tv.register(request.Payload.Key, slices.Concat(manifest.Permissions, manifest.Signed.Permissions), answer)
		case !exists:
			answer("error", `"error":"404 no such service or method","payload":{}`)
		case !slices.Contains(granted, permission):
			answer("error", `"error":"401 insufficient permissions","payload":{}`)
		case method == "networkinput/getPointerInputSocket":
			answer("response", fmt.Sprintf(`"payload":{"returnValue":true,"socketPath":%q}`, pointerAddress))
		case method == "ssap://tv/executeOneShot":
			answer("response", fmt.Sprintf(`"payload":{"returnValue":true,"imageUri":%q}`, pictureAddress))
		case tv.Record().Field.Closed:
			answer("response", `"payload":{"returnValue":false,"errorText":"no keyboard"}`)
		default:
			tv.edit(func(f *Field) {
				if request.Payload.Replace {
					f.Text = ""
				}
				f.Text += request.Payload.Text
				f.Submitted = method == "ime/sendEnterKey"
			})
			answer("response", `"payload":{"returnValue":true}`) // even if the field ignored it
		}
	}
}

var lgPermissions = map[string]string{
	"networkinput/getPointerInputSocket": "CONTROL_MOUSE_AND_KEYBOARD",
	"ime/insertText":                     "CONTROL_INPUT_TEXT",
	"ime/sendEnterKey":                   "CONTROL_INPUT_TEXT",
	"ssap://tv/executeOneShot":           "CONTROL_TV_SCREEN",
}

// register returns the permissions that a client gets. A key has those that were asked for at its prompt.
func (tv *TV) register(key string, asked []string, answer func(kind, rest string)) (granted []string) {
	owner := Accepts
	if !tv.knows(key) {
		answer("response", `"payload":{"pairingType":"PROMPT","returnValue":true}`)
		owner, key = tv.prompt()
		tv.mu.Lock()
		tv.permissions[key] = asked
		tv.mu.Unlock()
	}
	switch owner {
	case Accepts:
		answer("registered", fmt.Sprintf(`"payload":{"client-key":%q}`, key))
	case Refuses:
		answer("error", `"error":"403 cancelled","payload":{}`)
	}
	tv.mu.Lock()
	defer tv.mu.Unlock()
	if owner != Accepts {
		return nil
	}
	return tv.permissions[key]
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
