package editor

import (
	"cmp"
	"image"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

const (
	// shareTicks is how many ticks are simulated in one update, in an empty room.
	shareTicks = 12_000
	// cellsPerTick is how many cells of a new world can be built in the time of one such tick.
	cellsPerTick = 20
	// idleTicks is the length of the timeline while there is no run.
	idleTicks = 10 * world.TicksPerSecond
)

// preview plays the last run and the clear again, on each version of the level that is shown.
type preview struct {
	of          draft.Draft
	last, clear *trace.Run
	// lastShift is the draft's shift when the last run was first shown, and startShift is how far its start had moved by then.
	lastShift, startShift image.Point

	// trail follows the last run, or else a player who stands still. It is nil while there is a problem.
	trail *trace.Trail
	idle  bool // the trail is of a player who stands still
	// lives are the trail's earlier selves, which begin in turn once it is done. lying says which left a body on the previous version.
	lives []*trace.Life
	lying [level.MaxSelves]bool
	// clearTrail begins once trail is done. They are the same trail if the last run is the clear.
	clearTrail *trace.Trail
	// earlierWins are the other runs that have won, and have yet to be tried on this version. If the clear fails and one
	// of them wins, that one is about to be the clear, so nothing is broken. standIn follows the one that is being tried.
	earlierWins []*trace.Run
	standIn     *trace.Trail
	// before is the last run's track when it was first shown. ending is how it ended on the previous version.
	before *trace.Track
	ending ending

	problem  *problem
	unplayed *world.World // the world to draw while there is a problem

	clearFate  world.Fate
	clearTicks int  // or 0 until that is known
	justBroke  bool // the clear has stopped winning in this update

	tick    int
	playing bool
}

type ending struct {
	known bool
	fate  world.Fate
}

// problem is why a level cannot be played.
type problem struct {
	words string
	cell  *image.Point
}

// update does a share of the simulation. It returns what to say if the run now ends in another way.
func (p *preview) update(work *profile.Work) (notice string) {
	d := work.Shown()
	share := world.Affordable(shareTicks, len(d.Entities))
	left := share
	p.justBroke = false
	if work.Last != p.last {
		p.lastShift, p.startShift, p.before, p.ending = d.Shift, startShiftOf(work.Last, d), nil, ending{}
		p.lying = [level.MaxSelves]bool{}
	}
	if work.Clear != p.clear {
		p.clearTicks = 0
	}
	if p.of.Rows == nil || !d.PlaysLike(p.of) || d.Area != p.of.Area || work.Last != p.last || work.Clear != p.clear {
		p.of, p.last, p.clear = d, work.Last, work.Clear
		p.restart(work.Seed)
		p.earlierWins = slices.DeleteFunc(work.Wins(), func(run *trace.Run) bool { return run == p.clear })
		if p.trail != nil {
			left -= workToBegin(d, p.trail.Selves())
		}
	}
	switch {
	case p.trail == nil:
		return ""
	case !p.trail.Done() || !p.livesDone():
		p.extendLives(p.trail.Extend(left), share)
	case p.clear != nil && p.decidingTrail() == nil:
		p.extendWins(left)
	}
	ended := p.noteEndings()
	return cmp.Or(p.noteLives(), ended) // A self that has gone is the cause of any other news.
}

// ticksToBuild returns how many ticks take as long to simulate as a new world of a draft takes to build.
func ticksToBuild(d draft.Draft) int { return d.Bounds().Dx() * d.Bounds().Dy() / cellsPerTick }

// workToBegin returns how much of a share it takes to build a world of a draft, with so many earlier selves.
func workToBegin(d draft.Draft, selves int) int {
	return world.Affordable(ticksToBuild(d), len(d.Entities)) + world.HeadStartWork(selves)
}

// extendWins does a share of the clear and then, while none has won, of each earlier win. Their trails cannot fail to
// begin: they start at the spawn, and the level has no problem.
func (p *preview) extendWins(share int) {
	switch {
	case p.clearTrail == nil:
		p.clearTrail, _ = trace.NewTrail(p.of.Level, p.clear)
	case !p.clearTrail.Done():
		p.clearTrail.Extend(share)
	case p.standIn == nil || p.standIn.Done():
		p.standIn, _ = trace.NewTrail(p.of.Level, p.earlierWins[0])
		p.earlierWins = p.earlierWins[1:]
	default:
		p.standIn.Extend(share)
	}
}

// decidingTrail returns the trail that tells whether this version is cleared, or nil until that is known.
func (p *preview) decidingTrail() *trace.Trail {
	switch {
	case p.clearTrail == nil || !p.clearTrail.Done() || p.standIn != nil && !p.standIn.Done():
		return nil
	case p.standIn != nil && p.standIn.Fate() == world.Won:
		return p.standIn
	case p.clearTrail.Fate() == world.Won || len(p.earlierWins) == 0:
		return p.clearTrail
	default:
		return nil
	}
}

// startShiftOf returns how far the level has moved under a run's start, by any resizing since the run was played.
func startShiftOf(run *trace.Run, d draft.Draft) image.Point {
	if run == nil || run.Start == nil {
		return image.Point{}
	}
	return d.ShiftSince(draft.Draft{Level: run.PlayedOn}, draft.PointOf(run.Start.Cell))
}

func (p *preview) restart(seed uint64) {
	run := p.last
	if run != nil {
		run = run.Shifted(p.startShift.Add(p.of.Shift).Sub(p.lastShift))
	}
	p.trail, p.lives, p.clearTrail, p.standIn, p.problem = nil, nil, nil, nil, nil
	var err error
	if run != nil {
		p.trail, err = trace.NewTrail(p.of.Level, run)
	}
	p.idle = run == nil || err != nil && run.Start != nil // Its start may have been built over.
	if p.idle {
		p.trail, err = trace.NewTrail(p.of.Level, &trace.Run{Seed: seed, Frames: make([]input.Frame, idleTicks)})
	}
	if err != nil {
		p.unplayed, _ = world.Unplayed(p.of.Level) // Only a kind with no behaviour fails.
		p.problem = problemOf(p.unplayed, err)
	}
	if p.last == p.clear && p.clear != nil {
		p.clearTrail = p.trail
	}
}

// problemOf says in the editor's words why a world could not start.
func problemOf(w *world.World, err error) *problem {
	l := w.Level()
	starts := l.Find(level.Spawn)
	switch {
	case len(starts) == 0:
		return &problem{words: "Place the start"}
	case len(starts) > 1:
		return &problem{"There is a second start", new(draft.PointOf(starts[1]))}
	case len(l.Find(level.Goal)) == 0:
		return &problem{words: "Place the bell"}
	case w.Solid(world.StandingIn(starts[0])):
		return &problem{"The start needs two free cells", new(draft.PointOf(starts[0]))}
	}
	if i := l.CheckpointAmongSelves(); i >= 0 {
		return &problem{"No checkpoints in a level with earlier selves", new(draft.PointOf(l.Entities[i].Cell()))}
	}
	for _, e := range l.Entities {
		if e.Kind == level.Checkpoint && w.Solid(world.StandingIn(e.Cell())) {
			return &problem{"A checkpoint needs two free cells", new(draft.PointOf(e.Cell()))}
		}
	}
	return &problem{words: err.Error()}
}

func (p *preview) noteEndings() (notice string) {
	if p.hasRun() && p.trail.Done() {
		now := ending{true, p.trail.Fate()}
		if p.ending.known && now != p.ending {
			notice = "Your run now ends: " + fateWords(now.fate)
		}
		if notice != "" && now.fate == world.Won {
			notice = "Your run now wins"
		}
		p.ending, p.before = now, cmp.Or(p.before, p.trail.Track)
	}
	if t := p.decidingTrail(); t != nil {
		p.justBroke = p.clearTicks > 0 && p.clearFate == world.Won && t.Fate() != world.Won
		p.clearFate, p.clearTicks = t.Fate(), t.Time()
	}
	if p.justBroke {
		return "That breaks the clear: " + fateWords(p.clearFate)
	}
	return notice
}

func fateWords(f world.Fate) string { return cmp.Or(f.Words(), "Short of the bell") }

// hasRun reports whether the trail is of a real run, and not of a player who stands still.
func (p *preview) hasRun() bool { return p.trail != nil && !p.idle }

// length returns the ticks on the timeline.
func (p *preview) length() int {
	if p.trail == nil {
		return 0
	}
	return len(p.trail.Run.Frames)
}

// world returns the world at the timeline's tick.
func (p *preview) world() *world.World {
	if p.trail == nil {
		return p.unplayed
	}
	return p.trail.At(p.tick)
}

// boxes returns where each of the level's entities is at that tick, in pixels and in the order of the file.
func (p *preview) boxes() []image.Rectangle {
	w := p.world()
	bySpec := map[*level.Entity]player.Box{}
	for i, e := range w.Entities {
		bySpec[w.Spec(i)] = e.Box
	}
	boxes := make([]image.Rectangle, len(w.Entities))
	for i := range boxes {
		b := bySpec[&w.Level().Entities[i]]
		tallest := max(3, w.Level().Entities[i].Height) * level.CellSize // A checkpoint reaches far above its flag.
		boxes[i] = image.Rect(int(b.X), int(max(b.Y, b.Bottom()-tallest)), int(b.Right()), int(b.Bottom()))
	}
	return boxes
}

// roomNear returns the given cell, or the nearest above it, in which the player can stand.
func roomNear(w *world.World, at image.Point) (image.Point, bool) {
	const mostCells = 4
	bounds := draft.Draft{Level: *w.Level()}.Bounds()
	for up := range mostCells {
		if cell := at.Sub(image.Pt(0, up)); cell.In(bounds) && !w.Solid(world.StandingIn(draft.CellOf(cell))) {
			return cell, true
		}
	}
	return at, false
}
