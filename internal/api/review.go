package api

import (
	"cmp"
	"context"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/plan"
	"github.com/joyspell/joyspell/internal/planner"
	"github.com/joyspell/joyspell/internal/words"
)

// A Review says how a person's attempt at a text is going.
type Review struct {
	Frame    Frame  `json:"frame"`
	Cost     int64  `json:"cost"`
	Par      int64  `json:"par"`
	Finished bool   `json:"finished"`          // the text has been entered
	LostAt   int    `json:"lost_at,omitempty"` // the first press, from 1, after which par could not be made
	Better   string `json:"better,omitempty"`  // a button that would have kept it, if any press was needed

	// Proved says that nothing beats par. If not, par is only the best plan found.
	Proved bool `json:"proved"`
	// OnTrack says that par can still be made. Where the planner cannot prove
	// either, this is false and LostAt is 0.
	OnTrack bool `json:"on_track"`
	// Stuck says that no way is known to finish the text, at any cost.
	Stuck bool `json:"stuck,omitempty"`

	Text string `json:"text"` // on the screen
	// ToFinish is what is left to press once the text is right, such as its submit.
	ToFinish []plan.Step `json:"to_finish,omitempty"`
	// Unknown lists the buttons whose effect on this screen is not known.
	Unknown []string `json:"unknown,omitempty"`

	// These let the review of the next press do without planning again.
	Wanted string      `json:"wanted"` // the text, as the device spells it
	Slots  int         `json:"slots,omitempty"`
	Rest   []plan.Step `json:"rest,omitempty"` // while on track: presses that make par
}

func reviewSteps(ctx context.Context, r *Request) (*Review, error) {
	if r.Start == device.StartAny {
		return nil, device.BadOption("start", words.PlayerSeesTheCursor)
	}
	if tooManyPresses(r.Steps) {
		return nil, tooLongToPlay()
	}
	if r.Before.leadsOn() && len(r.Steps) > 0 {
		return reviewLastPress(ctx, r)
	}
	p, par, err := r.plan(ctx)
	if err != nil {
		return nil, err
	}
	c := coach{planner: p, start: par.Start, text: par.Text, par: par.Cost(), proved: par.Proved, route: par.Runs}
	if c.presses, err = pressesOf(p.Rules.Device, r.Steps); err != nil {
		return nil, err
	}
	return c.reviewAll(ctx)
}

// leadsOn reports whether a review has all that the next one needs.
func (r *Review) leadsOn() bool {
	return r != nil && !tooManyPresses(r.Rest) && (!r.OnTrack || r.Finished || len(r.Rest) > 0)
}

// reviewLastPress takes the request's word for all the presses before the last.
func reviewLastPress(ctx context.Context, r *Request) (*Review, error) {
	d, err := r.OpenDevice()
	if err != nil {
		return nil, err
	}
	options := r.Options
	options.Slots = cmp.Or(options.Slots, r.Before.Slots)
	p, err := planner.New(ctx, d, options)
	if err != nil {
		return nil, err
	}
	c := coach{planner: p, start: p.Start, text: r.Before.Wanted, par: r.Before.Par, proved: r.Before.Proved}
	if c.presses, err = pressesOf(d, r.Steps); err != nil {
		return nil, err
	}
	if c.route, err = plan.Resolve(d, r.Before.Rest); err != nil {
		return nil, err
	}
	c.routeFrom = max(len(c.presses)-1, 0)
	return c.reviewLast(ctx, r.Before)
}

func pressesOf(d *device.Device, steps []plan.Step) ([]int, error) {
	runs, err := plan.Resolve(d, steps)
	return slices.Collect(device.EachPress(runs)), err
}
