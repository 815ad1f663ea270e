package e2e

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

func TestLCDproc(t *testing.T) {
	joyspell, r := testenv.Build(t), rand.New(rand.NewPCG(3, 3))
	const chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-./"
	for _, c := range []struct{ device, moreKeys string }{
		{"lcdproc", "LeftKey=Left\nRightKey=Right\n"},
		{"lcdproc-4key", ""},
	} {
		edits := []edit{
			{"HELLO", "HE"},
			{"", randomText(r, chars, 4)},
			{randomText(r, chars, 7), randomText(r, chars, 3)},
			{randomText(r, chars, 2), randomText(r, chars, 10)}, // a full text
		}
		t.Run(c.device, func(t *testing.T) {
			term := newTerminal(t)
			client := openLCDproc(term, c.moreKeys)
			for i, e := range edits {
				item := fmt.Sprint("item", i)
				client.send(fmt.Sprintf(`menu_add_item "" %s alpha "Edit-%[1]s" -value %q`, item, e.from))
				client.expect("success")
				client.send("menu_goto " + item)
				client.expect("menuevent enter " + item)
				term.awaitOnScreen("Edit-" + item) // by then curses has set the terminal up for arrows

				// The terminal keeps keys in order until they are read, so none needs a wait.
				term.run("", joyspell, "send", "-d", c.device, "--from", e.from, "--delay", "1ms",
					"--exec", "tmux -S "+term.socket+" send-keys {key}", "--map", "up=Up,down=Down,ok=Enter", "--", e.text)
				if got := strings.TrimSpace(client.expect("menuevent update " + item)); got != e.text {
					t.Errorf("from %q, LCDproc stored %q; want %q", e.from, got, e.text)
				}
			}
		})
	}
}

// openLCDproc starts the server, and connects as a client that has a menu.
func openLCDproc(term *terminal, moreKeys string) *lineClient {
	server := testenv.Program(term, "/usr/sbin/LCDd")
	drivers, _ := filepath.Glob("/usr/lib/*/lcdproc") // the pattern is well formed
	if len(drivers) == 0 {
		testenv.Missing(term, "LCDproc's drivers")
	}
	config := term.write("LCDd.conf", "[server]\nDriverPath="+drivers[0]+"/\nDriver=curses\nUser=root\n"+
		"Bind=127.0.0.1\nPort=13666\n[curses]\nSize=20x4\n"+
		"[menu]\nMenuKey=Escape\nEnterKey=Enter\nUpKey=Up\nDownKey=Down\n"+moreKeys)
	term.open(server, "-f", "-c", config)
	client := term.dial("127.0.0.1:13666")
	client.send("hello")
	client.expect("connect")
	client.send("client_set -name joyspell")
	client.expect("success")
	return client
}
