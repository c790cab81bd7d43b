package kit

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/colornames"

	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/internal/shell/viewer"
)

// look returns the layer, over a plain stand-in for the game's picture.
func (r *rig) look() *image.RGBA {
	c := canvas.Image{RGBA: image.NewRGBA(r.window.layer())}
	c.Fill(c.Rect, r.palette.of(canvas.Ink))
	place, moved := r.picturePlace()
	if !moved {
		place = r.window.fit(c.Rect)
	}
	if _, shown := r.shown(); shown {
		c.Fill(image.Rectangle{place.Min.Div(r.window.dot()), place.Max.Div(r.window.dot())}, canvas.Fade(canvas.Sky, 0x80))
	}
	if r.hasLayer() {
		r.draw(c)
	}
	return c.RGBA
}

func (r *rig) layer() canvas.Image {
	c := canvas.Image{RGBA: image.NewRGBA(r.window.layer())}
	r.draw(c)
	return c
}

func (r *rig) mustLook(name string) {
	r.t.Helper()
	shelltest.Golden(r.t, filepath.Join("testdata", name+".png"), r.look())
}

func TestThePicturesOnADesktop(t *testing.T) {
	r := play(t).wait(100).tap(ebiten.KeySpace).wait(50).tap(ebiten.KeySpace)
	r.mustLook("play")
	r.die().wait(100).mustLook("death")
	r.tap(ebiten.KeyN).typed = strings.Repeat("The kite fell, though I tugged in time. ", 6)
	r.wait(1).mustLook("note")
	r.tap(ebiten.KeyEnter).Toasts.Clear()
	r.tap(ebiten.KeyV, ebiten.KeyTab, ebiten.KeyUp).mustLook("viewer")
}

func TestThePicturesInTheGamesOwnColours(t *testing.T) {
	r := playAs(t, func(app *kiteApp) {
		app.Colours = Colours{Background: colornames.Linen, Text: colornames.Saddlebrown, Accent: colornames.Teal, Alert: colornames.Crimson}
	})
	r.wait(100).tap(ebiten.KeySpace).die().tap(ebiten.KeyV, ebiten.KeyTab).Toasts.Tell(canvas.Brass, "Exported", "run.json")
	r.mustLook("colours")
}

func TestThePicturesOnAPhone(t *testing.T) {
	for name, window := range map[string]windowShape{"portrait": portrait, "landscape": landscape} {
		r := start(t, window, newFolders()).wait(300).touch(middle(window.layer()))
		r.die().touchPrompt(buttons.View).wait(30).touchPrompt(viewer.More).wait(30).touchPrompt(viewer.Overlay).mustLook(name)
	}
}

func TestAnyWindowHoweverSmallCanBeDrawn(t *testing.T) {
	r := play(t).die().tap(ebiten.KeyV, ebiten.KeyTab, ebiten.KeyE)
	for _, note := range []bool{false, true} {
		for _, size := range []image.Point{{1, 1}, {2000, 3}, {3, 2000}, {40, 40}, {200, 120}} {
			r.window.Size = size
			if place, _ := r.wait(1).touch(image.Point{}).picturePlace(); place.Empty() || r.look().Rect.Empty() {
				t.Errorf("at %v, with the note's box %v, the picture is at %v", size, note, place)
			}
		}
		r.tap(ebiten.KeyN)
	}
}
