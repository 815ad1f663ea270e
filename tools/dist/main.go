// Dist builds the release archives and Debian packages into dist/. Run it from
// the root of the checkout:
//
//	go run ./tools/dist [VERSION]
//
// Without a version it uses the one that Go gives the commit.
package main

import (
	"debug/buildinfo"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	out  = "dist"
	nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0" // used with go run, to keep it out of go.mod
)

func main() {
	log.SetFlags(0)
	if err := dist(strings.Join(os.Args[1:], " ")); err != nil {
		log.Fatal("dist: ", err)
	}
}

func dist(version string) error {
	work, err := os.MkdirTemp("", "joyspell-dist-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if version == "" {
		if version, err = commitVersion(work); err != nil {
			return err
		}
	}
	if len(version) < 2 || version[0] != 'v' || strings.ContainsAny(version, " /'\"") {
		return fmt.Errorf("%q is not a version; give one such as v1.2.0", version)
	}
	shared := filepath.Join(work, "shared")
	if err := errors.Join(os.MkdirAll(out, 0o755), writeShared(shared, version)); err != nil {
		return err
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			if err := pack(work, shared, version, system, arch); err != nil {
				return fmt.Errorf("%s/%s: %w", system, arch, err)
			}
		}
	}
	return writeChecksums(version)
}

func commitVersion(work string) (string, error) {
	probe := filepath.Join(work, "probe")
	if err := run(nil, "go", "build", "-buildvcs=true", "-o", probe, "./cmd/joyspell"); err != nil {
		return "", err
	}
	info, err := buildinfo.ReadFile(probe)
	if err != nil {
		return "", err
	}
	return info.Main.Version, nil
}

// pack builds one platform's archive, and for Linux its Debian package.
func pack(work, shared, version, system, arch string) error {
	name := fmt.Sprintf("joyspell_%s_%s_%s", version[1:], system, arch)
	root := filepath.Join(work, system+arch)
	folder := filepath.Join(root, name)
	if err := os.CopyFS(folder, os.DirFS(shared)); err != nil {
		return err
	}
	err := run([]string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0"}, "go", "build", "-trimpath", "-o", folder,
		"-ldflags", "-s -w -X github.com/joyspell/joyspell/internal/host/cli.release="+version, "./cmd/joyspell")
	switch {
	case err != nil:
		return err
	case system == "windows":
		return create(filepath.Join(out, name+".zip"), zipOf(root))
	case system == "linux":
		env := []string{"VERSION=" + version, "ARCH=" + arch, "FOLDER=" + folder}
		deb := filepath.Join(out, name+".deb")
		if err := run(env, "go", "run", nfpm, "package", "--config", "tools/dist/nfpm.yaml", "--target", deb); err != nil {
			return err
		}
	}
	return create(filepath.Join(out, name+".tar.gz"), tarOf(root))
}

func run(env []string, argv ...string) error {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), env...), os.Stderr, os.Stderr
	return cmd.Run()
}
