package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/joyspell/joyspell/internal/host/target/targettest"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

// No LG TV can run here. But a client that people use with real ones must be
// able to pair with our fake TV, and its presses must arrive just as ours do.
func TestFakeLGWorksWithAnotherClient(t *testing.T) {
	node, joyspell := testenv.Program(t, "node"), testenv.Build(t)
	client, err := filepath.Abs("testdata/lgtv2")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(client, "node_modules", "lgtv2")); err != nil {
		testenv.Missing(t, "lgtv2: run npm ci in e2e/testdata/lgtv2")
	}
	buttons := []string{"DOWN", "ENTER", "UP", "RIGHT", "ENTER", "LEFT", "ENTER"}

	for scheme, withTLS := range map[string]bool{"wss": true, "ws": false} {
		s := &sandbox{T: t, home: t.TempDir()}
		s.env = []string{"HOME=" + s.home}
		theirs, ours := targettest.NewLG(t, withTLS), targettest.NewLG(t, withTLS)
		for _, text := range []string{"é+", "기"} {
			address := scheme + "://" + theirs.Address()
			s.run("", append([]string{node, filepath.Join(client, "press.mjs"), address, "key", text}, buttons...)...)
			s.run("", joyspell, "send", "-d", "youtube-tv", "--no-submit", "--delay", "0",
				"--to", "webos://"+ours.Address(), "HBA")
		}
		s.run("", joyspell, "send", "--direct", "--to", "webos://"+ours.Address(), "é+기")
		s.await("the presses", func() bool { return len(theirs.Record().Presses) == 2*len(buttons) })
		want, got := theirs.Record(), ours.Record()
		if want.Field != got.Field || got.Field != (targettest.Field{Text: "é+기", Submitted: true}) {
			t.Errorf("%s: lgtv2 left the field as %+v, and joyspell as %+v", scheme, want.Field, got.Field)
		}
		if want.Prompts != 1 || got.Prompts != 1 || len(got.Presses) != len(want.Presses) {
			t.Errorf("%s: from lgtv2 %+v, and from joyspell %+v", scheme, want, got)
		}
		if !slices.Equal(slices.Sorted(slices.Values(got.Presses)), slices.Sorted(slices.Values(want.Presses))) {
			t.Errorf("%s: lgtv2 pressed %q, and joyspell %q", scheme, want.Presses, got.Presses)
		}
	}
}
