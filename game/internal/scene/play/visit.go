// Package play has the scenes inside a level: live play, the death replay, the
// results, the pause menu, the count-in, the lesson and the broken level.
package play

import (
	"reflect"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
)

// maxRuns is how many of a visit's attempts are kept for the film of its win.
const maxRuns = 500

// Visit is a stay in one level. Its seed holds for every retry, so that hazards
// can be learned and attempts compared.
type Visit struct {
	game        *replay.Game[world.Setup, *world.World]
	manager     *input.Manager
	keeper      *recording.Keeper[world.Setup, *world.World]
	newViewport scene.ViewportFactory
	records     *profile.Book // nil unless the attempts count

	setup world.Setup
	seed  uint64
	file  string
	// home is where a restart begins, or nil for the spawn.
	home  *world.Start
	rival Rival
	work  *profile.Work // nil unless the level is the player's own
	day   *Day          // nil unless the level is a day's run

	viewport   *scene.Viewport // shared by the visit's scenes, so that the camera carries over
	attempts   int
	resumed    int // the number of attempts that began at a checkpoint
	deaths     int
	struggles  map[level.Cell]*struggle // by the checkpoint at which each stretch begins
	checkpoint *world.Start             // where a retry begins, or nil for the spawn
	stretches  stretches                // those that lead to checkpoint
	runs       []run                    // one for each attempt that is over
	crowd      crowd
	best       *trace.Track // the ghost of the best run
	bestTime   int          // the best of this visit, or 0
}

// NewVisit returns a visit whose attempts are kept, but set no records. It begins
// at the spawn with no earlier selves, and is played under game's rules.
func NewVisit(setup world.Setup, seed uint64, game *replay.Game[world.Setup, *world.World], manager *input.Manager,
	keeper *recording.Keeper[world.Setup, *world.World], newViewport scene.ViewportFactory,
) *Visit {
	setup.Start, setup.Earlier = nil, nil
	return &Visit{setup: setup, seed: seed, game: game, manager: manager, keeper: keeper, newViewport: newViewport, struggles: map[level.Cell]*struggle{}}
}

// ReloadFrom has the level read again from a file at each retry, for level makers.
func (v *Visit) ReloadFrom(file string) { v.file = file }

// IsReloaded reports whether the level is read again at each retry.
func (v *Visit) IsReloaded() bool { return v.file != "" }

// KeepRecords makes the visit's attempts count in the player's records, and
// fetches the ghost of the best run.
func (v *Visit) KeepRecords(records *profile.Book) {
	v.records = records
	records.LoadBest(v.setup.Shipped, v.useStoredBest)
}

func (v *Visit) useStoredBest(best *trace.Track) {
	if v.best == nil { // Otherwise this visit has already beaten the stored run.
		v.best = best
	}
}

// Shipped returns the name of the level, if it came with the game.
func (v *Visit) Shipped() string { return v.setup.Shipped }

// Level returns the level, as it was last read.
func (v *Visit) Level() level.Level { return v.setup.Level }

// BeginAt has the visit begin, and restart, somewhere other than the spawn.
func (v *Visit) BeginAt(start *world.Start) { v.home, v.checkpoint = start, start }

// Race measures the visit's attempts against a rival.
func (v *Visit) Race(r Rival) { v.rival = r }

// KeepRunsIn makes this a visit to one of the player's own levels, which keeps its runs and its clear.
func (v *Visit) KeepRunsIn(work *profile.Work) { v.work = work }

// Restart has the next attempt begin as the visit did.
func (v *Visit) Restart() {
	v.checkpoint, v.stretches = v.home, nil
	v.crowd.letAllGo()
}

// next begins an attempt at tick 0, at the last checkpoint or else the spawn.
func (v *Visit) next() (*attempt, error) {
	if err := v.reload(); err != nil {
		return nil, err
	}
	setup := v.setup
	setup.Start, setup.Earlier = v.checkpoint, v.crowd.earlier()
	recorder, err := v.game.Record(v.manager, setup, v.seed)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(v.crowd.selves, func(s keptSelf) bool { return s.slowed }) { // Their time is part of this attempt's.
		recorder.Mark(recording.Slowed)
	}
	a := v.begin(recorder, setup.Start, trace.Start(recorder.World()))
	a.selves, a.before = v.crowd.selves, v.stretches
	return a, nil
}

