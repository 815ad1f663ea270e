package e2e

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/belief"
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/machine"
	"github.com/joyspell/joyspell/internal/sight"
	"github.com/joyspell/joyspell/internal/sight/sighttest"
	"github.com/joyspell/joyspell/internal/simulator"
)

// A lossyRelay takes presses as a Roku does, and passes them on to a program.
type lossyRelay struct {
	address  string
	pictures string // the folder that the screenshots go to, if they are kept

	mu            sync.Mutex
	loses         func(button string) bool
	lost, lostOKs int
	// The built-in file, which other tests check against the program, says what was lit after each press.
	truth   *simulator.Screen
	history []litKey
}

type litKey struct {
	device.Cell
	layer string
	from  time.Time
}

// newRelay returns a relay that loses nothing, and keeps no record.
func newRelay(t *testing.T, press func(button string)) *lossyRelay {
	r := &lossyRelay{loses: func(string) bool { return false }}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		key, isPress := strings.CutPrefix(request.URL.Path, "/keypress/")
		button := strings.Replace(strings.ToLower(key), "select", "ok", 1)
		r.mu.Lock()
		defer r.mu.Unlock()
		if isPress && !r.loses(button) {
			press(button)
			r.note(button)
		}
	}))
	t.Cleanup(server.Close)
	r.address = server.Listener.Addr().String()
	return r
}

// newLossyRelay loses one press in ten. Which OKs those are does not depend on how many arrows a send has needed.
func newLossyRelay(t *testing.T, builtin string, press func(button string), seed uint64) *lossyRelay {
	r := newRelay(t, press)
	r.pictures, r.truth = t.TempDir(), screenOf(t, builtin, device.Options{})
	random := map[bool]*rand.Rand{false: rand.New(rand.NewPCG(seed, 1)), true: rand.New(rand.NewPCG(seed, 3))}
	r.loses = func(button string) bool {
		if random[button == "ok"].IntN(10) > 0 {
			return false
		}
		if r.lost++; button == "ok" {
			r.lostOKs++
		}
		return true
	}
	return r
}

func (r *lossyRelay) note(button string) {
	if r.truth == nil {
		return
	}
	if _, err := r.truth.Press(r.truth.Rules.Button(button)); err != nil {
		r.truth = nil // the file cannot say where the cursor went
		return
	}
	k, at := r.truth.Rules.Keyboard, device.State(r.truth.Cursor)
	r.history = append(r.history, litKey{k.Cells[at], k.LayerOf(at).Name, time.Now()})
}

// photograph is the screenshot command. It also keeps each picture, named after the time that it was taken.
func photograph(folder string, film bool) error {
	taken := time.Now().UnixNano()
	data, err := exec.Command("maim", "--hidecursor", "--quality", "1").Output()
	if err != nil {
		return err
	}
	if film {
		screen, _, err := image.Decode(bytes.NewReader(data))
		if err != nil {
			return err
		}
		data = sighttest.Film(screen, 640, rand.New(rand.NewPCG(uint64(taken), 0)))
	}
	if folder != os.DevNull {
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(taken)), data, 0o600); err != nil {
			return err
		}
	}
	_, err = os.Stdout.Write(data)
	return err
}

// A lookScore counts the looks between a send's first press and its last. Those that are neither right nor wrong were unsure.
// It leaves out those within a moment of a press, and those that are late: a busy program
// may be several presses behind, though it shows them in order.
type lookScore struct{ all, right, wrong, late int }

// add reads a send's pictures again, with the album that the user has.
func (s *lookScore) add(t *testing.T, u *photographer, r *lossyRelay, stored string) {
	if r.truth == nil || !r.truth.Submitted || r.truth.Text() != stored {
		t.Log("its looks are not scored, since the file does not know what was lit")
		return
	}
	k := r.truth.Rules.Keyboard
	if file, err := os.ReadFile(u.file); err == nil {
		d, err := devicefile.Parse(u.file, file)
		if err != nil {
			t.Fatal(err)
		}
		k = d.Keyboard
	}
	kept, err := os.Open(filepath.Join(u.home, ".cache", "joyspell", "keys-"+sight.Name(k)))
	if err != nil {
		t.Fatal(err)
	}
	defer kept.Close()
	album, err := sight.Read(kept)
	if err != nil {
		t.Fatal(err)
	}
	pictures, _ := filepath.Glob(filepath.Join(r.pictures, "*"))
	shown := 0 // the program has shown this press, if no later one
	for _, path := range pictures {
		nanoseconds, _ := strconv.ParseInt(filepath.Base(path), 10, 64)
		press, isSettled := r.pressBefore(time.Unix(0, nanoseconds))
		data, _ := os.ReadFile(path)
		picture, _, err := image.Decode(bytes.NewReader(data))
		if !isSettled || err != nil { // the last may have been cut off
			continue
		}
		look := album.Open(k).Through(func(machine.Action) machine.Outcome { return machine.Outcome{Picture: picture} })
		seen := look(machine.Action{Kind: machine.Look}).Seen
		ahead := slices.IndexFunc(r.history[shown:press+1], func(lit litKey) bool { return lit.is(seen, k) })
		shown += max(ahead, 0)
		switch {
		case r.history[press].is(seen, k):
			s.right++
		case ahead >= 0:
			s.late++
			continue
		default:
			if seen.Key != "" {
				s.wrong++
			}
			t.Logf("%s shows %q, and was read as %+v", filepath.Base(path), r.history[press].Label, seen)
			_ = os.WriteFile(filepath.Join(t.ArtifactDir(), filepath.Base(path)), data, 0o600) // only to look at
		}
		s.all++
	}
}

// is compares in the terms of the user's file, which may call a key that they do not need {unknown}.
func (lit litKey) is(seen belief.Observation, k *device.Keyboard) bool {
	there, exists := k.At(0, lit.Row, lit.Column)
	isUnneeded := seen.Key == "{unknown}" && exists && k.Cells[there].Label == seen.Key
	return (seen.Key == lit.Label || isUnneeded) && (seen.Layer == "" || seen.Layer == lit.layer)
}

// pressBefore returns the place in the history that a time has.
func (r *lossyRelay) pressBefore(at time.Time) (index int, isSettled bool) {
	index = slices.IndexFunc(r.history, func(lit litKey) bool { return lit.from.After(at) }) - 1
	return index, index > 0 && at.Sub(r.history[index].from) >= belief.Moment
}
