package api

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/plan"
)

func attempt(deviceName, text, presses string) *Request {
	r := &Request{}
	r.Device, r.Text = deviceName, text
	for name := range strings.FieldsSeq(presses) {
		r.Steps = append(r.Steps, plan.Step{Button: name, Count: 1})
	}
	return r
}

func TestReview(t *testing.T) {
	for _, c := range []struct {
		about, device, text, presses string
		lostAt                       int
		better                       string
		finished                     bool
	}{
		{"coming back for the first letter", "arcade", "BAC", "left up up right up", 1, "up", true},
		{"either way round to N", "arcade", "N", strings.Repeat("down ", 13), 0, "", true},
		{"the nearest letter is a trap", "arcade", "ABBAAB", "right up", 1, "left", false},
		{"one too many", "arcade", "B", "up up down", 2, "", true},
		{"half-way through confirming", "kobo-deluxe", "B", "up ok", 0, "", false},
		{"confirming too soon", "kobo-deluxe", "C", "up ok", 2, "up", false},
		{"a wrong key, deleted", "retroarch", "2", "ok b right ok start", 1, "right", true},
		{"submitting too soon", "retroarch", "11", "ok start", 2, "ok", false},
		{"junk that pays", "pokemon-red", "AAAAAA,", "ok ok ok ok ok ok ok left b ok ok", 0, "", true},
	} {
		request := attempt(c.device, c.text, c.presses)
		r, err := reviewSteps(t.Context(), request)
		if err != nil {
			t.Fatalf("%s: %v", c.about, err)
		}
		rightPress := r.LostAt == c.lostAt && r.Better == c.better && r.OnTrack == (c.lostAt == 0)
		if !rightPress || r.Finished != c.finished || r.Cost != int64(len(request.Steps)) {
			t.Errorf("%s: %+v", c.about, r)
		}
	}
}

func TestReviewSaysHowToSubmit(t *testing.T) {
	r, err := reviewSteps(t.Context(), attempt("pokemon-red", "A", "ok"))
	if err != nil || fmt.Sprint(r.ToFinish) != "[{start 1}]" {
		t.Errorf("%+v, %v", r, err)
	}
}

// followPar plays the best plan, and reviews it after every press. It reports whether there was a plan.
func followPar(t *testing.T, r *Request) bool {
	t.Helper()
	p, par, err := r.plan(t.Context())
	if _, badFile := errors.AsType[*devicefile.Error](err); badFile {
		t.Fatal(err)
	}
	if err != nil {
		return false
	}
	c := coach{planner: p, par: par}
	for button := range device.EachPress(par.Runs) {
		c.presses = append(c.presses, button)
		review, err := c.review(t.Context())
		if err != nil || !review.OnTrack || review.LostAt != 0 {
			t.Fatalf("%+v\nafter %v: %+v, %v", r.Header, c.steps(runsOf(c.presses)), review, err)
		}
		if int64(len(c.presses)) == par.Presses() && !review.Finished {
			t.Fatalf("%+v: the whole plan does not finish", r.Header)
		}
	}
	return true
}

func TestMoreSlotsThanTheMaximumLength(t *testing.T) {
	r := attempt("", "B", "")
	r.DeviceFile = "format = 1\nkind = 'wheel'\nalphabet = 'A B'\nblank = ' '\nslots = 3\nmax-length = 2"
	if !followPar(t, r) {
		t.Error("there is no plan")
	}
}

func TestAnOptimalPlanNeverLosesPar(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var requests []*Request
	for _, name := range devicefile.Builtins() {
		for range 4 {
			requests = append(requests, attempt(name, "", ""))
		}
	}
	for range 400 {
		r := attempt("", "", "")
		r.DeviceFile = strings.Join([]string{
			"format = 1\nkind = 'wheel'",
			pick("alphabet = 'A B'", "alphabet = ' AB'"),
			pick("turn = 'wrap'", "turn = 'stop'"),
			pick("cursor = 'grow'", "blank = ' '\ncursor = "+pick("'wrap'", "'wrap-left'", "'stop'", "'forward'")),
			pick("", "end = 'first'", "confirm = ['ok', 'ok']"),
		}, "\n")
		r.Slots = random.IntN(5)
		requests = append(requests, r)
	}

	planned := 0
	for _, r := range requests {
		d, err := r.OpenDevice()
		if err != nil {
			t.Fatal(err)
		}
		randomText := func(length int) (text string) {
			for range length {
				text += d.Chars.String(device.Char(random.IntN(d.Chars.Len())))
			}
			return text
		}
		r.Text = randomText(1 + random.IntN(3))
		r.From = randomText(random.IntN(2) * random.IntN(3))
		r.MaxLength = random.IntN(2) * (2 + random.IntN(3))
		r.NoSubmit = random.IntN(4) == 0
		if followPar(t, r) {
			planned++
		}
	}
	if planned < len(requests)/3 {
		t.Errorf("only %d of %d cases had a plan", planned, len(requests))
	}
}
