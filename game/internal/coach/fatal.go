package coach

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// fatalRun is the last ticks of the attempt that died. The coach counts time by an
// index into it: frames[i] takes worlds[i] to worlds[i+1].
type fatalRun struct {
	frames []input.Frame
	worlds []*world.World

	takeOff *world.World // where the player last stood, away from the death
	toGoal  distances
	// The way that the player was going, on each axis: -1, 0 or 1.
	headingX, headingY int32
}

func (f *fatalRun) simulateNext() {
	w := f.worlds[len(f.worlds)-1].Clone()
	w.Step(f.frames[len(f.worlds)-1])
	f.worlds = append(f.worlds, w)
}

func (f *fatalRun) death() *world.World { return f.worlds[len(f.frames)] }

// happened reports whether playing frames[i] emitted one of these events.
func (f *fatalRun) happened(i int, kinds ...world.EventKind) bool {
	return i < len(f.frames) && emitted(f.worlds[i+1], kinds...)
}

func emitted(w *world.World, kinds ...world.EventKind) bool {
	return slices.ContainsFunc(w.Events(), func(e world.Event) bool { return slices.Contains(kinds, e.Kind) })
}

// pressed reports whether b goes down with frames[i].
func (f *fatalRun) pressed(i int, b input.Button) bool {
	before := f.worlds[i].Player.JumpHeld
	if b == world.Dash {
		before = f.worlds[i].Player.DashHeld
	}
	return f.frames[i].Held(b) && !before
}

// takeOffDistance is the least distance from the take-off to the death, in pixels.
// Over a shorter one, the player's heading would be unclear.
const takeOffDistance = 12

// findTakeOff sets the take-off and the heading from there to the death. It also
// measures the distances to the goal.
func (f *fatalRun) findTakeOff() {
	f.toGoal = measureDistances(f.death().Level())
	end := f.death().Player
	f.takeOff, f.headingX = f.worlds[0], end.Facing // For a player who stood still.
	for _, w := range slices.Backward(f.worlds) {
		dx, dy := end.X-w.Player.X, end.Y-w.Player.Y
		if max(abs(dx), abs(dy)) < takeOffDistance || !w.Player.Grounded && w != f.worlds[0] {
			continue
		}
		if abs(dx) >= takeOffDistance/2 {
			f.headingX = sign(dx)
		}
		if abs(dy) >= takeOffDistance {
			f.headingY = sign(dy)
		}
		f.takeOff = w
		return
	}
}

// isPastDeath reports whether x, y lies beyond the death in the direction of the
// heading. Being past it on one axis is not enough if the other is far off.
func (f *fatalRun) isPastDeath(x, y int32) bool {
	const cell = level.CellSize
	end, from := f.death(), f.takeOff.Player
	margin := int32(12) // Pixels. A moving hazard may still reach a player who is only just past it.
	if end.Fate == world.Spiked || end.Fate == world.Fell {
		margin = 4
	}
	ahead, down := (x-end.Player.X)*f.headingX, y-end.Player.Y
	switch {
	case ahead >= margin && y >= min(from.Y, end.Player.Y)-10*cell && y <= max(from.Y, end.Player.Y)+6*cell:
		return true
	case f.headingY < 0:
		return down <= -margin && abs(ahead) <= 10*cell
	default: // Any fall heads down, so only a lower place that is close by is past it.
		return f.headingY > 0 && down >= 2*cell && abs(ahead) <= 5*cell
	}
}

// isCloserToGoal reports whether x, y is nearer to the goal than both the take-off and the death.
func (f *fatalRun) isCloserToGoal(x, y int32) bool {
	end, from := f.death().Player, f.takeOff.Player
	return f.toGoal.at(x, y) <= min(f.toGoal.at(end.X, end.Y), f.toGoal.at(from.X, from.Y))
}

func abs(v int32) int32 { return max(v, -v) }

func sign(v int32) int32 { return max(-1, min(1, v)) }
