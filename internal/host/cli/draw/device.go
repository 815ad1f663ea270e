package draw

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/display"
	"github.com/joyspell/joyspell/internal/words"
)

// A fact is one line under a device's picture. One with an empty text is left out.
type fact struct{ heading, text words.Message }

// A sheet is a device being written out.
type sheet struct {
	out   *bufio.Writer
	voice words.Voice
	style display.Style
}

// Device draws a device as it starts, and lists its rules.
func Device(w io.Writer, voice words.Voice, style display.Style, d *device.Device) error {
	s := sheet{bufio.NewWriter(w), voice, style}
	title := words.IsAKeyboard.With
	if d.Wheel != nil {
		title = words.IsAWheel.With
	}
	fmt.Fprintln(s.out, voice.Say(title(style.Bold(display.Safe(d.Name)))))
	if about := s.say(d.About()); about != "" {
		s.out.WriteString(display.Wrap("", about))
	}

	var facts []fact
	if d.Wheel != nil {
		screen, err := freshWheel(d)
		if err != nil {
			return err
		}
		fmt.Fprintf(s.out, "\n%s\n", strings.Join(slots(style, screen), "\n"))
		facts = wheelFacts(voice, d)
	} else {
		s.layers(d.Keyboard)
		facts = keyboardFacts(d.Keyboard)
	}
	fmt.Fprintln(s.out)
	s.facts(append(facts, s.commonFacts(d)...))
	return s.out.Flush()
}

func (s sheet) say(m words.Message) string { return display.Safe(s.voice.Say(m)) }

// layers draws each layer, or names an earlier one that looks the same.
func (s sheet) layers(k *device.Keyboard) {
	firstToShow := map[string]string{} // by picture
	for _, layer := range k.Layers {
		title := words.LayerTitle.With(layer.Name)
		if next, ok := layerAfterTyping(k, layer); ok {
			title = words.ForOneKey.With(title, next.Name)
		}
		short, held := grid(s.style, k, layer, noCursor, shortPress), grid(s.style, k, layer, noCursor, longPress)
		looks := fmt.Sprint(short, held)
		if earlier, drawn := firstToShow[looks]; drawn && layer != k.LayerOf(k.Start) {
			s.picture(words.SameKeysAs.With(title, earlier), nil)
			continue
		}
		firstToShow[looks] = layer.Name
		s.picture(title, grid(s.style, k, layer, k.Start, shortPress))
		if k.Cells[layer.First].Long != "" {
			s.picture(words.WithLongPress.With(title), held)
		}
	}
}

// layerAfterTyping returns the layer that a one-shot layer gives way to.
func layerAfterTyping(k *device.Keyboard, layer device.Layer) (device.Layer, bool) {
	for state := layer.First; state < layer.End; state++ {
		for _, t := range k.Transitions(state) {
			if t.Effect == device.Type && k.LayerOf(t.To) != layer {
				return k.LayerOf(t.To), true
			}
		}
	}
	return layer, false
}

func (s sheet) picture(title words.Message, lines []string) {
	fmt.Fprintf(s.out, "\n%s\n", s.style.Faint(s.say(title)))
	for _, line := range lines {
		fmt.Fprintln(s.out, line)
	}
}

func keyboardFacts(k *device.Keyboard) (facts []fact) {
	if k.RemembersLayer {
		facts = append(facts, fact{words.LayersHeading, words.RemembersLayer})
	}
	if k.Hangul {
		facts = append(facts, fact{words.JoiningHeading, words.ComposesHangul})
	}
	return facts
}

func (s sheet) commonFacts(d *device.Device) []fact {
	buttons := d.ButtonNames()
	for i, b := range d.Buttons {
		if b.Cost != 1 {
			buttons[i] = s.voice.Say(words.ButtonCosts.With(b.Name, b.Cost))
		}
	}
	var length words.Message
	if d.MaxLength > 0 {
		length = words.AtMost.With(words.Characters(d.MaxLength))
	}
	return []fact{
		{words.ButtonsHeading, words.Verbatim(strings.Join(buttons, ", "))},
		{words.LengthHeading, length},
		{words.StandingHeading, words.Verbatim(d.Standing)},
		{words.SourceHeading, words.Verbatim(d.Source)},
	}
}

// facts writes each text as a paragraph, with its heading in the margin.
func (s sheet) facts(facts []fact) {
	const margin = 10
	for _, f := range facts {
		heading, text := s.say(f.heading), s.say(f.text)
		if strings.TrimSpace(text) == "" {
			continue
		}
		paragraph := display.Wrap(strings.Repeat(" ", margin), text)
		s.out.WriteString(s.style.Faint(heading) + paragraph[min(display.Width(heading), margin-1):])
	}
}
