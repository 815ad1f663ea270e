package target

import (
	"context"
	"image"
	"io"
	"net/http"
	"strings"

	"github.com/joyspell/joyspell/internal/remote/send"
	"github.com/joyspell/joyspell/internal/words"
)

// An lgCamera has the TV photograph its own screen. The call is not documented.
type lgCamera struct{ tv *webOS }

func (lgCamera) Close() {}

func (c lgCamera) Photograph(ctx context.Context) (image.Image, error) {
	given, err := c.tv.shoot(ctx)
	if err != nil {
		return nil, err
	}
	conn, address, err := c.tv.dial(ctx, given)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+conn.RemoteAddr().String()+address.RequestURI(), nil)
	if err != nil {
		return nil, words.NotThatTV(c.tv.tv.host)
	}
	response, err := over(conn).Do(request)
	if err != nil {
		return nil, words.TVHungUp
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, mostMebibytes<<20))
	if err != nil || response.StatusCode != http.StatusOK {
		return nil, words.LGTookNoPicture.With(response.Status)
	}
	return decodePicture(data)
}

// shoot takes a picture, and returns the address at which the TV serves it.
// A refusal says nothing against the key, which may only lack this permission.
func (w *webOS) shoot(ctx context.Context) (address string, err error) {
	answer, err := w.ask(ctx, lgMessage{Type: "request", URI: "ssap://tv/executeOneShot"})
	switch {
	case err != nil:
		return "", err
	case strings.HasPrefix(answer.Error, "401"):
		return "", send.Refuse(words.LGMayNotPhotograph)
	case answer.Payload.ImageURI == "":
		return "", send.Refuse(words.LGTookNoPicture.With(answer.Error + answer.Payload.ErrorText))
	}
	return answer.Payload.ImageURI, nil
}
