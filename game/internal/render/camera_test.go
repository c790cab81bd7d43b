package render

import (
	"image"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
)

// hall starts an empty level with a floor, the spawn at the given cell, and a goal out
// of the way.
func hall(t *testing.T, columns, rows int, spawn image.Point, entities ...level.Entity) *viewedWorld {
	t.Helper()
	lines := make([][]byte, rows)
	for y := range lines {
		lines[y] = []byte(strings.Repeat(".", columns))
	}
	lines[rows-1] = []byte(strings.Repeat("#", columns))
	lines[0][columns-1], lines[spawn.Y][spawn.X] = 'G', 'P'
	l := room("", entities...)
	for _, line := range lines {
		l.Rows = append(l.Rows, string(line))
	}
	g := start(t, l)
	g.view.Shake = false
	return g
}

// onScreen returns the middle of the hero, in the view.
func (g *viewedWorld) onScreen() image.Point { return Middle(g.world.Figure()).Sub(g.view.Camera()) }

func TestTheCameraReachesTheLevelsEdgesAndNeverPassesThem(t *testing.T) {
	g, whole := hall(t, 80, 60, image.Pt(40, 2)), image.Rect(0, 0, 80*cell, 60*cell)
	inside := func() {
		if view := layout.Bounds().Add(g.view.Camera()); !view.In(whole) {
			t.Fatalf("tick %d: the view is %v", g.world.Tick, view)
		}
	}
	g.play("300 x=1", inside)
	if got, want := g.view.Camera(), whole.Max.Sub(layout.Bounds().Max); got != want {
		t.Errorf("at the bottom right the camera is at %v, not %v", got, want)
	}
	g.play("500 x=-1", inside)
	if got := g.view.Camera().X; got != 0 {
		t.Errorf("at the left the camera is at %d", got)
	}
}

func TestASmallLevelIsCentred(t *testing.T) {
	if got, want := hall(t, 10, 5, image.Pt(1, 3)).play("30 x=1").view.Camera(), image.Pt(-120, -70); got != want {
		t.Errorf("the camera is at %v, not %v", got, want)
	}
}

func TestJumpingOnTheSpotMovesNothing(t *testing.T) {
	g := hall(t, 80, 80, image.Pt(40, 39), level.Entity{Kind: level.Platform, X: 39, Y: 40, Width: 3, Height: 1, Speed: 1})
	rest := g.view.Camera()
	g.play("30 jump, 40", func() {
		if g.view.Camera() != rest {
			t.Fatalf("tick %d: the camera moved from %v to %v", g.world.Tick, rest, g.view.Camera())
		}
	})
}

func TestTheCameraLooksAheadOfARunAndAFall(t *testing.T) {
	if x := hall(t, 200, 23, image.Pt(50, 21)).play("150 x=1").onScreen().X; x > layout.Width/2-24 {
		t.Errorf("a running hero is at column %d of the view", x)
	}
	if y := hall(t, 40, 200, image.Pt(20, 30)).play("120").onScreen().Y; y > layout.Height/2 || y < marginY {
		t.Errorf("a falling hero is at row %d of the view", y)
	}
}

func TestTheCameraLooksAheadOfAThrowBeforeItIsOver(t *testing.T) {
	thrown := func(facing level.Direction, script string) image.Point {
		return hall(t, 200, 100, image.Pt(50, 98), level.Entity{Kind: level.Spring, X: 50, Y: 98, Facing: facing, Speed: 600}).play(script).onScreen()
	}
	if y := thrown(level.Up, "20").Y; y < layout.Height*eyeLine/100 {
		t.Errorf("half-way through a throw upwards the hero is at row %d of the view", y)
	}
	if x := thrown(level.Right, "1, 50 x=1").X; x > layout.Width/2 {
		t.Errorf("after a throw to the right the hero is at column %d of the view", x)
	}
}

func TestHoldingUpOrDownLooksThatWayButAimingADashDoesNot(t *testing.T) {
	for script, want := range map[string]int{"90 y=1": gazeDown, "90 y=-1": -gazeUp, "14 y=-1": 0, "40 y=1 x=1": 0, "90 y=1, 90": 0} {
		g := hall(t, 80, 80, image.Pt(40, 39), level.Entity{Kind: level.Platform, X: 39, Y: 40, Width: 20, Height: 1, Speed: 1})
		rest := g.view.Camera().Y
		if got := g.play(script).view.Camera().Y - rest; art.Abs(got-want) > 1 {
			t.Errorf("%s: the camera has moved %d pixels down, want %d", script, got, want)
		}
	}
}

func TestTheHeroNeverJittersAgainstTheCamera(t *testing.T) {
	ride := func(speed int32, to level.Cell) *viewedWorld {
		platform := level.Entity{Kind: level.Platform, X: 49, Y: 100, Width: 3, Height: 1, Speed: speed, Path: []level.Cell{to}}
		return hall(t, 300, 200, image.Pt(50, 99), platform)
	}
	for name, c := range map[string]struct {
		viewedWorld *viewedWorld
		held        string
	}{
		"running":      {hall(t, 200, 23, image.Pt(50, 21)), " x=1"},
		"walking":      {hall(t, 200, 23, image.Pt(150, 21)), " x=-0.7"},
		"falling":      {hall(t, 40, 256, image.Pt(20, 30)), ""},
		"riding along": {ride(40, level.Cell{X: 250, Y: 100}), ""},
		"riding up":    {ride(50, level.Cell{X: 49, Y: 10}), ""},
		"riding down":  {ride(70, level.Cell{X: 200, Y: 190}), ""},
	} {
		g := c.viewedWorld.play("240" + c.held)
		last, wandered := g.onScreen(), 0
		g.play("120"+c.held, func() {
			moved := g.onScreen().Sub(last)
			last, wandered = g.onScreen(), wandered+art.Abs(moved.X)+art.Abs(moved.Y)
		})
		if wandered > 0 {
			t.Errorf("%s: the hero wandered %d pixels in the view", name, wandered)
		}
	}
}

func TestInsetEasesTheHeroClearOfTheBands(t *testing.T) {
	const top, bottom = 14, 30
	g := hall(t, 40, 23, image.Pt(5, 21))
	rest := g.view.Camera().Y
	last := rest
	eased := func() {
		if y := g.view.Camera().Y; art.Abs(y-last) > 4 {
			t.Errorf("the camera jumped from %d to %d", last, y)
		}
		last = g.view.Camera().Y
	}
	g.view.Inset(top, bottom)
	g.play("90", eased)
	if y := g.view.Camera().Y; y != rest+bottom {
		t.Errorf("the camera is at %d, not %d", y, rest+bottom)
	}
	g.view.Inset(0, 0)
	g.play("90", eased)
	if y := g.view.Camera().Y; y != rest {
		t.Errorf("the camera came back to %d, not %d", y, rest)
	}
}
