package daily

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/player"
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
	edit       func(*level.Level)
	tune       func(*player.Tuning)
}{
	Mirrored: {"mirrored", "The whole level, back to front.", mirror, nil},
	Chased:   {"chased", "Keep ahead of your own echo!", addChaser, nil},
	Moon: {"on the moon", "You jump higher, and drift down.", nil, func(t *player.Tuning) {
		t.Gravity, t.FallSpeed = 380, 100
	}},
	Ice: {"on ice", "Slow to start, and slower to stop.", nil, func(t *player.Tuning) {
		t.RunSpeed, t.RunAccel, t.RunBrake, t.AirPercent = 100, 280, 70, 100
	}},
	Swift: {"at full tilt", "You run far faster than usual.", nil, func(t *player.Tuning) {
		t.RunSpeed, t.RunAccel, t.RunBrake = 135, 1500, 600
	}},
	Rocket: {"by rocket", "Your dash goes twice as far.", nil, func(t *player.Tuning) {
		t.DashSpeed, t.DashTicks = 360, 12
	}},
}

// String returns the twist's name, which reads well after a level's and a comma.
func (t Twist) String() string { return twists[t].name }

// Line tells the player what to expect.
func (t Twist) Line() string { return twists[t].line }

// IsTwisted reports whether a tuning is that of some day's run, and not just an old or edited one.
func IsTwisted(tuning player.Tuning) bool {
	for t := range Twist(len(twists)) {
		if twists[t].tune != nil && t.tuning() == tuning {
			return true
		}
	}
	return false
}

func (t Twist) tuning() player.Tuning {
	tuning := player.DefaultTuning()
	if tune := twists[t].tune; tune != nil {
		tune(&tuning)
	}
	return tuning
}

func mirror(l *level.Level) {
	d := draft.Draft{Level: *l}
	flipped, _ := d.Lift(d.Bounds()).Flipped(draft.LeftRight) // A whole level always fits.
	*l = flipped.Landed.Level
}

func addChaser(l *level.Level) {
	spawn := l.Find(level.Spawn)[0]
	l.Entities = append(l.Entities, level.Entity{Kind: level.Echo, X: spawn.X, Y: spawn.Y, Delay: chaseDelay, Chases: true})
}
