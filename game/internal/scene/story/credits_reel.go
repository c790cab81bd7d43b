package story

import (
	"bytes"
	"context"
	"io"
	"path"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// This file chooses the replays behind the credits. All its functions block.

// The bounds on the work, however many replays are stored and whatever is in them.
const (
	reelClips    = 13 // enough to fill the credits
	triesPerClip = 12
	maxClipBytes = 256 << 10
	maxClipTicks = 5 * 60 * world.TicksPerSecond // of the whole attempt, which is simulated to reach its end
)

// Footage is where the replays behind the credits come from.
type Footage struct {
	Archive *recording.Archive[world.Setup, *world.World]
	// BestRuns lists the files of the player's best runs.
	BestRuns func() []storage.File
}

// clip is a replay that is exact, and ready to show.
type clip struct {
	*world.Opened
	source clipSource
}

// clipSource is a kind of replay. The reel goes through them in this order.
type clipSource int

const (
	ownDeaths clipSource = iota
	bestWins
	scriptedWins
)

// take is a replay that may become a clip. Its read returns nil if it is not fit for that.
type take struct {
	source clipSource
	read   func() *world.Replay
}

// reel gives the player's deaths, spread over the levels in the order of play. If those are too few their best wins
// follow, and with neither it gives the scripted runs. It then starts again. Only one job may use it at a time.
type reel struct {
	Footage
	levels []world.Setup

	source clipSource // the next to look through
	queue  [][]take   // for each clip to come, the takes to try
	shown  [][]take
}

// next returns the next clip, or nil if there is none at all.
func (r *reel) next(ctx context.Context) *clip {
	for ctx.Err() == nil {
		if len(r.queue) == 0 {
			if r.source > scriptedWins && len(r.shown) == 0 {
				break
			}
			r.refill()
			continue
		}
		takes := r.queue[0]
		r.queue = r.queue[1:]
		for _, t := range takes[:min(len(takes), triesPerClip)] {
			if c := r.open(ctx, t); c != nil {
				r.shown = append(r.shown, []take{t})
				return c
			}
		}
	}
	return nil
}

func (r *reel) refill() {
	switch {
	case r.source == ownDeaths:
		r.queue = spread(r.deaths(), reelClips)
	case r.source == bestWins:
		r.queue = spread(r.wins(), reelClips-len(r.shown))
	case len(r.shown) == 0:
		r.queue = spread(r.scripted(), reelClips)
	default:
		r.queue, r.shown = r.shown, nil
	}
	r.source++
}

func (r *reel) open(ctx context.Context, t take) *clip {
	run := t.read()
	if run == nil {
		return nil
	}
	opened, err := simulate.Open(ctx, world.Game(), run, simulate.Options{})
	if err != nil || !opened.Result.Exact() {
		return nil
	}
	return &clip{opened, t.source}
}

// spread deals the takes of each level into at most n groups, in order. With many levels, neighbours share a group. With
// few, each level is cut into several, so that its clips come from different times.
func spread(levels [][]take, n int) (groups [][]take) {
	levels = slices.DeleteFunc(levels, func(takes []take) bool { return len(takes) == 0 })
	if len(levels) >= n {
		for i := range n {
			groups = append(groups, slices.Concat(levels[i*len(levels)/n:(i+1)*len(levels)/n]...))
		}
		return groups
	}
	shares, left := make([]int, len(levels)), n
	for turn := range n * len(levels) {
		if i := turn % len(levels); left > 0 && shares[i] < len(levels[i]) {
			shares[i]++
			left--
		}
	}
	for i, takes := range levels {
		for share := range shares[i] {
			groups = append(groups, takes[share*len(takes)/shares[i]:(share+1)*len(takes)/shares[i]])
		}
	}
	return groups
}

// deaths returns the deaths in each level, the oldest first. It goes by the files' names, and reads none.
func (r *reel) deaths() [][]take {
	takes := make([][]take, len(r.levels))
	for i, files := range r.Archive.Ending(replay.Death, r.levels) {
		for _, file := range slices.Backward(files) {
			if recording.IsRecent(file) { // An export may be of a friend's run, and a replay does not say who played it.
				takes[i] = append(takes[i], take{ownDeaths, func() *world.Replay { return readRun(file, r.levels[i], replay.Death) }})
			}
		}
	}
	return takes
}

func (r *reel) wins() [][]take {
	takes, files := make([][]take, len(r.levels)), r.BestRuns()
	for i, setup := range r.levels {
		for _, file := range slices.Backward(files) { // The latest rules first.
			if strings.HasPrefix(path.Base(file.Name), setup.Shipped+"-") {
				takes[i] = append(takes[i], take{bestWins, func() *world.Replay { return readRun(file, setup, replay.Goal) }})
			}
		}
	}
	return takes
}

// scripted leaves out the hard levels, which the player may not have seen.
func (r *reel) scripted() (takes [][]take) {
	for _, setup := range r.levels {
		if !catalog.Shipped(setup.Shipped) || catalog.IsHard(setup.Shipped) {
			continue
		}
		takes = append(takes, []take{{scriptedWins, func() *world.Replay {
			run, _ := catalog.LadderOf(setup.Shipped).Replay(catalog.Bronze, setup) // A test plays each.
			return run
		}}})
	}
	return takes
}

// readRun returns the replay in a file if it is a short one of any version of a level, with that ending, and all the player's own work.
func readRun(file storage.File, of world.Setup, ending replay.Kind) *world.Replay {
	text, err := storage.Parse(file, func(from io.Reader) ([]byte, error) { return textfile.ReadUpTo(from, maxClipBytes) })
	if err != nil {
		return nil
	}
	run, err := world.Decode(bytes.NewReader(text))
	if err != nil || run.Setup.Shipped != of.Shipped || run.Outcome.Kind != ending ||
		len(run.Frames) > maxClipTicks || slices.Contains(run.Marks, recording.TakenOver) {
		return nil
	}
	return run
}
