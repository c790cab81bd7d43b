package coach

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// This file is what the coach says of echoes, whose cause lies seconds before what it leads to.

// echoMiss says how the player's own past came to kill them, if it did.
func (f *fatalRun) echoMiss() Words {
	const halfSecond, oneStep = world.TicksPerSecond / 2, level.CellSize
	end := f.death()
	if end.Fate.Cause() == string(level.Echo) {
		if was := end.Past(halfSecond); abs(was.X-end.Player.X)+abs(was.Y-end.Player.Y) < oneStep {
			return Words{"You stood still, and your echo caught up", "Stood within a cell for the last 30 ticks"}
		}
		return Words{"You crossed your own path", "Was in the same place as the echo's delay earlier"}
	}
	for i := len(f.frames) - 1; i >= max(0, len(f.frames)-missWindow); i-- {
		if standsOn(f.worlds[i], level.Gate) && f.happened(i, world.WentBack) && !f.worlds[i+1].Player.Grounded {
			return Words{"The bridge went as its plate came up", fmt.Sprintf("The bridge went at tick %d, once its plate was up", f.worlds[i+1].Tick)}
		}
	}
	return Words{}
}

// platesToTread returns the plates that the fatal run has not been on, and whose gates it has not got past.
func (f *fatalRun) platesToTread() (plates []level.Cell) {
	end, justPassed := f.death(), f.nearest(f.toGoal)+3*footholdMargin
	var isAhead [level.Circuits + 1]bool
	for i := range end.Entities {
		if gate := end.Spec(i); gate.Kind == level.Gate && f.toGoal.Of(level.Cell{X: gate.X, Y: gate.Y + gate.Height - 1}) < justPassed {
			isAhead[gate.Circuit] = true
		}
	}
	for i, e := range end.Entities {
		isOn := func(w *world.World) bool { return e.Box.Overlaps(w.Player.Box()) }
		if plate := end.Spec(i); plate.Kind == level.Plate && isAhead[plate.Circuit] && !slices.ContainsFunc(f.worlds, isOn) {
			plates = append(plates, plate.Cell())
		}
	}
	return plates
}

// plateHint names a wait that is for a plate's sake, or returns "".
func (s *speaker) plateHint() string {
	worlds := s.fixed.worlds[s.best.from:]
	switch {
	case !slices.ContainsFunc(worlds, hasEchoOut):
		return ""
	case slices.ContainsFunc(worlds[:min(len(worlds), fullJump)], restsOnAPlate):
		return "Stand on the plate for longer"
	case slices.ContainsFunc(worlds, func(w *world.World) bool { return w.Did(world.Worked) }):
		return "Wait for your echo to reach the plate"
	default:
		return ""
	}
}

func hasEchoOut(w *world.World) bool {
	for i := range w.Entities {
		if w.Spec(i).Kind == level.Echo && w.Entities[i].Follows() {
			return true
		}
	}
	return false
}

func restsOnAPlate(w *world.World) bool {
	for i := range w.Entities {
		if w.Spec(i).Kind == level.Plate && w.Entities[i].Box.Overlaps(w.Player.Box()) {
			return w.Player.SpeedX == 0
		}
	}
	return false
}
