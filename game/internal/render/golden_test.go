package render

import (
	"bytes"
	"image"
	"image/draw"
	"path/filepath"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/player"
)

func golden(t *testing.T, name string, got *image.RGBA) {
	t.Helper()
	shelltest.Golden(t, filepath.Join("testdata", name+".png"), got)
}

func same(a, b *image.RGBA) bool { return a.Rect == b.Rect && bytes.Equal(a.Pix, b.Pix) }

func TestGoldenAreas(t *testing.T) {
	for _, area := range level.Areas() {
		t.Run(string(area), func(t *testing.T) {
			t.Parallel() // Under -race, this shows that views share nothing that changes.
			golden(t, string(area), showcase(t, area).play("20, 22 x=1").picture())
		})
	}
}

func TestGoldenMap(t *testing.T) { golden(t, "map", Map(showcase(t, level.Garden).world)) }

func TestGoldenEndings(t *testing.T) {
	ghost := Ghost{Figure: world.Figure{X: 96, Y: 112, Pose: world.Rising}, Colour: canvas.Fade(canvas.Sky, 160)}
	golden(t, "death", showcase(t, level.Works).play(intoSpikes+", 16").picture(ghost))
	golden(t, "win", start(t, room(`
		............
		............
		............
		............
		.......G....
		.......G....
		...P...G....
		############`)).play("42 x=1").picture())
}

// Each column is an entity, and each row a moment of its cycle. Echoes and circuits are below, in rows.
func TestGoldenPhases(t *testing.T) {
	const span, column, row = 100, 24, 21
	w, c := showcase(t, level.Garden).world, canvas.Image{RGBA: image.NewRGBA(image.Rect(0, 0, layout.Width, 2*layout.Height))}
	c.Fill(c.Rect, canvas.Dusk)
	gone, seeded := []world.Phase{world.Resting, world.Gone}, []world.Phase{world.Resting, world.Warning, world.Active}
	x := 0
	for i, e := range w.Entities {
		phases := map[level.Kind][]world.Phase{
			level.Crumble: {world.Warning, world.Gone}, level.Spring: {world.Active}, level.Refill: gone,
			level.Beetle: {world.Active, world.Gone}, level.Turret: seeded, level.Rock: seeded,
		}[w.Spec(i).Kind]
		if phases == nil || x+2*column > layout.Width { // The last column is the checkpoint's.
			continue
		}
		y := 0
		for _, phase := range phases {
			for _, age := range []int32{2, 9, 96} {
				e.Phase, e.Age, e.Span = phase, age, span
				slot := canvas.NewImage(layout.Bounds())
				view := image.Rect(0, 0, column, row).Add(centre(e.Box)).Sub(image.Pt(column/2, row/2))
				if w.Spec(i).Kind == level.Spring { // It stretches out of its cell.
					view = view.Add(unit(w.Spec(i).Facing).Mul(cell - 2))
				}
				looks[w.Spec(i).Kind]().draw(newViewport(slot, view, int(age)), w, &e, w.Spec(i))
				draw.Draw(c, image.Rect(x, y, x+column, y+row), slot, image.Point{}, draw.Over)
				y += row - 1
			}
		}
		x += column
	}
	drawCheckpointPhases(c, w, layout.Width-column)
	drawEchoPhases(c, w, layout.Height+4)
	drawCircuitPhases(c, w, layout.Height+84)
	golden(t, "phases", c.RGBA)
}

// drawCheckpointPhases draws a column of checkpoints at x: at rest, going up twice, raised
// from the start, and under a low ceiling.
func drawCheckpointPhases(c canvas.Canvas, w *world.World, x int) {
	const row = layout.Height / 5
	for i, e := range []world.Entity{
		{Phase: world.Resting, Box: player.Box{H: 4 * cell}},
		{Phase: world.Gone, Age: 7, Span: 20, Box: player.Box{H: 4 * cell}},
		{Phase: world.Gone, Age: 15, Span: 20, Box: player.Box{H: 4 * cell}},
		{Phase: world.Gone, Box: player.Box{H: 4 * cell}},
		{Phase: world.Gone, Box: player.Box{H: 2 * cell}},
	} {
		e.Box.X, e.Box.Y = int32(x+cell/2), int32((i+1)*row-2)-e.Box.H
		looks[level.Checkpoint]().draw(newViewport(c, layout.Bounds(), 0), w, &e, &level.Entity{X: 20})
	}
}

func TestGoldenMenu(t *testing.T) {
	c := canvas.NewImage(layout.Bounds())
	Backdrop(c, level.Garden, 300)
	Wipe(c, 25, true)
	c.Draw(Logo(), image.Pt(layout.Width/2, 40))
	for icon := range Icon(len(iconNames)) {
		c.Draw(icon.Sprite(), image.Pt(4+12*int(icon), 4))
	}
	for pose := range world.Dashing + 1 {
		f := world.Figure{X: 50 + 40*int32(pose), Y: 110, Pose: pose, CanDash: true}
		Hero(c, f, 0)
		f.Y, f.Left, f.CanDash = 130, true, false
		Hero(c, f, 0)
		f.Y = 150
		ghost := Ghost{Figure: f, Colour: canvas.Fade(canvas.Sky, 160)}
		ghost.draw(newViewport(c, layout.Bounds(), 0), layout.Height)
		ghost.Figure.X, ghost.DeadFor = f.X+20, 1+3*int(pose)
		ghost.draw(newViewport(c, layout.Bounds(), 0), layout.Height)
	}
	golden(t, "menu", c.RGBA)
}
