package render

import (
	"image"
	"image/draw"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// startAfter starts an attempt whose earlier selves play the scripts.
func startAfter(t testing.TB, l level.Level, scripts ...string) *viewedWorld {
	t.Helper()
	w := worldtest.Start(t, worldtest.WithSelves(t, world.Setup{Level: l, Tuning: player.DefaultTuning()}, 1, scripts...), 1)
	return &viewedWorld{t, w, NewView(w)}
}

// selvesRoom has a self that dies on the floor's spikes, one that goes on from there, and one that ends on the wall's.
func selvesRoom(t testing.TB, area level.Area) *viewedWorld {
	t.Helper()
	l := room(`
		#......................................#
		#......................................#
		#......................................#
		#>.....................................#
		#>.....................................#
		#>.....................................#
		#.......P...^^^^^^^^^^^^^^^^^^.......G.#
		########################################
		########################################
		########################################`)
	l.Area = area
	return startAfter(t, l, "14 x=1, 60 x=1 jump", "14 x=1, 34 x=1 jump, 4 x=1, 60 x=1 jump, 30 x=1", "40, 20 x=-1, 60 x=-1 jump")
}

// Each row is an area. On the left two selves are on their way, and on the right all three lie.
func TestGoldenSelves(t *testing.T) {
	const top, row = 64, 60
	sheet := image.NewRGBA(image.Rect(0, 0, 2*layout.Width, len(level.Areas())*row))
	for y, area := range level.Areas() {
		g := selvesRoom(t, area)
		g.view.Outlines = []player.Box{selvesRoom(t, area).play("100").world.Selves()[1].Box}
		for x, script := range []string{"8 x=-1, 16", "150, 8 x=1, 10, 14 x=1, 36 x=1 jump, 20"} {
			draw.Draw(sheet, art.Rect(x*layout.Width, y*row, layout.Width, row), g.play(script).picture(), image.Pt(0, top), draw.Src)
			g.view.Outlines = nil
		}
	}
	golden(t, "selves", sheet)
}

func TestABodyOfAnyWidthIsLitAlongExactlyTheTopOfItsBox(t *testing.T) {
	for width := int32(player.Width); width <= 14; width++ {
		for variant := range 4 {
			s := world.Self{Phase: world.SelfLying, Age: 3, Box: player.Box{X: 8, Y: 8, W: width, H: world.BodyHeight}}
			s.Figure.Left = variant%2 == 1
			c := canvas.NewImage(art.Rect(0, 0, 32, 16))
			drawBody(newViewport(c, c.Rect, 0), &s, variant/2 == 1)
			for x := range 32 {
				lit, above := c.RGBAAt(x, 8).B == canvas.Paper.B, c.RGBAAt(x, 7)
				if want := x >= 8 && x < 8+int(width); lit != want || want && above.B != canvas.Ink.B {
					t.Fatalf("width %d, variant %d: column %d is lit: %v, under %v", width, variant, x, lit, above)
				}
			}
		}
	}
}
