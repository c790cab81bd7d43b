package coach

import (
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

const wallToWall = "Kick from wall to wall"

// action names the jump or the dash that the fixed run makes with frames[i], by where it happens.
func (s *speaker) action(i int) string {
	r := s.fixed
	switch {
	case r.happened(i, world.WallJumped) && r.kicksBackAfter(i):
		return wallToWall
	case r.happened(i, world.WallJumped):
		return "Kick off the wall"
	case r.happened(i, world.Dashed):
		return s.dashAction(i)
	case r.tapsAt(i):
		return "Tap jump " + s.onGround(i)
	default:
		return "Jump " + s.onGround(i)
	}
}

// tapsAt reports whether the jump of frames[i] is soon let go, even if the button is then pressed again.
func (r *run) tapsAt(i int) bool {
	end := i + 2*tapJump + 1
	return end <= len(r.frames) && slices.ContainsFunc(r.frames[i:end], func(f input.Frame) bool { return !f.Held(world.Jump) })
}

// kicksBackAfter reports whether the wall jump of frames[i] is followed by a wall jump the other way.
func (r *run) kicksBackAfter(i int) bool {
	for n := i + 1; n < len(r.frames); n++ {
		if r.happened(n, world.WallJumped, world.Landed, world.Dashed) {
			return r.happened(n, world.WallJumped) && r.worlds[n+1].Player.Facing != r.worlds[i+1].Player.Facing
		}
	}
	return false
}

// dashAction leaves out the direction of a dash that goes straight on.
func (s *speaker) dashAction(i int) string {
	r := s.fixed
	before, after, held := &r.worlds[i].Player, &r.worlds[i+1].Player, r.frames[i]
	way := route.DirectionName(held.Axis(world.X), held.Axis(world.Y))
	if held.Axis(world.Y) == 0 && after.Facing == before.Facing {
		way = ""
	}
	switch boost := r.lastBoost(i); {
	case boost != nil && boost.Roles.Has(level.Refills):
		return strings.TrimSuffix("Dash again at the "+boost.Boost.Word+", "+way, ", ")
	case boost == nil && r.targetOf(i) != "":
		return strings.TrimSpace("Dash "+way) + " to the " + r.targetOf(i)
	case way == "" && boost == nil && s.fatal.death().Fate == world.Spiked && i < len(s.fatal.frames) && i+fullJump > len(s.fatal.frames):
		return "Dash over the spikes"
	case before.Grounded:
		return strings.TrimSpace("Dash "+way) + " " + s.onGround(i)
	default:
		return strings.TrimSpace("Dash "+way) + " " + r.inFlight(i)
	}
}

// targetOf names the spring or the diamond that the dash of frames[i] leads straight to, or returns "".
func (r *run) targetOf(i int) string {
	for n := i; n < i+fullJump && !r.happened(n, world.Landed, world.WallJumped); n++ {
		if kind := r.worlds[min(n+1, len(r.frames))].Boost(); kind != nil && kind.Roles.Has(level.Throws|level.Refills) {
			return kind.Boost.Word
		}
	}
	return ""
}

// inFlight says when in a flight worlds[i] is.
func (r *run) inFlight(i int) string {
	const nearTop = 50 * player.SubPixels / world.TicksPerSecond // a speed
	switch boost, p := r.lastBoost(i), &r.worlds[i].Player; {
	case boost != nil:
		return "after the " + boost.Boost.Word
	case p.SpeedY < -nearTop:
		return "as you rise"
	case p.SpeedY <= 2*nearTop && r.hasJumped(i):
		return "at the top of the jump"
	default:
		return "as you fall"
	}
}

// hasJumped reports whether the flight that leads to worlds[i] has had a jump.
func (r *run) hasJumped(i int) bool {
	for ; i >= 0 && !r.worlds[i].Player.Grounded; i-- {
		if r.worlds[i].Did(world.Jumped, world.WallJumped) {
			return true
		}
	}
	return false
}

// onGround says where a move from the ground is made with frames[i].
func (s *speaker) onGround(i int) string {
	const justLanded = 6 // ticks
	r := s.fixed
	w := r.worlds[i]
	for n := i; n < len(r.frames) && (n == i || !r.worlds[n].Player.Grounded); n++ {
		if r.happened(n, world.Stomped) && r.lastBoost(n) == nil {
			return "onto the beetle"
		}
	}
	switch hazard := hazardAhead(w); {
	case r.landsOnSelfAfter(i):
		return "onto your earlier self"
	case isAtEdge(w):
		return "at the edge"
	case hazard != "" && r.diesInFlightAfter(i): // It is a fall on purpose.
		return "out over the " + hazard
	case hazard != "":
		return "over the " + hazard
	case standsOn(w, level.Crumble):
		return "before the block falls"
	case standsOn(w, level.Platform):
		return "from the platform"
	}
	for n := max(0, i-justLanded); n <= i; n++ {
		if r.worlds[n].Did(world.Landed) {
			return "as soon as you land"
		}
	}
	switch {
	case s.fatal.runsOffAfter(i):
		return "before the edge"
	case s.fatal.death().Fate == world.Crushed:
		return "clear of the platform"
	case s.fatal.isCaught(): // An echo is behind the player, so it is no landmark.
		return "clear of your echo"
	default:
		return "before the " + s.hazard("edge")
	}
}

// landingAfter returns the world in which the flight that begins with frames[i] ends, or the run does.
func (r *run) landingAfter(i int) *world.World {
	for i+1 < len(r.frames) && !r.happened(i, world.Landed) {
		i++
	}
	return r.worlds[i+1]
}

func (r *run) landsOnSelfAfter(i int) bool {
	w := r.landingAfter(i)
	self := w.BodyUnder(w.Player.Box())
	return w.Fate == world.Alive && self >= 0 && self != r.worlds[i].BodyUnder(r.worlds[i].Player.Box())
}

func (r *run) diesInFlightAfter(i int) bool { return r.landingAfter(i).Fate.Dead() }

// runsOffAfter reports whether the player leaves the ground soon after index i, with no jump.
func (r *run) runsOffAfter(i int) bool {
	for n := i; n < min(i+fullJump, len(r.worlds)); n++ {
		if !r.worlds[n].Player.Grounded {
			return !r.hasJumped(n) && r.lastBoost(n) == nil
		}
	}
	return false
}

// isAtEdge reports whether the player's floor ends within a few steps, or has just done so.
func isAtEdge(w *world.World) bool {
	const near = 20 // pixels
	p := &w.Player
	for ahead := int32(0); ahead <= near; ahead += 4 {
		b := p.Box().Moved(ahead*p.Facing, 0)
		if w.Solid(b) || isSpiked(w, b) {
			return false
		}
		if !w.Floor(b) {
			return true
		}
	}
	return false
}

func isSpiked(w *world.World, b player.Box) bool {
	at := route.Place(&player.Player{X: b.X, Y: b.Y})
	return w.Level().At(at.X, at.Y) == level.SpikeUp
}

// hazardAhead names the nearest hazard in the player's way on their floor, or returns "".
func hazardAhead(w *world.World) string {
	const sight = 6 * level.CellSize
	p := &w.Player
	for ahead := int32(0); ahead <= sight; ahead += 4 {
		b := p.Box().Moved(ahead*p.Facing, 0)
		if w.Solid(b) {
			break
		}
		if isSpiked(w, b) {
			return world.Spiked.Cause()
		}
		for i := range w.Entities {
			if w.Entities[i].Box.Overlaps(b) && w.Deadly(i) {
				return w.Kind(i).Death.Cause
			}
		}
	}
	return ""
}

// standsOn reports whether an entity of a kind is under the player's feet.
func standsOn(w *world.World, kind level.Kind) bool {
	return standsOnAny(w, func(k *level.KindInfo) bool { return k.Kind == kind })
}

func standsOnAny(w *world.World, matches func(*level.KindInfo) bool) bool {
	feet := w.Player.Box().Moved(0, 1)
	for i := range w.Entities {
		if e := &w.Entities[i]; e.Solid && e.Box.Overlaps(feet) && matches(w.Kind(i)) {
			return true
		}
	}
	return false
}
