package site

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// inPyodide is what its files are built from, and the SPDX name of each one's licence.
var inPyodide = []struct{ what, licence string }{
	{"Pyodide, unchanged. Its source is at https://github.com/pyodide/pyodide", "MPL-2.0"},
	{"CPython, in Pyodide. Copyright the Python Software Foundation", "Python-2.0.1"},
	{"Emscripten, musl, libffi, HACL* and Expat, in Pyodide. Copyright their authors", "MIT"},
	{"mpdecimal, in Pyodide. Copyright Stefan Krah", "BSD-2-Clause"},
	{"Zstandard, in Pyodide. Copyright Meta Platforms, Inc.", "BSD-3-Clause"},
	{"zlib, in Pyodide. Copyright Jean-loup Gailly and Mark Adler", "Zlib"},
	{"bzip2, in Pyodide", "bzip2-1.0.6"},
	{"XZ Utils, in Pyodide", "0BSD"},
	{"SQLite, in Pyodide", "blessing"},
}

// addLicences gathers the licence of everything that the site has.
func addLicences(ctx context.Context, all files) error {
	var text strings.Builder
	add := func(what, licence string) { fmt.Fprintf(&text, "==== %s\n\n%s\n\n", what, strings.TrimSpace(licence)) }

	modules, err := modulesOfCore(ctx)
	if err != nil {
		return err
	}
	for _, module := range modules {
		name, dir, _ := strings.Cut(module, " ")
		paths, _ := filepath.Glob(filepath.Join(dir, "LICEN[CS]E*"))
		other, _ := filepath.Glob(filepath.Join(dir, "Licen[cs]e*"))
		if paths = append(paths, other...); len(paths) == 0 {
			return fmt.Errorf("%s has no licence in %s", name, dir)
		}
		licence, err := os.ReadFile(paths[0])
		if err != nil {
			return err
		}
		add(name, string(licence))
	}

	texts, err := licenceTexts.read(ctx, "spdx-full.json")
	if err != nil {
		return err
	}
	var byName map[string]struct{ LicenseText string }
	if err := json.Unmarshal(texts["spdx-full.json"], &byName); err != nil {
		return err
	}
	for _, part := range inPyodide {
		if byName[part.licence].LicenseText == "" {
			return fmt.Errorf("no licence is called %s", part.licence)
		}
		add(part.what, byName[part.licence].LicenseText)
	}
	all["licences.txt"] = []byte("\uFEFF" + text.String()) // a plain server does not say that it is UTF-8
	return nil
}

// modulesOfCore lists Go itself and each module in the core, as a name, a space and a folder.
func modulesOfCore(ctx context.Context) ([]string, error) {
	root, err := goRoot(ctx)
	if err != nil {
		return nil, err
	}
	list, err := run(goForBrowser(ctx, "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", corePackage))
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(slices.Values(strings.Split(list, "\n"))))
	return append(modules, "Go "+root), nil
}
