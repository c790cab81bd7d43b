package menu

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/render/tower"
	"example.com/oncemore/internal/shell/canvas"
)

// The updates before the first repair, which let the wipe open, and those after a piece and after a cog.
const firstRepairUpdates, pieceUpdates, cogUpdates = 24, 22, 12

// repairs brings the tower on show up to what the player has earned, one repair at a time.
type repairs struct {
	shown    tower.State
	wait     int // updates until the next
	sparkles []sparkle
}

type sparkle struct {
	at  image.Point
	age int
}

func (r *repairs) resume(earned tower.State) {
	r.wait, r.sparkles = firstRepairUpdates, nil
	if earned.Going != r.shown.Going { // The ending has just shown the tower whole.
		r.shown = earned
	}
}

// update reports whether it has made a repair.
func (r *repairs) update(earned tower.State) bool {
	for i := range r.sparkles {
		r.sparkles[i].age++
	}
	r.sparkles = slices.DeleteFunc(r.sparkles, func(s sparkle) bool { return s.age >= tower.SparkleTicks })
	r.wait = max(0, r.wait-1)
	if r.wait > 0 {
		return false
	}
	for i, mended := range earned.Mended {
		if mended && !r.shown.Mended[i] {
			r.shown.Mended[i], r.wait = true, pieceUpdates
			r.sparkles = append(r.sparkles, sparkle{at: tower.RepairPlace(i)})
			return true
		}
	}
	if r.shown.Cogs < earned.Cogs {
		r.sparkles = append(r.sparkles, sparkle{at: tower.CogPlace(r.shown.Cogs)})
		r.shown.Cogs, r.wait = r.shown.Cogs+1, cogUpdates
		return true
	}
	r.shown = earned // A backup may have been restored while the map was on show.
	return false
}

func (r *repairs) draw(c canvas.Canvas) {
	for _, s := range r.sparkles {
		tower.DrawSparkle(c, s.at, s.age)
	}
}
