package e2e

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

// A kodiProcess is Kodi and its display. It takes long to start, so it outlives
// the test that started it, and TestMain stops it.
type kodiProcess struct {
	home, display string
	cancel        context.CancelFunc
	started       []*exec.Cmd
}

var sharedKodi *kodiProcess

func startKodi(t *testing.T) {
	if errNoNamespace != nil {
		testenv.Missing(t, "a network namespace: "+errNoNamespace.Error())
	}
	binaries, _ := filepath.Glob("/usr/lib/*/kodi/kodi.bin") // the wrapper on PATH restarts a Kodi that dies
	if len(binaries) == 0 {
		testenv.Missing(t, "Debian's kodi")
	}
	xvfb := testenv.Program(t, "Xvfb")

	home, err := os.MkdirTemp("", "joyspell-kodi") //nolint:usetesting // it outlives this test
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	sharedKodi = &kodiProcess{home: home, cancel: cancel}
	if err := sharedKodi.start(ctx, xvfb, binaries[0]); err != nil {
		t.Fatal(err)
	}
}

func (p *kodiProcess) start(ctx context.Context, xvfbPath, kodiPath string) error {
	if err := os.CopyFS(filepath.Join(p.home, ".kodi"), os.DirFS("testdata/kodi")); err != nil {
		return err
	}
	numbers, w, err := os.Pipe()
	if err != nil {
		return err
	}
	defer numbers.Close()

	argv := []string{xvfbPath, "-displayfd", "3", "-nolisten", "tcp", "-screen", "0", "640x360x24"}
	xvfb := process.Command(ctx, argv)
	xvfb.ExtraFiles, xvfb.WaitDelay = []*os.File{w}, 5*time.Second
	xvfb.Cancel = func() error { return xvfb.Process.Signal(syscall.SIGTERM) } // so that it removes its socket
	err = p.run(xvfb)
	w.Close()
	if err != nil {
		return err
	}
	display, err := bufio.NewReader(numbers).ReadString('\n')
	if err != nil {
		return fmt.Errorf("the display did not start: %w", err)
	}

	kodi := process.Command(ctx, []string{kodiPath, "--windowing=x11", "--audio-backend=alsa"})
	kodi.Dir = p.home
	p.display = ":" + strings.TrimSpace(display)
	kodi.Env = []string{"HOME=" + p.home, "LANG=C.UTF-8", "LIBGL_ALWAYS_SOFTWARE=1", "DISPLAY=" + p.display}
	return p.run(kodi)
}

func (p *kodiProcess) run(cmd *exec.Cmd) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	p.started = append(p.started, cmd)
	return nil
}

// log returns the end of Kodi's log.
func (p *kodiProcess) log() string {
	log, _ := os.ReadFile(filepath.Join(p.home, ".kodi", "temp", "kodi.log"))            // there may be none yet
	isAboutSound := func(line string) bool { return strings.Contains(line, "ActiveAE") } // Kodi logs this twice a second
	lines := slices.DeleteFunc(strings.Split(string(log), "\n"), isAboutSound)
	return strings.Join(lines[max(len(lines)-15, 0):], "\n")
}

func stopKodi() {
	if sharedKodi == nil {
		return
	}
	sharedKodi.cancel()
	for _, cmd := range sharedKodi.started {
		_ = cmd.Wait() // it was killed
	}
	os.RemoveAll(sharedKodi.home)
}
