package coach

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
)

// This file is the coach's advice about echoes, where the cause of a death lies seconds before it.

// echoMiss says how the player's own past came to kill them, if it did.
func (f *fatalRun) echoMiss() Words {
	if f.isCaught() {
		return f.catchMiss()
	}
	for i := len(f.frames) - 1; i >= max(0, len(f.frames)-missTicks); i-- {
		if standsOn(f.worlds[i], level.Gate) && f.happened(i, world.WentBack) && !f.worlds[i+1].Player.Grounded {
			return Words{"The bridge went as its plate came up", fmt.Sprintf("The bridge went at tick %d, once its plate was up", f.worlds[i+1].Tick)}
		}
	}
	fallsThroughBridge := func(w *world.World) bool {
		gate := gateAt(w, w.Player.Box())
		return gate != nil && gate.Bridge && w.Player.SpeedY > 0
	}
	for _, w := range slices.Backward(f.worlds[max(0, len(f.worlds)-missTicks):]) {
		if fallsThroughBridge(w) {
			return Words{"A bridge needs all its plates down at once", "The bridge was not there, as its plates were not all down"}
		}
		if w.Player.Grounded && w.Fate == world.Alive { // A fall that ended safely is not what killed the player.
			break
		}
	}
	return Words{}
}

func (f *fatalRun) isCaught() bool { return f.death().Fate.Cause() == string(level.Echo) }

// catchMiss says why a chaser got to the player.
func (f *fatalRun) catchMiss() Words {
	const halfSecond, oneStep = world.TicksPerSecond / 2, level.CellSize
	end := f.death()
	hasMoved := func(w *world.World) bool { return abs(w.Player.X-end.Player.X)+abs(w.Player.Y-end.Player.Y) >= oneStep }
	pushed := end.Player.Box().Moved(sign(route.Steer.Get(f.frames[len(f.frames)-1])), 0)
	switch {
	case end.Solid(pushed) && gateAt(end, pushed) != nil:
		return Words{"The gate needs all its plates down at once", "The echo caught up at a shut gate"}
	case end.Solid(pushed):
		return Words{"A wall held you up, and your echo came", "The echo caught up at a wall"}
	case !slices.ContainsFunc(f.worlds[max(0, len(f.worlds)-1-halfSecond):], hasMoved):
		return Words{"You stood still, and your echo caught up", fmt.Sprintf("The echo caught up after %d ticks or more in one spot", halfSecond)}
	default:
		return Words{"You crossed your own path", "The run crossed its own path, and met the echo there"}
	}
}

// gateAt returns the gate or the bridge that is in a box, open or not, or nil.
func gateAt(w *world.World, b player.Box) *level.Entity {
	for i := range w.Entities {
		if w.Kind(i).Roles.Has(level.Switched) && w.Entities[i].Box.Overlaps(b) {
			return w.Spec(i)
		}
	}
	return nil
}

// turnsBackAfter reports whether the player comes to face the other way within a second of frames[i].
func (r *run) turnsBackAfter(i int) bool {
	worlds := r.worlds[i+1 : min(i+1+world.TicksPerSecond, len(r.worlds))]
	return slices.ContainsFunc(worlds, func(w *world.World) bool { return w.Player.Facing != worlds[0].Player.Facing })
}

// platesToTread returns the plates that neither the fatal run nor an earlier self has been on, and whose gates are still ahead.
func (f *fatalRun) platesToTread() (plates []level.Cell) {
	end, justPassed := f.death(), f.nearest(f.toGoal)+3*footholdMargin
	var isAhead [level.Circuits + 1]bool
	for i := range end.Entities {
		if gate := end.Spec(i); end.Kind(i).Roles.Has(level.Switched) && f.toGoal.Of(level.Cell{X: gate.X, Y: gate.Y + gate.Height - 1}) < justPassed {
			isAhead[gate.Circuit] = true
		}
	}
	for i, e := range end.Entities {
		isOn := func(w *world.World) bool { return e.Box.Overlaps(w.Player.Box()) }
		if plate := end.Spec(i); end.Kind(i).Roles.Has(level.Switches) && isAhead[plate.Circuit] && (f.life == nil || !f.life.IsWorked(i)) && !slices.ContainsFunc(f.worlds, isOn) {
			plates = append(plates, plate.Cell())
		}
	}
	return plates
}

// plateHint returns the hint for a wait that lets an echo work a plate, or "".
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
		if w.Kind(i).Roles.Has(level.Follows) && w.Entities[i].Follows() {
			return true
		}
	}
	return false
}

func restsOnAPlate(w *world.World) bool {
	for i := range w.Entities {
		if w.Kind(i).Roles.Has(level.Switches) && w.Entities[i].Box.Overlaps(w.Player.Box()) {
			return w.Player.SpeedX == 0
		}
	}
	return false
}
