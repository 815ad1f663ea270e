package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"github.com/joyspell/joyspell/internal/host/cli"
)

// writeShared writes what every platform gets: documents, man pages and completions.
func writeShared(dir, version string) error {
	man, completions := filepath.Join(dir, "man"), filepath.Join(dir, "completions")
	err := errors.Join(
		os.MkdirAll(man, 0o755),
		os.MkdirAll(completions, 0o755),
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")),
	)
	if err != nil {
		return err
	}
	for _, name := range []string{"README.md", "README.ko.md", "LICENSE"} {
		data, err := os.ReadFile(name)
		if err := errors.Join(err, os.WriteFile(filepath.Join(dir, name), data, 0o644)); err != nil {
			return err
		}
	}
	root := cli.Root()
	root.DisableAutoGenTag = true
	return errors.Join(
		doc.GenManTree(root, &doc.GenManHeader{Source: "joyspell " + version, Manual: "joyspell"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "joyspell.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_joyspell")),
		root.GenFishCompletionFile(filepath.Join(completions, "joyspell.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "joyspell.ps1")),
	)
}

func create(path string, write func(io.Writer) error) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	fmt.Println(path)
	return errors.Join(write(f), f.Close())
}

func zipOf(dir string) func(io.Writer) error {
	return func(w io.Writer) error {
		z := zip.NewWriter(w)
		return errors.Join(z.AddFS(os.DirFS(dir)), z.Close())
	}
}

func tarOf(dir string) func(io.Writer) error {
	return func(w io.Writer) error {
		z := gzip.NewWriter(w)
		t := tar.NewWriter(z)
		return errors.Join(t.AddFS(os.DirFS(dir)), t.Close(), z.Close())
	}
}

func writeChecksums(version string) error {
	paths, err := filepath.Glob(filepath.Join(out, "joyspell_"+version[1:]+"_*"))
	if err != nil {
		return err
	}
	return create(filepath.Join(out, "SHA256SUMS"), func(w io.Writer) error {
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			if _, err := fmt.Fprintf(w, "%x  %s\n", sha256.Sum256(data), filepath.Base(path)); err != nil {
				return err
			}
		}
		return nil
	})
}
