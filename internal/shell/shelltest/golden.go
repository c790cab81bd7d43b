package shelltest

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the golden pictures")

// Golden fails the test unless got is opaque, and has the same pixels as the PNG at path.
func Golden(t testing.TB, path string, got *image.RGBA) {
	t.Helper()
	if *update {
		if err := write(path, got); err != nil {
			t.Fatal(err)
		}
	}
	want, err := read(path)
	if err != nil {
		t.Fatal(err)
	}
	if got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) {
		t.Errorf("the picture differs from %s: if that is meant, run with -update and look at it", path)
	}
	if !got.Opaque() {
		t.Errorf("the picture for %s has holes", path)
	}
}

func write(path string, picture *image.RGBA) error {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&data, picture); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}

func read(path string) (*image.RGBA, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	stored, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(stored.Bounds())
	draw.Draw(picture, picture.Rect, stored, image.Point{}, draw.Src)
	return picture, nil
}
