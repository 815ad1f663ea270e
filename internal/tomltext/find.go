package tomltext

import "slices"

// Find returns the offset and the text of the token that goes furthest along a path.
// A list or a table is found at its name, if it has one. The text is empty if nothing is found.
func Find(text string, path []string) (start int, found string) {
	depth := 0 // how much of the path is found
	for t := range Scan(text) {
		shared := min(len(t.Path), len(path))
		if t.Role == Other || t.Text == "[" || shared == 0 || !slices.Equal(t.Path[:shared], path[:shared]) {
			continue
		}
		isValueOfFound := len(t.Path) == depth && t.Text != "{" // a value is better to point at than its name
		if shared > depth || isValueOfFound {
			start, found, depth = t.Start, t.Text, shared
		}
	}
	return start, found
}
