//go:build e2e

// Package screentest checks that Ebitengine and image/draw paint the game alike.
package screentest

import (
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/canvas/screen"
	"example.com/oncemore/internal/shell/shelltest"
)

func TestMain(m *testing.M) { os.Exit(shelltest.RunUnderXvfb(m)) }

// tolerance is the largest difference allowed in a colour channel, out of 255. The two
// canvases round a blend differently, and a glow is several blends deep.
const tolerance = 3

func TestBothWaysOfDrawingAgree(t *testing.T) {
	const scale = 3
	window, onScreen := ebiten.NewImage(layout.Width*scale, layout.Height*scale), screen.New(layout.Bounds().Size())
	shown := image.NewRGBA(window.Bounds())
	for name, r := range worldtest.Kept(t, "demos") {
		w := worldtest.StartOf(t, r)
		view := render.NewView(w)
		for _, f := range r.Frames {
			w.Step(f)
			view.Observe(w)
			if w.Tick%400 != 0 && int(w.Tick) != len(r.Frames) {
				continue
			}
			ghost := render.Ghost{Figure: w.Figure(), Colour: canvas.Fade(canvas.Sky, 0x88)}
			ghost.Figure.X += 20
			inMemory := canvas.NewImage(layout.Bounds())
			for _, c := range []canvas.Canvas{inMemory, onScreen} {
				view.Draw(c, w, ghost)
				render.ReplayBar(c, "replay", name+" 語", f)
			}
			onScreen.Show(window, window.Bounds())
			window.ReadPixels(shown.Pix)
			for i, got := range shown.Pix {
				x, y := i%shown.Stride/4/scale, i/shown.Stride/scale
				if want := inMemory.Pix[inMemory.PixOffset(x, y)+i%4]; max(got, want)-min(got, want) > tolerance {
					t.Fatalf("%s, tick %d: at %d,%d Ebitengine has %v and image/draw %v", name, w.Tick, x, y, shown.At(x*scale, y*scale), inMemory.At(x, y))
				}
			}
		}
	}
}
