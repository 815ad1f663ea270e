package phone

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

type sendRequest struct {
	source
	Text   string `json:"text"`
	From   string `json:"from"`
	Layer  string `json:"layer"`
	Secret bool   `json:"secret"`
	Resume int    `json:"resume"`
}

// An order is a request that has been planned.
type order struct {
	sender *drive.Sender
	job    send.Job
	start  bookmark
}

// planningTime is the most that a text may take to plan.
const planningTime = 10 * time.Second

// send answers once the text has been sent, or has failed to be.
func (r *Remote) send(w http.ResponseWriter, req *http.Request) {
	var body sendRequest
	if !page.Decode(w, req, &body) {
		return
	}
	ctx, stop := context.WithCancel(r.ctx)
	defer stop()
	r.sending.begin(stop)

	order, err := r.prepare(ctx, body)
	if err != nil {
		if body.Secret {
			err = send.Redact(err)
		}
		r.sending.refused()
		page.Refuse(w, req, http.StatusUnprocessableEntity, err)
		return
	}
	r.connection.close() // a sender opens the link itself
	r.disturbLesson()
	order.job.Progress = func(p send.Progress) {
		r.sending.advance(p, body.Secret)
		r.remembered.note(p.Screen)
	}
	result, err := order.sender.Send(ctx, order.job)
	r.sending.end(result, err, order.start, r.settings.Link.Observer != nil)

	status := http.StatusOK
	switch {
	case errors.Is(err, words.Interrupted):
		status = http.StatusConflict
	case err != nil:
		status = http.StatusBadGateway
	default:
		r.remembered.note(result.Screen)
	}
	page.Answer(w, status, r.sending.view(page.Language(req)))
}

// prepare plans a request's text. It presses nothing.
func (r *Remote) prepare(ctx context.Context, body sendRequest) (*order, error) {
	if body.Text == "" {
		return nil, words.GiveATextToSend
	}
	d, options, err := r.screenFor(body.source)
	if err != nil {
		return nil, err
	}
	options.From = cmp.Or(body.From, options.From)
	options.Layer = cmp.Or(body.Layer, r.remembered.of(d), options.Layer)
	start := bookmark{fingerprint: fingerprintOf(d, body), layer: options.Layer}
	if body.Resume != 0 {
		stopped := r.sending.stoppedAt()
		if !stopped.allows(start.fingerprint, body.Resume) {
			return nil, device.BadOption("resume", words.NothingToResume)
		}
		start, options.Layer = *stopped, stopped.layer
	}

	ctx, cancel := context.WithTimeoutCause(ctx, planningTime, words.PastTimeLimit.With(planningTime))
	defer cancel()
	// Any text may be a password, so none goes into a message.
	job := send.Job{Resume: body.Resume, Secret: true}
	sender, err := drive.NewSender(ctx, r.settings.Link, d, options, r.settings.Keys)
	if err == nil {
		job.Schedule, err = sender.Schedule(ctx, body.Text)
	}
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	// Nobody would see that the case of a masked text had been changed to suit the device.
	if body.Secret && norm.NFC.String(job.Schedule.Plan.Text) != norm.NFC.String(body.Text) {
		return nil, words.SecretWouldChange.With(d.Name)
	}
	return &order{sender: sender, job: job, start: start}, job.Check()
}
