package cli

import (
	"bufio"
	"io"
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
	cmd.Env = append(os.Environ(), "JOYSPELL_TOKEN=", "BREAK=2") // the third press fails
	stdout, _ := cmd.StdoutPipe()
	stderr, err := os.Create(filepath.Join(cmd.Dir, "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer stderr.Close()
	cmd.Stderr = stderr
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

	sendB := func() (status int, body string) {
		request, err := http.NewRequest(http.MethodPost, address+"api/send", strings.NewReader(`{"text":"b"}`))
		if err != nil {
			t.Fatal(err)
		}
		request.Header.Set("Authorization", "Bearer "+token)
		answer, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer answer.Body.Close()
		data, _ := io.ReadAll(answer.Body)
		return answer.StatusCode, string(data)
	}
	status, body := sendB()
	pressed, _ := os.ReadFile(filepath.Join(cmd.Dir, "pressed"))
	if status != http.StatusOK || string(pressed) != "right\nok\n" {
		t.Errorf("the answer is %d %s, after pressing %q", status, body, pressed)
	}
	before, _ := os.ReadFile(stderr.Name())
	// Any text may be a password, and what the program prints names a press of it.
	if status, body = sendB(); status != http.StatusBadGateway || strings.Contains(body, "no luck") {
		t.Errorf("a failed press gives %d %s", status, body)
	}
	// A phone is told that the computer shows why.
	told, _ := os.ReadFile(stderr.Name())
	if cause := string(told[len(before):]); !strings.Contains(cause, "exit") || strings.Contains(cause, "no luck") {
		t.Errorf("of a failed press, the computer shows %q", cause)
	}
}
