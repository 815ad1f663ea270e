package site

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The site itself is tested in a browser, in e2e/browser.

func TestOnlyAnEarlierSiteIsWrittenOver(t *testing.T) {
	for file, allowed := range map[string]bool{".git/HEAD": true, "site/core.wasm": true, "index.html": false} {
		folder := t.TempDir()
		path := filepath.Join(folder, file)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o644); err != nil {
			t.Fatal(err)
		}
		if err := checkFolder(folder); (err == nil) != allowed {
			t.Errorf("with %s: got %v", file, err)
		}
	}
}

func TestAnotherArchiveIsRefused(t *testing.T) {
	if _, err := pyodide.unpack([]byte("something else"), nil); err == nil || !strings.Contains(err.Error(), "pinned") {
		t.Errorf("got %v", err)
	}
}
