package target

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/coder/websocket"

	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// webOS is an LG TV. One websocket registers, and gives the address of a second that takes the presses.
type webOS struct {
	tv       tv
	control  *websocket.Conn
	answers  <-chan lgMessage // from control
	requests int
	keys     *keySocket

	takesPictures bool // which needs a permission that is not asked for otherwise
}

// An lgMessage goes either way on the first websocket.
type lgMessage struct {
	ID      string    `json:"id"`
	Type    string    `json:"type"`
	URI     string    `json:"uri,omitempty"`
	Payload lgPayload `json:"payload"`
	Error   string    `json:"error,omitempty"` // such as "401 insufficient permissions"
}

type lgPayload struct {
	PairingType string     `json:"pairingType,omitempty"`
	ClientKey   string     `json:"client-key,omitempty"`
	Manifest    lgManifest `json:"manifest,omitzero"`
	SocketPath  string     `json:"socketPath,omitempty"`
	ImageURI    string     `json:"imageUri,omitempty"`

	Text    string `json:"text,omitempty"`
	Replace *bool  `json:"replace,omitempty"`

	Succeeded *bool  `json:"returnValue,omitempty"`
	ErrorText string `json:"errorText,omitempty"`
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
	if err := w.tv.load(); err != nil {
		return err
	}
	err := w.open(ctx, w.tv.pairing.Key)
	if errors.Is(err, words.LGMayNotPhotograph) && w.tv.pairing.Key != "" {
		// The key has the permissions that it was made with. It is replaced only if the owner accepts.
		w.tv.settings.Notify(words.LGAskingAgain)
		return w.open(ctx, "")
	}
	return err
}

func (w *webOS) open(ctx context.Context, key string) error {
	conn, err := w.tv.connect(ctx, url.URL{Path: "/"})
	if err != nil {
		return err
	}
	w.control, w.answers = conn, listen(conn)
	if err = w.register(ctx, key); err == nil && w.takesPictures {
		_, err = w.shoot(ctx)
	}
	if err == nil {
		err = w.openKeys(ctx)
	}
	if err != nil {
		_ = conn.CloseNow()
	}
	return err
}

// listen reads the first websocket for as long as it is open, which also answers the TV's pings.
func listen(conn *websocket.Conn) <-chan lgMessage {
	answers := make(chan lgMessage, 16)
	go func() {
		defer close(answers)
		for {
			_, data, err := conn.Read(context.Background())
			if err != nil {
				return
			}
			var answer lgMessage
			// We ask one thing at a time, so nobody wants what finds no room.
			if json.Unmarshal(data, &answer) == nil && answer.ID != "" && len(answers) < cap(answers) {
				answers <- answer
			}
		}
	}()
	return answers
}

func (w *webOS) Close() {
	w.keys.close()
	_ = w.control.CloseNow()
}

func (w *webOS) register(ctx context.Context, key string) error {
	permissions := []string{"CONTROL_MOUSE_AND_KEYBOARD", "CONTROL_INPUT_TEXT"}
	if w.takesPictures {
		permissions = append(permissions, "CONTROL_TV_SCREEN")
	}
	answer, err := w.ask(ctx, lgMessage{Type: "register", Payload: lgPayload{
		PairingType: "PROMPT",
		ClientKey:   key,
		Manifest:    lgManifest{Version: 1, Permissions: permissions},
	}})
	prompted := false
	for err == nil && answer.Type == "response" {
		prompted = true
		w.askToAccept(key)
		answer, err = w.answerTo(ctx, answer.ID)
	}
	switch {
	case err != nil:
		return unanswered(ctx, words.NotThatTV(w.tv.host))
	case answer.Type == "registered":
		w.tv.accepted(answer.Payload.ClientKey)
		return nil
	case prompted && w.takesPictures: // the key may still be good for presses
		return send.Refuse(words.PairingRefused)
	case prompted: // so it does not know the key
		return send.Refuse(w.tv.refused())
	}
	return w.failure(answer, false)
}

func (w *webOS) askToAccept(key string) {
	if key == "" || w.takesPictures {
		w.tv.settings.Notify(words.AcceptThePrompt)
	} else {
		w.tv.settings.Notify(words.AcceptThePromptAgain)
	}
}

// failure forgets the key only if the TV says that the key is at fault. Its other errors pass, and the key stays good.
func (w *webOS) failure(answer lgMessage, secret bool) error {
	reason := cmp.Or(answer.Error, answer.Payload.ErrorText)
	switch {
	case strings.HasPrefix(reason, "401"), strings.HasPrefix(reason, "403 User denied"):
		return send.Refuse(w.tv.refused())
	case secret || reason == "":
		return send.Refuse(words.LGFailedQuietly)
	}
	return send.Refuse(words.LGFailedSaying.With(reason))
}

func (w *webOS) openKeys(ctx context.Context) error {
	answer, err := w.request(ctx, "networkinput/getPointerInputSocket", lgPayload{})
	if err != nil {
		return err
	}
	conn, address, err := w.dial(ctx, answer.SocketPath)
	if err != nil {
		return err
	}
	socket, err := upgrade(ctx, conn, *address)
	if err != nil {
		return err
	}
	w.keys = newKeySocket(socket, func([]byte) words.Message { return words.Message{} })
	return nil
}

// dial connects to an address that the TV gave. Whatever host that names, it goes only to the one that the user gave.
func (w *webOS) dial(ctx context.Context, given string) (net.Conn, *url.URL, error) {
	address, err := url.Parse(given)
	if err != nil || address.Path == "" {
		return nil, nil, words.NotThatTV(w.tv.host)
	}
	conn, err := w.tv.dial(ctx, cmp.Or(address.Port(), w.tv.tlsPort), address.Scheme == "wss" || address.Scheme == "https")
	return conn, address, err
}

// request calls one of the TV's services.
func (w *webOS) request(ctx context.Context, method string, payload lgPayload) (lgPayload, error) {
	answer, err := w.ask(ctx, lgMessage{Type: "request", URI: "ssap://com.webos.service." + method, Payload: payload})
	if succeeded := answer.Payload.Succeeded; answer.Type == "error" || (succeeded != nil && !*succeeded) {
		err = w.failure(answer, w.tv.settings.Secret && payload.Text != "")
	}
	return answer.Payload, err
}

func (w *webOS) ask(ctx context.Context, request lgMessage) (lgMessage, error) {
	request.ID = request.Type + "_" + strconv.Itoa(w.requests)
	w.requests++
	data, err := json.Marshal(request)
	if err != nil {
		return lgMessage{}, err
	}
	if w.control.Write(ctx, websocket.MessageText, data) != nil {
		return lgMessage{}, words.TVHungUp
	}
	return w.answerTo(ctx, request.ID)
}

// answerTo passes over answers to other requests.
func (w *webOS) answerTo(ctx context.Context, id string) (lgMessage, error) {
	for {
		select {
		case answer, open := <-w.answers:
			if !open {
				return lgMessage{}, words.TVHungUp
			}
			if answer.ID == id {
				return answer, nil
			}
		case <-ctx.Done():
			return lgMessage{}, ctx.Err()
		}
	}
}

func (w *webOS) Press(ctx context.Context, p remote.Press) error {
	return w.keys.write(ctx, []byte("type:button\nname:"+p.Key+"\n\n"))
}

func (w *webOS) Type(ctx context.Context, text string, submit bool) error {
	_, err := w.request(ctx, "ime/insertText", lgPayload{Text: text, Replace: new(false)})
	if err != nil || !submit {
		return err
	}
	_, err = w.request(ctx, "ime/sendEnterKey", lgPayload{})
	return inDoubt(err)
}
