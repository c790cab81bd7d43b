package daily

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/world"
)

// Twist is what makes a day's run differ from its level. It is a plain edit of the setup, which a replay carries, so a
// day's replays and links play anywhere.
type Twist int

// The twists.
const (
	Mirrored Twist = iota
	Chased
	Moon
	Ice
	Swift
	Rocket
)

// chaseDelay is how far behind the echo follows, in ticks. It allows a short wait for a rock or a shot.
const chaseDelay = 80

var twists = [...]struct {
	name, line string
	edit       func(*world.Setup)
}{
	Mirrored: {"mirrored", "The whole level, back to front.", mirror},
	Chased:   {"chased", "Keep ahead of your own echo!", addChaser},
	Moon: {"on the moon", "You jump higher, and drift down.", func(s *world.Setup) {
		s.Tuning.Gravity, s.Tuning.FallSpeed = 380, 100
	}},
	Ice: {"on ice", "Slow to start, and slower to stop.", func(s *world.Setup) {
		s.Tuning.RunSpeed, s.Tuning.RunAccel, s.Tuning.RunBrake, s.Tuning.AirPercent = 100, 280, 70, 100
	}},
	Swift: {"at full tilt", "You run far faster than usual.", func(s *world.Setup) {
		s.Tuning.RunSpeed, s.Tuning.RunAccel, s.Tuning.RunBrake = 135, 1500, 600
	}},
	Rocket: {"by rocket", "Your dash goes twice as far.", func(s *world.Setup) {
		s.Tuning.DashSpeed, s.Tuning.DashTicks = 360, 12
	}},
}

// String returns the twist's name, which reads well after a level's and a comma.
func (t Twist) String() string { return twists[t].name }

// Line tells the player what to expect.
func (t Twist) Line() string { return twists[t].line }

func mirror(s *world.Setup) {
	d := draft.Draft{Level: s.Level}
	flipped, _ := d.Lift(d.Bounds()).Flipped(draft.LeftRight) // A whole level always fits.
	s.Level = world.SetupOf(flipped.Landed.Level).Level
}

func addChaser(s *world.Setup) {
	spawn := s.Level.Find(level.Spawn)[0]
	s.Level.Entities = append(s.Level.Entities, level.Entity{Kind: level.Echo, X: spawn.X, Y: spawn.Y, Delay: chaseDelay, Chases: true})
}
