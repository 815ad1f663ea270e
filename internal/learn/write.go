package learn

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/devicefile/filetext"
	"github.com/joyspell/joyspell/internal/words"
)

// A writer puts a chart into the draft's text, and leaves the rest of that alone.
type writer struct {
	*chart
	text  filetext.Text
	voice words.Voice
	// displaced holds the author's comments from within fields that were rewritten.
	displaced []string
}

// heading begins the comment that says how a file was learnt. A later session replaces that comment.
const heading = "# joyspell learn"

func (w *writer) set(layer int, field, value string) {
	for _, comment := range w.text.Comments(layer, field) {
		if !isOurNote(comment) {
			w.displaced = append(w.displaced, comment)
		}
	}
	w.text = w.text.Set(layer, field, value)
}

func note(why status) words.Message {
	switch why {
	case leaves:
		return words.LearnNoteLeaves
	case erratic:
		return words.LearnNoteErratic
	case varies:
		return words.LearnNoteVaries
	case pending:
		return words.LearnNoteUntried
	}
	return words.Message{}
}

func isOurNote(comment string) bool {
	for _, language := range []words.Language{words.English, words.Korean} {
		for _, why := range []status{leaves, erratic, varies, pending} {
			if comment == "# "+(words.Voice{Language: language}).Say(note(why)) {
				return true
			}
		}
	}
	return false
}

// writeMoves writes what differs from the draft, and returns the keyboard that results.
func (w *writer) writeMoves(draft *device.Device, typed *shifts) (*device.Keyboard, error) {
	isNew := w.finished == nil
	if w.start != draft.Keyboard.Start || (isNew && !w.text.Has("start")) {
		w.writeStart(w.start)
	}
	w.writeWide()
	w.writeShifts(typed)
	if isNew || w.differs(isArrow) {
		w.writeArrows()
	}
	_, err := compile(draft.Name, w.text)
	if isNew || err != nil || w.differs(func(button int) bool { return !isArrow(button) }) {
		if err := w.writeLandings(typed); err != nil {
			return nil, err
		}
	}
	learnt, err := compile(draft.Name, w.text)
	if err != nil || !w.agreesWith(learnt.Keyboard) {
		return nil, words.LearnCannotWrite(err)
	}
	return learnt.Keyboard, nil
}

// writeDoubt replaces the doubt of an earlier lesson.
func (w *writer) writeDoubt(doubt words.Message) {
	value := ""
	if !doubt.IsZero() {
		value = filetext.Quote(w.voice.Say(doubt))
	}
	w.set(filetext.Top, "doubt", value)
}

func (w *writer) writeStart(start device.State) {
	place := w.name(start)
	if len(w.keys) > 1 {
		place = w.draft.Keyboard.Layers[w.layer(start)].Name + ":" + place
	}
	w.set(filetext.Top, "start", filetext.Quote(place))
}

// writeWide adds the keys that turned out to be wide to those that the draft said were.
func (w *writer) writeWide() {
	if len(w.joined) > 0 {
		w.set(filetext.Top, "wide", formatWide(w.draft.Keyboard, nil))
	}
}

// formatWide lists the labels of a keyboard's wide keys, and some more.
func formatWide(k *device.Keyboard, more []string) string {
	var labels []string
	for s, cell := range k.Cells {
		isWide := cell.Key != device.State(s) || slices.Contains(more, cell.Label)
		if isWide && !slices.Contains(labels, filetext.Quote(cell.Label)) {
			labels = append(labels, filetext.Quote(cell.Label))
		}
	}
	return "[" + strings.Join(labels, ", ") + "]"
}

func (w *writer) writeArrows() {
	k := w.draft.Keyboard
	edges, exceptions := w.chooseEdges()
	w.set(filetext.Top, "edges", formatEdges(edges))

	var list strings.Builder
	for _, line := range groupIntoLines(exceptions) {
		list.WriteString("  " + line.format(k) + ",")
		if why := note(line[0].why); !why.IsZero() {
			list.WriteString(" # " + w.voice.Say(why))
		}
		list.WriteString("\n")
	}
	value := ""
	if list.Len() > 0 {
		value = "[\n" + list.String() + "]"
	}
	w.set(filetext.Top, "move", value)
}

// writeShifts says which layers were seen to last for one key, where the draft says otherwise.
func (w *writer) writeShifts(typed *shifts) {
	k := w.draft.Keyboard
	for layer := range k.Layers {
		after, known := typed.layerAfterTyping(w.layout, layer)
		switch {
		case !known || after == typed.draftedAfter(w.layout, layer):
		case after == layer:
			w.set(layer, "after-typing", "")
			w.set(layer, "stay-after", "")
		default:
			w.set(layer, "after-typing", filetext.Quote(k.Layers[after].Name))
		}
	}
}

func (w *writer) writeLandings(typed *shifts) error {
	keys, err := compile(w.draft.Name, withoutMoves(w.text, w.draft.Keyboard))
	if err != nil {
		return err
	}
	for layer := range keys.Keyboard.Layers {
		w.set(layer, "land", w.landTable(layer, w.arrivals(layer, keys.Keyboard, typed)))
	}
	return nil
}

// finish returns the file, with these sentences as its first comment.
// It drops the first comment of an earlier session.
func (w *writer) finish(sentences []words.Message) string {
	var file strings.Builder
	file.WriteString(heading + "\n")
	for _, sentence := range sentences {
		for line := range strings.Lines(w.voice.Say(sentence)) {
			file.WriteString("# " + strings.TrimSuffix(line, "\n") + "\n")
		}
	}
	if len(w.displaced) > 0 {
		file.WriteString("\n# " + w.voice.Say(words.LearnDisplacedComments) + "\n")
		file.WriteString(strings.Join(w.displaced, "\n") + "\n")
	}

	text := w.text.String()
	if strings.HasPrefix(text, heading+"\n") {
		for strings.HasPrefix(text, "#") {
			_, text, _ = strings.Cut(text, "\n")
		}
	}
	return file.String() + "\n" + strings.TrimLeft(text, "\n")
}
