package api

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/simulator"
	"github.com/joyspell/joyspell/internal/words"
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

// pressByPress reviews each press as the page does, with the review before it. It calls check after each.
func pressByPress(t *testing.T, r *Request, buttons []string, check func(*Review)) {
	t.Helper()
	r.Steps, r.Before = nil, nil
	for i := 0; ; i++ {
		review, err := reviewSteps(t.Context(), r)
		switch {
		case words.Code(err) == "unknown_move" && slices.Contains(r.Before.Unknown, buttons[i-1]):
			r.Steps, review = r.Steps[:len(r.Steps)-1], r.Before
		case err != nil:
			t.Fatalf("%+v\nafter %v: %v", r.Header, r.Steps, err)
		default:
			check(review)
		}
		if i == len(buttons) || review.Frame.Submitted {
			return
		}
		r.Steps, r.Before = append(r.Steps, plan.Step{Button: buttons[i], Count: 1}), review
	}
}

// buttonsOfPar returns the presses of the best plan, if there is one.
func buttonsOfPar(t *testing.T, r *Request) (buttons []string, ok bool) {
	t.Helper()
	_, par, err := r.plan(t.Context())
	if _, badFile := errors.AsType[*devicefile.Error](err); badFile {
		t.Fatal(err)
	}
	if err != nil {
		return nil, false
	}
	for button := range device.EachPress(par.Runs) {
		buttons = append(buttons, par.Rules.Buttons[button].Name)
	}
	return buttons, true
}

// followPar plays the best plan, and reviews it after every press. It reports whether there was a plan.
func followPar(t *testing.T, r *Request) bool {
	t.Helper()
	buttons, ok := buttonsOfPar(t, r)
	if !ok {
		return false
	}
	pressByPress(t, r, buttons, func(review *Review) {
		if !review.OnTrack || review.LostAt != 0 || (len(r.Steps) == len(buttons) && !review.Finished) {
			t.Fatalf("%+v\nafter %v: %+v", r.Header, r.Steps, review)
		}
		// The planner must agree from the middle of its own plan, with no route to go by.
		if len(r.Steps) > 0 && review.Proved {
			alone, before := *r, *r.Before
			alone.Before, before.Rest = &before, slices.Repeat(r.Steps[:1], 1000)
			if planned, err := reviewSteps(t.Context(), &alone); err != nil || !planned.OnTrack {
				t.Fatalf("%+v\nplanned after %v: %+v, %v", r.Header, r.Steps, planned, err)
			}
		}
	})
	return true
}

func TestOnePressAtATimeAgreesWithTheWholeAttempt(t *testing.T) {
	slipped, stuck := 0, 0
	for _, name := range devicefile.Builtins() {
		d, err := devicefile.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range 6 {
			random := rand.New(rand.NewPCG(uint64(seed), 3))
			char := func() device.Char { return device.Char(random.IntN(d.Chars.Len())) }
			r := attempt(name, d.Chars.String(char(), char()), "")
			buttons, ok := buttonsOfPar(t, r)
			if !ok {
				continue
			}
			for range 3 {
				buttons = slices.Insert(buttons, random.IntN(len(buttons)+1), d.Buttons[random.IntN(len(d.Buttons))].Name)
			}
			pressByPress(t, r, buttons, func(got *Review) {
				whole := *r
				whole.Before = nil
				want, err := reviewSteps(t.Context(), &whole)
				if err == nil && want.LostAt == 0 && !want.OnTrack { // its search met a plan that is not proved
					want.LostAt = got.LostAt
				}
				verdict := func(v *Review) string {
					return fmt.Sprint(v.Frame, v.Cost, v.Par, v.OnTrack, v.LostAt, v.Finished, v.Stuck, v.ToFinish == nil)
				}
				if err != nil || (want.Proved && verdict(got) != verdict(want)) {
					t.Fatalf("%s %q after %v:\ngot  %+v\nwant %+v, %v", name, r.Text, r.Steps, got, want, err)
				}
				slipped += min(got.LostAt, 1)
				if got.Stuck {
					stuck++
				}
			})
		}
	}
	if slipped < 100 || stuck < 10 {
		t.Errorf("only %d reviews had lost par, and %d were stuck", slipped, stuck)
	}
}

