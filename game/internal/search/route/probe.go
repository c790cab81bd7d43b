package route

import (
	"cmp"
	"math/bits"
	"math/rand/v2"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

// A probe ends after a quiet period with no new place. Its steps are those of an empty room.
const (
	probeQuietSteps, probeSteps = 100_000, 1_500_000
	probeTrips                  = 32
)

// probe is what a short search of one life has found: a win, or else how far it gets and where it can fall.
type probe struct {
	win     []input.Frame
	nearest int // the least distance that was left to go
	reached map[level.Cell]bool
	trodden plateSet
	falls   []Fall // the cheapest of each sort, in the order of finding
	fallAt  map[probeCell]int
}

// faller is the runner of a probe.
type faller struct{ Runner }

// probeCell tells apart the plates that a life has trodden, and deaths by where the body lies.
type probeCell struct {
	Situation
	plates plateSet
}

func (f *faller) Clone() *faller {
	c := new(faller)
	c.become(f)
	return c
}

func (f *faller) become(from *faller) { f.Become(&from.Runner) }

func (f *faller) Ending() replay.Ending { return f.kindOfEnding() }

func (f *faller) cell() probeCell {
	if f.Fate.Dead() {
		const grain = cell / 2
		body := bodyOf(&f.World)
		return probeCell{Situation{x: int16(body.X / grain), y: int16(body.Y / grain)}, f.trodden}
	}
	// The count and the highest stand for the set, since a row of plates has too many subsets.
	return probeCell{f.Situation(), plateSet(bits.OnesCount64(uint64(f.trodden))<<8 | bits.Len64(uint64(f.trodden)))}
}

// probe searches the life that follows some earlier ones. The effort multiplies its steps.
// It is led to the goal and then, if the level keeps another self, looks everywhere for places to fall.
func (s *crowdSearch) probe(start *world.World, effort int) *probe {
	isLed := true
	rank := func(f *faller) int {
		if !isLed {
			return 0
		}
		return s.left(&f.Runner) / rankDistance
	}
	p := &probe{nearest: Unreachable, reached: map[level.Cell]bool{}, fallAt: map[probeCell]int{}}
	root := &faller{*NewRunner(start, input.Frame{})}
	root.countsCogs = s.options.Cogs
	moves := RandomInput{MinHold: 4, MaxWait: LongestWait(start), NoDash: s.options.NoDash}
	search := explore.New(explore.Options[*faller, probeCell]{
		Cell:      (*faller).cell,
		Cost:      func(f *faller) int { return f.Cost },
		Move:      func(f *faller, random *rand.Rand) input.Line { return moves.Next(&f.Runner, random) },
		Rank:      rank,
		Seed:      uint64(s.steps),
		KeepPicks: true,
		Spares:    s.spares,
		Trips:     probeTrips,
		Worlds:    WorldsKept(start),
	})
	defer search.Close()
	search.Add(root)
	runUntilQuiet := func() {
		lastNewPlace, budget := search.Steps(), search.Steps()+effort*Affordable(start, probeSteps)
		for p.win == nil && !search.Exhausted() && search.Steps() < min(budget, lastNewPlace+effort*probeQuietSteps) {
			for find := range Round(search, s.spend) {
				if p.record(find, s) {
					lastNewPlace = search.Steps()
				}
			}
		}
	}
	runUntilQuiet()
	if hasRoomForSelf(start) {
		isLed = false
		search.Rerank()
		runUntilQuiet()
	}
	return p
}

func hasRoomForSelf(w *world.World) bool { return len(w.Earlier()) < int(w.Level().Selves) }

// record files a find, and reports whether it is progress.
func (p *probe) record(find explore.Find[*faller, probeCell], s *crowdSearch) (isNew bool) {
	f := find.World
	switch {
	case f.Fate.Dead():
		p.addFall(find.Cell, f.fallOf(find.Way.Frames()))
	case f.Fate == world.Won:
		if p.win == nil && s.options.isWin(&f.World) {
			p.win = find.Way.Frames()
		}
	default:
		at, left := Place(&f.Player), s.left(&f.Runner)
		isNew = left < p.nearest || !p.reached[at] && f.Player.Grounded
		p.reached[at], p.nearest, p.trodden = true, min(p.nearest, left), p.trodden|f.trodden
	}
	return isNew
}

func (p *probe) addFall(cell probeCell, fall Fall) {
	if i, known := p.fallAt[cell]; known {
		p.falls[i] = fall
	} else {
		p.fallAt[cell], p.falls = len(p.falls), append(p.falls, fall)
	}
}

func byLength(a, b Fall) int { return cmp.Compare(len(a.Frames), len(b.Frames)) }
