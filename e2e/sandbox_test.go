package e2e

import (
	"bufio"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/joyspell/joyspell/internal/host/process"
	"github.com/joyspell/joyspell/internal/host/testenv"
)

// errNoNamespace says why the tests have no network namespace of their own. It is nil if they have one.
var errNoNamespace error

// TestMain starts the tests again in a network that has only loopback, because
// RetroArch opens its pad to every interface. The binary also serves as a screenshot command.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "photograph" {
		if err := photograph(os.Args[2], os.Args[3] == "film"); err != nil {
			log.Fatal(err)
		}
		return
	}
	const inside = "JOYSPELL_E2E_INSIDE"
	if os.Getenv(inside) != "" {
		errNoNamespace = raiseLoopback()
		status := m.Run()
		stopKodi()
		os.Exit(status)
	}
	again := exec.Command("/proc/self/exe", os.Args[1:]...)
	again.Env, again.Stdout, again.Stderr = append(os.Environ(), inside+"=1"), os.Stdout, os.Stderr
	again.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	if os.Getuid() != 0 {
		again.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		again.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		again.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	}
	if errNoNamespace = again.Start(); errNoNamespace != nil {
		os.Exit(m.Run())
	}
	_ = again.Wait() // the exit status is passed on below
	os.Exit(again.ProcessState.ExitCode())
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	defer unix.Close(socket)
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}

// A sandbox is a display and a home folder for one run of a program.
type sandbox struct {
	*testing.T
	home, display string
	env           []string
}

func newSandbox(t *testing.T) *sandbox {
	s := &sandbox{T: t, home: t.TempDir()}
	s.env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + s.home, "LANG=C.UTF-8", "SDL_VIDEODRIVER=x11"}
	number, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer number.Close()
	xvfb := s.command(testenv.Program(t, "Xvfb"), "-displayfd", "3", "-noreset", "-nolisten", "tcp", "-screen", "0", "960x720x24")
	xvfb.ExtraFiles = []*os.File{w}
	s.start(xvfb)
	w.Close()
	display, err := bufio.NewReader(number).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	s.display = ":" + strings.TrimSpace(display)
	s.env = append(s.env, "DISPLAY="+s.display)
	return s
}

func (s *sandbox) command(argv ...string) *exec.Cmd {
	cmd := process.Command(s.Context(), argv)
	cmd.Env, cmd.Dir, cmd.WaitDelay = s.env, s.home, 5*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) } // so that Xvfb removes its socket
	return cmd
}

// start runs a program until the test ends.
func (s *sandbox) start(cmd *exec.Cmd) {
	var output process.Capture
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := cmd.Start(); err != nil {
		s.Fatal(err)
	}
	s.Cleanup(func() {
		if _ = cmd.Wait(); s.Failed() {
			s.Logf("%s said:\n%s", cmd.Path, &output)
		}
	})
}

// run runs a program to its end.
func (s *sandbox) run(stdin string, argv ...string) string {
	s.Helper()
	cmd := s.command(argv...)
	cmd.Stdin = strings.NewReader(stdin)
	out, err := cmd.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%w\n%s", err, failed.Stderr)
	}
	if err != nil {
		s.Fatalf("%q: %v", argv, err)
	}
	return string(out)
}

// await polls until something has happened, and fails the test if it takes too long.
func (s *sandbox) await(what string, happened func() bool) {
	s.Helper()
	for limit := time.Now().Add(30 * time.Second); !happened(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(limit) {
			s.Fatalf("gave up waiting for %s", what)
		}
	}
}

func randomText(r *rand.Rand, chars string, n int) string {
	text := make([]byte, n)
	for i := range text {
		text[i] = chars[r.IntN(len(chars))]
	}
	return string(text)
}
