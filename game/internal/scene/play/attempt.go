package play

import (
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

// attempt is one try at a level, from the spawn or a checkpoint to its outcome.
type attempt struct {
	visit    *Visit
	recorder *world.Recorder
	kept     *recording.Attempt[world.Setup, *world.World]
	subject  *scene.Subject
	trace    *trace.Trace

	start       *world.Start // nil for the spawn
	before      stretches    // those that led to start
	gain        trace.Split  // when it last raised a flag or brought a cog to one, and where a retry then began
	selves      []keptSelf   // those that it is played beside, unless it is taken over
	pressed     bool         // whether the player has pressed a plate
	keeping     keeping
	run         run
	takenOver   *takeOverPoint // nil unless it carries on from a replay
	isBest      bool
	medalBefore catalog.Medal // the best that the player had in the level before it finished
}

// takeOverPoint is where the player took the controls.
type takeOverPoint struct {
	loaded   *trace.LoadedReplay
	tick     int
	practice bool // whether the replay is of the player's last death
}

func (a *attempt) world() *world.World { return a.recorder.World() }

func (a *attempt) isPractice() bool { return a.takenOver != nil && a.takenOver.practice }

// time returns the level's time so far, which counts the attempts that were kept.
func (a *attempt) time() int { return a.world().Time() }

// replay returns the attempt so far.
func (a *attempt) replay() *world.Replay { return a.kept.Replay() }

// step runs one tick, and lets it be seen and heard.
func (a *attempt) step() {
	a.recorder.Step()
	a.trace.Add(a.world())
	a.visit.viewport.Observe(a.world())
	a.pressed = a.pressed || slices.ContainsFunc(a.world().Events(), func(e world.Event) bool {
		return e.Kind == world.Pressed && e.Box.Overlaps(a.world().Player.Box())
	})
	if a.takenOver == nil { // Otherwise someone else's run could earn a checkpoint.
		a.followCheckpoints()
	}
}

func (a *attempt) followCheckpoints() {
	was := a.visit.checkpoint
	now := a.world().RetryFrom(was)
	if now != was && (was == nil || len(now.Taken) > len(was.Taken)) {
		a.gain = trace.Split{Tick: int(a.world().Tick), Flag: now.Cell}
	}
	a.visit.checkpoint = now
}

// finish saves the attempt and counts it, unless it has finished or crashed already.
func (a *attempt) finish() {
	if a.kept.Finished() {
		return
	}
	a.kept.Finish()
	a.visit.manager.Stop()
	a.keeping = a.visit.crowd.offer(a)
	if a.gain.Tick > 0 {
		a.visit.stretches = append(slices.Clip(a.before), a.upToItsGain())
	}
	a.medalBefore = a.visit.standing().Medal()
	a.isBest = a.visit.count(a)
}

// loaded returns a finished attempt, with a playback of its own. Nothing is simulated again.
func (a *attempt) loaded() *trace.LoadedReplay {
	r := a.replay()
	return &trace.LoadedReplay{
		Opened: world.Opened{Replay: r, Playback: a.recorder.Playback(), Result: replay.Result{Hash: r.Hash(), Outcome: r.Outcome}},
		Trace:  a.trace,
		Fate:   a.world().Fate,
	}
}
