package runner

import (
	"cmp"
	"strings"

	"github.com/joyspell/joyspell/internal/words"
)

var csharpLanguage = language{
	name:        "C#",
	labels:      []string{"cs", "csharp", "c#"},
	sign:        `^using System|\b(?:public|static) \w+ \w+\(string\b`,
	signatures:  []string{methodSignature},
	declaration: methodDeclaration,
	input:       `\bConsole\.(?:Read\b|ReadLine|In\b|OpenStandardInput)`,
	usualClass:  "Solution",
	recipe:      csharpRecipe,
}

func csharpRecipe(s Source) recipe {
	r := recipe{file: "joyspell_user.cs", code: s.code, drivers: []string{"solution.csproj", "nuget.config"}}
	// Mono lacks a namespace without braces, and the usings that newer projects imply.
	r.code = blankOut(`^namespace\s+[^\s;{]+\s*;`, r.code)
	if s.isBareMethod() {
		r.code = inBareClass(s.language, r.code, `^using\s[^;(]*;`)
	}
	for _, namespace := range []string{"System.Collections.Generic", "System.Linq", "System"} {
		if !strings.Contains(r.code, "using "+namespace+";") {
			r.code = "using " + namespace + "; " + r.code
		}
	}

	mcs := []string{"mcs", "-debug", "-warn:0", "-r:System.Numerics", "-out:solution.exe", r.file}
	mainClass := ""
	if s.isFunction() {
		mainClass = "joyspell_driver"
		r.drivers = append(r.drivers, "joyspell_driver.cs")
		mcs = append(mcs, "-main:"+mainClass, "joyspell_driver.cs")
	}
	r.blanks = []string{
		"JOYSPELL_MAIN", mainClass,
		"JOYSPELL_CLASS", cmp.Or(s.entry.class(), bareClass),
		"JOYSPELL_FUNCTION", s.entry.name,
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
