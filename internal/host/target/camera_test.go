package target

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/joyspell/joyspell/internal/commandline"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/target/targettest"
	"github.com/joyspell/joyspell/internal/host/testenv"
	"github.com/joyspell/joyspell/internal/words"
)

// somePictures returns a PNG, a JPEG, and a JPEG that has another inside it as its thumbnail.
func somePictures(t testing.TB) [][]byte {
	picture := image.NewGray(image.Rect(0, 0, 40, 30))
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture.Pix) // so that the JPEG has bytes like markers
	var asPNG, asJPEG bytes.Buffer
	if err := errors.Join(png.Encode(&asPNG, picture), jpeg.Encode(&asJPEG, picture, nil)); err != nil {
		t.Fatal(err)
	}
	plain, length := asJPEG.Bytes(), asJPEG.Len()+2
	return [][]byte{asPNG.Bytes(), plain, slices.Concat(plain[:2], []byte{0xff, 0xe1, byte(length >> 8), byte(length)}, plain, plain[2:])}
}

func TestAStreamIsSplitIntoPictures(t *testing.T) {
	want := somePictures(t)
	want = append(want, want...)
	for _, between := range []string{"", "\r\n", "\x00\x00"} {
		var got [][]byte
		stream := iotest.OneByteReader(bytes.NewReader(append(bytes.Join(want, []byte(between)), between...)))
		err := readPictures(stream, func(data []byte) { got = append(got, slices.Clone(data)) })
		if err != nil || !slices.EqualFunc(got, want, bytes.Equal) {
			t.Errorf("with %q between them, it found %d pictures: %v", between, len(got), err)
		}
	}
	for _, data := range want {
		if _, err := decodePicture(data); err != nil {
			t.Error(err)
		}
	}
}

func TestWhatIsNoPicture(t *testing.T) {
	pictures := somePictures(t)
	for _, junk := range [][]byte{[]byte("GIF89a and so on"), []byte("ok"), pictures[0][:100], pictures[1][:700]} {
		if err := readPictures(bytes.NewReader(junk), func([]byte) { t.Error("it found a picture") }); err == nil {
			t.Errorf("%.20q gives no error", junk)
		}
	}
}

func TestPicturesThatAreTooLarge(t *testing.T) {
	vast := slices.Clone(somePictures(t)[1])
	copy(vast[bytes.Index(vast, []byte{0xff, 0xc0})+5:], []byte{0x20, 0, 0x20, 0}) // its height and width
	_, tooManyPixels := decodePicture(vast)
	endless := io.MultiReader(strings.NewReader(pngStart+"\x7f\xff\xff\xffIDAT"), rand.NewChaCha8([32]byte{}))
	for _, err := range []error{tooManyPixels, readPictures(endless, func([]byte) {})} {
		if err == nil || !strings.Contains(err.Error(), "up to 36 million pixels and 64 MiB") {
			t.Error(err)
		}
	}
}

func FuzzReadPictures(f *testing.F) {
	for _, data := range somePictures(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, stream []byte) {
		// Whatever follows a picture, it is split off in the same place.
		length, picture, _ := splitPictures(stream, true)
		if again, same, _ := splitPictures(stream[:length], false); again != length || !bytes.Equal(same, picture) {
			t.Errorf("the picture has %d bytes, and then %d", len(picture), len(same))
		}
	})
}

// shellCamera runs a script, in which $1 is a picture's file and $2 is a file for notes.
func shellCamera(t *testing.T, script string) (_ drive.Camera, notes func() string) {
	picture, notesFile := filepath.Join(t.TempDir(), "p.png"), filepath.Join(t.TempDir(), "notes")
	if err := os.WriteFile(picture, somePictures(t)[0], 0o600); err != nil {
		t.Fatal(err)
	}
	camera, err := PhotographWith(commandline.Join([]string{testenv.Program(t, "sh"), "-c", script, "-", picture, notesFile}), nil, false)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(camera.Close)
	return camera, func() string {
		data, _ := os.ReadFile(notesFile)
		return string(data)
	}
}

func TestACameraIsStartedOnlyIfItHasEnded(t *testing.T) {
	for script, starts := range map[string]int{`cat "$1"`: 3, `while cat "$1"; do sleep 0.01; done`: 1} {
		camera, notes := shellCamera(t, `echo >> "$2"; `+script)
		for range 3 {
			ctx, cancel := context.WithCancel(t.Context())
			picture, err := camera.Photograph(ctx)
			if cancel(); err != nil || picture.Bounds().Dx() != 40 {
				t.Fatal(script, err)
			}
		}
		if camera.Close(); len(notes()) != starts {
			t.Errorf("%s was started %d times", script, len(notes()))
		}
	}
}

func TestAPictureFromBeforeALookIsNotUsed(t *testing.T) {
	run := &cameraRun{stop: func() {}, pictures: make(chan []byte, 1), err: words.Interrupted}
	run.pictures <- somePictures(t)[0]
	close(run.pictures)
	if _, err := (&cameraProgram{run: run}).Photograph(t.Context()); err == nil {
		t.Error("it gave the old picture")
	}
}

func TestAnLGIsAskedForPicturesOnlyWhenTheyAreNeeded(t *testing.T) {
	for _, withTLS := range []bool{true, false} {
		room := newLivingRoom(t, "webos", withTLS)
		room.trial.wantSent(t)
		photograph := func() error {
			tv := *room.trial.link.Target.(*webOS)
			camera, _ := PhotographWith("tv", &tv, false)
			if err := tv.Open(t.Context()); err != nil {
				return err
			}
			defer tv.Close()
			picture, err := camera.Photograph(t.Context())
			if err == nil && picture.Bounds().Dx() != 960 {
				t.Error(picture.Bounds())
			}
			return err
		}

		room.tv.SetOwner(targettest.Refuses)
		if err := photograph(); !errors.Is(err, words.PairingRefused) {
			t.Fatal(err)
		}
		room.trial.wantSent(t) // with the old key
		room.want(t, 2, 2)

		room.tv.SetOwner(targettest.Accepts)
		if err := errors.Join(photograph(), photograph()); err != nil {
			t.Fatal(err)
		}
		room.trial.wantSent(t)
		room.want(t, 3, 3)

		room.tv.SetTrouble("ssap://tv/executeOneShot: 404 no such service or method")
		if err := photograph(); err == nil || !strings.Contains(err.Error(), "gave no picture of its screen (\"404") {
			t.Error(err)
		}
	}
}
