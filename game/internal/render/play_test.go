package render

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// viewedWorld is a world and a view of it.
type viewedWorld struct {
	t     testing.TB
	world *world.World
	view  *View
}

func start(t testing.TB, l level.Level) *viewedWorld {
	t.Helper()
	w, err := world.New(world.Setup{Level: l, Tuning: player.DefaultTuning()}, 1, world.Rules)
	if err != nil {
		t.Fatal(err)
	}
	return &viewedWorld{t, w, NewView(w)}
}

// showcase is one screen with every tile and every entity.
func showcase(t testing.TB, area level.Area) *viewedWorld {
	t.Helper()
	setup, err := catalog.Load("testdata/showcase.json")
	if err != nil {
		t.Fatal(err)
	}
	setup.Level.Area = area
	return start(t, setup.Level)
}

func room(rows string, entities ...level.Entity) level.Level {
	return level.Level{Format: level.Format, Area: level.Garden, Rows: strings.Fields(rows), Entities: entities}
}

// play runs a script whose lines are separated by commas, and calls the functions in
// each after every tick. Once the attempt has ended, the view idles.
func (g *viewedWorld) play(script string, each ...func()) *viewedWorld {
	g.t.Helper()
	frames, err := world.Actions().ParseScript(strings.ReplaceAll(script, ",", "\n"), 10000)
	if err != nil {
		g.t.Fatal(err)
	}
	for _, f := range frames {
		if g.world.Fate == world.Alive {
			g.world.Step(f)
			g.view.Observe(g.world)
		} else {
			g.view.Idle(g.world)
		}
		for _, call := range each {
			call()
		}
	}
	return g
}

func (g *viewedWorld) picture(ghosts ...Ghost) *image.RGBA {
	c := canvas.NewImage(layout.Bounds())
	g.view.Draw(c, g.world, ghosts...)
	return c.RGBA
}

// countingCanvas is a canvas that only counts its calls.
type countingCanvas struct {
	calls   int
	sprites map[*canvas.Sprite]bool // records the sprites drawn, if it is not nil
}

func (c *countingCanvas) Fill(image.Rectangle, color.NRGBA) { c.calls++ }

func (*countingCanvas) Bounds() image.Rectangle { return layout.Bounds() }

func (c *countingCanvas) Stamp(s *canvas.Sprite, at image.Point, _ color.NRGBA) { c.Draw(s, at) }

func (c *countingCanvas) Draw(s *canvas.Sprite, _ image.Point) {
	c.calls++
	if c.sprites != nil {
		c.sprites[s] = true
	}
}
