package phone

import (
	"net/http"
	"slices"

	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/words"
)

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
	case body.Question == r.lesson.Progress().Questions:
		status, err = r.answer(body)
	}
	if err != nil {
		page.Refuse(w, req, status, err)
		return
	}
	if r.lesson != nil {
		view = viewLesson(r.lesson, voice)
	}
	page.Answer(w, http.StatusOK, view)
}

func (r *Remote) startLesson(s source) error {
	draft, _, err := r.screenFor(s)
	if err != nil {
		return err
	}
	lesson, err := drive.NewLesson(draft, r.settings.Link, r.settings.Keys)
	if err != nil {
		return err
	}
	r.lesson = lesson
	return nil
}

// disturbLesson tells the lesson, if there is one, that something else is moving the cursor.
func (r *Remote) disturbLesson() {
	if r.lesson != nil {
		r.lesson.Disturb()
	}
}

// answer moves the lesson on by one step. With an error it returns the status for that.
func (r *Remote) answer(body learnRequest) (status int, err error) {
	l := r.lesson
	switch cells := l.Draft.Keyboard.Cells; {
	case body.Action == "tap" && 0 <= body.Cell && body.Cell < len(cells):
		cell := cells[body.Cell]
		layer := l.Draft.Keyboard.Layers[cell.Layer].Name
		err = l.Answer(learn.Answer{Key: cell.Label, Layer: layer, Row: cell.Row + 1, Column: cell.Column + 1})
	case body.Action == "gone":
		err = l.Answer(learn.Answer{})
	case body.Action == "agree" || body.Action == "decline":
		err = l.Agree(body.Action == "agree")
	case body.Action == "undo":
		if !l.Undo() {
			return http.StatusOK, nil
		}
	case body.Action == "look" && l.Watched():
		look := func() error {
			_, err := l.Look(r.ctx)
			return err
		}
		if err := r.connection.use(r.ctx, look); err != nil {
			return http.StatusBadGateway, err
		}
	default:
		err = words.LearnNoSuchQuestion
	}
	if err != nil {
		return http.StatusUnprocessableEntity, err
	}

	r.sending.forget()
	err = r.connection.use(r.ctx, func() error { return l.Press(r.ctx) })
	if err != nil {
		l.Undo() // nobody knows how many of the presses arrived, and this asks where the cursor is
	}
	return http.StatusBadGateway, err
}

func viewLesson(l *drive.Lesson, voice words.Voice) lessonView {
	step, progress := l.Step(), l.Progress()
	return lessonView{
		source:   sourceOf(l.Draft),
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
	if l.Progress().Questions == 0 {
		r.lesson = nil
		return lessonView{}, nil
	}
	result, err := l.Result(voice)
	if err != nil {
		return lessonView{}, err
	}
	r.lesson = nil
	view := lessonView{source: source{Device: sourceOf(l.Draft).Device}, File: result.File}
	trouble := []words.Message{result.Trouble}
	for _, note := range slices.Concat(trouble, result.Summary, result.Warnings, result.Differences) {
		if text := voice.Say(note); text != "" && !slices.Contains(view.Notes, text) {
			view.Notes = append(view.Notes, text)
		}
	}
	return view, nil
}
