package port

import (
	"math/rand/v2"
	"slices"
	"time"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
)

// Env is all that a game may ask of the outside while it updates. Keep it in a field, and never in a package-level
// variable: each copy of the game has its own. It has the input functions of ebiten and inpututil as methods.
type Env struct {
	*device.Recorded
	// Rand takes the place of the functions of math/rand. Draw must not use it.
	Rand *rand.Rand
	// Rules is the version of the game's behaviour that this attempt is played under: see replay.Game.
	Rules int

	// None of this is reported as state, so that replays outlive a change to these fields.
	tick, tps    int64    `replay:"-"`
	start        int64    `replay:"-"` // in nanoseconds of Unix time
	sounds, live []func() `replay:"-"`
}

func newEnv(controls device.Controls, seed uint64, rules, tps int) *Env {
	// Attempts start at different times, since many games seed a generator of their own from the clock.
	const year2000, span = 946_684_800 * time.Second, 1 << 59
	return &Env{
		Recorded: controls.Recorded(), Rand: rand.New(rand.NewPCG(seed, 0)), Rules: rules,
		start: int64(year2000) + int64(seed%span), tps: int64(tps),
	}
}

func (e *Env) step(f input.Frame) {
	// Clones share these slices, so a tick must never append to them in place.
	if e.tick == 0 { // What the constructor put off goes with the first tick.
		e.sounds, e.live = slices.Clip(e.sounds), slices.Clip(e.live)
	} else {
		e.sounds, e.live = nil, nil
	}
	e.tick++
	e.Step(f)
}

// Tick returns the number of the update that is running, from 0, as ebiten.Tick does.
func (e *Env) Tick() int64 { return max(0, e.tick-1) }

// Now returns a time that advances by exactly one tick for each update. It starts at an arbitrary moment,
// which follows from the seed: a game that needs the real date takes it in its setup.
func (e *Env) Now() time.Time { return time.Unix(0, e.start+e.tick*int64(time.Second)/e.tps).UTC() }

// Since returns the time from t to Now.
func (e *Env) Since(t time.Time) time.Duration { return e.Now().Sub(t) }

// Until returns the time from Now to t.
func (e *Env) Until(t time.Time) time.Duration { return t.Sub(e.Now()) }

// Sound calls play after this update if it is heard: in live play, or in a replay that plays forwards.
// play must not change the game.
func (e *Env) Sound(play func()) { e.sounds = append(e.sounds, play) }

// Live calls do after this update if it is played live. It is for music, a saved score, the window or
// anything else that a replay must not do again. do must not change the game.
func (e *Env) Live(do func()) { e.live = append(e.live, do) }

func call(funcs []func()) {
	for _, f := range funcs {
		f()
	}
}
