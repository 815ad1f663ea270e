package runner

import (
	"github.com/joyspell/joyspell/internal/check/solution"
	"github.com/joyspell/joyspell/internal/check/source"
)

func pythonRecipe(s source.Source) recipe {
	const driver = "joyspell_driver.py"
	r := recipe{
		file:    solution.PythonFile,
		code:    solution.PythonCode(s),
		files:   map[string]string{driver: solution.PythonDriver},
		reloads: true,
	}
	for _, python := range []string{"python3", "python"} {
		t := toolchain{
			locate: []string{python, "-S", "-c", "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))"},
			run:    []string{python, "-B", "-X", "utf8", driver},
		}
		if s.IsFunction() {
			t.run = append(t.run, solution.PythonFunction(s))
		} else {
			t.build = [][]string{{python, "-m", "py_compile", r.file}}
		}
		r.toolchains = append(r.toolchains, t)
	}
	return r
}
