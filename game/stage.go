package game

import (
	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// stage is a level that nobody plays, as the scenery of a menu.
type stage struct {
	world *world.World
	view  *render.View
}

// newStage sets rows at the bottom of a level that is as high as the view.
func (g *game) newStage(area level.Area, rows []string, entities ...level.Entity) stage {
	const height = canvas.Height/level.CellSize + 1
	l := level.Level{Format: level.Format, Area: area, Rows: rows, Entities: entities}
	for len(l.Rows) < height {
		l.Rows = append([]string{"........................................"}, l.Rows...)
	}
	w, err := world.New(world.Setup{Level: l, Tuning: player.DefaultTuning()}, 0)
	if err != nil {
		panic(err) // The rows are constants, and a test draws every scene.
	}
	return stage{w, g.newView(w)}
}

func (s stage) update() {
	s.world.Step(input.Frame{})
	s.view.Observe(s.world)
}

func (s stage) draw(c canvas.Canvas) { s.view.Draw(c, s.world) }
