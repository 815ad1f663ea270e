package target

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/joyspell/joyspell/internal/host/target/targettest"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// A livingRoom is a TV, and a user with a config folder.
type livingRoom struct {
	tv     *targettest.TV
	trial  *trial
	config string
	once   []string // the presses of the trial
	told   chan words.Message
}

func newLivingRoom(t *testing.T, scheme string, withTLS bool) *livingRoom {
	room := &livingRoom{config: t.TempDir(), told: make(chan words.Message, 100)}
	if scheme == "webos" {
		room.tv = targettest.NewLG(t, withTLS)
		room.once = []string{"RIGHT", "RIGHT", "ENTER"}
	} else {
		room.tv = targettest.NewSamsung(t, withTLS)
		room.once = []string{"Click KEY_RIGHT", "Click KEY_RIGHT", "Click KEY_ENTER"}
	}
	room.trial = newTrial(t, targetAt(t, scheme+"://"+room.tv.Address(), Settings{
		ConfigDir: func() (string, error) { return room.config, nil },
		Notify:    func(m words.Message) { room.told <- m },
	}))
	return room
}

func forEachMake(t *testing.T, test func(*testing.T, *livingRoom)) {
	for _, scheme := range []string{"webos", "samsung"} {
		t.Run(scheme, func(t *testing.T) {
			t.Parallel()
			test(t, newLivingRoom(t, scheme, true))
		})
	}
}

func (room *livingRoom) want(t *testing.T, prompts, sends int) {
	t.Helper()
	got := room.tv.Record()
	if got.Prompts != prompts || !slices.Equal(got.Presses, slices.Repeat(room.once, sends)) {
		t.Fatalf("got %+v; want %d prompts and %d sends", got, prompts, sends)
	}
}

func (room *livingRoom) wantRefused(t *testing.T, says string) {
	t.Helper()
	_, err := room.trial.send(t.Context())
	wantStopped(t, err, 0, false, says)
	for _, key := range room.tv.Record().KeysShown {
		if strings.Contains(err.Error(), key) {
			t.Errorf("the message gives away the key: %v", err)
		}
	}
}

// awaitComplaint holds a send after its first press until a Samsung has complained, however slow the machine is.
func (room *livingRoom) awaitComplaint() {
	room.trial.job.Progress = func(p send.Progress) {
		if p.Sent > 0 {
			<-room.trial.link.Target.(*samsung).keys.broken
		}
	}
}

func (room *livingRoom) pairingFile(t *testing.T) string {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(room.config, "joyspell", "*"))
	if len(files) != 1 {
		t.Fatalf("the config folder has %q", files)
	}
	return files[0]
}

func TestATVIsPairedOnce(t *testing.T) {
	forEachMake(t, func(t *testing.T, room *livingRoom) {
		room.trial.wantSent(t)
		if told := (<-room.told).Error(); !strings.Contains(told, "accept the prompt") {
			t.Errorf("the user was told %q", told)
		}
		room.trial.wantSent(t)
		room.want(t, 1, 2)

		file := room.pairingFile(t)
		for path, want := range map[string]fs.FileMode{file: 0o600, filepath.Dir(file): 0o700} {
			info, err := os.Stat(path)
			if err != nil {
				t.Fatal(err)
			}
			if runtime.GOOS != "windows" && info.Mode().Perm() != want {
				t.Errorf("%s is %v", path, info.Mode())
			}
		}
	})
}

func TestAnOldTVHasNoTLS(t *testing.T) {
	for _, scheme := range []string{"webos", "samsung"} {
		room := newLivingRoom(t, scheme, false)
		room.trial.wantSent(t)
		room.trial.wantSent(t)
		room.want(t, 1, 2)

		// Once it has had a certificate, the key never goes out in the clear.
		pinned := `{"key":"73000001","certificate":"00"}`
		if err := os.WriteFile(room.pairingFile(t), []byte(pinned), 0o600); err != nil {
			t.Fatal(err)
		}
		room.wantRefused(t, "cannot connect")
		room.want(t, 1, 2)
	}
}

func TestPairingIsRefused(t *testing.T) {
	forEachMake(t, func(t *testing.T, room *livingRoom) {
		room.tv.SetOwner(targettest.Refuses)
		room.wantRefused(t, "refused to pair")
		room.want(t, 1, 0)
	})
}

func TestNobodyAcceptsThePrompt(t *testing.T) {
	forEachMake(t, func(t *testing.T, room *livingRoom) {
		room.tv.SetOwner(targettest.IsAway)
		room.trial.link.Timeout = 500 * time.Millisecond
		room.wantRefused(t, "nobody accepted the prompt")
	})
}

