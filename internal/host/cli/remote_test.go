package cli

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestRemote does as a shortcut would, with the link that the command prints.
func TestRemote(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "joyspell", "remote",
		"--addr", "127.0.0.1:0", "-d", "netflix-tv", "--exec", "press {key}", "--delay", "0")
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "JOYSPELL_TOKEN=")
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's end has killed it

	printed := bufio.NewScanner(stdout)
	printed.Scan()
	address, token, _ := strings.Cut(printed.Text(), "#token=")
	printed.Scan()
	if len(token) < 20 || !strings.Contains(printed.Text(), "█") {
		t.Fatalf("the token is %q, and the QR code begins %q", token, printed.Text())
	}

	request, err := http.NewRequest(http.MethodPost, address+"api/send", strings.NewReader(`{"text":"b"}`))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer "+token)
	answer, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	answer.Body.Close()
	pressed, _ := os.ReadFile(filepath.Join(cmd.Dir, "pressed"))
	if answer.StatusCode != http.StatusOK || string(pressed) != "right\nok\n" {
		t.Errorf("the answer is %s, after pressing %q", answer.Status, pressed)
	}
}
