package target

import (
	"context"
	"time"

	"github.com/coder/websocket"

	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// A keySocket is a websocket that takes presses and acknowledges none. All that
// can come back is a complaint, or the end.
type keySocket struct {
	conn    *websocket.Conn
	broken  chan struct{}
	problem words.Message // to be read once broken is closed
}

// newKeySocket reads messages until complaint finds a problem in one.
func newKeySocket(conn *websocket.Conn, complaint func(message []byte) words.Message) *keySocket {
	s := &keySocket{conn: conn, broken: make(chan struct{})}
	go func() {
		defer close(s.broken)
		for s.problem.IsZero() {
			if _, message, err := conn.Read(context.Background()); err != nil {
				s.problem = words.TVHungUp
			} else {
				s.problem = complaint(message)
			}
		}
	}()
	return s
}

// write sends a text frame, and waits briefly for a complaint about it.
func (s *keySocket) write(ctx context.Context, frame []byte) error {
	const timeForComplaint = 30 * time.Millisecond
	select {
	case <-s.broken:
		return send.Refuse(words.Lines(s.problem, words.EarlierPressesInDoubt))
	default:
	}
	if s.conn.Write(ctx, websocket.MessageText, frame) != nil {
		return words.TVHungUp
	}
	return s.awaitComplaint(timeForComplaint)
}

func (s *keySocket) awaitComplaint(longest time.Duration) error {
	select {
	case <-s.broken:
		return s.problem
	case <-time.After(longest):
		return nil
	}
}

// close ends the websocket in good order, which also makes sure that the last press is sent.
func (s *keySocket) close() {
	_ = s.conn.Close(websocket.StatusNormalClosure, "")
	<-s.broken // a complaint may be changing the pairing
}
