package world

import (
	"encoding/binary"

	"example.com/oncemore/replay"
)

// State implements replay.World. The names and their order belong to the rules.
func (w *World) State(s *replay.State) {
	p := &w.Player
	s.Int("player.x", p.X)
	s.Int("player.y", p.Y)
	s.Int("player.rem_x", p.RemX)
	s.Int("player.rem_y", p.RemY)
	s.Int("player.speed_x", p.SpeedX)
	s.Int("player.speed_y", p.SpeedY)
	s.Int("player.facing", p.Facing)
	s.Bool("player.grounded", p.Grounded)
	s.Bool("player.sliding", p.Sliding)
	s.Bool("player.can_dash", p.CanDash)
	s.Int("player.coyote", p.Coyote)
	s.Int("player.jump_buffer", p.JumpBuffer)
	s.Int("player.dash_buffer", p.DashBuffer)
	s.Int("player.jump_hold", p.JumpHold)
	s.Int("player.wall_jump", p.WallJump)
	s.Int("player.dash", p.Dash)
	s.Int("player.slide_ticks", p.SlideTicks)
	s.Bool("player.jump_held", p.JumpHeld)
	s.Bool("player.dash_held", p.DashHeld)
	s.Int("player.fate", int32(w.Fate))
	if w.fixed.rules.platformsMoveTogether {
		s.Int("player.platform", w.ridden+1)
	}
	if w.fixed.rules.jumpsKeepPlatformSpeed {
		s.Int("player.ride_x", p.RideX)
		s.Int("player.ride_y", p.RideY)
		s.Int("player.ride_ticks", p.RideTicks)
		s.Int("player.drift_x", p.DriftX)
	}
	if w.fixed.rules.launchesBeatJumps {
		s.Bool("player.thrown", p.Thrown)
	}

	// PCG shows its state only as bytes: a tag, and then its two words.
	var buffer [20]byte
	random, _ := w.random.AppendBinary(buffer[:0])
	s.Bits("random.hi", binary.BigEndian.Uint64(random[len(random)-16:]))
	s.Bits("random.lo", binary.BigEndian.Uint64(random[len(random)-8:]))

	// A kind that is absent adds nothing, so a new kind leaves old hashes alone.
	for k := range w.fixed.kindRanges {
		kind := &w.fixed.kindRanges[k]
		var sum uint64
		entities := w.Entities[kind.from:kind.to]
		for i := range entities {
			sum = sum*0xc2b2ae3d27d4eb4f + entities[i].fold()
		}
		s.Bits(string(kind.Kind), uint64(replay.Hash(0).Add(sum)))
	}
}

// fold packs e into one word, leaving out the box's size, which never changes.
// The processor runs these multiplications in parallel. Rounds of the hash would
// run one after another, and take half of a busy level's tick.
func (e *Entity) fold() uint64 {
	flags := e.Leg<<8 | int32(e.Phase)<<1
	if e.Solid {
		flags |= 1
	}
	return pair(e.Box.X, e.Box.Y)*0xa3b195354a39b70d + pair(e.Age, e.Span)*0x1b03738712fad5c9 +
		pair(e.Speed, e.Rem)*0xe7037ed1a0b428db + uint64(flags)
}

func pair(a, b int32) uint64 { return uint64(uint32(a))<<32 | uint64(uint32(b)) }
