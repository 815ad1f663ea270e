package phone

import (
	"net/http"
	"slices"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// A lesson is a keyboard being learnt. The server keeps it, so a reload loses nothing.
type lesson struct {
	draft   *device.Device
	binding *remote.Binding
	session *learn.Session
	// lost says that the step asks where the cursor is, and counts on nothing before it.
	lost bool
}

// disturb tells a lesson, if there is one, that something else is moving the
// cursor. Its next answer would otherwise be put down to its own presses.
func (l *lesson) disturb() {
	if l == nil || l.lost {
		return
	}
	if kind := l.session.Step().Kind; kind != learn.Open && kind != learn.Steer && kind != learn.Done {
		l.lost = l.session.Undo()
	}
}

type learnRequest struct {
	source
	// Action is "show", "start", "tap", "gone", "look", "agree", "decline", "undo" or "finish".
	Action string `json:"action"`
	Cell   int    `json:"cell"` // for tap
	// Question is the one being answered, so that a tap which is sent twice counts once.
	Question int `json:"question"`
}

// A lessonView is in the request's language, since only the page reads it.
type lessonView struct {
	source
	Kind     learn.Kind `json:"kind,omitempty"` // none if there is no lesson
	Layer    int        `json:"layer"`
	Advice   string     `json:"advice,omitempty"`
	Asks     string     `json:"asks,omitempty"`
	Question int        `json:"question"`
	Settled  int        `json:"settled"`
	Moves    int        `json:"moves"`

	// After finish.
	File  string   `json:"file,omitempty"`
	Notes []string `json:"notes,omitempty"`
}

// learn takes an answer, makes the next step's presses, and returns that step's question.
func (r *Remote) learn(w http.ResponseWriter, req *http.Request) {
	var body learnRequest
	if !page.Decode(w, req, &body) {
		return
	}
	voice := words.Voice{Language: page.Language(req)}
	var view lessonView
	var err error
	status := http.StatusUnprocessableEntity
	switch {
	case body.Action == "start":
		err = r.startLesson(body.source)
	case body.Action == "show" || r.lesson == nil:
	case body.Action == "finish":
		view, err = r.finishLesson(voice)
	case body.Question == r.lesson.session.Progress().Questions:
		status, err = r.answer(body)
	}
	if err != nil {
		page.Refuse(w, req, status, err)
		return
	}
	if r.lesson != nil {
		view = r.lesson.view(voice)
	}
	page.Answer(w, http.StatusOK, view)
}

func (r *Remote) startLesson(s source) error {
	draft, _, err := r.screenFor(s)
	if err != nil {
		return err
	}
	binding, err := remote.Bind(draft, r.settings.Link.Target.Remote(), r.settings.Keys)
	if err != nil {
		return err
	}
	session, err := learn.New(draft, learn.OptionsFor(draft, binding))
	if err != nil {
		return err
	}
	r.lesson = &lesson{draft: draft, binding: binding, session: session}
	return nil
}

// answer moves the lesson on by one step. With an error it returns the status for that.
func (r *Remote) answer(body learnRequest) (status int, err error) {
	l := r.lesson
	switch cells := l.draft.Keyboard.Cells; {
	case body.Action == "tap" && 0 <= body.Cell && body.Cell < len(cells):
		cell := cells[body.Cell]
		layer := l.draft.Keyboard.Layers[cell.Layer].Name
		err = l.session.Answer(learn.Answer{Key: cell.Label, Layer: layer, Row: cell.Row + 1, Column: cell.Column + 1})
	case body.Action == "gone":
		err = l.session.Answer(learn.Answer{})
	case body.Action == "agree" || body.Action == "decline":
		err = l.session.Agree(body.Action == "agree")
	case body.Action == "undo":
		if !l.session.Undo() {
			return http.StatusOK, nil
		}
	case body.Action == "look" && r.settings.Link.Observer != nil:
		if err := r.connection.use(r.ctx, r.look); err != nil {
			return http.StatusBadGateway, err
		}
	default:
		err = words.LearnNoSuchQuestion
	}
	if err != nil {
		return http.StatusUnprocessableEntity, err
	}

	r.sending.forget()
	l.lost = body.Action == "undo"
	err = r.connection.use(r.ctx, func(link send.Link) error { return l.session.Press(r.ctx, link, l.binding) })
	if err != nil {
		l.lost = l.session.Undo() // nobody knows how many of the presses arrived, and this asks where the cursor is
	}
	return http.StatusBadGateway, err
}

func (r *Remote) look(link send.Link) error {
	seen, err := link.Observe(r.ctx)
	if err != nil {
		return err
	}
	_, err = r.lesson.session.AnswerSeen(seen)
	return err
}

func (l *lesson) view(voice words.Voice) lessonView {
	step, progress := l.session.Step(), l.session.Progress()
	return lessonView{
		source:   sourceOf(l.draft),
		Kind:     step.Kind,
		Layer:    step.Layer,
		Advice:   voice.Say(step.Words()),
		Asks:     voice.Say(step.Question()),
		Question: progress.Questions,
		Settled:  progress.Settled,
		Moves:    progress.Moves,
	}
}

// finishLesson ends a lesson at any step, and returns the file for what it has learnt.
func (r *Remote) finishLesson(voice words.Voice) (lessonView, error) {
	l := r.lesson
	if l.session.Progress().Questions == 0 {
		r.lesson = nil
		return lessonView{}, nil
	}
	result, err := l.session.Result(voice)
	if err != nil {
		return lessonView{}, err
	}
	r.lesson = nil
	view := lessonView{source: source{Device: sourceOf(l.draft).Device}, File: result.File}
	trouble := []words.Message{result.Trouble}
	for _, note := range slices.Concat(trouble, result.Summary, result.Warnings, result.Differences) {
		if text := voice.Say(note); text != "" && !slices.Contains(view.Notes, text) {
			view.Notes = append(view.Notes, text)
		}
	}
	return view, nil
}
