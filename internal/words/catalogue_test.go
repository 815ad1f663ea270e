package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/joyspell/joyspell/internal/host/testenv"
)

// An entry is one call of problem or phrase in the catalogue's source.
type entry struct {
	where   string
	code    string
	english []string // two, for a plural
	korean  string
	args    int
}

func catalogue(t *testing.T) (entries []entry, exported []string) {
	files, _ := filepath.Glob("*.go")
	positions := token.NewFileSet()
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if f, ok := node.(*ast.FuncDecl); ok && f.Recv == nil && f.Name.IsExported() {
				exported = append(exported, f.Name.Name)
			}
			if v, ok := node.(*ast.ValueSpec); ok && v.Names[0].IsExported() {
				exported = append(exported, v.Names[0].Name)
			}
			if call, ok := node.(*ast.CallExpr); ok && maker.MatchString(nameOf(call.Fun)) {
				entries = append(entries, readEntry(t, positions.Position(call.Pos()).String(), call))
			}
		}
	}
	if len(entries) == 0 {
		t.Fatal("found no sentences")
	}
	return entries, exported
}

// maker matches the functions that make an entry. A form's ends in its number of arguments.
var maker = regexp.MustCompile(`^(problem|phrase)(\d?)$`)

// nameOf returns the name of a function that is called, without its type arguments.
func nameOf(function ast.Expr) string {
	name, _, _ := strings.Cut(types.ExprString(function), "[")
	return name
}

func readEntry(t *testing.T, where string, call *ast.CallExpr) entry {
	var text func(ast.Expr) string
	text = func(expr ast.Expr) string {
		switch expr := expr.(type) {
		case *ast.BinaryExpr:
			return text(expr.X) + text(expr.Y)
		case *ast.BasicLit:
			s, _ := strconv.Unquote(expr.Value)
			return s
		}
		t.Fatalf("%v: write each sentence whole, as a literal", where)
		return ""
	}
	e, args := entry{where: where}, call.Args
	kind := maker.FindStringSubmatch(nameOf(call.Fun))
	if kind[1] == "problem" {
		e.code = text(args[0])
		args = args[1:]
	}
	if forms, ok := args[0].(*ast.CallExpr); ok && nameOf(forms.Fun) == "plural" {
		e.english = []string{text(forms.Args[1]), text(forms.Args[2])}
	} else {
		e.english = []string{text(args[0])}
	}
	e.korean = text(args[1])
	e.args = len(args) - 2
	if kind[2] != "" {
		e.args, _ = strconv.Atoi(kind[2])
	}
	return e
}

var (
	verb  = regexp.MustCompile(`%[-+# 0]*\d*(?:\.\d+)?(?:\[(\d+)\])?([a-zA-Z%])`)
	blank = regexp.MustCompile(`%?\{\w+\}`) // an option, or what the page fills in
)

// blanksIn lists the blanks of a sentence, each once.
func blanksIn(sentence string) []string {
	return slices.Compact(slices.Sorted(slices.Values(blank.FindAllString(sentence, -1))))
}

// argsUsed lists the arguments that a format prints, counted from 1.
func argsUsed(format string) []int {
	used, next := map[int]bool{}, 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[2] == "%" {
			continue
		}
		if match[1] != "" {
			next, _ = strconv.Atoi(match[1])
		}
		used[next] = true
		next++
	}
	return slices.Sorted(maps.Keys(used))
}

func TestEverySentenceIsTranslated(t *testing.T) {
	word, hangul := regexp.MustCompile(`[a-zA-Z]{2}`), regexp.MustCompile(`\p{Hangul}`)
	entries, _ := catalogue(t)
	for _, p := range pagePhrases() {
		entries = append(entries, entry{where: "the page's " + p.name, english: []string{p.english}, korean: p.korean})
	}
	for _, e := range entries {
		onlyASubject := e.english[0] == "It %v" // which Korean leaves out
		if word.MatchString(verb.ReplaceAllString(e.english[0], " ")) && !hangul.MatchString(e.korean) && !onlyASubject {
			t.Errorf("%v: %q has no Korean", e.where, e.english[0])
		}
		if english, korean := blanksIn(e.english[0]), blanksIn(e.korean); !slices.Equal(english, korean) {
			t.Errorf("%v: the English has %q, and the Korean has %q", e.where, english, korean)
		}
		for _, format := range append(e.english, e.korean) {
			used := argsUsed(format)
			if len(used) != e.args || (e.args > 0 && used[e.args-1] != e.args) {
				t.Errorf("%v: %q prints arguments %v, and is given %d", e.where, format, used, e.args)
			}
			if strings.Contains(format, "%w") {
				t.Errorf("%v: write %%v, since a message wraps every error that it is given", e.where)
			}
		}
	}
}

func TestCodesAreSnakeCase(t *testing.T) {
	snakeCase := regexp.MustCompile(`^([a-z][a-z0-9]*(_[a-z0-9]+)*)?$`)
	entries, _ := catalogue(t)
	for _, e := range entries {
		if !snakeCase.MatchString(e.code) {
			t.Errorf("%v: the code is %q", e.where, e.code)
		}
	}
}

// The linter takes every exported function for used.
func TestEverySentenceIsSaid(t *testing.T) {
	use, said := regexp.MustCompile(`\bwords\.(\w+)`), map[string]int{}
	inside := regexp.MustCompile(`\b([A-Z]\w*)(?:[(\[),]|\.With| +=)`)
	module := os.DirFS("../..")
	err := fs.WalkDir(module, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		source, err := fs.ReadFile(module, path)
		pattern := use
		if strings.HasPrefix(path, "internal/words/") {
			pattern = inside
		}
		for _, match := range pattern.FindAllSubmatch(source, -1) {
			said[string(match[1])]++
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	_, exported := catalogue(t)
	for _, name := range exported {
		if said[name] < 2 { // one is its declaration
			t.Errorf("nothing says %s", name)
		}
	}
}

func TestThePagesPhrasesHaveDifferentNames(t *testing.T) {
	named := map[string]bool{}
	for _, p := range pagePhrases() {
		if named[p.name] {
			t.Errorf("two phrases are called %q", p.name)
		}
		named[p.name] = true
	}
}

func TestTheCatalogueCostsNothingAtStartUp(t *testing.T) {
	cmd := exec.Command(testenv.Build(t), "--version")
	cmd.Env = append(cmd.Environ(), "GODEBUG=inittrace=1")
	trace, err := cmd.CombinedOutput()
	if err != nil || !strings.Contains(string(trace), "init os @") {
		t.Fatalf("no trace of the start-up: %v\n%s", err, trace)
	}
	if strings.Contains(string(trace), "internal/words @") {
		t.Errorf("the package runs code at start-up:\n%s", trace)
	}
}
