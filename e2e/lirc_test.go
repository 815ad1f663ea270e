package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

// lircRemote is an NEC remote. The gap after a press is short, since nothing receives it.
const lircRemote = `begin remote
  name mytv
  bits 8
  flags SPACE_ENC
  header 9000 4500
  one 560 1690
  zero 560 560
  ptrail 560
  gap 10000
  begin codes
    KEY_UP 0x01
    KEY_DOWN 0x02
    KEY_LEFT 0x03
    KEY_RIGHT 0x04
    KEY_OK 0x05
  end codes
end remote
`

// The real lircd writes its pulses to a file, and the test reads them as a TV would.
func TestLirc(t *testing.T) {
	s := &sandbox{T: t, home: t.TempDir(), env: []string{"PATH=" + os.Getenv("PATH")}}
	lircd, irsend, joyspell := testenv.Program(t, "lircd"), testenv.Program(t, "irsend"), testenv.Build(t)
	in := func(name string) string { return filepath.Join(s.home, name) }
	for name, content := range map[string]string{"mytv.conf": lircRemote, "options": "[lircd]\n", "pulses": ""} {
		if err := os.WriteFile(in(name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	s.start(s.command(lircd, "--options-file", in("options"), "--nodaemon",
		"--driver", "file", "--device", in("pulses"),
		"--output", in("socket"), "--pidfile", in("pid"), "--logfile", in("log"), in("mytv.conf")))
	s.await("lircd", func() bool { return s.command(irsend, "-d", in("socket"), "LIST", "mytv", "").Run() == nil })

	text := randomText(rand.New(rand.NewPCG(12, 2)), "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 6)
	send := []string{joyspell, "send", "-d", "youtube-tv", "--delay", "50ms", text,
		"--exec", fmt.Sprintf("%s -d %s SEND_ONCE mytv {key}", irsend, in("socket"))}
	s.run("", send...)
	pulses, err := os.ReadFile(in("pulses"))
	if err != nil {
		t.Fatal(err)
	}
	got := s.run(buttonsIn(string(pulses)), joyspell, "replay", "-d", "youtube-tv")
	if strings.TrimSpace(got) != text {
		t.Errorf("the pulses enter %q; want %q", got, text)
	}

	said, err := s.command(append(send, "--map", "right=KEY_RIHGT,down=KEY_DWON")...).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "unknown command") {
		t.Errorf("with a key that the remote lacks: %v\n%s", err, said)
	}
}

// buttonsIn decodes pulses, in which the length of a space gives a bit.
func buttonsIn(pulses string) string {
	names := map[string]string{
		"00000001": "up", "00000010": "down", "00000011": "left", "00000100": "right", "00000101": "ok",
	}
	var buttons []string
	bits := ""
	for line := range strings.Lines(pulses) {
		switch strings.TrimSpace(line) {
		case "space 560":
			bits += "0"
		case "space 1690":
			bits += "1"
		}
		if len(bits) == 8 {
			buttons = append(buttons, names[bits])
			bits = ""
		}
	}
	return strings.Join(buttons, " ")
}
