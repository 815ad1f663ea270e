package source

import (
	"slices"
	"strings"
)

// asProgram takes a script that works on one fixed name, as in name = "JAN", and
// makes it read that name from standard input instead.
func (s Source) asProgram(entries []Entry) (_ Source, ok bool) {
	l := s.Language
	if l.readName == "" {
		return s, false
	}
	skeleton := l.Skeleton(s.Code)
	variable, from, to := fixedName(s.Code, skeleton)
	isGivenIt := func(e Entry) bool {
		return Pattern(`\b` + e.Name + `\(\s*` + variable + `\s*\)`).MatchString(skeleton[to:])
	}
	prints := Pattern(`(?i)print|\bconsole\.(?:log|write)|\bcout\b|\bstdout\b`).MatchString(skeleton)
	if variable == "" || !prints || slices.ContainsFunc(entries, isGivenIt) { // a function is quicker to call
		return s, false
	}
	s.Code = s.Code[:from] + l.readName + s.Code[to:]
	s.HadFixedName = true
	return s, true
}

// fixedName finds the string that a script takes for the name: the last that is
// put in a variable called name, or else the last of the only variable that gets one.
func fixedName(code, skeleton string) (variable string, from, to int) {
	assignment := Pattern(`\b(\w+)(?:\s*:\s*\w+)?\s*:?=\s*(["'][A-Z]{2,}["'])[ \t]*(?:;|$|#|//)`)
	table := Pattern(`BCDEF|VWXYZ|ZYXWV`) // of the alphabet, or half of it
	last := map[string][]int{}
	for _, m := range assignment.FindAllStringSubmatchIndex(code, -1) {
		letters := code[m[4]+1 : m[5]-1]
		inComment := skeleton[m[2]] == ' '
		if !inComment && !table.MatchString(letters) && strings.Trim(letters, "A") != "" {
			last[code[m[2]:m[3]]] = m[4:6]
		}
	}
	for variable, place := range last {
		if variable == "name" || len(last) == 1 {
			return variable, place[0], place[1]
		}
	}
	return "", 0, 0
}
