package coach

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// Words is one thing said in two ways.
type Words struct {
	Hint  string // as a friend would say it, by what is on screen
	Exact string // with ticks and pixels
}

// Explanation is what the coach has to say.
type Explanation struct {
	Misses []Words // near misses, the latest first
	Fix    *Fix    // nil if none was found, or none is needed
	// Self is nil unless the way on is to keep this death, to die elsewhere, or to take a self back.
	Self *SelfAdvice
}

// HasAdvice reports whether the coach has found anything to do.
func (e Explanation) HasAdvice() bool { return e.Fix != nil || e.Self != nil }

// Reach is how far a fix gets.
type Reach string

// How far a fix can get.
const (
	Short Reach = "short" // it survives by staying back, as no way on was found
	Past  Reach = "past"  // to a firm footing further on
	Goal  Reach = "goal"
	Fall  Reach = "fall" // to a death that is of use as an earlier self
)

// Words returns r for the end of a sentence.
func (r Reach) Words() string {
	switch r {
	case Goal:
		return "reaches the goal"
	case Fall:
		return "leaves a self where it helps"
	case Past:
		return "gets past the hazard"
	default:
		return "stops short of the hazard"
	}
}

// Fix is a change of input that survives, or that falls on purpose.
type Fix struct {
	Advice Words
	Then   string // the next move or the fall, if the change alone is not enough: "dash at the diamond"
	Reach  Reach
	Window int           // the ticks on which the change can be made, up to WideWindow
	Tick   int           // the first whose frame is changed
	Frames []input.Frame // from Tick on, to the goal, a footing or the fall
	End    level.Cell

	Ghost *trace.Track
	// Aftermath is the surviving run on each tick after the death.
	Aftermath []*world.World
}

// IsTight reports whether a person can hardly be expected to time the change.
func (f *Fix) IsTight() bool { return f.Window < HumanWindow }

// Apply returns the fatal attempt's frames with the fix in place.
func (f *Fix) Apply(fatal []input.Frame) []input.Frame {
	return slices.Concat(fatal[:f.Tick-1], f.Frames)
}

// fix describes the best candidate, once it has been played.
func (s *Search) fix() *Fix {
	from, worlds := s.best.from, s.fixed.worlds
	for from < len(s.fatal.frames)-1 && from < len(s.fixed.frames)-1 && s.fixed.frames[from] == s.fatal.frames[from] {
		from++
	}
	end := worlds[len(worlds)-1]
	fix := &Fix{
		Reach: Past, Window: s.best.window(), Tick: int(worlds[from].Tick) + 1, Frames: s.fixed.frames[from:], End: route.Place(&end.Player),
		Ghost: &trace.Track{}, Aftermath: worlds[min(len(s.fatal.worlds), len(worlds)):],
	}
	for _, w := range worlds[from:] {
		fix.Ghost.Add(w)
	}
	switch {
	case end.Fate == world.Won:
		fix.Reach = Goal
	case end.Fate.Dead():
		fix.Reach = Fall
	case s.stopping:
		fix.Reach = Short
	}
	fix.Advice, fix.Then = (&speaker{&s.fatal, &s.fixed, s.best, s.stopping}).advise()
	return fix
}
