package render

import (
	"image"
	"reflect"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// intoSpikes is a script that dies in the showcase level, close to its last tick.
const intoSpikes = "34 x=1, 14 x=1 jump, 24 x=1"

func TestDrawingChangesNeitherTheWorldNorLaterPictures(t *testing.T) {
	const script = "8 jump, 10 y=-1 dash, 50, " + intoSpikes + ", 12"
	never := showcase(t, level.Works).play(script)
	for _, draws := range []int{1, 5} {
		g := showcase(t, level.Works)
		g.play(script, func() {
			for range draws {
				g.view.Draw(&countingCanvas{}, g.world, Ghost{Figure: g.world.Figure()})
			}
		})
		if !reflect.DeepEqual(g.world, never.world) {
			t.Errorf("%d draws a tick changed the world", draws)
		}
		if !same(g.picture(), never.picture()) {
			t.Errorf("%d draws a tick changed a later picture", draws)
		}
	}
}

func TestAfterResetAViewIsAsGoodAsNew(t *testing.T) {
	used, fresh := showcase(t, level.Garden).play(intoSpikes+", 10"), showcase(t, level.Garden)
	used.world = showcase(t, level.Garden).world
	used.view.Reset(used.world)
	used.play("9 x=1 jump")
	fresh.play("9 x=1 jump")
	if !same(used.picture(), fresh.picture()) {
		t.Error("something of the last attempt is still in the picture")
	}
}

func TestShakeOffKeepsTheCameraStill(t *testing.T) {
	for _, shake := range []bool{true, false} {
		g, moved := showcase(t, level.Garden), false
		g.view.Shake = shake
		rest := g.view.Camera()
		g.play(intoSpikes+", 30", func() { moved = moved || g.view.Camera() != rest })
		if moved != shake || g.view.Camera() != rest {
			t.Errorf("Shake %t: moved %t, and came to rest at %v from %v", shake, moved, g.view.Camera(), rest)
		}
	}
}

func TestFlashesOffKeepsTheBrightnessSteady(t *testing.T) {
	deepRock := image.Pt(40, 175)
	for _, flashes := range []bool{true, false} {
		g, changed := showcase(t, level.Garden), false
		g.view.Shake, g.view.Flashes = false, flashes
		before := g.picture().At(deepRock.X, deepRock.Y)
		g.play("34 x=1, 14 x=1 jump, 16 x=1")
		g.play("12 x=1", func() { changed = changed || g.picture().At(deepRock.X, deepRock.Y) != before })
		if changed != flashes {
			t.Errorf("Flashes %t: the view flashed %t", flashes, changed)
		}
	}
}

func TestADeadHeroBurstsButIsShownHurtAfterASeek(t *testing.T) {
	hurt := func(g *viewedWorld) bool {
		c := countingCanvas{sprites: map[*canvas.Sprite]bool{}}
		g.view.Draw(&c, g.world)
		return c.sprites[heroSpritesOf(g.world.Figure()).hurt[0].spent]
	}
	for name, seek := range map[string]func(*viewedWorld){
		"Reset":  func(g *viewedWorld) { g.view.Reset(g.world) },
		"Follow": func(g *viewedWorld) { g.view.Follow(g.world) },
	} {
		g := showcase(t, level.Garden).play(intoSpikes + ", 10")
		if g.world.Fate != world.Spiked || hurt(g) || len(g.view.effects.particles) == 0 {
			t.Fatalf("fate %d: the hero did not burst", g.world.Fate)
		}
		seek(g)
		g.play("10")
		if !hurt(g) || len(g.view.effects.particles) > 0 {
			t.Errorf("after %s, the hero is not simply shown hurt", name)
		}
	}
}

func crowd(n int) []Ghost {
	ghosts := make([]Ghost, n)
	for i := range ghosts {
		f := world.Figure{X: int32(20 + i), Y: int32(20 + i%100), Pose: world.Pose(i % 6), Left: i%2 == 0}
		ghosts[i] = Ghost{Figure: f, Tick: i, Colour: canvas.Fade(canvas.Sky, 100), DeadFor: i % 3 * 10}
	}
	return ghosts
}

func TestAFrameIsCheap(t *testing.T) {
	g, ghosts := showcase(t, level.Belfry).play("20, 22 x=1"), crowd(200)
	var alone, withGhosts countingCanvas
	g.view.Draw(&alone, g.world)
	g.view.Draw(&withGhosts, g.world, ghosts...)
	if extra := withGhosts.calls - alone.calls; alone.calls > 400 || extra < len(ghosts) || extra > 2*len(ghosts) {
		t.Errorf("%d canvas calls, and %d more for %d ghosts", alone.calls, extra, len(ghosts))
	}
	// This also shows that no sprite, and so no texture, is made for a frame.
	if n := testing.AllocsPerRun(5, func() { g.view.Draw(&withGhosts, g.world, ghosts...) }); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

func TestAWipeGrowsFromNothingToEverything(t *testing.T) {
	for _, closing := range []bool{true, false} {
		last := -1
		for _, percent := range []int{0, 20, 50, 90, 100} {
			c, covered := canvas.NewImage(layout.Bounds()), 0
			Wipe(c, percent, closing)
			for i := 3; i < len(c.Pix); i += 4 {
				covered += int(c.Pix[i] / 0xff)
			}
			if covered <= last || (covered == 0) != (percent == 0) || c.Opaque() != (percent == 100) {
				t.Errorf("%d%% covers %d pixels, after %d", percent, covered, last)
			}
			last = covered
		}
	}
}

func TestIconsFitTheirSquare(t *testing.T) {
	for icon := range Icon(len(iconNames)) {
		if r := icon.Sprite().Rect; !r.In(image.Rect(0, 0, 9, 9)) {
			t.Errorf("icon %d covers %v", icon, r)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, area := range level.Areas() {
		g := showcase(b, area).play("20, 22 x=1")
		for name, c := range map[string]canvas.Canvas{"calls": &countingCanvas{}, "pixels": canvas.NewImage(layout.Bounds())} {
			b.Run(string(area)+"/"+name, func(b *testing.B) {
				for b.Loop() {
					g.view.Draw(c, g.world)
				}
			})
		}
	}
}

func BenchmarkFirstFrameOfALevel(b *testing.B) {
	w := showcase(b, level.Garden).world
	for b.Loop() {
		NewView(w).Draw(&countingCanvas{}, w)
	}
}
