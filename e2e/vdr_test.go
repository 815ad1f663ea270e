package e2e

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

const vdrAddress = "127.0.0.1:6419"

func TestVDR(t *testing.T) {
	joyspell, r := testenv.Build(t), rand.New(rand.NewPCG(4, 4))
	const chars = "abcdefgABCDEFGxyzXYZ019-.,#%@&"
	term := newTerminal(t)
	held := "TITLE EPISODE"
	settings := openVDR(term, held)
	texts := []string{
		"Tatort", "atort", "a   B",
		randomText(r, chars, 3) + " " + randomText(r, chars, 3), randomText(r, chars, 5),
	}
	for _, text := range texts {
		hitKeys(term, "Menu")
		term.awaitOnScreen("Schedule")
		hitKeys(term, "6")
		term.awaitOnScreen("Miscellaneous")
		hitKeys(term, "6")
		term.awaitOnScreen("Name instant recording")
		hitKeys(term, strings.Repeat("Down ", 12)+"Right")
		term.awaitOnScreen("ABC/abc")

		// VDR answers once it has queued a key, so none needs a wait.
		term.run("", joyspell, "send", "-d", "vdr", "--from", held, "--delay", "1ms",
			"--exec", "svdrpsend -d 127.0.0.1 -p 6419 HITK {key}", "--", text)
		hitKeys(term, "Ok") // saves the page
		var stored string
		term.await("VDR to store a new name", func() bool {
			stored = setting(settings, "NameInstantRecord = ")
			return stored != "" && stored != held
		})
		if stored != text {
			t.Fatalf("from %q, VDR stored %q; want %q", held, stored, text)
		}
		held = text
		hitKeys(term, "Menu") // closes it
		term.await("the menu to close", func() bool { return !strings.Contains(term.screen(), "Miscellaneous") })
	}
}

// openVDR starts VDR with no tuner, and returns the file of its settings.
func openVDR(term *terminal, name string) (settings string) {
	testenv.Program(term, "svdrpsend")
	settings = term.write("setup.conf", "OSDSkin = curses\nNameInstantRecord = "+name+"\n"+
		"streamdev-client.StartClient = 1\nstreamdev-client.RemoteIp = 127.0.0.1\n")
	term.write("svdrphosts.conf", "127.0.0.1\n")
	term.write("channels.conf", "")
	term.open(testenv.Program(term, "vdr"), "-c", term.home, "-v", term.home, "-E-",
		"-P", "skincurses", "-P", "streamdev-client", "--no-kbd", "-p", "6419", "-u", "root")
	greeting := term.dial(vdrAddress)
	greeting.expect("220")
	greeting.send("QUIT")
	return settings
}

func hitKeys(term *terminal, keys string) {
	term.Helper()
	term.run("", "svdrpsend", "-d", "127.0.0.1", "-p", "6419", "HITK "+keys)
}

// setting returns the rest of the line of a file that starts with name, or "" if there is none yet.
func setting(path, name string) string {
	content, _ := os.ReadFile(path) // it may not be written yet
	for line := range strings.Lines(string(content)) {
		if value, found := strings.CutPrefix(line, name); found {
			return strings.TrimSpace(value)
		}
	}
	return ""
}
