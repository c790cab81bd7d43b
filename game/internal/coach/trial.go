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
	Short Reach = "short" // it survives by staying back from the hazard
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

// score ranks a trial, from worst to best. To survive is to reach the goal, or to be
// alive at the horizon having stood on ground since the change. The "landed" scores
// also stood at or after the tick of the death, so they are not merely taking longer
// to fall.
type score uint8

const (
	failed score = iota
	survivedInAir
	landedElsewhere // it never gets as far as the fatal run's take-off
	landedShort
	landedPast
)

// followUp is what to hold once the recorded frames have run out.
type followUp uint8

const (
	holdUntilLanded followUp = iota
	keepHolding
	jumpAgain
	letGo
)

// trialState is a trial's world, and what the player has done in it so far.
type trialState struct {
	world          world.World
	stoodAt        int32 // the last tick on the ground, or 0
	stoodX, stoodY int32
	reachedTakeOff bool // the player has been near the fatal run's take-off
	nearedDeath    bool // the player has been near the place of the death
}

func (r *trialState) copyFrom(from *trialState) {
	r.world.CopyFrom(&from.world)
	r.stoodAt, r.stoodX, r.stoodY, r.reachedTakeOff, r.nearedDeath = from.stoodAt, from.stoodX, from.stoodY, from.reachedTakeOff, from.nearedDeath
}

// trial runs one edit. Its parts are reused, so that a search hardly allocates.
type trial struct {
	fatal *fatalRun
	edit  *edit

	fork, now   trialState // fork is saved where the recorded frames end; each follow-up starts from it
	forkTicks   int
	frames      []input.Frame // from the edit's first tick on
	wasAirborne bool          // the player has left the ground during the follow-up
	jumped      bool          // the follow-up has made its jump
	ticks       int           // simulated for this edit
}

// begin runs the edited frames as far as they were recorded. It reports whether
// the player is still alive.
func (t *trial) begin(fatal *fatalRun, e *edit) bool {
	t.fatal, t.edit, t.frames, t.ticks = fatal, e, t.frames[:0], 1
	w := &t.now.world
	w.CopyFrom(fatal.worlds[e.from])
	t.now.stoodAt, t.now.reachedTakeOff, t.now.nearedDeath = 0, w.Tick >= fatal.takeOff.Tick, false
	for i := e.from; i < len(fatal.frames)+e.idleTicks && w.Fate == world.Alive; i++ {
		t.step(e.applyOverrides(i, e.recordedFrame(i, fatal.frames)))
		if e.kind == add && i == e.at && !emitted(w, e.control.events()...) {
			return false // The added jump or dash is not possible here.
		}
	}
	t.fork.copyFrom(&t.now)
	t.forkTicks = len(t.frames)
	return !w.Fate.Dead()
}

// finish carries on from the fork to the horizon.
func (t *trial) finish(how followUp) score {
	t.now.copyFrom(&t.fork)
	t.frames, t.wasAirborne, t.jumped = t.frames[:t.forkTicks], false, false
	w, held := &t.now.world, t.frames[t.forkTicks-1]
	for w.Fate == world.Alive && w.Tick < t.fatal.death().Tick+Horizon {
		held = t.next(how, held)
		t.step(t.edit.applyOverrides(t.edit.from+len(t.frames), held))
	}
	switch {
	case w.Fate.Dead() || w.Fate == world.Alive && t.now.stoodAt == 0:
		return failed
	case w.Fate == world.Alive && t.now.stoodAt < t.fatal.death().Tick:
		return survivedInAir
	case t.reach() == Short && !t.now.reachedTakeOff:
		return landedElsewhere
	case t.reach() == Short:
		return landedShort
	default:
		return landedPast
	}
}

// next returns the follow-up's frame for the coming tick.
func (t *trial) next(how followUp, held input.Frame) input.Frame {
	p := &t.now.world.Player
	t.wasAirborne = t.wasAirborne || !p.Grounded
	switch {
	case how == letGo, how == holdUntilLanded && t.wasAirborne && p.Grounded, t.jumped && p.Grounded:
		return input.Frame{}
	case how == jumpAgain && !t.jumped && t.wasAirborne && (p.Grounded || p.Sliding):
		t.jumped = !p.JumpHeld // A held button is released first.
		return held.WithButton(world.Jump, t.jumped)
	default:
		return held
	}
}

func (t *trial) step(f input.Frame) {
	w := &t.now.world
	t.frames = append(t.frames, f) // First, so that a crash has its fatal frame.
	w.Step(f)
	t.ticks++
	within := func(pixels int32, of *world.World) bool {
		return abs(w.Player.X-of.Player.X) <= pixels && abs(w.Player.Y-of.Player.Y) <= pixels
	}
	t.now.reachedTakeOff = t.now.reachedTakeOff || within(24, t.fatal.takeOff)
	t.now.nearedDeath = t.now.nearedDeath || within(40, t.fatal.death())
	if w.Player.Grounded {
		t.now.stoodAt, t.now.stoodX, t.now.stoodY = w.Tick, w.Player.X, w.Player.Y
	}
}

// fix turns the trial that has just finished into a Fix.
func (t *trial) fix(how followUp) *Fix {
	w := t.fatal.worlds[t.edit.from].Clone()
	fix := &Fix{
		Advice: t.edit.words(t.fatal) + t.followUpWords(how),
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
	// A run that never comes near the death, as over a deep pit, must also be closer to the goal.
	case t.now.reachedTakeOff && t.fatal.isPastDeath(x, y) && (t.now.nearedDeath || t.fatal.isCloserToGoal(x, y)):
		return Past
	default:
		return Short
	}
}

// followUpWords returns the advice for the follow-up. Keeping the same input needs none.
func (t *trial) followUpWords(how followUp) string {
	switch {
	case t.jumped:
		return ", then jump again"
	case how == letGo:
		return ", then let go"
	default:
		return ""
	}
}
