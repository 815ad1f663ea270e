package e2e

import (
	"bufio"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

// A terminal is a sandbox for a program that draws with curses.
type terminal struct {
	*sandbox
	socket string // of a tmux server of its own
}

// newTerminal makes a sandbox with no display. Its programs listen on fixed
// ports, so it needs the tests' own network.
func newTerminal(t *testing.T) *terminal {
	if errNoNamespace != nil {
		testenv.Missing(t, "a network namespace: "+errNoNamespace.Error())
	}
	testenv.Program(t, "tmux")
	s := &sandbox{T: t, home: t.TempDir()}
	s.env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + s.home, "LANG=C.UTF-8"}
	return &terminal{sandbox: s, socket: filepath.Join(s.home, "tmux")}
}

// open runs a program in the terminal until the test ends.
func (t *terminal) open(argv ...string) {
	t.start(t.command("tmux", "-D", "-S", t.socket))
	t.await("tmux", func() bool { return t.command("tmux", "-N", "-S", t.socket, "list-sessions").Run() == nil })
	t.tmux(append([]string{"new-session", "-d", "-x", "80", "-y", "40"}, argv...)...)
}

func (t *terminal) tmux(args ...string) string {
	t.Helper()
	return t.run("", append([]string{"tmux", "-S", t.socket}, args...)...)
}

func (t *terminal) screen() string { return t.tmux("capture-pane", "-p") }

func (t *terminal) awaitOnScreen(text string) {
	t.Helper()
	t.await(text+" on the screen", func() bool { return strings.Contains(t.screen(), text) })
}

func (s *sandbox) write(name, content string) (path string) {
	s.Helper()
	path = filepath.Join(s.home, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		s.Fatal(err)
	}
	return path
}

// A lineClient is a connection to a program whose protocol is lines of text.
type lineClient struct {
	sandbox *sandbox
	conn    net.Conn
	lines   *bufio.Scanner
}

// dial connects to a program as soon as it listens.
func (s *sandbox) dial(address string) *lineClient {
	s.Helper()
	c := &lineClient{sandbox: s}
	s.await(address, func() bool {
		var err error
		c.conn, err = net.Dial("tcp", address)
		return err == nil
	})
	s.Cleanup(func() { c.conn.Close() })
	c.lines = bufio.NewScanner(c.conn)
	return c
}

func (c *lineClient) send(line string) {
	c.sandbox.Helper()
	if _, err := c.conn.Write([]byte(line + "\n")); err != nil {
		c.sandbox.Fatal(err)
	}
}

// expect waits for a line that starts a certain way, and returns the rest of it.
func (c *lineClient) expect(prefix string) string {
	c.sandbox.Helper()
	_ = c.conn.SetReadDeadline(time.Now().Add(time.Minute)) // if it is closed, the scan fails too
	for c.lines.Scan() {
		if rest, found := strings.CutPrefix(c.lines.Text(), prefix); found {
			return rest
		}
	}
	c.sandbox.Fatalf("no line began with %q: %v", prefix, c.lines.Err())
	return ""
}

// An edit is a text to enter over another.
type edit struct{ from, text string }
