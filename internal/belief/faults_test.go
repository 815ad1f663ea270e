package belief

import (
	"fmt"
	"testing"
	"time"
)

const ms = time.Millisecond

func TestPatienceFollowsTheLag(t *testing.T) {
	for name, c := range map[string]struct {
		limit time.Duration
		lags  []time.Duration
		want  string // usual, settle, full, first
	}{
		"nothing seen":        {time.Minute, nil, "3s 300ms 3s 9s"},
		"too little seen":     {time.Minute, []time.Duration{0, 0}, "3s 300ms 3s 3s"},
		"instant":             {time.Minute, []time.Duration{0, 0, 0}, "20ms 300ms 3s 3s"},
		"prompt":              {time.Minute, []time.Duration{10 * ms, 30 * ms, 20 * ms}, "60ms 300ms 3s 3s"},
		"slow once":           {time.Minute, []time.Duration{2000 * ms, 0, 0}, "4s 4s 6s 6s"},
		"slower than allowed": {5 * time.Second, []time.Duration{4000 * ms, 0, 0}, "5s 5s 5s 5s"},
		"a short limit":       {time.Second, nil, "1s 300ms 1s 1s"},
	} {
		p := NewPatience(c.limit)
		for _, lag := range c.lags {
			p.Saw(lag)
		}
		if got := fmt.Sprint(p.Usual(), p.Settle(), p.Full(), p.First()); got != c.want {
			t.Errorf("%s: the waits are %s; want %s", name, got, c.want)
		}
	}
}

func TestALookMustLast(t *testing.T) {
	a, b := Observation{Key: "a"}, Observation{Key: "b"}
	blank, blankWithText := Observation{}, Observation{Text: "x", HasText: true}
	for name, c := range map[string]struct {
		apart time.Duration
		looks []Observation
		want  bool
	}{
		"one look":                     {time.Hour, []Observation{a}, false},
		"one blank look":               {time.Hour, []Observation{blank}, false},
		"a moment":                     {Moment, []Observation{a, a}, true},
		"broken by another":            {Moment, []Observation{a, b, a}, false},
		"blank for a moment":           {Moment, []Observation{blank, blank}, false},
		"blank for long":               {LongestBlank, []Observation{blank, blankWithText}, true},
		"blank, but not for all of it": {LongestBlank, []Observation{blank, a, blank}, false},
	} {
		var s Streak
		for i, seen := range c.looks {
			s.Add(seen, time.Unix(0, 0).Add(time.Duration(i)*c.apart))
		}
		if s.Lasted() != c.want {
			t.Errorf("%s: lasted is %t", name, s.Lasted())
		}
	}
}
