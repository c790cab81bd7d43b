//go:build !js

package deep_test

import (
	"fmt"
	"image"
	"io"
	"os"
	"strings"
	"testing"
	"unsafe"

	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/audio"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/font/opentype"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

type holder[T any] struct{ value T }

func (*holder[T]) Step(input.Frame)        {}
func (w *holder[T]) Clone() *holder[T]     { return replay.Copy(w) }
func (w *holder[T]) State(s *replay.State) { s.Reflect("", w.value) }
func (*holder[T]) Ending() replay.Ending   { return replay.Ending{} }

func fieldsOf[T any](value T) string { return fmt.Sprint(replay.Fields(&holder[T]{value})) }

type well struct {
	cells   [][]*ebiten.Image
	held    map[int]*ebiten.Image
	pieces  []struct{ sprite *ebiten.Image }
	cache   *ebiten.Image
	wrapped image.Image
	glow    *ebiten.Shader
	Options ebiten.DrawRectShaderOptions
}

func newWell() *well {
	return &well{
		cells: [][]*ebiten.Image{make([]*ebiten.Image, 10), make([]*ebiten.Image, 10)},
		held:  map[int]*ebiten.Image{1: nil}, pieces: make([]struct{ sprite *ebiten.Image }, 2),
	}
}

func TestPicturesAreSharedAndTheGridThatHoldsThemIsNot(t *testing.T) {
	block, original := new(ebiten.Image), newWell()
	original.cells[0][0], original.wrapped, original.glow = block, block, new(ebiten.Shader)
	copied := replay.Copy(original)
	original.cells[0][1] = block
	if copied.cells[0][0] != block || copied.cells[0][1] != nil || copied.wrapped != block || copied.glow != original.glow {
		t.Errorf("the copy is %+v", copied)
	}
}

func TestAPictureCountsInACellAndNotInAField(t *testing.T) {
	picture := new(ebiten.Image)
	for name, c := range map[string]struct {
		put    func(*well)
		counts bool
	}{
		"a grid":               {func(w *well) { w.cells[1][3] = picture }, true},
		"a map":                {func(w *well) { w.held[1] = picture }, true},
		"a field":              {func(w *well) { w.cache, w.glow = picture, new(ebiten.Shader) }, false},
		"a field in a list":    {func(w *well) { w.pieces[1].sprite = picture }, false},
		"an interface's field": {func(w *well) { w.wrapped = picture }, false},
	} {
		w := newWell()
		c.put(w)
		if (fieldsOf(w) != fieldsOf(newWell())) != c.counts {
			t.Errorf("with a picture in %s, it reports %s", name, fieldsOf(w))
		}
	}
}

type scaledFace struct{ font.Face }

type label struct{ face font.Face }

type cluttered struct {
	title, body font.Face
	lazy        font.Face
	labels      map[string]*label
	scaled      any
	sounds      struct{ Jump *audio.Player }
	log         *os.File
	loaded      chan error
	raw         []unsafe.Pointer
	pipe        any

	table   font.Face
	tagged  font.Face `replay:"-"`
	onTouch func()
}

func TestAllThatIsRefusedIsNamedAtOnceByTheGamesOwnFields(t *testing.T) {
	face := new(opentype.Face)
	reader, _ := io.Pipe()
	value := &cluttered{
		title: face, body: face, lazy: bitmapfont.Face, labels: map[string]*label{"score": {face: face}}, scaled: scaledFace{face}, pipe: reader,
		table: basicfont.Face7x13, tagged: face, onTouch: func() {},
		sounds: struct{ Jump *audio.Player }{}, log: nil, loaded: nil, raw: nil, // These are refused by their types.
	}
	game := &replay.Game[int, *holder[*cluttered]]{Name: "toy", Rules: 1,
		Start: func(int, uint64, int) (*holder[*cluttered], error) { return &holder[*cluttered]{value}, nil },
	}
	want := strings.Join([]string{
		"cluttered.body holds a font (opentype.Face)",
		"cluttered.lazy holds a font (bitmapfont.lazyFace)",
		"cluttered.loaded holds a channel",
		"cluttered.log holds a file (os.File)",
		"cluttered.pipe holds a channel (in io.PipeReader)",
		"cluttered.raw holds an unsafe pointer",
		"cluttered.sounds holds a sound (audio.Player)",
		"cluttered.title holds a font (opentype.Face)",
		"label.face holds a font (opentype.Face)",
		"scaledFace.Face holds a font (opentype.Face)",
	}, "; ")
	_, err := game.Record(nil, 0, 0)
	if err == nil || !strings.Contains(err.Error(), ": "+want+". ") || !strings.Contains(err.Error(), "safe only if Step never changes the field") {
		t.Errorf("got %v", err)
	}
}
