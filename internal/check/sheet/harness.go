package sheet

import (
	"cmp"
	"embed"
	"strings"

	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/words"
)

//go:embed harnesses
var harnesses embed.FS

// A Harness is code that prints the sheet.
//
// It has no main function, since a judge supplies its own. It runs as the
// program starts, or as the solution's class is loaded. Each has the names and
// the format of sheet.go written into it, and is tested with its compiler.
type Harness struct {
	Code  string
	Place words.Message // where to paste it
}

// Languages lists those that have a harness.
func Languages() []*source.Language {
	return []*source.Language{source.Java, source.C, source.CPP, source.CSharp, source.Kotlin, source.Go}
}

// For returns the harness for a function in one of the [Languages].
// With the zero Entry it is for the function as Programmers has it.
func For(l *source.Language, e source.Entry) Harness {
	class := e.Class()
	if e.Name == "" {
		e.Name, class = source.UsualName, l.UsualClass
	}
	call := e.Name + "(name)"
	place := words.PasteAtEndOfFile
	file := l.Extension()
	var blanks []string

	switch l {
	case source.Java, source.CSharp:
		class = cmp.Or(class, l.UsualClass)
		place = words.PasteAtEndOfClass.With(class)
		if !e.Static {
			call = "new " + class + "()." + call
		}
	case source.Kotlin:
		if class != "" {
			place = words.PasteAtEndOfClass.With(class)
		}
		if class != "" && !e.Static {
			call = class + "()." + call
		}
	case source.Go:
		place = words.PasteAfterImports
	case source.C:
		blanks = []string{
			"TRY_CALL", "n = " + call + ";",
			"AT_START", "__attribute__((constructor)) static void sheet_start(void) { sheet_print(); }",
		}
	case source.CPP:
		file = source.C.Extension()
		blanks = []string{
			"TRY_CALL", "try { std::string text = name; n = " + e.CallInCPP("text") + "; } catch (...) { return 0; }",
			"#include <stdio.h>", "#include <stdio.h>\n#include <string>",
			"AT_START", "static int sheet_start = sheet_print();",
		}
	}

	code, _ := harnesses.ReadFile("harnesses/" + file + ".txt") // it is embedded
	fill := strings.NewReplacer(append(blanks, "CALL", call, "CLASS", class)...)
	return Harness{"\n" + fill.Replace(string(code)), place} // it may be pasted at the end of a line
}
