package devicefile

import (
	"maps"
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// Words in braces that the compiler gives a meaning of their own.
const (
	gap         = "{gap}"
	space       = "{space}"
	stay        = device.StayToken
	unknown     = device.UnknownToken
	layerPrefix = "{layer:"
)

// goToPrefix begins the job of moving the cursor to a place.
const goToPrefix = "go to "

// A job is what a key or an extra button does, wherever the cursor is.
type job struct {
	effect device.Effect
	text   int32  // what it types
	turn   int    // layers to go forward
	layer  int    // the layer to go to, from 1
	place  string // where to put the cursor
}

// tokens are the jobs that need nothing from the file.
var tokens = map[string]job{
	"{delete}":      {effect: device.Delete},
	"{clear}":       {effect: device.Clear},
	"{submit}":      {effect: device.Submit},
	"{caret-left}":  {effect: device.CaretLeft},
	"{caret-right}": {effect: device.CaretRight},
	unknown:         {effect: device.Unknown},
	"{none}":        {},
	"{next}":        {turn: +1},
	"{previous}":    {turn: -1},
}

func braced(word string) string { return "{" + word + "}" }

// isReserved reports whether a label means the same in every file.
func isReserved(label string) bool {
	_, isJob := tokens[label]
	return isJob || label == space || label == gap
}

// readJobNames notes the tokens that layers define for themselves.
func (c *compiler) readJobNames() error {
	for i, layer := range c.file.Layers {
		for _, name := range sortedKeys(layer.Jobs) {
			token := braced(name)
			if !isButtonName(name) || isReserved(token) || token == stay {
				return at("layer").item(i).key("jobs").key(name).wrong(words.BadJobName.With(name))
			}
			c.jobNames[token] = true
		}
	}
	return nil
}

// checkLayerJobs reports a mistake in a layer's jobs at the definition, not where the job is used.
func (c *compiler) checkLayerJobs() error {
	for i, layer := range c.file.Layers {
		for _, name := range sortedKeys(layer.Jobs) {
			if _, err := c.jobOf(braced(name), i); err != nil {
				return at("layer").item(i).key("jobs").key(name).wrong(err)
			}
		}
	}
	return nil
}

// jobOf returns what a cell's label, or an extra button's job, means in a layer.
func (c *compiler) jobOf(label string, layer int) (job, error) {
	if c.jobNames[label] {
		name := strings.Trim(label, "{}")
		meaning, defined := c.file.Layers[layer].Jobs[name]
		if !defined {
			return job{}, words.LayerLacksJob.With(c.Layers[layer].Name, name)
		}
		if c.jobNames[meaning] {
			return job{}, words.JobNamesJob.With(meaning)
		}
		label = nfc(meaning)
	}
	if j, parsed := c.jobs[label]; parsed {
		return j, nil
	}
	j, err := c.parseJob(label)
	c.jobs[label] = j
	return j, err
}

func (c *compiler) parseJob(label string) (job, error) {
	if j, ok := tokens[label]; ok {
		return j, nil
	}
	if i := indexOfLabel(c.file.Marks, label); i >= 0 {
		return job{effect: device.Mark, text: int32(i)}, nil
	}
	if place, ok := strings.CutPrefix(label, goToPrefix); ok && place != "" {
		return job{place: place}, nil
	}
	if name, ok := strings.CutPrefix(label, layerPrefix); ok && device.IsToken(label) {
		layer, err := c.layerIndex(strings.TrimSuffix(name, "}"))
		return job{layer: layer + 1}, err
	}
	if label == space {
		return c.typing(" "), nil
	}
	if err := c.checkText(label); err != nil {
		return job{}, err
	}
	return c.typing(label), nil
}

// checkText refuses a label that is not a job, and is clearly not a text to type either.
func (c *compiler) checkText(label string) error {
	word := strings.Trim(label, "{}")
	_, namesJob := tokens[braced(word)]
	isOnKey := func(cell device.Cell) bool { return cell.Label == label }
	switch {
	case label == "":
		return words.JobIsEmpty
	case label == gap:
		return words.GapCannotBePressed
	case device.IsToken(label):
		return c.unknownToken(label)
	case c.lacksBrace(label):
		return braceAdvice(label)
	case namesJob && !slices.ContainsFunc(c.Cells, isOnKey):
		return words.WouldTypeWord.With(label, braced(word))
	}
	return nil
}

// lacksBrace reports whether a label is a token but for one of its braces.
func (c *compiler) lacksBrace(label string) bool {
	if strings.HasPrefix(label, "{") == strings.HasSuffix(label, "}") {
		return false
	}
	word := strings.Trim(label, "{}")
	isToken := isReserved(braced(word)) || c.jobNames[braced(word)] || strings.HasPrefix(word, "layer:")
	return isToken && len(word) == len(label)-1
}

func braceAdvice(label string) words.Message {
	return words.LacksBrace.With(label, braced(strings.Trim(label, "{}")))
}

// checkTokens finds a misspelt token in the rows, before a rule that names the right one is blamed.
func (c *compiler) checkTokens() error {
	for i, rows := range c.layerRows {
		for number, r := range rows.short {
			for _, label := range r.labels {
				if err := c.checkToken(label); err != nil && indexOfLabel(c.file.Marks, label) < 0 {
					return r.where.wrong(words.InRow.With(c.Layers[i].Name, number+1, err)).pointAt(label)
				}
			}
		}
	}
	return nil
}

func (c *compiler) checkToken(label string) error {
	switch {
	case c.lacksBrace(label):
		return braceAdvice(label)
	case device.IsToken(label) && !isReserved(label) && !c.jobNames[label]:
		_, err := c.parseJob(label)
		return err
	}
	return nil
}

func (c *compiler) unknownToken(label string) error {
	word := label[1 : len(label)-1]
	if _, isLayer := c.layerNamed[word]; isLayer {
		return words.UnknownToken.With(label, words.DidYouMean.With(layerPrefix+word+"}"))
	}
	if advice, ok := c.adviceForKeyName(word); ok {
		return words.UnknownToken.With(label, advice)
	}
	known := append(slices.Sorted(maps.Keys(tokens)), space, gap, "{layer:NAME}")
	known = append(known, slices.Sorted(maps.Keys(c.jobNames))...)
	return words.UnknownToken.With(label, words.Instead(label, known))
}

// typing returns the job of typing a text.
func (c *compiler) typing(text string) job {
	var chars []device.Char
	for _, char := range c.charsOf(text) {
		chars = append(chars, c.number(char))
	}
	c.Texts = append(c.Texts, chars)
	return job{effect: device.Type, text: int32(len(c.Texts) - 1)}
}

// press returns what a label's job does with the cursor on a cell.
func (c *compiler) press(label string, cursor device.State) (device.Transition, error) {
	layer := c.Cells[cursor].Layer
	j, err := c.jobOf(label, layer)
	if err != nil {
		return device.Transition{}, err
	}
	t := device.Transition{To: cursor, Effect: j.effect, Text: j.text}
	afterTyping := c.file.Layers[layer].AfterTyping
	switch {
	case j.place != "":
		t.To, err = c.goTo(j.place, cursor)
		return t, err
	case j.layer > 0:
		return c.land(t, cursor, j.layer-1)
	case j.turn != 0:
		return c.land(t, cursor, (layer+j.turn+len(c.Layers))%len(c.Layers))
	case j.effect == device.Type && afterTyping != "" && !c.staysAfter[layerLabel{layer, label}]:
		return c.land(t, cursor, c.layerNamed[afterTyping])
	}
	return t, nil
}

func (c *compiler) layerIndex(name string) (int, error) {
	if layer, ok := c.layerNamed[name]; ok {
		return layer, nil
	}
	advice := words.AddLayerNamed.With(name)
	if closest := words.Closest(name, slices.Sorted(maps.Keys(c.layerNamed))); closest != "" {
		advice = words.DidYouMean.With(closest)
	}
	return 0, words.NoSuchLayer.With(name, advice)
}
