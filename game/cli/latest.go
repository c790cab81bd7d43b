package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
	"example.com/oncemore/replay"
)

// today is verify --latest: the game as it is now.
type today struct {
	given   *world.Setup
	shipped map[string]func() (world.Setup, error)
}

func newToday(cmd *cobra.Command, level string) (*today, error) {
	t := &today{shipped: map[string]func() (world.Setup, error){}}
	for _, name := range catalog.Names() {
		t.shipped[name] = sync.OnceValues(func() (world.Setup, error) { return catalog.Load(name) })
	}
	if level == "" {
		return t, nil
	}
	setup, err := readLevel(cmd, level)
	t.given = &setup
	return t, err
}

// setup returns today's form of a replay's setup. The name in a file is only
// ever looked up among the shipped levels, and never opened as a path.
func (t *today) setup(old world.Setup) (world.Setup, error) {
	switch load := t.shipped[old.Shipped]; {
	case t.given != nil:
		return *t.given, nil
	case old.Shipped == "":
		return world.Setup{Level: old.Level, Tuning: player.DefaultTuning()}, nil
	case load == nil:
		return world.Setup{}, fmt.Errorf("this build has no level %.60q: name one with --level", old.Shipped)
	default:
		return load()
	}
}

func (t *today) verify(path string, r *world.Replay) (verdict, error) {
	if r.Outcome.In == replay.InUpdate && r.Expect.Kind == "" {
		return verdict{}, errors.New("the crash was outside the simulation and the drawing, so only the game itself can show whether it is fixed")
	}
	setup, err := t.setup(r.Setup)
	if err != nil {
		v := invalid(path, err)
		if r.Expect.Kind != "" {
			v.Expected = &r.Expect // So that a guard whose level has gone is seen to fail.
		}
		return v, nil
	}
	now, err := world.Game().Run(setup, r.Seed, r.Frames)
	if err != nil {
		return verdict{}, err
	}
	outcome := now.Outcome
	if r.Outcome.In == replay.InDraw && drawingPanics(now) {
		outcome = r.Outcome
	}

	v := verdict{File: path, Status: "same", Ticks: &outcome.Tick, Hash: now.Hash().String(), Outcome: &outcome, Recorded: &r.Outcome}
	same, before := outcome.Same(r.Outcome), "was "+plain.Outcome(r.Outcome)
	if v.words = plain.Outcome(outcome); r.Expect.Kind != "" {
		// What the expectation leaves out may be anything.
		want := replay.Outcome{Kind: r.Expect.Kind, Cause: r.Expect.Cause, Place: r.Expect.Place}
		same = want.Kind == outcome.Kind && cmp.Or(want.Cause, outcome.Cause) == outcome.Cause && cmp.Or(want.Place, outcome.Place) == outcome.Place
		v.Expected, before, v.words = &r.Expect, "expected "+plain.Ending(want), v.words+", as expected"
	}
	if !same {
		v.Status, v.exit, v.words = "changed", differs, before+"; now "+plain.Outcome(outcome)
	}
	if outcome.Kind == replay.Stopped && r.Outcome.Kind != replay.Stopped {
		v.lookAhead(now)
	}
	if outcome.Kind == replay.Stopped && r.Outcome.Kind == replay.Stopped {
		err = v.compareEnds(r, now)
	}
	return v, err
}

// compareEnds says whether the player ends up elsewhere. Many bugs are not
// deaths, and two stopped attempts have the same ending whatever happened in them.
func (v *verdict) compareEnds(before, now *world.Replay) error {
	var ends [2]string
	for i, r := range []*world.Replay{before, now} {
		p, err := world.Game().Play(nil, r)
		if err != nil {
			return err
		}
		p.Seek(p.Len())
		ends[i] = fmt.Sprintf("%d,%d", p.World().Player.X, p.World().Player.Y)
	}
	if ends[0] != ends[1] {
		v.words += fmt.Sprintf("\n  but the player ends at pixel %s, and not at %s", ends[1], ends[0])
	}
	return nil
}

// lookAhead warns of an ending that has only been put off: a recording stops at
// its death, so one that now comes a tick later would pass for fixed.
func (v *verdict) lookAhead(r *world.Replay) {
	if len(r.Frames) == 0 {
		return
	}
	held := slices.Repeat([]input.Frame{r.Frames[len(r.Frames)-1]}, world.TicksPerSecond/2)
	if on, err := world.Game().Rerun(r, slices.Concat(r.Frames, held)); err == nil && on.Outcome.Kind != replay.Stopped {
		v.Soon = &on.Outcome
		v.words += "\n  with its last input held on: " + plain.Outcome(on.Outcome)
	}
}
