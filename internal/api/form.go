package api

import (
	"context"

	"github.com/joyspell/joyspell/internal/draft"
	"github.com/joyspell/joyspell/internal/words"
)

// A form is a device file as the tab Describe edits it.
type form struct {
	File  string       `json:"file"`
	Draft *draft.Draft `json:"draft,omitempty"` // a wheel has none
	// Whole says that the draft has all that the file says of keys and moves. If not, it is only a start for a copy.
	Whole bool   `json:"whole"`
	Notes []note `json:"notes,omitempty"`
}

type note struct {
	Says            string       `json:"says"`
	TranslatedSays  string       `json:"translated_says,omitempty"`
	Offer           string       `json:"offer,omitempty"`
	TranslatedOffer string       `json:"translated_offer,omitempty"`
	Mended          *draft.Draft `json:"mended,omitempty"` // the draft once the offer is taken
}

// fillForm writes the request's draft into its file. With no draft, it reads one from the file.
func fillForm(_ context.Context, r *Request) (*form, error) {
	if r.Draft != nil {
		file, err := r.Draft.Write(r.DeviceFile)
		if err != nil {
			return nil, err
		}
		return wholeForm(file, r.Draft, r.Language), nil
	}
	d, err := r.OpenDevice()
	if err != nil {
		return nil, err
	}
	if d.Keyboard == nil {
		return &form{File: d.File}, nil
	}
	found, whole := draft.Read(d)
	if !whole {
		return &form{File: d.File, Draft: &found}, nil
	}
	return wholeForm(d.File, &found, r.Language), nil
}

func wholeForm(file string, d *draft.Draft, language words.Language) *form {
	f := &form{File: file, Draft: d, Whole: true}
	for _, found := range d.Notes(file) {
		n := note{Says: found.Says.Error(), TranslatedSays: translate(found.Says, language)}
		if !found.Offer.IsZero() {
			n.Offer, n.TranslatedOffer, n.Mended = found.Offer.Error(), translate(found.Offer, language), &found.Mended
		}
		f.Notes = append(f.Notes, n)
	}
	return f
}
