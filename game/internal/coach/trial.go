package coach

import (
	"slices"

	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// Reach is how far a fix gets.
type Reach string

// How far a fix can get.
const (
	Short Reach = "short" // it survives by not going there
	Past  Reach = "past"
	Goal  Reach = "goal"
)

// Words returns r for the end of a sentence.
func (r Reach) Words() string {
	switch r {
	case Goal:
		return "reaches the goal"
	case Past:
		return "gets past the hazard"
	default:
		return "stops short of the hazard"
	}
}

// score ranks a trial. To survive is to reach the goal, or to be alive at the
// horizon having stood on ground since the change. A firm survivor also stood
// after the tick of the death, so it is not merely taking longer to fall.
type score uint8

const (
	failed score = iota
	barely
	firmlyElsewhere // it never gets as far as the fatal run's take-off
	firmlyShort
	firmlyPast
)

// sequel is what to hold once the recorded frames have run out.
type sequel uint8

const (
	holdUntilLanded sequel = iota
	keepHolding
	jumpAgain
	letGo
)

// runner is a world on trial, and where it last stood.
type runner struct {
	world          world.World
	stoodAt        int32 // the tick, or 0
	stoodX, stoodY int32
	arrived        bool // it has been at the take-off
	passed         bool // and close by the death
}

func (r *runner) copyFrom(from *runner) {
	r.world.CopyFrom(&from.world)
	r.stoodAt, r.stoodX, r.stoodY, r.arrived, r.passed = from.stoodAt, from.stoodX, from.stoodY, from.arrived, from.passed
}

// trial runs one edit. Its parts are reused, so that a search hardly allocates.
type trial struct {
	fatal *fatalRun
	edit  *edit

	fork, now runner // at the end of the recorded frames, and at present
	forkTicks int
	frames    []input.Frame // from the edit's first tick on
	flown     bool          // the sequel has been in the air
	jumped    bool          // the sequel's own jump has been made
	ticks     int           // simulated for this edit
}

// begin runs the edited frames as far as they were recorded. It reports whether
// the player is still alive.
func (t *trial) begin(fatal *fatalRun, e *edit) bool {
	t.fatal, t.edit, t.frames, t.ticks = fatal, e, t.frames[:0], 1
	w := &t.now.world
	w.CopyFrom(fatal.worlds[e.from])
	t.now.stoodAt, t.now.arrived, t.now.passed = 0, w.Tick >= fatal.takeOff.Tick, false
	for i := e.from; i < len(fatal.frames)+e.wait && w.Fate == world.Alive; i++ {
		t.step(e.paint(i, e.source(i, fatal.frames)))
		if e.kind == add && i == e.at && !emitted(w, e.track.events()...) {
			return false // No such move can be made here.
		}
	}
	t.fork.copyFrom(&t.now)
	t.forkTicks = len(t.frames)
	return !w.Fate.Dead()
}

// finish carries on from the fork to the horizon.
func (t *trial) finish(how sequel) score {
	t.now.copyFrom(&t.fork)
	t.frames, t.flown, t.jumped = t.frames[:t.forkTicks], false, false
	w, held := &t.now.world, t.frames[t.forkTicks-1]
	for w.Fate == world.Alive && w.Tick < t.fatal.death().Tick+Horizon {
		held = t.next(how, held)
		t.step(t.edit.paint(t.edit.from+len(t.frames), held))
	}
	switch {
	case w.Fate.Dead() || w.Fate == world.Alive && t.now.stoodAt == 0:
		return failed
	case w.Fate == world.Alive && t.now.stoodAt < t.fatal.death().Tick:
		return barely
	case t.reach() == Short && !t.now.arrived:
		return firmlyElsewhere
	case t.reach() == Short:
		return firmlyShort
	default:
		return firmlyPast
	}
}

func (t *trial) next(how sequel, held input.Frame) input.Frame {
	p := &t.now.world.Player
	t.flown = t.flown || !p.Grounded
	switch {
	case how == letGo, how == holdUntilLanded && t.flown && p.Grounded, t.jumped && p.Grounded:
		return input.Frame{}
	case how == jumpAgain && !t.jumped && t.flown && (p.Grounded || p.Sliding):
		t.jumped = !p.JumpHeld // A held button is released first.
		return held.WithButton(world.Jump, t.jumped)
	default:
		return held
	}
}

func (t *trial) step(f input.Frame) {
	w := &t.now.world
	w.Step(f)
	t.frames = append(t.frames, f)
	t.ticks++
	within := func(pixels int32, of *world.World) bool {
		return abs(w.Player.X-of.Player.X) <= pixels && abs(w.Player.Y-of.Player.Y) <= pixels
	}
	t.now.arrived = t.now.arrived || within(24, t.fatal.takeOff)
	t.now.passed = t.now.passed || within(40, t.fatal.death())
	if w.Player.Grounded {
		t.now.stoodAt, t.now.stoodX, t.now.stoodY = w.Tick, w.Player.X, w.Player.Y
	}
}

// fix returns the trial that has just been finished.
func (t *trial) fix(how sequel) *Fix {
	w := t.fatal.worlds[t.edit.from].Clone()
	fix := &Fix{
		Advice: t.edit.words(t.fatal) + t.sequelWords(how),
		Reach:  t.reach(),
		Tick:   int(w.Tick) + 1,
		Frames: slices.Clone(t.frames),
		Ghost:  ghost.Follow(w, nil),
	}
	for _, f := range fix.Frames {
		w.Step(f)
		fix.Ghost.Add(w)
		if w.Tick > t.fatal.death().Tick {
			fix.Aftermath = append(fix.Aftermath, slices.Clone(w.Entities))
		}
	}
	return fix
}

func (t *trial) reach() Reach {
	switch x, y := t.now.stoodX, t.now.stoodY; {
	case t.now.world.Fate == world.Won:
		return Goal
	// A run that stays far from the death, as over a deep pit, must also have got somewhere.
	case t.now.arrived && t.fatal.beyond(x, y) && (t.now.passed || t.fatal.closer(x, y)):
		return Past
	default:
		return Short
	}
}

// sequelWords tells what the fix needs besides the edit. Holding on needs no telling.
func (t *trial) sequelWords(how sequel) string {
	switch {
	case t.jumped:
		return ", then jump again"
	case how == letGo:
		return ", then let go"
	default:
		return ""
	}
}
