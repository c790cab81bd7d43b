package cli

import (
	"cmp"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// This file shrinks what the replay package cannot see: an attempt's earlier selves, and where an echo caught the player.

// shrinking is the simplest attempt so far that has the wanted ending.
type shrinking struct {
	game *replay.Game[world.Setup, *world.World] // under the attempt's rules
	best *world.Replay
}

func shrink(g *replay.Game[world.Setup, *world.World], r *world.Replay, budget int) (*world.Replay, error) {
	if len(r.Setup.Earlier) == 0 && r.Outcome.Cause != "echo" {
		return g.Shrink(r, budget)
	}
	best, err := g.Shrink(r, 0) // This refuses an ending that cannot be kept.
	if err != nil {
		return nil, err
	}
	s := shrinking{g.WithRules(r.Build.Rules), best}
	const dropRuns = 2 * level.MaxSelves
	if dropRuns*world.Time(best) < budget { // A long attempt is shortened first.
		s.dropSelves()
	}
	if len(s.best.Setup.Earlier) > 0 { // Simpler input may need fewer selves, and simpler selves may allow simpler input.
		budget /= 3
		if err := s.shrinkAttempt(budget); err != nil {
			return nil, err
		}
		s.dropSelves()
	}
	for i := range s.best.Setup.Earlier {
		if err := s.shrinkSelf(i, budget/len(s.best.Setup.Earlier)); err != nil {
			return nil, err
		}
	}
	if err := s.shrinkAttempt(budget); err != nil {
		return nil, err
	}
	s.dropSelves()
	s.best.Note, s.best.Expect, s.best.Build.TPS = r.Note, r.Expect, r.Build.TPS
	return s.best, nil
}

// lives returns the input of each earlier self, and then the attempt's.
func (s *shrinking) lives() [][]input.Frame {
	return route.Lives{Earlier: s.best.Setup.Earlier, Frames: s.best.Frames}.All()
}

// relive plays lives from the one at an index on, each beside those before it. It returns the last, or nil unless
// the others all die and the last ends as the best does.
func (s *shrinking) relive(lives [][]input.Frame, from int) *world.Replay {
	setup, last := s.best.Setup.Before(from), len(lives)-1
	for _, frames := range lives[from:last] {
		death, err := s.game.Run(setup, s.best.Seed, frames)
		if err != nil || death.Outcome.Kind != replay.Death {
			return nil
		}
		setup = setup.After(death.Frames)
	}
	r, err := s.game.Run(setup, s.best.Seed, lives[last])
	if err != nil || !r.Outcome.Same(s.best.Outcome) {
		return nil
	}
	return r
}

// dropSelves leaves out each self that the ending can do without.
func (s *shrinking) dropSelves() {
	for i := len(s.best.Setup.Earlier) - 1; i >= 0; i-- {
		// The later lives now set off a head start sooner, and may have to wait for the scenery.
		for _, wait := range []int{0, world.HeadStart} {
			lives := slices.Delete(s.lives(), i, i+1)
			for later := i; later < len(lives); later++ {
				lives[later] = slices.Concat(make([]input.Frame, wait), lives[later])
			}
			if r := s.relive(lives, i); r != nil {
				s.best = r
				break
			}
		}
	}
}

func (s *shrinking) shrinkAttempt(budget int) error {
	frames, err := s.shrinkLife(s.best.Setup, s.best.Frames, budget, nil)
	if err == nil {
		s.best, err = s.game.Run(s.best.Setup, s.best.Seed, frames)
	}
	return err
}

// shrinkSelf simplifies a self for as long as it dies as it did, and the attempt still ends as it did. Half of the
// budget is for playing the later lives again.
func (s *shrinking) shrinkSelf(i, budget int) error {
	lives, left := s.lives(), budget/2
	if s.relive(lives, i) == nil { // A self has no death to keep, as after an edit of the file.
		return nil
	}
	columns, rows := s.best.Setup.Level.Size()
	original, cost := lives[i], world.Time(s.best)+(len(lives)-i)*int(columns*rows)
	frames, err := s.shrinkLife(s.best.Setup.Before(i), original, budget/2, func(frames []input.Frame) bool {
		lives[i], left = frames, left-cost //replay:ignore These only judge an ending, and never reach a world.
		//replay:ignore As above.
		return slices.Equal(frames, original) || left > 0 && s.relive(lives, i) != nil
	})
	if err != nil {
		return err
	}
	lives[i] = frames
	s.best = cmp.Or(s.relive(lives, i), s.best)
	return nil
}

// shrinkLife returns the simplest input that it finds which ends as frames do, in the same place.
// If serves is not nil, that must accept the input too.
func (s *shrinking) shrinkLife(setup world.Setup, frames []input.Frame, budget int, serves func([]input.Frame) bool) ([]input.Frame, error) {
	var want replay.Ending // that of the first run, which is of frames
	accepts := func(ending replay.Ending, tried []input.Frame) bool {
		want = cmp.Or(want, ending)
		return ending == want && (serves == nil || serves(tried))
	}
	g := &replay.Game[world.Setup, *judged]{
		Name: s.game.Name, Rules: s.game.Rules, Actions: s.game.Actions,
		Start: func(setup world.Setup, seed uint64, rules int) (*judged, error) {
			w, err := world.New(setup, seed, rules)
			//replay:ignore The hook for progress does not affect the world.
			return &judged{World: w, beat: s.game.BeforeStep, accepts: accepts, keepsFrames: serves != nil}, err
		},
	}
	r, err := g.Run(setup, s.best.Seed, frames)
	if err == nil {
		r, err = g.Shrink(r, budget)
	}
	if err != nil {
		return nil, err
	}
	return r.Frames, nil
}

// judged is a world with a stricter ending, for the shrinker to keep.
type judged struct {
	*world.World
	keepsFrames bool // Each clone copies them, which is too slow for an attempt of hours.
	frames      []input.Frame
	beat        func()
	accepts     func(replay.Ending, []input.Frame) bool
}

func (j *judged) Step(f input.Frame) {
	j.beat()
	if j.keepsFrames {
		j.frames = append(j.frames, f)
	}
	j.World.Step(f)
}

func (j *judged) Clone() *judged {
	clone := *j
	clone.World, clone.frames = j.World.Clone(), slices.Clip(j.frames)
	return &clone
}

func (j *judged) Ending() replay.Ending {
	ending := placedEnding(j.World)
	if j.Fate != world.Alive && !j.accepts(ending, j.frames) {
		return replay.Ending{Kind: replay.Death, Cause: "refused"}
	}
	return ending
}

// placedEnding is the world's ending, with the place of a death as today's rules name it.
func placedEnding(w *world.World) replay.Ending {
	ending := w.Ending()
	if w.Fate.Dead() {
		ending.Place = w.PlaceOfDeath().String()
	}
	return ending
}
