package target

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/joyspell/joyspell/internal/host/private"
	"github.com/joyspell/joyspell/internal/words"
)

// A pairing is what is kept of a TV that has let us in. Each has a file, which only its user can read.
type pairing struct {
	Key string `json:"key,omitempty"`
	// Certificate is the SHA-256 of the one that the TV had then. No authority vouches
	// for it, so all we can do is notice a change. LG's sets all share one.
	Certificate string `json:"certificate,omitempty"`

	path string
}

func fingerprint(certificate []byte) string {
	sum := sha256.Sum256(certificate)
	return hex.EncodeToString(sum[:])
}

// loadPairing returns an empty pairing for a TV that has none yet.
func loadPairing(configDir func() (string, error), name string) (*pairing, error) {
	dir, err := configDir()
	if err != nil {
		return nil, words.NoConfigFolder.With(err)
	}
	p := &pairing{path: filepath.Join(dir, "joyspell", url.QueryEscape(strings.ToLower(name))+".json")}
	data, err := os.ReadFile(p.path)
	if errors.Is(err, fs.ErrNotExist) {
		return p, nil
	}
	if err != nil || json.Unmarshal(data, p) != nil { // a JSON error may quote the key
		return nil, words.PairingUnreadable.With(p.path)
	}
	return p, nil
}

// forgetKey keeps the certificate pinned.
func (p *pairing) forgetKey() error {
	p.Key = ""
	return p.save()
}

func (p *pairing) save() error {
	data, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return private.WriteFile(p.path, append(data, '\n'))
}
