// Package daily is today's run: a date picks a level, a seed and a twist, the same for everyone and with no server.
package daily

import (
	"fmt"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
)

// Run is what a day asks of the player.
type Run struct {
	Level string // the name of a shipped level
	Twist Twist
	Seed  uint64
}

func (r Run) String() string { return fmt.Sprintf("%s %s, seed %d", r.Level, r.Twist, r.Seed) }

func (r Run) level() level.Level {
	shipped, err := catalog.Load(r.Level)
	if err != nil {
		panic(err) // The level is built in, and a test plays every run.
	}
	return shipped.Level
}

// LevelName returns what players call the level, without its twist.
func (r Run) LevelName() string { return r.level().Name }

// Setup returns the twisted level, named as in "Saw mill, mirrored". It is not a shipped level, and so counts for nothing
// in the story. It has no checkpoints, so that each win is one whole replay. It has no cog either, and no sign about flags.
func (r Run) Setup() world.Setup {
	l := r.level()
	l.Name += ", " + r.Twist.String()
	l.Signs = slices.DeleteFunc(l.Signs, func(s level.Sign) bool { return strings.Contains(s.Text, "flag") })
	l.Entities = slices.DeleteFunc(l.Entities, func(e level.Entity) bool { return e.Kind == level.Checkpoint || e.Kind == level.Cog })
	if edit := twists[r.Twist].edit; edit != nil {
		edit(&l)
	}
	setup := world.SetupOf(l)
	setup.Tuning = r.Twist.tuning()
	return setup
}
