// Package replay records a deterministic game's input, and plays it back exactly.
//
// A game implements [World] and describes itself in a [Game]. It then has
// recording ([Game.Record]), a JSON file format ([Game.Encode], [Game.Decode]),
// seeking ([Game.Play]), verifying ([Game.Verify]) and shrinking
// ([Game.Shrink]). [Recorder.Step] is the whole idea in a few lines. Package kit
// puts all that in a window, in one call.
//
// Four calls simulate a list of frames. [Game.Run] makes a replay from them.
// [Game.Verify] checks a replay, [Game.Play] makes one seekable, and [Game.Open] does both.
//
// Tick 0 is the world as started, and tick N is the world after N frames.
package replay

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/oncemore/input"
)

// World is a simulation. W is the implementing type itself.
//
// All that it does must follow from its setup, its seed and its frames: no
// live input, clock, global randomness or map order. The command replayvet finds
// those, and with -fix it rewrites floats so that they are the same on every processor.
type World[W any] interface {
	// Step advances the world by one tick.
	Step(input.Frame)
	// Clone returns a copy that shares nothing which Step changes. [Copy] makes one by reflection.
	// A world that cannot be copied at this tick panics with [ErrNoClone].
	Clone() W
	// State reports every value that can affect a later tick, in a fixed order.
	// [State.Reflect] does so by reflection.
	State(*State)
	// Ending returns how the attempt ended, or the zero Ending while it goes on.
	// A world that has ended is not stepped again.
	Ending() Ending
}

// Game ties a simulation to its replays. S is its setup: all that a world is
// built from besides the seed, in a type that survives a trip through JSON.
type Game[S any, W World[W]] struct {
	// Name is written to files, so that Decode can refuse those of other games.
	Name string
	// Version is written to files, for people to read.
	Version string
	// Rules is the version of the simulation's behaviour, from 1. Raise it
	// whenever old inputs would play differently, or State would report other
	// names or values for them.
	Rules int
	// TPS is the number of ticks in a second of play, from 1 to 1000. Zero means 60.
	// It is written to files, so that their times are shown right.
	TPS int
	// Actions are the buttons, axes and pointers that the simulation reads.
	Actions input.Actions
	// Start builds the world at tick 0, behaving as it did under the given
	// rules. It must refuse a setup that it cannot run, as setups come from
	// files, and copy any part of the setup that Step changes.
	Start func(setup S, seed uint64, rules int) (W, error)
	// BeforeStep, if set, is called before each tick that is recorded, verified or
	// searched, but not in a seek. It is for showing progress and for noticing a hang,
	// and must not affect the world. A panic in it counts as the step's own. The kit and
	// the commands may call it from several goroutines at once.
	BeforeStep func()
}

// WithRules returns a copy of g that records under older rules, such as those of a replay that it has opened.
func (g *Game[S, W]) WithRules(rules int) *Game[S, W] {
	older := *g
	older.Rules = rules
	return &older
}

// MaxTicks is the length limit of an attempt: four hours at 60 ticks a second,
// and less time at a higher rate.
const MaxTicks = 4 * 60 * 60 * 60

// Replay is one attempt, with all that is needed to play it again.
type Replay[S any] struct {
	Build   Build
	Seed    uint64
	Setup   S
	Frames  []input.Frame
	Outcome Outcome

	// The rest is descriptive, and may be changed freely.
	Date  string   // in RFC 3339, if the game sets it
	Note  string   // from the player
	Marks []string // such as "slowed"
	// Expect is the ending that the attempt should have once a bug is fixed.
	Expect Ending

	checks checks
}

// Build says what recorded a replay.
type Build struct {
	Name     string `json:"name"`
	Version  string `json:"version"`
	Rules    int    `json:"rules"`
	Platform string `json:"platform"`
	// TPS is the tick rate, or zero for 60: see [Build.TicksPerSecond].
	TPS int `json:"tps,omitzero"`
}

// Hash returns the recorded hash of the whole attempt.
func (r *Replay[S]) Hash() Hash { return r.checks.hash }

// IsBrief reports whether r lacks the check of each tick, as after [Game.Brief].
// It can then show that it diverges, but not at which tick.
func (r *Replay[S]) IsBrief() bool { return len(r.checks.ticks) == 0 }

func (g *Game[S, W]) beforeStep() {
	if g.BeforeStep != nil {
		g.BeforeStep()
	}
}

// start builds r's world at tick 0.
func (g *Game[S, W]) start(r *Replay[S]) (w W, err error) {
	if err := g.Actions.Validate(); err != nil {
		return w, err
	}
	if g.Name == "" || g.Rules < 1 {
		return w, errors.New("a Game needs a Name, and Rules of 1 or more")
	}
	if !isRate(g.TicksPerSecond()) {
		return w, fmt.Errorf("a Game's TPS is a fixed rate from 1 to %d, or 0 for %d, and not %d", maxTPS, usualTPS, g.TPS)
	}
	if r.Build.Rules < 1 || r.Build.Rules > g.Rules {
		return w, fmt.Errorf("rules %d: this build knows rules 1 to %d", r.Build.Rules, g.Rules)
	}
	panicked := whileStarting(func() { w, err = g.Start(r.Setup, r.Seed, r.Build.Rules) })
	return w, cmp.Or(panicked, err)
}

// whileStarting turns a panic in do into an error, since there is no attempt yet to save as a crash.
func whileStarting(do func()) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("the game panicked while starting: %s", panicMessage(value))
		}
	}()
	do()
	return nil
}
