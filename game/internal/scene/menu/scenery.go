// Package menu has the scenes outside a level: the title, the demo, the map, the list of replays and the settings.
package menu

import (
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
)

// scenery is a level that nobody plays, as the backdrop of a menu.
type scenery struct {
	world    *world.World
	viewport *scene.Viewport
}

// newScenery sets rows at the bottom of a level that is as high as the view.
func newScenery(newViewport scene.ViewportFactory, area level.Area, rows []string) scenery {
	const height = layout.Height/level.CellSize + 1
	sky := slices.Repeat([]string{strings.Repeat(".", len(rows[0]))}, height-len(rows))
	l := level.Level{Format: level.Format, Area: area, Rows: slices.Concat(sky, rows)}
	w, err := world.New(world.SetupOf(l), 0, world.Rules)
	if err != nil {
		panic(err) // The rows are constants, and a test draws every scene.
	}
	s := scenery{w, newViewport(w)}
	s.viewport.Muted = true
	return s
}

func (s scenery) update() {
	s.world.Step(input.Frame{})
	s.viewport.Observe(s.world)
}

func (s scenery) draw(c canvas.Canvas, _ int) { s.viewport.Draw(c, s.world) }
