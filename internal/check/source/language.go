package source

import "slices"

// A Language is how to find a solution in a file. Its patterns are for [Pattern].
type Language struct {
	Name   string
	labels []string // its extensions, the usual one first, and its names on a post's code blocks

	sign        string   // matches code that is in this language, and in none before it in languages
	signatures  []string // match a function of one string, with the groups name, parameter and perhaps returns
	declaration string   // matches a line that declares the names in its groups
	input       string   // matches code that reads standard input
	readName    string   // an expression that reads a name from standard input
	indented    bool     // it has Python's blocks and comments, and not C's
	UsualClass  string   // where Programmers wants the function
}

// languages lists them in the order in which their signs are tried.
func languages() []*Language {
	return []*Language{CPP, Kotlin, CSharp, Java, Go, Python, TypeScript, JavaScript, C}
}

// languageNamed returns the language of an extension or a label, or nil.
func languageNamed(label string) *Language {
	for _, l := range languages() {
		if slices.Contains(l.labels, label) {
			return l
		}
	}
	return nil
}

// Extension returns the usual extension of the language's files.
func (l *Language) Extension() string { return l.labels[0] }

// guessLanguage returns the language that some code looks like, or nil.
func guessLanguage(code string) *Language {
	for _, l := range languages() {
		if l.resembles(code) {
			return l
		}
	}
	return nil
}

func (l *Language) resembles(code string) bool { return Pattern(l.sign).MatchString(l.Skeleton(code)) }

// MainExtensions lists an extension for each kind of file that can be read.
func MainExtensions() []string {
	extensions := []string{"md", notebookExtension}
	for _, l := range languages() {
		extensions = append(extensions, l.Extension())
	}
	slices.Sort(extensions)
	return extensions
}
