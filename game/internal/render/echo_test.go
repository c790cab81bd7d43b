package render

import (
	"image"
	"image/draw"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// echoRoom has a friend, a chaser, and a gate that needs two plates.
func echoRoom(t *testing.T, area level.Area) *viewedWorld {
	t.Helper()
	l := room(`
		########################################
		#......................................#
		#......................................#
		#......................................#
		#......................................#
		#......................................#
		#.P..................................G.#
		######################.....#############
		######################.....#############
		######################.....#############`,
		level.Entity{Kind: level.Echo, X: 4, Y: 6, Delay: 30},
		level.Entity{Kind: level.Echo, X: 8, Y: 6, Delay: 50, Chases: true},
		level.Entity{Kind: level.Plate, X: 14, Y: 6, Circuit: 3},
		level.Entity{Kind: level.Plate, X: 19, Y: 6, Circuit: 1},
		level.Entity{Kind: level.Plate, X: 29, Y: 6, Circuit: 1},
		level.Entity{Kind: level.Gate, X: 32, Y: 1, Width: 1, Height: 6, Circuit: 1, Wait: 10},
		level.Entity{Kind: level.Gate, X: 22, Y: 7, Width: 5, Height: 1, Circuit: 3, Wait: 90, Bridge: true},
	)
	l.Area = area
	return start(t, l)
}

// Each row is an area. On the left the mirrors are waking, and on the right both echoes are out.
func TestGoldenEchoes(t *testing.T) {
	const top, row = 66, 82
	sheet := image.NewRGBA(image.Rect(0, 0, 2*layout.Width, len(level.Areas())*row))
	for y, area := range level.Areas() {
		g := echoRoom(t, area)
		for x, script := range []string{"30 x=1, 8 x=1 jump", "6 x=1 jump, 50 x=1"} {
			at := art.Rect(x*layout.Width, y*row, layout.Width, row)
			draw.Draw(sheet, at, g.play(script).picture(), image.Pt(0, top), draw.Src)
		}
	}
	golden(t, "echoes", sheet)
}

// placeCanvas records where one sprite is drawn.
type placeCanvas struct {
	countingCanvas
	sprite *canvas.Sprite
	places map[image.Point]bool
}

func (c *placeCanvas) Draw(s *canvas.Sprite, at image.Point) {
	if s == c.sprite {
		c.places[at] = true
	}
}

func TestAnEchosDotsDoNotCrawl(t *testing.T) {
	const ticks = 24
	g := echoRoom(t, level.Hollow).play("64 x=1")
	c := placeCanvas{sprite: looks[level.Echo]().(*echoLook).friend.dot, places: map[image.Point]bool{}}
	g.view.Draw(&c, g.world)
	before := len(c.places)
	g.play("24 x=1", func() { g.view.Draw(&c, g.world) })
	if added := len(c.places) - before; before == 0 || added > ticks/dotTicks {
		t.Errorf("%d dots, and %d new places in %d ticks", before, added, ticks)
	}
	if n := testing.AllocsPerRun(5, func() { g.view.Draw(&c, g.world) }); n > 0 {
		t.Errorf("a frame with echoes allocates %v times", n)
	}
}

func TestAnEchoIsDrawnWhereItIs(t *testing.T) {
	g := echoRoom(t, level.Hollow)
	g.play("30 x=1, 14 x=1 jump, 50 x=1", func() {
		for i, e := range g.world.Entities {
			if spec := g.world.Spec(i); spec.Kind == level.Echo && e.Follows() && feet(g.world.Past(spec.Delay)) != foot(e.Box) {
				t.Fatalf("tick %d: it is at %v, but drawn at %v", g.world.Tick, foot(e.Box), feet(g.world.Past(spec.Delay)))
			}
		}
	})
}

// drawEchoPhases draws a row for a friend and one for a chaser, and then the editor's samples.
func drawEchoPhases(c canvas.Canvas, w *world.World, top int) {
	for row, chases := range []bool{false, true} {
		for i, e := range []world.Entity{
			{Phase: world.Resting}, {Phase: world.Warning, Age: 20, Span: 100}, {Phase: world.Warning, Age: 75, Span: 100},
			{Phase: world.Gone, Age: 2, Span: 20}, {Phase: world.Gone, Age: 12, Span: 20},
		} {
			spec := level.Entity{X: int32(2 + 4*i), Y: int32(top/cell + 3 + 4*row), Chases: chases}
			e.Box.X, e.Box.Y = (spec.X+2)*cell+2, (spec.Y+1)*cell
			looks[level.Echo]().draw(newViewport(c, image.Rect(0, 0, layout.Width, 2*top), 40), w, &e, &spec)
		}
		s := looks[level.Echo]().(*echoLook).friend
		if chases {
			s = looks[level.Echo]().(*echoLook).chaser
		}
		for pose := range world.Dashing + 1 {
			c.Draw(s.figures.of(world.Figure{Pose: pose}, 0), image.Pt(180+20*int(pose), top+28+32*row))
		}
	}
	for i, kind := range []level.Kind{level.Echo, level.Plate, level.Gate} {
		info, _ := kind.Info()
		c.Draw(EntitySample(level.Garden, info), image.Pt(layout.Width-14, top+14+20*i))
	}
}

// drawCircuitPhases draws a row of gates, one of bridges and one of plates, in each circuit by turns.
func drawCircuitPhases(c canvas.Canvas, w *world.World, top int) {
	vp := newViewport(c, image.Rect(0, 0, layout.Width, top+layout.Height), 0)
	put := func(e world.Entity, spec level.Entity, r image.Rectangle) {
		e.Box.X, e.Box.Y, e.Box.W, e.Box.H = int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy())
		spec.Width, spec.Height = e.Box.W/cell, e.Box.H/cell
		looks[spec.Kind]().draw(vp, w, &e, &spec)
	}
	for i, e := range []world.Entity{
		{Phase: world.Resting},
		{Phase: world.Active, Age: 3, Span: 8},
		{Phase: world.Active},
		{Phase: world.Warning, Age: 30, Span: 100},
		{Phase: world.Warning, Age: 72, Span: 100},
		{Phase: world.Gone, Age: 2, Span: 8},
		{Phase: world.Resting},
		{Phase: world.Resting},
	} {
		x, circuit, worked := 4+40*i, int32(i%level.Circuits+1), e.Phase == world.Active || e.Phase == world.Warning
		e.Solid = !worked
		put(e, level.Entity{Kind: level.Gate, Circuit: circuit}, art.Rect(x, top, cell, 3*cell))
		put(e, level.Entity{Kind: level.Gate, Circuit: circuit}, art.Rect(x+14, top, 2*cell, 4*cell))
		e.Solid = worked
		put(e, level.Entity{Kind: level.Gate, Circuit: circuit, Bridge: true}, art.Rect(x, top+42, 4*cell, cell))
		plate := world.Entity{Phase: []world.Phase{world.Resting, world.Active}[i/level.Circuits]}
		put(plate, level.Entity{Kind: level.Plate, Circuit: circuit}, art.Rect(x+cell, top+66, 2*cell, 3))
	}
}
