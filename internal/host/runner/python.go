package runner

var pythonLanguage = language{
	name:   "Python",
	labels: []string{"py", "python", "python3", "py3"},
	sign:   `^\s*def \S+\(.*:\s*$|^\s*for .* in .*:\s*$|^from \S+ import `,
	signatures: []string{
		`\bdef\s+(?P<name>ID)\s*\(\s*(?:(?:self|cls)\s*,\s*)?(?P<parameter>ID)[^,()]*(?:,[^,()=]*=[^,()]*)*,?\s*\)`,
		`^(?P<name>ID)\s*=\s*lambda\s+(?P<parameter>ID)\s*:`,
	},
	declaration: `(?:def|class)\s+(ID)|(ID)\s*=[^=]|(?:from\s+\S+\s+)?import\s+(.+)`,
	input:       `\binput\s*\(|\bstdin\b|\bopen\(0\b|\bfileinput\b`,
	indented:    true,
	recipe:      pythonRecipe,
}

func pythonRecipe(s Source) recipe {
	r := recipe{
		file: "joyspell_user.py",
		// Our copy is UTF-8, whatever the file says that it was.
		code:    compile(`^#.*coding[:=].*`).ReplaceAllString(s.code, "#"),
		reloads: true,
	}
	script := r.file
	if s.isFunction() {
		script = "joyspell_driver.py"
		r.drivers = []string{script}
		r.blanks = []string{"JOYSPELL_CLASS", s.entry.scopePath("."), "JOYSPELL_FUNCTION", s.entry.name}
	}
	for _, python := range []string{"python3", "python"} {
		t := toolchain{
			locate: []string{python, "-S", "-c", "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))"},
			run:    []string{python, "-B", "-X", "utf8", script},
		}
		if !s.isFunction() {
			t.build = [][]string{{python, "-m", "py_compile", script}}
		}
		r.toolchains = append(r.toolchains, t)
	}
	return r
}
