// Package site writes the page as a folder of static files, which needs no server of ours.
//
// It is the same page. The core runs in a worker as WebAssembly (core.js), and
// there is one more tab, Check (check.js). docs/site.md describes both.
package site

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/joyspell/joyspell/internal/host/page"
	"github.com/joyspell/joyspell/internal/words"
)

//go:embed *.js *.css
var own embed.FS

const corePackage = "github.com/joyspell/joyspell/cmd/joyspell-wasm"

// policy keeps the page, its workers and a learner's code from reaching any other
// site. It is in the page itself, since a plain file server sends no such header.
const policy = "default-src 'self'; script-src 'self' 'unsafe-eval' blob:; worker-src 'self' blob:; " +
	"base-uri 'none'; form-action 'none'; object-src 'none'"

// files are a site's contents, by their paths.
type files map[string][]byte

// Write builds the site in a folder. It needs go and npm, and must run inside a checkout.
func Write(ctx context.Context, folder string) error {
	if err := checkFolder(folder); err != nil {
		return err
	}
	all := files{}
	for _, add := range []func(context.Context, files) error{addPage, addCore, addPython, addLicences} {
		if err := add(ctx, all); err != nil {
			return err
		}
	}
	for name, content := range all {
		file := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

// checkFolder refuses to write over anything but an earlier site.
func checkFolder(folder string) error {
	if _, err := os.Stat(filepath.Join(folder, "site", "core.wasm")); err == nil {
		return nil
	}
	entries, _ := os.ReadDir(folder) // if it cannot be made either, writing will say so
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") { // such as the .git of a branch to publish
			return fmt.Errorf("%s already has %s, and is no joyspell site; give a new or empty folder", folder, entry.Name())
		}
	}
	return nil
}

func (f files) addAll(folder string, from fs.FS) error {
	return fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			f[path.Join(folder, name)], err = fs.ReadFile(from, name)
		}
		return err
	})
}

func addPage(_ context.Context, all files) error {
	if err := errors.Join(all.addAll(".", page.Static()), all.addAll("site", own)); err != nil {
		return err
	}
	all["phrases.js"] = words.PageModule()
	all["extra.js"] = []byte("import './site/site.js';\n")
	all["index.html"] = []byte(strings.NewReplacer(
		"<title>", `<meta http-equiv="Content-Security-Policy" content="`+policy+"\">\n<title>",
		"</main>", "</main>\n"+`<footer><a href="licences.txt" data-say="licences"></a></footer>`,
	).Replace(string(all["index.html"])))
	return nil
}

func addCore(ctx context.Context, all files) error {
	dir, err := os.MkdirTemp("", "joyspell-site-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	built := filepath.Join(dir, "core.wasm")
	if _, err := run(goForBrowser(ctx, "build", "-trimpath", "-ldflags=-s -w", "-o", built, corePackage)); err != nil {
		return err
	}
	root, err := goRoot(ctx)
	if err != nil {
		return err
	}
	if all["site/core.wasm"], err = os.ReadFile(built); err != nil {
		return err
	}
	all["site/wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return err
}

func goRoot(ctx context.Context) (string, error) { return run(goForBrowser(ctx, "env", "GOROOT")) }

func goForBrowser(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm")
	return cmd
}

// run returns what a command prints.
func run(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(cmd.Args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
