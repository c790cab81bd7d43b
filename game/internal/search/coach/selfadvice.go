package coach

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
)

// Verdict is what to do about the earlier selves.
type Verdict string

// The verdicts.
const (
	Keep     Verdict = "keep"      // This death is of use.
	FallHere Verdict = "fall"      // Another death would be. Any fix leads to it.
	TakeBack Verdict = "take back" // There is no way on with these selves.
)

// SelfAdvice is advice about a death as an earlier self.
type SelfAdvice struct {
	Verdict Verdict
	Use     route.Use // unless the verdict is TakeBack
	Kept    int       // for TakeBack, how many of the oldest selves can stay
	isLast  bool      // only the last self has to go

	// These are of the death that is meant, or of the first self that has to go.
	Place  level.Cell // where its body lies, or else where it dies
	Figure world.Figure
	Body   player.Box // the zero Box if it leaves none
}

func adviceAbout(f *route.Fall, verdict Verdict, use route.Use) *SelfAdvice {
	place := f.Place
	if f.Lies() {
		place = f.Cell()
	}
	return &SelfAdvice{Verdict: verdict, Use: use, Place: place, Figure: f.Figure, Body: f.Body}
}

// Hint returns what to do.
func (a *SelfAdvice) Hint() string {
	switch {
	case a.Verdict == Keep && a.Use == route.TreadsPlate:
		return "A run worth keeping"
	case a.Verdict == Keep:
		return "A good place to fall"
	case a.Verdict == FallHere && a.Use == route.TreadsPlate:
		return "Tread on the plates, then fall here on purpose"
	case a.Verdict == FallHere:
		return "Fall here on purpose"
	case a.isLast:
		return "Take back your last self"
	default:
		return "Take back " + [level.MaxSelves]string{"all your selves", "all but your first self", "all but your first two selves"}[a.Kept]
	}
}

// Reason returns why, as a sentence with no full stop.
func (a *SelfAdvice) Reason() string {
	self := "that self"
	if a.Verdict == Keep {
		self = "this self"
	}
	switch a.Use {
	case route.HoldsPlate:
		return "Next time " + self + " holds the plate down"
	case route.TreadsPlate:
		return "Next time " + self + " works the plates as it runs"
	case route.HoldsGate:
		return "Next time " + self + " keeps the gate open"
	case route.StopsShots:
		return "Next time " + self + " stops the shots"
	case route.Ledge:
		return "Next time " + self + " is a ledge on the wall"
	case route.Step:
		return "Next time you can stand on " + self
	default:
		return "I found no way on with these selves"
	}
}
