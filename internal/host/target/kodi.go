package target

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"time"

	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// kodi speaks JSON-RPC over TCP. It is a drive.Observer too; see kodiscreen.go.
type kodi struct {
	address string

	conn    net.Conn
	room    *io.LimitedReader // what may still be read for this call
	answers *json.Decoder
	calls   int
}

func (*kodi) Remote() remote.Remote { return remote.Kodi() }
func (*kodi) Caveat() words.Message { return words.KodiCaveat }
func (k *kodi) Close()              { k.conn.Close() }

func (k *kodi) Open(ctx context.Context) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", k.address)
	if err != nil {
		return send.Refuse(words.CannotConnect.With(k.address, err, words.KodiUnreachable))
	}
	k.conn = conn
	k.room = &io.LimitedReader{R: conn}
	k.answers = json.NewDecoder(k.room)
	return nil
}

func (k *kodi) Press(ctx context.Context, p remote.Press) error {
	_, err := k.call(ctx, "Input.ExecuteAction", kodiParams{Action: p.Key})
	return err
}

func (k *kodi) Type(ctx context.Context, text string, submit bool) error {
	_, err := k.call(ctx, "Input.SendText", kodiParams{Text: text, Done: &submit})
	return err
}

type kodiRequest struct {
	Version string     `json:"jsonrpc"`
	ID      int        `json:"id"`
	Method  string     `json:"method"`
	Params  kodiParams `json:"params"`
}

type kodiParams struct {
	Action string   `json:"action,omitempty"`
	Labels []string `json:"labels,omitempty"`
	Text   string   `json:"text,omitempty"`
	Done   *bool    `json:"done,omitempty"` // Kodi's default is true
}

// call returns a method's result. It passes over the notifications that arrive before it.
func (k *kodi) call(ctx context.Context, method string, params kodiParams) (json.RawMessage, error) {
	forget := context.AfterFunc(ctx, func() { _ = k.conn.SetDeadline(time.Now()) }) // which ends the read
	defer forget()
	k.calls++
	k.room.N = maxAnswer
	request := kodiRequest{Version: "2.0", ID: k.calls, Method: method, Params: params}
	if json.NewEncoder(k.conn).Encode(request) != nil {
		return nil, words.NotKodi.With(k.address)
	}
	for {
		var answer struct {
			ID     int
			Result json.RawMessage
			Error  *struct{ Code int }
		}
		switch err := k.answers.Decode(&answer); {
		case err != nil:
			return nil, words.NotKodi.With(k.address)
		case answer.ID != request.ID:
			continue
		case answer.Error != nil:
			return nil, send.Refuse(words.KodiRefused(method, answer.Error.Code))
		}
		return answer.Result, nil
	}
}
