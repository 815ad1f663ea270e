package target

import (
	"context"
	"encoding/base64"
	"encoding/json"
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
}

type samsungCommand struct {
	Method string        `json:"method"`
	Params samsungParams `json:"params"`
}

type samsungParams struct{ Cmd, DataOfCmd, Option, TypeOfRemote string }

func (*samsung) Remote() remote.Remote { return remote.Samsung() }
func (*samsung) Caveat() words.Message { return words.TVCaveat }
func (*samsung) Prompts()              {}
func (s *samsung) Close()              { s.keys.close() }

func (s *samsung) Open(ctx context.Context) error {
	if err := s.tv.load(); err != nil {
		return err
	}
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
	s.keys = newKeySocket(conn, samsungComplaint)
	return nil
}

// awaitAcceptance waits to be let in. A TV that is prompting says nothing, so only its silence tells.
func (s *samsung) awaitAcceptance(ctx context.Context, conn *websocket.Conn) error {
	const silence = 2 * time.Second
	if s.tv.pairing.Key == "" {
		s.tv.settings.Notify(words.AcceptThePrompt)
	} else {
		reminder := time.AfterFunc(silence, func() { s.tv.settings.Notify(words.AcceptThePromptAgain) })
		defer reminder.Stop()
	}
	for {
		_, data, err := conn.Read(ctx)
		if err != nil {
			return s.tv.unanswered(ctx)
		}
		switch name, token := readSamsungEvent(data); name {
		case "ms.channel.connect":
			s.tv.accepted(token)
			return nil
		case "ms.channel.unauthorized":
			return s.tv.refused()
		case "ms.channel.timeOut":
			return send.Refuse(words.PromptNotAnswered)
		}
	}
}

// readSamsungEvent gives what it can of a message. Some sets send the token as a number.
func readSamsungEvent(message []byte) (name, token string) {
	var event struct {
		Event string
		Data  struct{ Token json.RawMessage }
	}
	_ = json.Unmarshal(message, &event) // other events have data of other shapes
	if json.Unmarshal(event.Data.Token, &token) != nil {
		token = string(event.Data.Token)
	}
	return event.Event, token
}

func samsungComplaint(message []byte) words.Message {
	if name, _ := readSamsungEvent(message); name == "ms.error" || name == "ms.channel.unauthorized" {
		return words.SamsungComplained()
	}
	return words.Message{}
}

func (s *samsung) Press(ctx context.Context, p remote.Press) error {
	command := func(name string) func(context.Context) error {
		return func(ctx context.Context) error {
			params := samsungParams{Cmd: name, DataOfCmd: p.Key, Option: "false", TypeOfRemote: "SendRemoteKey"}
			frame, err := json.Marshal(samsungCommand{Method: "ms.remote.control", Params: params})
			if err != nil {
				return err
			}
			return s.keys.write(ctx, frame)
		}
	}
	if p.Hold == 0 {
		return command("Click")(ctx)
	}
	return holdKey(ctx, p.Hold, command("Press"), command("Release"))
}
