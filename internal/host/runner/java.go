package runner

import (
	"cmp"
	"slices"

	"github.com/joyspell/joyspell/internal/check/source"
)

const packageClause = `^[ \t]*package[ \t]+[^;\n]+;?`

// unicodeLocale lets Java write the file of a class with a Korean name.
var unicodeLocale = []string{"LC_ALL=C.UTF-8"}

// compileWith runs a compiler that is itself on the JVM, tuned for a short life.
func compileWith(compiler string, args ...string) []string {
	tuning := []string{"-J-Dfile.encoding=UTF-8", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"}
	return slices.Concat([]string{compiler}, tuning, []string{"-nowarn"}, args)
}

func javac(files ...string) []string {
	return append(compileWith("javac", "-encoding", "UTF-8", "-proc:none", "-d", "."), files...)
}

func java(args ...string) []string {
	return append([]string{"java", "-Dfile.encoding=UTF-8", "-XX:+UseSerialGC", "-XX:-UsePerfData"}, args...)
}

func javaRecipe(s source.Source) recipe {
	code := withoutJUnitTests(s.Language, source.BlankOut(packageClause, s.Code))
	// The user's other files and libraries are not here, and often nothing uses them.
	code = source.Pattern(`^[ \t]*import\s[^;]*;`).ReplaceAllStringFunc(code, func(line string) string {
		if source.Pattern(`\sjavax?\.`).MatchString(line) {
			return line
		}
		return source.Spaces(line)
	})
	// A class that is not public may be in a file of any name.
	public := source.Pattern(`\bpublic(\s+(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\s)`)
	code = public.ReplaceAllString(code, "      $1")
	if s.Excerpt || isBareMethod(s) {
		code = "import java.util.*; import java.io.*; " + code
	}
	if isBareMethod(s) {
		code = inBareClass(s.Language, code, `\bimport\s[^;]*;`)
	}

	r := recipe{file: "joyspell_user.java", code: code}
	mainClass := "joyspell_driver"
	if s.IsFunction() {
		r = withJavaDriver(r, s, bareClass)
	} else {
		mainClass = javaMainClass(s.Language, code)
	}
	r.toolchains = []toolchain{{
		build: [][]string{javac(append([]string{r.file}, r.drivers...)...)},
		run:   java("-cp", ".", mainClass),
		env:   unicodeLocale,
	}}
	return r
}

// withJavaDriver adds the driver, which looks for a function that has no class in defaultClass.
func withJavaDriver(r recipe, s source.Source, defaultClass string) recipe {
	class := cmp.Or(s.Entry.ScopePath("$"), defaultClass)
	r.drivers, r.reloads = []string{"joyspell_driver.java"}, true
	r.blanks = []string{"JOYSPELL_CLASS", class, "JOYSPELL_FUNCTION", s.Entry.Name}
	return r
}

func javaMainClass(l *source.Language, code string) string {
	skeleton := l.Skeleton(code)
	var main source.Entry
	if at := source.Pattern(`\bvoid\s+main\s*\(`).FindStringIndex(skeleton); at != nil {
		main = l.EntryAt(skeleton, at[0])
	}
	return cmp.Or(main.ScopePath("$"), "Main")
}

func withoutJUnitTests(l *source.Language, code string) string {
	skeleton := l.Skeleton(code)
	annotated := source.Pattern(`(?:@\w+\s*(?:\([^()]*\)\s*)?)+(?:public\s+)?void\s+ID\s*\([^{]*\{`)
	for _, match := range annotated.FindAllStringIndex(skeleton, -1) {
		start, end := match[0], match[1]
		if !source.Pattern(`@\w*(?:Test|Before|After)`).MatchString(skeleton[start:end]) {
			continue
		}
		for depth := 1; depth > 0 && end < len(skeleton); end++ {
			switch skeleton[end] {
			case '{':
				depth++
			case '}':
				depth--
			}
		}
		code = code[:start] + source.Spaces(code[start:end]) + code[end:]
	}
	return code
}

// bareClass is the class that we put round a method that has none.
const bareClass = "Solution"

func isBareMethod(s source.Source) bool { return s.IsFunction() && s.Entry.Class() == "" }

// inBareClass puts a class round all that follows the imports.
func inBareClass(l *source.Language, code, importPattern string) string {
	start := 0
	for _, match := range source.Pattern(importPattern).FindAllStringIndex(l.Skeleton(code), -1) {
		start = match[1]
	}
	return code[:start] + " class " + bareClass + " { " + code[start:] + "\n}\n"
}

func kotlinRecipe(s source.Source) recipe {
	r := recipe{file: "joyspell_user.kt", code: source.BlankOut(packageClause, s.Code)}
	t := toolchain{
		build: [][]string{compileWith("kotlinc", r.file, "-include-runtime", "-d", "solution.jar")},
		run:   java("-jar", "solution.jar"),
		env:   unicodeLocale,
	}
	if s.IsFunction() {
		r = withJavaDriver(r, s, "Joyspell_userKt") // where Kotlin puts top-level functions
		t.build = append(t.build, javac(r.drivers...))
		t.run = java("-cp", ".", "joyspell_driver")
	}
	r.toolchains = []toolchain{t}
	return r
}
