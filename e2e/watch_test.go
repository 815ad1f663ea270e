package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"strings"
	"sync/atomic"
	"testing"
)

func TestWatchedKodiStartsFromAnyState(t *testing.T) {
	k := useKodi(t)
	for _, c := range []struct{ device, layout, from, pressedBefore, without, text string }{
		{"kodi", kodiEnglish, "", "", "", "Amélie"},
		{"kodi", kodiEnglish, "Max", "right down select shift symbols cursorleft cursorleft", "", "Mad Max"},
		{"kodi", kodiEnglish, "x日", "right down down right select right right", "", "ab c"},  // Caps on, in the space
		{"kodi", kodiEnglish, "", "down", "enter", "ok"},                                     // on Cancel
		{"kodi-korean", kodiKorean, "한", "right up select down down right select", "", "한글"}, // with 고 uncommitted
	} {
		k.open(c.layout, c.from)
		k.press(strings.Fields(c.pressedBefore)...)
		said := k.joyspell("", "send", "-d", c.device, "--to", kodiTarget,
			"--lead-in", "1s", "--without", c.without, c.text)
		if got := k.submitted(); got != c.text || !strings.Contains(said, "showed the right text") {
			t.Errorf("after %q Kodi got %q; want %q. joyspell said:\n%s", c.pressedBefore, got, c.text, said)
		}
	}
}

func TestWatchedKodiThroughABadRelay(t *testing.T) {
	k := useKodi(t)
	relay := newBadRelay(t)
	for _, c := range []struct{ device, layout, text string }{
		{"kodi", kodiEnglish, "The Thing 2"},
		{"kodi-korean", kodiKorean, "기생충"},
	} {
		k.open(c.layout, "")
		said := k.joyspell(c.text+"\n", "send", "-d", c.device, "--to", "kodi://"+relay.address)
		if got := k.submitted(); got != c.text {
			t.Errorf("Kodi got %q; want %q", got, c.text)
		}
		t.Log(said)
	}
	if relay.dropped.Load() == 0 || relay.doubled.Load() == 0 {
		t.Errorf("the relay dropped %d presses and doubled %d", relay.dropped.Load(), relay.doubled.Load())
	}
}

// A badRelay is a proxy in front of Kodi. It drops one press in ten, and doubles one in twenty.
type badRelay struct {
	address          string
	dropped, doubled atomic.Int32
}

func newBadRelay(t *testing.T) *badRelay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	relay := &badRelay{address: listener.Addr().String()}
	go func() {
		random := rand.New(rand.NewPCG(12, 1))
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			relay.serve(client, random)
		}
	}()
	return relay
}

// serve leaves it to joyspell to report a connection that fails.
func (r *badRelay) serve(client net.Conn, random *rand.Rand) {
	defer client.Close()
	server, err := net.Dial("tcp", kodiAddress)
	if err != nil {
		return
	}
	defer server.Close()
	go func() { _, _ = io.Copy(client, server) }()

	for requests := json.NewDecoder(client); ; {
		var raw json.RawMessage
		var request struct {
			ID     int
			Method string
			Params json.RawMessage
		}
		if requests.Decode(&raw) != nil || json.Unmarshal(raw, &request) != nil {
			return
		}
		if request.Method == "Input.ExecuteAction" {
			switch random.IntN(20) {
			case 0, 1: // Kodi still answers, but to a ping
				r.dropped.Add(1)
				raw = fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%d,"method":"JSONRPC.Ping"}`, request.ID)
			case 2:
				r.doubled.Add(1)
				raw = fmt.Appendf(raw, `{"jsonrpc":"2.0","method":%q,"params":%s}`, request.Method, request.Params)
			}
		}
		if _, err := server.Write(raw); err != nil {
			return
		}
	}
}