// Memory stands in for time here, since it does not depend on the machine.
func TestAPressCostsNoMoreThanOnePlan(t *testing.T) {
	allocated := func() uint64 {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats.TotalAlloc
	}
	r := attempt("kodi", "The Lord of the Rings", "")
	start := allocated()
	buttons, _ := buttonsOfPar(t, r)
	onePlan := allocated() - start

	const slip = 8
	buttons = slices.Insert(buttons[:30], slip, "backspace", "up", "ok", "cursorleft")
	start = allocated()
	var last *Review
	pressByPress(t, r, buttons, func(review *Review) {
		most := onePlan / 4
		if len(r.Steps) == 0 || r.Before.OnTrack != review.OnTrack {
			most = onePlan * 3 / 2
		}
		if spent := allocated() - start; spent > most {
			t.Errorf("press %d took %d bytes; a plan takes %d", len(r.Steps), spent, onePlan)
		}
		start, last = allocated(), review
	})
	if last.LostAt <= slip {
		t.Errorf("the slip is not named: %+v", last)
	}
}

func TestAReviewThatCannotLeadOnIsIgnored(t *testing.T) {
	for _, rest := range [][]plan.Step{nil, {{Button: "up", Count: maxPresses + 1}}} {
		r := attempt("arcade", "B", "down")
		r.Before = &Review{OnTrack: true, Par: 99, Wanted: "B", Rest: rest}
		if got, err := reviewSteps(t.Context(), r); err != nil || got.Par != 1 || got.Better != "up" {
			t.Errorf("after the rest %v: %+v, %v", rest, got, err)
		}
	}
}

// Nothing deletes here, so only the caret can still put the a first.
func TestATextThatOnlyTheCaretCanFinishIsNotStuck(t *testing.T) {
	r := attempt("", "ab", "")
	r.DeviceFile = "format = 1\nkind = 'keyboard'\n[buttons]\nl = '{caret-left}'\n[[layer]]\nrows = ['a b']"
	pressByPress(t, r, []string{"up", "right", "ok", "ok"}, func(got *Review) {
		if got.Stuck != (got.Text == "bb") {
			t.Errorf("after %v: %+v", r.Steps, got)
		}
	})
}

func TestAnExportNamesTheButtonThatItLacks(t *testing.T) {
	r := attempt("vdr", "aB", "")
	r.Export = "adb"
	_, err := exportScript(t.Context(), r)
	if p := ProblemOf(err, words.English); p.Code != "unreachable" || p.Position != 2 || !strings.Contains(p.Error, "needs: RED.") {
		t.Errorf("%+v", p)
	}

	r.Text = "b" // which no button would help with
	r.DeviceFile = "format = 1\nkind = 'keyboard'\nbuttons = { x = '{delete}' }\n[[layer]]\nrows = ['a', '{gap} b']"
	if _, err = exportScript(t.Context(), r); words.Code(err) != "unreachable" || strings.Contains(err.Error(), "adb") {
		t.Error(err)
	}
}

func TestALongRouteIsNeitherSentNorSimulated(t *testing.T) {
	r := attempt("arcade", strings.Repeat("N", maxPresses/10), "")
	if got, err := reviewSteps(t.Context(), r); err != nil || !got.OnTrack || got.Rest != nil {
		t.Errorf("the rest has %d steps: %v", len(got.Rest), err)
	}
	_, par, _ := r.plan(t.Context())
	if screen, _ := simulator.New(par.Rules, par.Start); (coach{text: par.Text}).finishes(screen, par.Runs) {
		t.Error("it was simulated")
	}
}

func TestATypoOnTheSwitchCanBeMended(t *testing.T) {
	r, err := reviewSteps(t.Context(), attempt("switch-code", "2", "ok b right ok plus"))
	if err != nil || !r.Finished || r.Cost-r.Par != 2 {
		t.Errorf("%+v, %v", r, err)
	}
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
