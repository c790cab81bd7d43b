package render

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/greatbell"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world/worldtest"
)

func hasGreatBell(l *level.Level) bool {
	return slices.ContainsFunc(findGoals(l), func(g goal) bool { return g.great != nil })
}

func TestOnlyTheFinaleOfTheShippedLevelsHasTheGreatBell(t *testing.T) {
	for _, setup := range worldtest.Shipped(t) {
		if got := hasGreatBell(&setup.Level); got != catalog.IsFinale(setup.Shipped) {
			t.Errorf("%s has a great bell: %v", setup.Shipped, got)
		}
	}
}

func TestAGreatBellNeedsALongRopeRoomAndGroundForItsPosts(t *testing.T) {
	const ropeX, ropeTop, floor = 10, 16, 21
	for name, c := range map[string]struct {
		x, y int
		tile level.Tile
		want bool
	}{
		"the spawn under it":       {ropeX - 3, floor - 1, level.Spawn, true},
		"a rope of 4":              {ropeX, ropeTop, level.Empty, false},
		"rock 8 cells aside":       {ropeX + 8, floor - 1, level.Solid, false},
		"rock 9 cells aside":       {ropeX + 9, floor - 1, level.Solid, true},
		"a spike 14 cells above":   {ropeX, ropeTop - 14, level.SpikeDown, false},
		"a spike 15 cells above":   {ropeX, ropeTop - 15, level.SpikeDown, true},
		"another goal beside it":   {ropeX - 8, ropeTop, level.Goal, false},
		"a hole under a post":      {ropeX - 7, floor, level.Empty, false},
		"a hole between the posts": {ropeX - 5, floor, level.Empty, true},
	} {
		open, rope := strings.Repeat(".", 21)+" ", "..........G.......... "
		l := room(strings.Repeat(open, ropeTop) + strings.Repeat(rope, floor-ropeTop) + strings.Repeat("#", 21))
		l.Rows[c.y] = l.Rows[c.y][:c.x] + string(c.tile) + l.Rows[c.y][c.x+1:]
		if got := hasGreatBell(&l); got != c.want {
			t.Errorf("with %s, it is great: %v", name, got)
		}
	}
}

// beforeTheGreatBell plays the finale's demo up to its last tick, which is a step to the right.
func beforeTheGreatBell(t testing.TB) *viewedWorld {
	demo := worldtest.Demo(t, catalog.Finale)
	w := worldtest.StartOf(t, demo)
	g := &viewedWorld{t, w, NewView(w)}
	for _, f := range demo.Frames[:len(demo.Frames)-1] {
		w.Step(f)
		g.view.Observe(w)
	}
	return g
}

func TestGoldenGreatBell(t *testing.T) {
	g := beforeTheGreatBell(t)
	golden(t, "great-bell", g.picture())
	golden(t, "great-bell-ringing", g.play("112 x=1").picture())
}

func TestTheGreatBellTollsFourTimesInFullViewAndCheaply(t *testing.T) {
	g := beforeTheGreatBell(t)
	whole := g.view.level.goals[0].greatBounds()
	var tolls []int
	tick, mostCalls := 0, 0
	g.play("300 x=1", func() {
		if g.view.Tolls(g.world) {
			tolls = append(tolls, tick)
		}
		if view := layout.Bounds().Add(g.view.Camera()); !whole.In(view) {
			t.Fatalf("after %d ticks the view is %v, and the bell's frame %v", tick, view, whole)
		}
		var c countingCanvas
		g.view.Draw(&c, g.world)
		tick, mostCalls = tick+1, max(mostCalls, c.calls)
	})
	if want := []int{0, 48, 96, 144}; !slices.Equal(tolls, want) {
		t.Errorf("it tolls at %v, want %v", tolls, want)
	}
	if mostCalls > 1100 {
		t.Errorf("a picture takes %d canvas calls", mostCalls)
	}
}

func TestAfterASeekTheGreatBellHangsStill(t *testing.T) {
	g := beforeTheGreatBell(t).play("60 x=1")
	g.view.Reset(g.world)
	if fresh := (&viewedWorld{t, g.world, NewView(g.world)}); !same(g.picture(), fresh.picture()) {
		t.Error("something of the ringing is left")
	}
	g.play("100", func() {
		if g.view.Tolls(g.world) {
			t.Fatal("it tolls")
		}
	})
}

// coverage is a canvas that records which pixels are filled.
type coverage struct {
	countingCanvas
	filled map[image.Point]bool
}

func (c *coverage) Fill(r image.Rectangle, _ color.NRGBA) {
	for _, corner := range [...]image.Point{{}, {layout.Width - 1, 0}, {0, layout.Height - 1}, {layout.Width - 1, layout.Height - 1}} {
		if corner.In(r) {
			c.filled[corner] = true
		}
	}
}

func TestTheRingsOfSoundReachEveryCornerAndThenAreGone(t *testing.T) {
	c := coverage{filled: map[image.Point]bool{}}
	bell := greatbell.Bell{Pivot: image.Pt(layout.Centre, 50)}
	for bell.RungFor = range greatbell.RingingTicks {
		bell.DrawRings(&c)
	}
	if len(c.filled) != 4 {
		t.Errorf("they reach only %v", c.filled)
	}
	var after countingCanvas
	bell.RungFor = greatbell.RingingTicks
	bell.DrawRings(&after)
	if after.calls > 0 {
		t.Errorf("%d fills are left", after.calls)
	}
}
