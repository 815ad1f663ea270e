package drive

import (
	"bytes"
	"context"
	"os"
	"path/filepath"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/private"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/sight"
	"github.com/joyspell/joyspell/internal/words"
)

// Albums are how keyboards look on a camera's screen. They are kept from one run to the next.
type Albums struct {
	CacheDir func() (string, error) // the user's; albums are kept in its folder joyspell
	// Notify tells the user of a walk, and Report how far it has come. Zero keys end the reports.
	Notify func(words.Message)
	Report func(keys int)
}

func (a Albums) path(k *device.Keyboard) (string, error) {
	dir, err := a.CacheDir()
	return filepath.Join(dir, "joyspell", "keys-"+sight.Name(k)), err
}

// load returns nil if there is no album that can be read, since a walk makes another.
func (a Albums) load(k *device.Keyboard) *sight.Album {
	path, err := a.path(k)
	if err != nil {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	album, _ := sight.Read(file)
	return album
}

func (a Albums) keep(k *device.Keyboard, album *sight.Album) {
	var data bytes.Buffer
	path, err := a.path(k)
	if err == nil {
		err = album.Write(&data)
	}
	if err == nil {
		err = private.WriteFile(path, data.Bytes())
	}
	if err != nil {
		a.Notify(words.Warning(words.AlbumNotKept.With(err)))
		return
	}
	a.Notify(words.AlbumKept.With(path))
}

// walk makes an album, and keeps it. The link must be open.
func (l Link) walk(ctx context.Context, w sight.Walk) (*sight.Tour, error) {
	k := w.Binding.Device.Keyboard
	layer := k.LayerOf(w.Start).Name
	w.LongestWait, w.Report = l.Timeout, l.Albums.Report
	notice := words.Walking
	if len(k.Layers) > 1 {
		notice = words.WalkingFromLayer.With(notice, layer)
	}
	l.Albums.Notify(notice)
	tour, err := w.Run(l.host(ctx))
	l.Albums.Report(0)
	if err != nil && len(k.Layers) > 1 {
		return nil, words.Lines(err, words.GoBackToLayer.With(layer))
	}
	if err != nil {
		return nil, err
	}
	l.Albums.keep(k, tour.Album)
	return tour, nil
}

// openEyes uses the album that was kept, if it still fits the screen. Otherwise it walks.
func (s *Sender) openEyes(ctx context.Context, job send.Job) (*sight.Eyes, error) {
	l, binding := s.link, s.scheduler.Binding
	k, start := binding.Device.Keyboard, device.State(job.Schedule.ScreenAfter(job.Resume).Cursor)
	if err := l.Wait(ctx, binding.LeadIn); err != nil {
		return nil, err
	}
	layerIsKnown := !s.startsAnywhere || len(k.Layers) == 1
	if album := l.Albums.load(k); album != nil {
		fits, layer, err := album.Check(l.host(ctx))
		if fits || err != nil {
			return album.Open(k), err
		}
		if layer >= 0 && layer != k.Cells[start].Layer {
			start = k.Layers[layer].First
		}
		layerIsKnown = layerIsKnown || layer >= 0
		l.Albums.Notify(words.WalkingAgain)
	}
	if !layerIsKnown {
		var err error
		if start, err = s.home(ctx); err != nil {
			return nil, err
		}
	}
	tour, err := l.walk(ctx, sight.Walk{Binding: binding, Usable: job.Schedule.Plan.Rules.Usable, Start: start, Trusting: true})
	if err != nil {
		return nil, err
	}
	return tour.Album.Open(k), nil
}

// home makes the presses that bring the cursor to one place from anywhere, and returns that place.
func (s *Sender) home(ctx context.Context) (device.State, error) {
	options := device.Options{Start: device.StartAny, NoSubmit: true, Without: s.scheduler.Planner.Options.Without}
	scheduler, err := remote.NewScheduler(ctx, s.scheduler.Binding, options)
	if err != nil {
		return 0, err
	}
	homing, err := scheduler.Schedule(ctx, "")
	if err != nil {
		return 0, err
	}
	var presses []remote.Press
	for _, step := range homing.Steps(0) {
		presses = append(presses, step.Press)
	}
	err = s.link.PressEach(ctx, presses...)
	return device.State(homing.ScreenAfter(homing.Len()).Cursor), err
}
