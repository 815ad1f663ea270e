package runner

import (
	"cmp"
	"slices"
)

// Patterns that Java and C# share.
const (
	methodSignature   = `(?P<returns>ID)\s+(?P<name>ID)\s*\(\s*(?:final\s+)?[Ss]tring\s+(?P<parameter>ID)\s*\)`
	methodDeclaration = `(?:ID\s+)*class\s+(ID)|(?:ID\s+)+(ID)\s*\([^;]*?\)\s*\{`
)

var javaLanguage = language{
	name:        "Java",
	labels:      []string{"java"},
	sign:        `\(\s*(?:final\s+)?String\b|^import java|\bSystem\.out\b`,
	signatures:  []string{methodSignature},
	declaration: methodDeclaration,
	input:       `\bSystem\.in\b`,
	usualClass:  "Solution",
	recipe:      javaRecipe,
}

var kotlinLanguage = language{
	name:   "Kotlin",
	labels: []string{"kt", "kotlin"},
	sign:   `\bfun \S+\(`,
	signatures: []string{
		`\bfun\s+(?P<name>ID)\s*\(\s*(?P<parameter>ID)\s*:\s*String\??\s*\)\s*(?P<returns>:\s*\w+|=)?`,
	},
	declaration: `(?:ID\s+)*(?:fun|class|val|var)\s+(ID)`,
	input:       `\breadLine\s*\(|\breadln|\bSystem\.\s+[.)]`, // the skeleton has blanked out its quoted "in"
	usualClass:  "Solution",
	recipe:      kotlinRecipe,
}

const packageClause = `^[ \t]*package[ \t]+[^;\n]+;?`

// inUnicode lets Java write the file of a class with a Korean name.
var inUnicode = []string{"LC_ALL=C.UTF-8"}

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

func javaRecipe(s Source) recipe {
	code := withoutJUnitTests(s.language, blankOut(packageClause, s.code))
	// The user's other files and libraries are not here, and often nothing uses them.
	code = compile(`^[ \t]*import\s[^;]*;`).ReplaceAllStringFunc(code, func(line string) string {
		if compile(`\sjavax?\.`).MatchString(line) {
			return line
		}
		return spaces(line)
	})
	// A class that is not public may be in a file of any name.
	public := compile(`\bpublic(\s+(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\s)`)
	code = public.ReplaceAllString(code, "      $1")
	if s.excerpt || s.isBareMethod() {
		code = "import java.util.*; import java.io.*; " + code
	}
	if s.isBareMethod() {
		code = inBareClass(s.language, code, `\bimport\s[^;]*;`)
	}

	r := recipe{file: "joyspell_user.java", code: code}
	mainClass := "joyspell_driver"
	if s.isFunction() {
		r = withJavaDriver(r, s, bareClass)
	} else {
		mainClass = javaMainClass(s.language, code)
	}
	r.toolchains = []toolchain{{
		build: [][]string{javac(append([]string{r.file}, r.drivers...)...)},
		run:   java("-cp", ".", mainClass),
		env:   inUnicode,
	}}
	return r
}

// withJavaDriver adds the driver, which looks for a function that has no class in defaultClass.
func withJavaDriver(r recipe, s Source, defaultClass string) recipe {
	class := cmp.Or(s.entry.scopePath("$"), defaultClass)
	r.drivers, r.reloads = []string{"joyspell_driver.java"}, true
	r.blanks = []string{"JOYSPELL_CLASS", class, "JOYSPELL_FUNCTION", s.entry.name}
	return r
}

func javaMainClass(l *language, code string) string {
	skeleton := l.skeleton(code)
	var main entry
	if at := compile(`\bvoid\s+main\s*\(`).FindStringIndex(skeleton); at != nil {
		main.scopes, _ = l.scopesAt(skeleton, at[0])
	}
	return cmp.Or(main.scopePath("$"), "Main")
}

func withoutJUnitTests(l *language, code string) string {
	skeleton := l.skeleton(code)
	annotated := compile(`(?:@\w+\s*(?:\([^()]*\)\s*)?)+(?:public\s+)?void\s+ID\s*\([^{]*\{`)
	for _, match := range annotated.FindAllStringIndex(skeleton, -1) {
		start, end := match[0], match[1]
		if !compile(`@\w*(?:Test|Before|After)`).MatchString(skeleton[start:end]) {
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
		code = code[:start] + spaces(code[start:end]) + code[end:]
	}
	return code
}

// bareClass is the class that we put round a method that has none.
const bareClass = "Solution"

func (s Source) isBareMethod() bool { return s.isFunction() && s.entry.class() == "" }

// inBareClass puts a class round all that follows the imports.
func inBareClass(l *language, code, importPattern string) string {
	start := 0
	for _, match := range compile(importPattern).FindAllStringIndex(l.skeleton(code), -1) {
		start = match[1]
	}
	return code[:start] + " class " + bareClass + " { " + code[start:] + "\n}\n"
}

func kotlinRecipe(s Source) recipe {
	r := recipe{file: "joyspell_user.kt", code: blankOut(packageClause, s.code)}
	t := toolchain{
		build: [][]string{compileWith("kotlinc", r.file, "-include-runtime", "-d", "solution.jar")},
		run:   java("-jar", "solution.jar"),
		env:   inUnicode,
	}
	if s.isFunction() {
		r = withJavaDriver(r, s, "Joyspell_userKt") // where Kotlin puts top-level functions
		t.build = append(t.build, javac(r.drivers...))
		t.run = java("-cp", ".", "joyspell_driver")
	}
	r.toolchains = []toolchain{t}
	return r
}
