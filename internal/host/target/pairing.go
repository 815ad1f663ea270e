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

// save replaces the file in one step, so that a crash cannot lose the pinned certificate.
func (p *pairing) save() error {
	dir := filepath.Dir(p.path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, "pairing") // for its owner alone
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(json.NewEncoder(file).Encode(p), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), p.path)
}
