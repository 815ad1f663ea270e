package runner

import "github.com/joyspell/joyspell/internal/check/source"

func pythonRecipe(s source.Source) recipe {
	r := recipe{
		file: "joyspell_user.py",
		// Our copy is UTF-8, whatever the file says that it was.
		code:    source.Pattern(`^#.*coding[:=].*`).ReplaceAllString(s.Code, "#"),
		reloads: true,
	}
	script := r.file
	if s.IsFunction() {
		script = "joyspell_driver.py"
		r.drivers = []string{script}
		r.blanks = []string{"JOYSPELL_CLASS", s.Entry.ScopePath("."), "JOYSPELL_FUNCTION", s.Entry.Name}
	}
	for _, python := range []string{"python3", "python"} {
		t := toolchain{
			locate: []string{python, "-S", "-c", "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))"},
			run:    []string{python, "-B", "-X", "utf8", script},
		}
		if !s.IsFunction() {
			t.build = [][]string{{python, "-m", "py_compile", script}}
		}
		r.toolchains = append(r.toolchains, t)
	}
	return r
}
