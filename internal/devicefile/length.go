package devicefile

import (
	"github.com/joyspell/joyspell/internal/device"
	"github.com/joyspell/joyspell/internal/words"
)

// The rules of a keyboard that depend on the length of its text.

func (c *compiler) compileEmptyRule() (err error) {
	empty, where := c.file.Empty, at("empty", "swap")
	c.Empty.NoSubmit = empty.Submit != nil && !*empty.Submit
	if empty.Swap == nil {
		return nil
	}
	if len(empty.Swap) != 2 || empty.Swap[0] == empty.Swap[1] {
		return where.wrong(words.SwapTakesTwo)
	}
	for i, name := range empty.Swap {
		if c.Empty.Swap[i], err = buttonNamed(c.device, where.item(i), name); err != nil {
			return err
		}
	}
	return nil
}

func (c *compiler) compileFullRule() error {
	full := c.file.Full
	typing, err := oneOf(at("full", "typing"), full.Typing, "ignore", "replace")
	if err != nil {
		return err
	}
	c.Full.Replace = typing == "replace"

	c.Full.After = make([]bool, len(c.device.Buttons))
	for i, name := range full.After {
		button, err := buttonNamed(c.device, at("full", "after").item(i), name)
		if err != nil {
			return err
		}
		c.Full.After[button] = true
	}

	if full.GoTo == "" {
		if full.After != nil {
			return at("full", "after").wrong(words.AfterNeedsGoTo)
		}
		return nil
	}
	c.Full.GoTo = make([]device.State, len(c.Cells))
	for s := range c.Full.GoTo {
		if c.Full.GoTo[s], err = c.goTo(full.GoTo, device.State(s)); err != nil {
			return at("full", "go-to").wrong(err)
		}
	}
	return nil
}
