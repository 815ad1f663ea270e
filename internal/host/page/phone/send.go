package phone

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/drive"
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
	Direct bool   `json:"direct"`
	Loose  bool   `json:"loose"`
}

// An order is a send from its request to its end. Only the part that the state has outlives the turn.
type order struct {
	*sending
	ctx     context.Context
	request sendRequest
	resumes bool      // it must carry on from the bookmark
	before  *bookmark // of the send before it

	loosened string // the text, if that is not as it was given

	// Once it is planned, with arrows.
	source source
	sender *drive.Sender
	job    send.Job
	start  bookmark

	// Or else as text.
	textInput *send.Direct
	pieces    []string
}

// text returns the text to send. A password is never loosened.
func (o *order) text(loosen func(string) (string, error)) (string, error) {
	if !o.request.Loose || o.secret {
		return o.request.Text, nil
	}
	text, err := loosen(o.request.Text)
	if text != o.request.Text {
		o.loosened = text
	}
	return text, err
}

// planningTime is the most that a text may take to plan.
const planningTime = 10 * time.Second

// newOrder takes the turn for a send. It needs the lock.
func (r *Remote) newOrder(id string, request sendRequest) *order {
	o := &order{sending: &sending{id: id, direct: request.Direct}, request: request, resumes: request.Resume != 0}
	o.ctx = r.takeTurn(r.ctx, forSend)
	o.secret = request.Secret || r.password == fingerprintOf(request.Text)
	if r.send != nil {
		o.before = r.send.bookmark
	}
	return o
}

// sendAfresh takes the page's request to send a whole text.
func (r *Remote) sendAfresh(a action) (work, error) {
	if r.mustClear && !a.Cleared {
		return nil, words.ClearTheFieldFirst
	}
	return r.inBackground(r.newOrder(a.ID, a.sendRequest)), nil
}

// resume takes the page's request to carry on. It needs only the text, since the server knows the rest.
func (r *Remote) resume(a action) (work, error) {
	if r.send == nil || !r.send.canResume {
		return nil, words.NotOnOffer
	}
	request := sendRequest{source: r.screen.source, Text: a.Text, Secret: a.Secret, Resume: r.send.bookmark.resume}
	if a.Arrived {
		request.Resume++
	}
	o := r.newOrder(a.ID, request)
	o.resumes = true // even after no presses
	return r.inBackground(o), nil
}

// inBackground plans an order, and leaves it to be delivered.
func (r *Remote) inBackground(o *order) work {
	return func() error {
		switch err := r.plan(o); {
		case err == nil:
			go func() { _ = r.deliver(o) }() // the state tells how it ended
		case !errors.Is(err, context.Canceled): // a Stop is no refusal
			return err
		}
		return nil
	}
}

// stopSend ends a send after the press that is under way. It needs the lock.
func (r *Remote) stopSend() {
	if r.busyWith() == forSend {
		r.turn.stop()
	}
}

// plan makes an order the remote's send, or else ends its turn. It presses nothing.
func (r *Remote) plan(o *order) error {
	prepare := r.schedule
	if o.direct {
		prepare = r.cut
	}
	if err := prepare(o); err != nil {
		r.endTurn(func() {
			if o.before == nil { // a stopped send can still be resumed
				r.send = nil
			}
		})
		if o.secret {
			return send.Redact(err)
		}
		return err
	}
	r.progress(func() {
		o.State, o.Sent = underWay, o.job.Resume
		r.send = o.sending
		if !o.direct {
			r.screen = screen{ID: o.id, source: o.source}
		}
		r.lesson.disturb()
	})
	return nil
}

func (r *Remote) schedule(o *order) error {
	request := o.request
	if request.Text == "" {
		return words.GiveATextToSend
	}
	d, options, err := r.screenFor(request.source)
	if err != nil {
		return err
	}
	text, err := o.text(d.Chars.Loosen)
	if err != nil {
		return err
	}
	options.From = cmp.Or(request.From, options.From)
	options.Layer = cmp.Or(request.Layer, r.remembered.of(d), options.Layer)
	o.source = sourceOf(d)
	o.start = bookmark{fingerprint: fingerprintOf(d.File, request.From, text), layer: options.Layer}
	if o.resumes {
		if !o.before.allows(o.start.fingerprint, request.Resume) {
			return device.BadOption("resume", words.NothingToResume)
		}
		options.Layer, o.start.layer = o.before.layer, o.before.layer
	}

	ctx, cancel := context.WithTimeoutCause(o.ctx, planningTime, words.PastTimeLimit.With(planningTime))
	defer cancel()
	// Any text may be a password, so none goes into a message.
	o.job = send.Job{Resume: request.Resume, Secret: true}
	o.sender, err = drive.NewSender(ctx, r.settings.Link, d, options, r.settings.Keys)
	if err == nil {
		o.job.Schedule, err = o.sender.Schedule(ctx, text)
	}
	if !o.secret {
		err = d.Chars.OfferLoose(text, err)
	}
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	// Nobody would see that the case of a masked text had been changed to suit the device.
	if o.secret && !device.SameText(o.job.Schedule.Plan.Text, text) {
		return words.SecretWouldChange.With(d.Name)
	}
	return o.job.Check()
}

// deliver presses until a planned order is sent or stops, and ends its turn.
func (r *Remote) deliver(o *order) error {
	r.connection.close() // a sender opens the link itself
	deliver := r.sendPresses
	if o.direct {
		deliver = r.sendPieces
	}
	closing, err := deliver(o)
	if err == nil {
		r.endTurn(func() {
			o.succeed(closing)
			r.mustClear, r.password = false, fingerprint{}
		})
		return nil
	}

	stopped, ok := errors.AsType[*send.Stopped](err)
	if !ok {
		stopped = &send.Stopped{Cause: err, InDoubt: true, Resume: send.CannotResume}
	}
	cause := r.plainCause(stopped.Cause)
	r.endTurn(func() {
		o.stop(stopped, cause, r.watched() && !o.direct)
		r.mustClear = r.mustClear || o.pressed
		if o.secret {
			r.password = fingerprintOf(o.request.Text)
		}
	})
	return err
}

// sendPresses delivers an order with arrows, and returns the closing sentence.
func (r *Remote) sendPresses(o *order) (words.Message, error) {
	o.job.Progress = func(p send.Progress) {
		r.remembered.note(p.Screen)
		r.progress(func() { o.advance(p) })
	}
	result, err := o.sender.Send(o.ctx, o.job)
	if err == nil {
		r.remembered.note(result.Screen)
	}
	return result.Words(), err
}

// stop records where an order stopped, and the cause in a phone's words.
func (o *order) stop(stopped *send.Stopped, cause error, watched bool) {
	o.State, o.outcome, o.cause = halted, stopped, cause
	if !watched {
		o.outcome = stopped.Cause // the rest is advice for the command line
	}
	o.bookmark = o.start.stoppedAt(stopped, watched)
	o.pressed = o.Sent > 0 || stopped.Delivered > 0 || stopped.InDoubt
	if o.bookmark == nil || !o.pressed {
		return
	}
	// A press in doubt is settled by comparing the TV with the picture, which a password does not have.
	undecidable := o.bookmark.inDoubt && o.secret
	o.canResume = !undecidable && o.request.From == "" // the page has no field for that
}
