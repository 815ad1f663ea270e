package runner

import (
	"cmp"
	"strings"

	"github.com/joyspell/joyspell/internal/check/source"
	"github.com/joyspell/joyspell/internal/words"
)

func csharpRecipe(s source.Source) recipe {
	r := recipe{file: "joyspell_user.cs", code: s.Code, drivers: []string{"solution.csproj", "nuget.config"}}
	// Mono lacks a namespace without braces, and the usings that newer projects imply.
	r.code = source.BlankOut(`^namespace\s+[^\s;{]+\s*;`, r.code)
	if isBareMethod(s) {
		r.code = inBareClass(s.Language, r.code, `^using\s[^;(]*;`)
	}
	for _, namespace := range []string{"System.Collections.Generic", "System.Linq", "System"} {
		if !strings.Contains(r.code, "using "+namespace+";") {
			r.code = "using " + namespace + "; " + r.code
		}
	}

	mcs := []string{"mcs", "-debug", "-warn:0", "-r:System.Numerics", "-out:solution.exe", r.file}
	mainClass := ""
	if s.IsFunction() {
		mainClass = "joyspell_driver"
		r.drivers = append(r.drivers, "joyspell_driver.cs")
		mcs = append(mcs, "-main:"+mainClass, "joyspell_driver.cs")
	}
	r.blanks = []string{
		"JOYSPELL_MAIN", mainClass,
		"JOYSPELL_CLASS", cmp.Or(s.Entry.Class(), bareClass),
		"JOYSPELL_FUNCTION", s.Entry.Name,
	}
	dotnet := []string{
		"dotnet", "build", "--nologo", "-v:q", "-clp:NoSummary;ErrorsOnly", "-nodeReuse:false", "-o", "out",
	}
	r.toolchains = []toolchain{{
		build: [][]string{mcs},
		run:   []string{"mono", "--debug", "solution.exe"},
		hint:  words.MonoLacksNewerCSharp,
	}, {
		build: [][]string{dotnet},
		run:   []string{"dotnet", "out/solution.dll"},
		env: []string{
			"DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
		},
	}}
	return r
}
