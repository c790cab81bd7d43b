package viewport

import (
	"image/color"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/render"
)

// The colours of the ghosts.
var (
	BestGhost  = canvas.Fade(canvas.Sky, 0x88)
	RaceGhost  = canvas.Fade(canvas.Sky, 0xb0)
	CoachGhost = canvas.Fade(canvas.Mint, 0xe0)
)

// GhostAt returns a track's ghost at tick. One that died stays where it did.
func GhostAt(t *ghost.Track, tick int, colour color.NRGBA) render.Ghost {
	g := render.Ghost{Figure: t.At(tick), Tick: tick, Colour: colour}
	if t.Died && tick >= t.Last() {
		g.DeadFor = tick - t.Last() + 1
	}
	return g
}
