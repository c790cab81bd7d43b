package game

import (
	"math/rand/v2"
	"reflect"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/world"
)

// maxRuns is how many of a visit's attempts are kept for its parade.
const maxRuns = 500

// visit is a stay in one level. Its seed holds for every retry, so that hazards
// can be learned and attempts compared.
type visit struct {
	*game
	setup world.Setup
	seed  uint64
	file  string // read again on each retry, for level makers
	// counts is whether this is today's shipped level, and not one out of a replay.
	counts bool

	view     *render.View
	attempts int
	deaths   int
	runs     []*ghost.Track // of the attempts that are over
	best     *ghost.Track
}

// enter begins a visit.
func (g *game) enter(setup world.Setup, file string) *visit {
	v := &visit{game: g, setup: setup, seed: rand.Uint64(), file: file, counts: setup.Shipped != ""}
	if g.seed != nil {
		v.seed = *g.seed
	}
	if v.counts {
		v.loadBest()
	}
	return v
}

// toLevel goes to a shipped level.
func (g *game) toLevel(name string) {
	setup, err := catalog.Load(name)
	if err != nil {
		g.fail("Cannot open the level", err)
		return
	}
	g.wipeTo(func() scene { return g.enter(setup, "").retry() })
}

// loadBest rebuilds the ghost of the best run, if that was played on this very level.
func (v *visit) loadBest() {
	setup := v.setup
	v.saves.Do(func() func() { // Behind any best run that is still being written.
		r, err := v.store.Best(setup.Shipped)
		if err != nil || !reflect.DeepEqual(r.Setup, setup) {
			return nil
		}
		p, err := world.Game().Play(nil, r)
		if err != nil {
			return nil
		}
		track := ghost.Follow(p.World().Clone(), r.Frames[:p.Len()])
		return func() {
			if v.best == nil {
				v.best = track
			}
		}
	})
}

// retry starts an attempt from the spawn, with the player in control at once.
func (v *visit) retry() scene {
	v.abandon()
	if err := v.reload(); err != nil {
		return newBrokenLevel(v, err)
	}
	rec, err := world.Game().Record(v.input, v.setup, v.seed)
	if err != nil {
		return newBrokenLevel(v, err)
	}
	return newPlay(v.begin(rec, ghost.Follow(rec.World(), nil), nil))
}

// again is retry from a scene of this visit. The wipe only opens, and holds nothing up.
func (v *visit) again() { v.scene, v.wipe = v.retry(), wipeTicks*2/3 }

func (v *visit) reload() error {
	if v.file == "" || v.attempts == 0 {
		return nil
	}
	setup, err := catalog.Load(v.file)
	if err == nil && !reflect.DeepEqual(setup, v.setup) {
		v.setup, v.view, v.runs, v.best = setup, nil, nil, nil
	}
	return err
}
