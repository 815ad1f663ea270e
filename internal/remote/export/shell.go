package export

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/joyspell/joyspell/internal/remote"
	"github.com/joyspell/joyspell/internal/simulator"
)

// shellHeading starts a script that stops at the first press to fail, since
// every press after a lost one does harm.
func shellHeading(s *Script) string { return "#!/bin/sh\n" + s.comment() + "set -eu\n" }

func shellSleep(d time.Duration) string {
	if d == 0 {
		return ""
	}
	return "sleep " + remote.Seconds(d) + "\n"
}

// shellWord quotes a key's name. Of what a name may hold, only a space is special.
func shellWord(key string) string {
	if strings.Contains(key, " ") {
		return "'" + key + "'"
	}
	return key
}

func adbRemote(remote.Entity) (remote.Remote, error) {
	r := remote.Program("adb")
	r.Holding = remote.LongOnly
	return r, nil
}

// adbLines makes a call for each press. Calls are slow, so presses with no wait
// between them share one; only newer Androids can wait within a call.
func adbLines(s *Script) iter.Seq[string] {
	const mostInACall = 100
	joins := func(group []remote.Press, next remote.Press) bool {
		last := group[len(group)-1]
		return last.Wait == 0 && !last.Long && !next.Long
	}
	return func(yield func(string) bool) {
		if !yield(shellHeading(s) + shellSleep(s.Schedule.Binding.LeadIn)) {
			return
		}
		for presses := range s.calls(mostInACall, joins) {
			if !yield(adbCall(presses) + shellSleep(presses[len(presses)-1].Wait)) {
				return
			}
		}
	}
}

func adbCall(presses []remote.Press) string {
	command := []string{"adb shell input keyevent"}
	if presses[0].Long {
		command = append(command, "--longpress")
	}
	for _, p := range presses {
		command = append(command, shellWord(p.Key))
	}
	return strings.Join(command, " ") + " </dev/null\n" // or adb would swallow a script piped to sh
}

func xdotoolRemote(remote.Entity) (remote.Remote, error) {
	r := remote.Program("xdotool")
	r.Holding = remote.AlwaysHolds
	r.Hold = 0                 // unless the device needs one
	r.LeadIn = 2 * time.Second // to click on the window
	return r, nil
}

func xdotoolLines(s *Script) iter.Seq[string] {
	return func(yield func(string) bool) {
		if !yield(shellHeading(s) + xdotoolCaution(s) + xdotoolTrap(s) + shellSleep(s.Schedule.Binding.LeadIn)) {
			return
		}
		for _, step := range s.Schedule.Steps(0) {
			if !yield(xdotoolCall(step.Press) + shellSleep(step.Wait)) {
				return
			}
		}
	}
}

func xdotoolCaution(s *Script) string {
	if s.Schedule.Binding.Press(simulator.Event{}).Hold > 0 {
		return ""
	}
	return "# A game may miss presses as short as these. For one, make the script with --hold 80ms.\n"
}

// xdotoolTrap releases the keys that the script holds, should it be interrupted.
func xdotoolTrap(s *Script) string {
	held := map[string]bool{}
	for _, step := range s.Schedule.Steps(0) {
		if step.Hold > 0 {
			held[shellWord(step.Key)] = true
		}
	}
	if len(held) == 0 {
		return ""
	}
	keys := strings.Join(slices.Sorted(maps.Keys(held)), " ")
	return "release() { xdotool keyup " + keys + "; exit 1; }\ntrap release INT TERM HUP\n"
}

func xdotoolCall(p remote.Press) string {
	if p.Hold > 0 {
		return fmt.Sprintf("xdotool keydown %s sleep %s keyup %[1]s\n", shellWord(p.Key), remote.Seconds(p.Hold))
	}
	return "xdotool key " + shellWord(p.Key) + "\n"
}
