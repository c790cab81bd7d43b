package world

import "example.com/oncemore/replay"

// playerFields names the values in State, line for line. New rules add theirs at the end.
const playerFields = `
	player.x player.y player.rem_x player.rem_y player.speed_x player.speed_y player.facing
	player.grounded player.sliding player.can_dash
	player.coyote player.jump_buffer player.dash_buffer player.jump_hold player.wall_jump player.dash
	player.slide_ticks player.jump_held player.dash_held player.fate
	player.platform player.ride_x player.ride_y player.ride_ticks player.drift_x player.thrown`

// State implements replay.World. The names and their order belong to the rules.
func (w *World) State(s *replay.State) {
	p := &w.Player
	values := []int32{
		p.X, p.Y, p.RemX, p.RemY, p.SpeedX, p.SpeedY, p.Facing,
		flag(p.Grounded), flag(p.Sliding), flag(p.CanDash),
		p.Coyote, p.JumpBuffer, p.DashBuffer, p.JumpHold, p.WallJump, p.Dash,
		p.SlideTicks, flag(p.JumpHeld), flag(p.DashHeld), int32(w.Fate),
		w.ridden + 1, p.RideX, p.RideY, p.RideTicks, p.DriftX, flag(p.Thrown),
	}
	s.Ints(w.fixed.playerFields, values[:w.fixed.rules.playerFields])
	s.Bits("random.hi", w.random.hi)
	s.Bits("random.lo", w.random.lo)

	// A kind that is absent adds nothing, so a new kind leaves old hashes alone.
	for k := range w.fixed.kindRanges {
		kind := &w.fixed.kindRanges[k]
		s.Bits(string(kind.Kind), uint64(replay.Hash(0).Add(w.sumOf(kind))))
	}
	if len(w.past.ring) > 0 {
		s.Bits("echo.past", w.past.sum)
	}
	if len(w.selves) > 0 {
		w.reportSelves(s)
	}
}

// entityStride is the ratio between the weights of two neighbours in the sum of a kind.
const entityStride = 0xc2b2ae3d27d4eb4f

// sumOf returns the weighted sum of a kind's entities. For an idle kind it visits only the entities that are awake.
func (w *World) sumOf(kind *kindRange) uint64 {
	if !kind.Idle {
		return weightedSum(w.Entities[kind.from:kind.to])
	}
	sum := kind.restSum
	for i := range w.awake.between(kind.from, kind.to) {
		rest := w.fixed.restTerms[i]
		sum += (w.Entities[i].fold() - rest.fold) * rest.weight
	}
	return sum
}

func weightedSum(entities []Entity) (sum uint64) {
	for ; len(entities) > 0; entities = entities[1:] {
		sum = sum*entityStride + entities[0].fold()
	}
	return sum
}

// restTerm is an entity's part in the sum of its kind, as it started.
type restTerm struct{ fold, weight uint64 }

func (w *World) noteRestingTerms() {
	w.fixed.restTerms = make([]restTerm, len(w.Entities))
	for k := range w.fixed.kindRanges {
		kind, weight := &w.fixed.kindRanges[k], uint64(1)
		kind.restSum = weightedSum(w.Entities[kind.from:kind.to])
		for i := kind.to - 1; i >= kind.from; i-- {
			w.fixed.restTerms[i], weight = restTerm{w.Entities[i].fold(), weight}, weight*entityStride
		}
	}
}

// fold packs e into one word, leaving out the box's size, which never changes.
// The processor runs these multiplications in parallel. Rounds of the hash would
// run one after another, and take half of a busy level's tick.
func (e *Entity) fold() uint64 {
	return pair(e.Box.X, e.Box.Y)*0xa3b195354a39b70d + pair(e.Age, e.Span)*0x1b03738712fad5c9 +
		pair(e.Speed, e.Rem)*0xe7037ed1a0b428db + uint64(e.Leg<<8|int32(e.Phase)<<1|flag(e.Solid))
}

func pair(a, b int32) uint64 { return uint64(a)<<32 | uint64(uint32(b)) }

func flag(set bool) int32 {
	if set {
		return 1
	}
	return 0
}
