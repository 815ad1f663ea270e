package target

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/url"
	"time"

	"github.com/coder/websocket"

	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// samsung is a Tizen TV's remote channel.
type samsung struct {
	tv   tv
	keys *keySocket
	// patience is how long to wait for a complaint about a text. No later press will bring one to light.
	patience time.Duration
}

const (
	samsungControl = "ms.remote.control"       // the method for keys and text
	samsungRefusal = "ms.channel.unauthorized" // an event
)

type samsungCommand struct {
	Method string        `json:"method"`
	Params samsungParams `json:"params"`
}

type samsungParams struct {
	Cmd, DataOfCmd, Option, TypeOfRemote string `json:",omitempty"`

	Event string `json:"event,omitempty"`
	To    string `json:"to,omitempty"`
}

func (*samsung) Remote() remote.Remote { return remote.Samsung() }
func (*samsung) Caveat() words.Message { return words.TVCaveat }
func (*samsung) Prompts()              {}
func (s *samsung) Close()              { s.keys.close() }

func (s *samsung) Open(ctx context.Context) error {
	if err := s.tv.load(); err != nil {
		return err
	}
	err := s.connect(ctx)
	if errors.Is(err, errTokenExpired) { // it has been forgotten, so now the TV prompts
		err = s.connect(ctx)
	}
	return err
}

var errTokenExpired = errors.New("the token has expired")

func (s *samsung) connect(ctx context.Context) error {
	query := url.Values{"name": {base64.StdEncoding.EncodeToString([]byte("joyspell"))}}
	if token := s.tv.pairing.Key; token != "" {
		query.Set("token", token)
	}
	conn, err := s.tv.connect(ctx, url.URL{Path: "/api/v2/channels/samsung.remote.control", RawQuery: query.Encode()})
	if err != nil {
		return err
	}
	if err := s.awaitAcceptance(ctx, conn); err != nil {
		_ = conn.CloseNow()
		return err
	}
	s.keys = newKeySocket(conn, s.complaint)
	return nil
}

// awaitAcceptance waits to be let in. A TV that is prompting says nothing, so only its silence tells.
func (s *samsung) awaitAcceptance(ctx context.Context, conn *websocket.Conn) error {
	const silence = 2 * time.Second
	if s.tv.pairing.Key == "" {
		s.tv.settings.Notify(words.AcceptThePrompt)
	} else {
		reminder := time.AfterFunc(silence, func() { s.tv.settings.Notify(words.SamsungAsksAgain) })
		defer reminder.Stop()
	}
	for {
		_, data, err := conn.Read(ctx)
		if err != nil {
			return unanswered(ctx, words.SamsungClosedPairing)
		}
		switch event := readSamsungEvent(data); {
		case event.name == "ms.channel.connect":
			s.tv.accepted(event.token)
			return nil
		case event.saysExpired() && s.tv.pairing.Key != "":
			_ = s.tv.pairing.forgetKey() // pairing saves it again, and reports a failure
			return errTokenExpired
		case event.saysExpired(), event.name == samsungRefusal:
			return send.Refuse(s.tv.refused())
		case event.name == "ms.channel.timeOut":
			return send.Refuse(words.SamsungEndedPairing)
		}
	}
}

// A samsungEvent is what we use of a message from the TV.
type samsungEvent struct{ name, token, message string }

// readSamsungEvent gives what it can of a message. Some sets send the token as a number.
func readSamsungEvent(message []byte) samsungEvent {
	var raw struct {
		Event string
		Data  struct {
			Token   json.RawMessage
			Message string
		}
	}
	_ = json.Unmarshal(message, &raw) // other events have data of other shapes
	event := samsungEvent{name: raw.Event, message: raw.Data.Message}
	if json.Unmarshal(raw.Data.Token, &event.token) != nil {
		event.token = string(raw.Data.Token)
	}
	return event
}

func (e samsungEvent) saysExpired() bool { return e.name == "ms.error" && e.message == "No Authorized" }

func (s *samsung) complaint(message []byte) words.Message {
	switch event := readSamsungEvent(message); {
	case event.saysExpired(), event.name == samsungRefusal:
		return s.tv.refused()
	case event.name == "ms.error":
		return words.SamsungComplained()
	}
	return words.Message{}
}

func (s *samsung) write(ctx context.Context, method string, params samsungParams) error {
	frame, err := json.Marshal(samsungCommand{Method: method, Params: params})
	if err != nil {
		return err
	}
	return s.keys.write(ctx, frame)
}

func (s *samsung) Press(ctx context.Context, p remote.Press) error {
	command := func(name string) func(context.Context) error {
		params := samsungParams{Cmd: name, DataOfCmd: p.Key, Option: "false", TypeOfRemote: "SendRemoteKey"}
		return func(ctx context.Context) error { return s.write(ctx, samsungControl, params) }
	}
	if p.Hold == 0 {
		return command("Click")(ctx)
	}
	return holdKey(ctx, p.Hold, command("Press"), command("Release"))
}

// Type submits by ending the input, which is like the keyboard's Done.
func (s *samsung) Type(ctx context.Context, text string, submit bool) error {
	// Some sets take no text until they have had this.
	announcement := samsungParams{Event: "custom.remote.textReceived", To: "broadcast"}
	if err := s.write(ctx, "ms.channel.emit", announcement); err != nil {
		return err
	}
	encoded := base64.StdEncoding.EncodeToString([]byte(text))
	err := s.write(ctx, samsungControl, samsungParams{Cmd: encoded, DataOfCmd: "base64", TypeOfRemote: "SendInputString"})
	if err == nil {
		err = s.keys.awaitComplaint(s.patience)
	}
	if err == nil && submit {
		err = inDoubt(s.write(ctx, samsungControl, samsungParams{TypeOfRemote: "SendInputEnd"}))
	}
	return err
}
