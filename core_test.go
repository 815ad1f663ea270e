package joyspell_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/joyspell/joyspell"

// The core is every package of the module outside these folders.
var outsideCore = []string{module + "/internal/host", module + "/cmd", module + "/tools", module + "/bench"}

// The core must not import these packages, or those below them.
var forbiddenInCore = []string{"os/exec", "net/http", "golang.org/x/term", module + "/internal/host"}

// The core also runs in a browser, which has no processes, sockets or terminal.
func TestTheCoreImportsNoHost(t *testing.T) {
	// Go caches a test's result until something that the test has read changes.
	// It does not see what go list reads, so read the folders here.
	err := filepath.WalkDir("internal", func(_ string, _ fs.DirEntry, err error) error { return err })
	if err != nil {
		t.Fatal(err)
	}
	for system, arch := range map[string]string{runtime.GOOS: runtime.GOARCH, "js": "wasm"} {
		t.Run(system, func(t *testing.T) {
			imports := listImports(t, system, arch)
			if len(imports[module]) == 0 {
				t.Fatalf("go list shows no imports of %s", module)
			}
			for path := range imports {
				if !isUnder(path, module) || isUnder(path, outsideCore...) {
					continue
				}
				if chain := forbiddenChain(imports, path); chain != nil {
					t.Error(strings.ReplaceAll(strings.Join(chain, " imports "), module+"/", ""))
				}
			}
		})
	}
}

// listImports returns the direct imports of every package that the module needs on a system.
func listImports(t *testing.T, system, arch string) map[string][]string {
	list := exec.Command("go", "list", "-e", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch)
	list.Stderr = t.Output()
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	imports := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		imports[paths[0]] = paths[1:]
	}
	return imports
}

// forbiddenChain returns a shortest chain of imports from a package to a forbidden one, or nil.
func forbiddenChain(imports map[string][]string, from string) []string {
	seen := map[string]bool{}
	for chains := [][]string{{from}}; len(chains) > 0; chains = chains[1:] {
		chain := chains[0]
		last := chain[len(chain)-1]
		if isUnder(last, forbiddenInCore...) {
			return chain
		}
		for _, next := range imports[last] {
			if !seen[next] {
				seen[next] = true
				chains = append(chains, append(slices.Clone(chain), next))
			}
		}
	}
	return nil
}

// isUnder reports whether a path is one of the roots, or is below one.
func isUnder(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}
