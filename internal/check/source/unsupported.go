package source

import (
	"slices"

	"github.com/joyspell/joyspell/internal/commandline"
	"github.com/joyspell/joyspell/internal/words"
)

// An otherLanguage is one that has no driver, but can be checked as a whole program.
type otherLanguage struct {
	name   string
	labels []string // as in a language
	run    []string // the command that runs a file, or else
	build  []string // the one that builds it as ./solution
	main   string   // code that makes a whole program of a function
}

func otherLanguages() []otherLanguage {
	return []otherLanguage{{
		name: "Swift", labels: []string{"swift"}, build: []string{"swiftc", "-O", "-o", "solution"},
		main: `for _ in 0..<Int(readLine()!)! { print(solution(readLine()!)) }`,
	}, {
		name: "Ruby", labels: []string{"rb", "ruby"}, run: []string{"ruby"},
		main: `gets.to_i.times { puts solution(gets.chomp) }`,
	}, {
		name: "Rust", labels: []string{"rs", "rust"},
		build: []string{"rustc", "-O", "--crate-name", "solution", "-o", "solution"},
		main: `fn main() { for name in std::io::stdin().lines().skip(1) ` +
			`{ println!("{}", solution(name.unwrap().as_str().into())); } }`,
	}, {
		name: "Scala", labels: []string{"scala"}, run: []string{"scala"},
		main: `object Main extends App { for (_ <- 1 to io.StdIn.readInt()) ` +
			`println(Solution.solution(io.StdIn.readLine())) }`,
	}, {
		name: "PHP", labels: []string{"php"}, run: []string{"php"},
		main: `for ($n = (int)fgets(STDIN); $n > 0; $n--) echo solution(trim(fgets(STDIN))), "\n";`,
	}, {
		name: "Perl", labels: []string{"pl", "perl"}, run: []string{"perl"},
		main: `<STDIN>; while (my $name = <STDIN>) { chomp $name; print solution($name), "\n" }`,
	}, {
		name: "Lua", labels: []string{"lua"}, run: []string{"lua"},
		main: `for _ = 1, tonumber(io.read()) do print(solution(io.read())) end`,
	}}
}

func unsupportedLanguage(label string) (otherLanguage, bool) {
	for _, l := range otherLanguages() {
		if slices.Contains(l.labels, label) {
			return l, true
		}
	}
	return otherLanguage{}, false
}

func (l otherLanguage) advice(path string) words.Message {
	return words.About(path, words.LanguageUnsupported.With(l.name, l.main, l.commandLine(path)))
}

func (l otherLanguage) adviceForBlock(line int) words.Message {
	file := "solution." + l.labels[0]
	return words.BlockUnsupported.With(line, file, words.LanguageUnsupported.With(l.name, l.main, l.commandLine(file)))
}

// commandLine returns a line for a shell that checks a file as a whole program.
func (l otherLanguage) commandLine(path string) string {
	if l.build != nil {
		return commandline.Join(append(l.build, path)) + " && joyspell check --cmd ./solution"
	}
	return commandline.Join([]string{"joyspell", "check", "--cmd", commandline.Join(append(l.run, path))})
}
