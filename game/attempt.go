package game

import (
	"slices"
	"time"

	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// The marks that an attempt can carry.
const (
	slowedMark    = "slowed"
	takenOverMark = "taken over"
)

// logEvery is the number of updates between two entries of an attempt's log: a
// third of a second, which leaves the disk the rest of the second promised.
const logEvery = 20

// attempt is one try at a level, from the spawn to its outcome.
type attempt struct {
	*visit
	rec     *world.Recorder
	track   *ghost.Track
	moments []moment
	logged  int           // the tick of the log's last entry
	final   *world.Replay // once it is over
	isBest  bool
	retake  func() // takes over again at the same tick; nil for an attempt from the spawn
}

// begin makes rec the attempt in play. track and moments are those of the ticks that it already has.
func (v *visit) begin(rec *world.Recorder, track *ghost.Track, moments []moment) *attempt {
	a := &attempt{visit: v, rec: rec, track: track, moments: moments}
	v.attempt = a
	v.attempts++
	if v.view == nil {
		v.view = v.newView(rec.World())
	}
	v.view.Companion = nil
	v.view.Inset(0, 0)
	v.view.Reset(rec.World())
	a.writeLog(v.log.Begin)
	return a
}

// step runs one tick of the attempt, and lets it be seen and heard.
func (a *attempt) step() {
	a.rec.Step()
	w := a.rec.World()
	a.track.Add(w)
	a.moments = appendMoments(a.moments, w)
	a.observe(a.view, w)
}

// keepLog adds the ticks since the last entry to the log.
func (a *attempt) keepLog() {
	if a.logged != a.rec.Ticks() {
		a.writeLog(a.log.Append)
	}
}

func (a *attempt) writeLog(write func([]byte) error) {
	data, err := a.rec.Log()
	a.logged = a.rec.Ticks()
	a.save("Attempts are not safe from a crash", func() error {
		if err != nil {
			return err
		}
		return write(data)
	})
}

// replay returns the attempt so far.
func (a *attempt) replay() *world.Replay {
	if a.final != nil {
		return a.final
	}
	return dated(a.rec.Replay())
}

func dated(r *world.Replay) *world.Replay {
	r.Date = time.Now().UTC().Format(time.RFC3339)
	return r
}

// finish ends the attempt, counts it, and saves it among the recent ones.
func (a *attempt) finish() {
	r := a.replay()
	a.final = r
	a.input.Stop()
	fate := a.rec.World().Fate
	if fate.Dead() {
		a.deaths++
	}
	idle := fate == world.Alive && !slices.ContainsFunc(r.Frames, func(f input.Frame) bool { return f != input.Frame{} })
	if !idle {
		a.runs = append(a.runs[max(0, len(a.runs)-maxRuns+1):], a.track)
	}
	a.save("Attempts are not being saved", func() error {
		if !idle {
			if err := a.store.SaveRecent(r); err != nil {
				return err
			}
		}
		a.log.End()
		return nil
	})
	if fate != world.Alive && !slices.Contains(r.Marks, takenOverMark) {
		a.count(r)
	}
}

func (a *attempt) count(r *world.Replay) {
	w := a.rec.World()
	if !a.counts {
		a.isBest = w.Fate == world.Won && (a.best == nil || a.track.Last() < a.best.Last())
	} else {
		taken, all := w.Cogs()
		result := store.Result{
			Level: a.setup.Shipped, Died: w.Fate.Dead(), Ticks: r.Outcome.Tick,
			Slowed: slices.Contains(r.Marks, slowedMark), Cog: all > 0 && taken == all,
		}
		a.isBest = a.progress.Add(result)
		a.save("Progress is not being saved", func() error { return a.store.SaveResult(result, r) })
	}
	if a.isBest {
		a.best = a.track
	}
}

// abandon stops the attempt in play, if there is one.
func (g *game) abandon() {
	if g.attempt != nil && g.attempt.final == nil {
		g.attempt.finish()
	}
}

// save does a write off the game's tick, and warns if it fails.
func (g *game) save(heading string, write func() error) {
	g.saves.Do(func() func() {
		if err := write(); err != nil {
			return func() { g.warn(heading, err) }
		}
		return nil
	})
}
