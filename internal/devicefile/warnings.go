package devicefile

import (
	"slices"
	"strings"

	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// addWarnings warns about what is legal in a keyboard's file, but is probably a mistake.
func (c *compiler) addWarnings() {
	if c.file.Doubt != "" {
		c.device.Warnings = append(c.device.Warnings, words.FileInDoubt.With(c.device.Name, c.file.Doubt))
	}
	for _, rows := range c.layerRows {
		for _, r := range slices.Concat(rows.short, rows.long) {
			if !r.shared {
				c.warnAboutRow(r)
			}
		}
	}
	if warning := keysLostToSyntax(c.device.File); warning != nil {
		warning.File = c.device.Name
		c.device.Warnings = append(c.device.Warnings, warning)
	}
	for _, name := range sortedKeys(c.file.Buttons) {
		if warning := c.warningForLabel(c.file.Buttons[name]); !warning.IsZero() {
			c.file.warn(at("buttons", name).wrong(warning))
		}
	}
	for i, label := range c.file.Wide {
		if c.lacksBrace(label) {
			c.file.warn(at("wide").item(i).wrong(braceAdvice(label)))
		}
	}
	c.warnAboutWideKeys()
}

func (c *compiler) warnAboutRow(r row) {
	if hasCommasBetween(r.labels) {
		c.file.warn(r.where.wrong(words.CommasBetweenKeys).pointAt(","))
		return
	}
	if hasBarsBetween(r.labels) {
		c.file.warn(r.where.wrong(words.BarsBetweenKeys).pointAt("|"))
		return
	}
	warned := false
	for i, label := range r.labels {
		if i > 0 && label == r.labels[i-1] { // one wide key
			continue
		}
		if warning := c.warningForLabel(label); !warning.IsZero() {
			c.file.warn(r.where.wrong(warning).pointAt(label))
			warned = true
		}
	}
	if label := c.keysRunTogether(r.labels); label != "" && !warned {
		c.file.warn(r.where.wrong(words.KeysRunTogether.With(label)).pointAt(label))
	}
}

func (c *compiler) warningForLabel(label string) words.Message {
	if len(label) == 1 {
		return words.Message{}
	}
	changesLayer := label == "{next}" || label == "{previous}" || strings.HasPrefix(label, layerPrefix)
	if changesLayer && len(c.Layers) == 1 {
		return words.OnlyOneLayer.With(label)
	}
	if advice, ok := c.adviceForKeyName(label); ok {
		return words.KeyTypesItsName.With(label, advice)
	}
	return words.Message{}
}

// hasCommasBetween reports whether a row was written as "a, b, c" or "a , b , c".
func hasCommasBetween(labels []string) bool {
	attached, alone := 0, 0
	for i, label := range labels {
		switch {
		case label == "," && i%2 == 1:
			alone++
		case label != "," && strings.HasSuffix(label, ","):
			attached++
		}
	}
	return (attached > 0 && attached >= len(labels)-1) || (alone > 1 && alone == len(labels)/2)
}

// hasBarsBetween reports whether a row was drawn as a table: "a | b | c" or "| a | b |".
func hasBarsBetween(labels []string) bool {
	bars := 0
	for i, label := range labels {
		if i > 0 && (label == "|") == (labels[i-1] == "|") {
			return false
		}
		if label == "|" {
			bars++
		}
	}
	return bars > 1
}

// keysRunTogether returns a label such as "abcdef", which is probably several keys, or "".
// A real key such as ".com" has single characters in its row, or its characters have their own keys.
func (c *compiler) keysRunTogether(labels []string) string {
	if slices.ContainsFunc(labels, c.device.Chars.Has) {
		return ""
	}
	for _, label := range labels {
		if device.IsToken(label) {
			continue
		}
		chars := device.Split(label)
		withoutKey := 0
		for _, char := range chars {
			if _, hasKey := c.jobs[char]; !hasKey {
				withoutKey++
			}
		}
		if len(chars) >= 3 && withoutKey > len(chars)/2 {
			return label
		}
	}
	return ""
}

// adviceForKeyName says what to write for a name that screens print on a key, such as SPACE.
func (c *compiler) adviceForKeyName(name string) (words.Message, bool) {
	switch job := LikelyJob(name); {
	case job == "":
		return words.Message{}, false
	case job == Letters && len(c.Layers) > 1:
		return words.WriteToken.With(layerPrefix + c.Layers[0].Name + "}"), true
	case job == Shift || job == Letters:
		return c.adviceForLayer("shift", words.AddShiftLayer.With(c.Layers[0].Name)), true
	case job == Caps || job == Symbols:
		return c.adviceForLayer(string(job), words.AddLayerForKey.With(string(job))), true
	default:
		return words.WriteToken.With(braced(string(job))), true
	}
}

// adviceForLayer points to a layer if the file has it, and otherwise says how to add it.
func (c *compiler) adviceForLayer(name string, howToAdd words.Message) words.Message {
	if _, exists := c.layerNamed[name]; exists {
		return words.WriteToken.With(layerPrefix + name + "}")
	}
	return howToAdd
}

// reinterpret reports whether to read a doubtful row as its writer intended.
// The first release read such rows literally.
// A file that depends on that is still read literally, and gets the warning.
func (f *file) reinterpret(warning *mistake) bool {
	if f.reading == literally {
		f.warn(warning)
		return false
	}
	f.reinterpreted = true
	return true
}