func TestARevokedKey(t *testing.T) {
	forEachMake(t, func(t *testing.T, room *livingRoom) {
		room.trial.wantSent(t)
		room.tv.Revoke()
		room.trial.wantSent(t) // the TV prompts again, and the new key is kept
		room.trial.wantSent(t)
		room.want(t, 2, 3)

		room.tv.Revoke()
		room.tv.SetOwner(targettest.Refuses)
		room.wantRefused(t, "refused the saved key")
		room.tv.SetOwner(targettest.Accepts)
		shown := len(room.tv.Record().KeysShown)
		room.trial.wantSent(t)
		room.want(t, 4, 4)
		if len(room.tv.Record().KeysShown) != shown {
			t.Error("the revoked key was shown again")
		}
	})
}

func TestAnExpiredSamsungToken(t *testing.T) {
	room := newLivingRoom(t, "samsung", true)
	room.trial.wantSent(t)
	room.tv.Revoke()
	room.tv.SetTrouble(targettest.ExpiredAtOnce)
	room.trial.wantSent(t) // it pairs again in the same run
	room.trial.wantSent(t)
	room.want(t, 2, 3)

	room.tv.Revoke()
	room.tv.SetTrouble(targettest.ExpiredOnPress)
	room.awaitComplaint()
	if _, err := room.trial.send(t.Context()); err == nil || !strings.Contains(err.Error(), "may have expired") {
		t.Errorf("got %v", err)
	}
	room.trial.job.Progress = nil
	room.trial.wantSent(t)
	room.want(t, 3, 4)
}

func TestWhySamsungDoesNotPair(t *testing.T) {
	room := newLivingRoom(t, "samsung", true)
	room.tv.SetOwner(targettest.HasDenied)
	room.wantRefused(t, "access was denied")
	room.tv.SetTrouble(targettest.OtherSubnet)
	room.wantRefused(t, "another subnet or VLAN")
}

func TestASamsungThatAsksEveryTime(t *testing.T) {
	room := newLivingRoom(t, "samsung", true)
	room.trial.wantSent(t)
	if told := (<-room.told).Error(); strings.Contains(told, "once") {
		t.Errorf("the user was promised %q", told)
	}
	room.tv.Revoke()
	room.tv.SetOwner(targettest.IsAway)
	ctx, interrupt := context.WithCancel(t.Context())
	var told words.Message
	go func() {
		told = <-room.told
		interrupt()
	}()
	if _, err := room.trial.send(ctx); err == nil || !strings.Contains(told.Error(), "First Time Only") {
		t.Errorf("got %v, and the user was told %q", err, told)
	}
}

func TestLGKeepsItsKeyThroughAPassingError(t *testing.T) {
	room := newLivingRoom(t, "webos", true)
	room.trial.wantSent(t)
	const pointer = "networkinput/getPointerInputSocket: "
	troubles := []string{
		"403 too many pairing requests", "409 register already in progress", "500 Application error",
		pointer + "500 Application error",
	}
	for _, trouble := range troubles {
		room.tv.SetTrouble(targettest.Trouble(trouble))
		room.wantRefused(t, strings.TrimPrefix(trouble, pointer))
		room.tv.SetTrouble("")
		room.trial.wantSent(t)
	}
	room.want(t, 1, 1+len(troubles))

	// These say that the key is at fault.
	for i, trouble := range []string{pointer + "401 insufficient permissions", "403 User denied access"} {
		room.tv.SetTrouble(targettest.Trouble(trouble))
		room.wantRefused(t, "refused the saved key")
		room.tv.SetTrouble("")
		room.trial.wantSent(t)
		room.want(t, 2+i, 2+i+len(troubles))
	}
}

func TestAChangedCertificate(t *testing.T) {
	forEachMake(t, func(t *testing.T, room *livingRoom) {
		room.trial.wantSent(t)
		room.tv.ChangeCertificate(t)
		room.wantRefused(t, "delete "+room.pairingFile(t))
		if shown := room.tv.Record().KeysShown; len(shown) > 0 {
			t.Errorf("%q went to a TV with another certificate", shown)
		}

		if err := os.Remove(room.pairingFile(t)); err != nil {
			t.Fatal(err)
		}
		room.trial.wantSent(t)
		room.want(t, 2, 2)
	})
}

func TestASpoiltPairing(t *testing.T) {
	room := newLivingRoom(t, "webos", true)
	room.trial.wantSent(t)
	if err := os.WriteFile(room.pairingFile(t), []byte(`{"key":`), 0o600); err != nil {
		t.Fatal(err)
	}
	room.wantRefused(t, "delete it, and pair again")
}

func TestSamsungHolds(t *testing.T) {
	room := newLivingRoom(t, "samsung", true)
	room.trial.text, room.trial.keys.Hold = "A", new(time.Millisecond)
	room.once = []string{"Press KEY_ENTER", "Release KEY_ENTER"}
	room.trial.wantSent(t)
	room.want(t, 1, 1)
}

func TestSamsungComplains(t *testing.T) {
	room := newLivingRoom(t, "samsung", true)
	room.trial.keys.Map = map[string]string{"right": "Rihgt"}
	room.awaitComplaint()
	if _, err := room.trial.send(t.Context()); err == nil || !strings.Contains(err.Error(), "with an error") {
		t.Errorf("got %v", err)
	}
}
