package target

import (
	"cmp"
	"context"
	"encoding/json"
	"net/url"

	"github.com/coder/websocket"

	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/words"
)

// webOS is an LG TV. One websocket registers, and gives the address of a second that takes the presses.
type webOS struct {
	tv      tv
	control *websocket.Conn
	keys    *keySocket
}

// An lgMessage goes either way on the first websocket.
type lgMessage struct {
	ID      string    `json:"id"`
	Type    string    `json:"type"`
	URI     string    `json:"uri,omitempty"`
	Payload lgPayload `json:"payload"`
}

type lgPayload struct {
	PairingType string     `json:"pairingType,omitempty"`
	ClientKey   string     `json:"client-key,omitempty"`
	Manifest    lgManifest `json:"manifest,omitzero"`
	SocketPath  string     `json:"socketPath,omitempty"`
}

// An lgManifest is not signed: new sets refuse the signed one that most programs copy.
type lgManifest struct {
	Version     int      `json:"manifestVersion"`
	Permissions []string `json:"permissions"`
}

func (*webOS) Remote() remote.Remote { return remote.WebOS() }
func (*webOS) Caveat() words.Message { return words.TVCaveat }
func (*webOS) Prompts()              {}

func (w *webOS) Open(ctx context.Context) error {
	err := w.tv.load()
	if err != nil {
		return err
	}
	w.control, err = w.tv.connect(ctx, url.URL{Path: "/"})
	if err != nil {
		return err
	}
	err = w.register(ctx)
	if err == nil {
		err = w.openKeys(ctx)
	}
	if err != nil {
		_ = w.control.CloseNow()
		return err
	}
	newKeySocket(w.control, noComplaint) // which answers the TV's pings
	return nil
}

func noComplaint([]byte) words.Message { return words.Message{} }

func (w *webOS) Close() {
	w.keys.close()
	_ = w.control.CloseNow()
}

func (w *webOS) register(ctx context.Context) error {
	request := lgMessage{ID: "register_0", Type: "register", Payload: lgPayload{
		PairingType: "PROMPT",
		ClientKey:   w.tv.pairing.Key,
		Manifest:    lgManifest{Version: 1, Permissions: []string{"CONTROL_MOUSE_AND_KEYBOARD", "CONTROL_INPUT_TEXT"}},
	}}
	answer, err := w.ask(ctx, request)
	for err == nil && answer.Type == "response" { // the TV is prompting
		w.tv.askToAccept()
		answer, err = w.answerTo(ctx, request)
	}
	if err != nil {
		return err
	}
	if answer.Type != "registered" {
		return w.tv.refused()
	}
	w.tv.accepted(answer.Payload.ClientKey)
	return nil
}

func (w *webOS) openKeys(ctx context.Context) error {
	const uri = "ssap://com.webos.service.networkinput/getPointerInputSocket"
	answer, err := w.ask(ctx, lgMessage{ID: "pointer_0", Type: "request", URI: uri})
	if err != nil {
		return err
	}
	if answer.Type == "error" { // the key lacks the permission
		return w.tv.refused()
	}
	address, err := url.Parse(answer.Payload.SocketPath)
	if err != nil || address.Path == "" {
		return words.NotThatTV(w.tv.host)
	}
	// Whatever host the answer names, presses go only to the one that the user gave.
	conn, err := w.tv.dial(ctx, cmp.Or(address.Port(), w.tv.tlsPort), address.Scheme == "wss")
	if err != nil {
		return err
	}
	socket, err := upgrade(ctx, conn, *address)
	if err != nil {
		return err
	}
	w.keys = newKeySocket(socket, noComplaint)
	return nil
}

func (w *webOS) ask(ctx context.Context, request lgMessage) (lgMessage, error) {
	data, err := json.Marshal(request)
	if err != nil {
		return lgMessage{}, err
	}
	if w.control.Write(ctx, websocket.MessageText, data) != nil {
		return lgMessage{}, w.tv.unanswered(ctx)
	}
	return w.answerTo(ctx, request)
}

// answerTo passes over messages about other things.
func (w *webOS) answerTo(ctx context.Context, request lgMessage) (lgMessage, error) {
	for {
		_, data, err := w.control.Read(ctx)
		if err != nil {
			return lgMessage{}, w.tv.unanswered(ctx)
		}
		var answer lgMessage
		if json.Unmarshal(data, &answer) == nil && answer.ID == request.ID {
			return answer, nil
		}
	}
}

func (w *webOS) Press(ctx context.Context, p remote.Press) error {
	return w.keys.write(ctx, []byte("type:button\nname:"+p.Key+"\n\n"))
}
