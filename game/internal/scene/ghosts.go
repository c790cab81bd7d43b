package scene

import (
	"fmt"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/shell/canvas"
)

// The looks of the ghosts.
var (
	BestGhost  = render.Ghost{Colour: canvas.Fade(canvas.Sky, 0xd0), Hollow: true}
	RaceGhost  = render.Ghost{Colour: canvas.Fade(canvas.Sky, 0xb0)}
	RivalGhost = render.Ghost{Colour: canvas.Fade(canvas.Sky, 0xf0)}
	CoachGhost = render.Ghost{Colour: canvas.Fade(canvas.Mint, 0xe0)}
)

// GhostAt returns a track's ghost at tick. One that died stays where it did.
func GhostAt(t *trace.Track, tick int, look render.Ghost) render.Ghost {
	g := look
	g.Figure, g.Tick = t.At(tick), tick
	if t.Died && tick >= t.Last() {
		g.DeadFor = tick - t.Last() + 1
	}
	return g
}

// EarlierSelves returns a count of them in words.
func EarlierSelves(n int) string {
	if n == 1 {
		return "an earlier self"
	}
	return fmt.Sprint(n, " earlier selves")
}
