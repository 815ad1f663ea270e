package sight

import (
	"bytes"
	"image"
	"reflect"
	"testing"
)

func TestAnAlbumIsReadAsItWasWritten(t *testing.T) {
	f := frame{image.Pt(1, 1), []int8{-128, 0, 127}}
	seen := &page{Unlit: spanOf(f), Keys: []key{{"가", 1, 2, image.Rect(0, 0, 1, 1), f.Values}}, Misfit: 3, KeysMisfit: 4}
	album := &Album{Size: f.Size, Pages: []*page{seen, {}}, Restless: area{{1, 2}: true, {3, 4}: true}}
	var data bytes.Buffer
	if err := album.Write(&data); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(&data); err != nil || !reflect.DeepEqual(got, album) {
		t.Errorf("got %+v, %v", got, err)
	}
}