// takeOver begins an attempt that carries on from a tick of a replay.
func (v *Visit) takeOver(from takeOverPoint) (*attempt, error) {
	recorder, err := v.game.TakeOver(v.manager, &from.loaded.Opened, from.tick)
	if err != nil {
		return nil, err
	}
	recorder.Mark(recording.TakenOver)
	if slices.Contains(from.loaded.Replay.Marks, recording.Slowed) {
		recorder.Mark(recording.Slowed)
	}
	a := v.begin(recorder, from.loaded.Replay.Setup.Start, from.loaded.Trace.Until(from.tick))
	a.takenOver = &from
	return a, nil
}

func (v *Visit) begin(recorder *world.Recorder, start *world.Start, t *trace.Trace) *attempt {
	v.attempts++
	if start != nil {
		v.resumed++
	}
	if v.viewport == nil {
		v.viewport = v.newViewport(recorder.World())
	}
	v.viewport.Companion = nil
	v.viewport.Inset(0, 0)
	v.viewport.Reset(recorder.World())
	stored := v.keeper.Begin(recorder)
	a := &attempt{visit: v, recorder: recorder, kept: stored, subject: lifecycle.Played(stored), trace: t, start: start, run: newRun(t, start)}
	a.run.selves = len(recorder.World().Selves())
	return a
}

func (v *Visit) reload() error {
	if v.file == "" || v.attempts == 0 {
		return nil
	}
	setup, err := catalog.Load(v.file)
	if err == nil && !reflect.DeepEqual(setup, v.setup) {
		v.setup, v.viewport, v.runs, v.stretches, v.best, v.bestTime, v.crowd = setup, nil, nil, nil, nil, 0, crowd{}
		if !hasCheckpoint(setup, v.checkpoint) {
			v.Restart()
		}
	}
	return err
}

func hasCheckpoint(setup world.Setup, at *world.Start) bool {
	return at != nil && slices.ContainsFunc(setup.Level.Entities, func(e level.Entity) bool { return e.Kind == level.Checkpoint && e.Cell() == at.Cell })
}

// count adds a finished attempt to the visit and to the records, and reports
// whether it is the best run.
func (v *Visit) count(a *attempt) (best bool) {
	r, end, track := a.replay(), a.world(), a.trace.Track
	if !recording.Idle(r) {
		v.runs = append(v.runs[max(0, len(v.runs)-maxRuns+1):], a.run)
	}
	if end.Fate.Dead() {
		v.deaths++
	}
	if v.work != nil {
		best = v.work.Played(r)
	}
	if a.takenOver != nil || end.Fate == world.Alive {
		return false
	}
	switch {
	case end.Fate == world.Won:
		v.Restart()
		clear(v.struggles)
	case v.crowd.hasGrown(): // That is progress, as raising a flag is.
		clear(v.struggles)
	default:
		v.struggle().deaths++
	}
	switch {
	case v.work != nil:
	case v.day != nil:
		best = v.day.count(r, end)
	case v.records == nil:
		best = end.Fate == world.Won && a.start == nil && (v.bestTime == 0 || a.time() < v.bestTime)
	case end.Fate == world.Won:
		best = v.records.AddWin(r, end)
		if whole := a.whole(); whole.isPieced() {
			v.records.AddStretches(v.setup.Shipped, whole.ticks())
		}
	default:
		v.records.AddDeath(v.setup.Shipped)
	}
	if best {
		v.best, v.bestTime = track, a.time()
	}
	return best
}

// stretch returns the checkpoint at which the next attempt begins, as a run names it.
func (v *Visit) stretch() level.Cell { return newRun(nil, v.checkpoint).from }

// struggle returns the deaths and ticks spent on the present stretch.
func (v *Visit) struggle() *struggle {
	if v.struggles[v.stretch()] == nil {
		v.struggles[v.stretch()] = &struggle{}
	}
	return v.struggles[v.stretch()]
}

// standing returns the player's records in the level. It is zero unless the attempts count.
func (v *Visit) standing() profile.Standing {
	if v.records == nil {
		return profile.Standing{}
	}
	return v.records.Standing(v.setup.Shipped)
}

// record returns the player's best time in the level, if one is kept and known.
func (v *Visit) record() profile.Record {
	if v.work == nil {
		return v.standing().Best
	}
	if best, final := v.work.Best(); final {
		return best
	}
	return profile.Record{}
}

// isOutdated reports whether the level is a shipped one, but not as it is today.
func (v *Visit) isOutdated() bool { return v.records == nil && v.setup.Shipped != "" }

func (v *Visit) tune() string { return string(v.setup.Level.Area) }

// levelName returns the level's name, made safe and cut to a width in pixels.
func (v *Visit) levelName(width int) string {
	return ui.Text.Fit(plain.Text(v.setup.Level.Name), width)
}
