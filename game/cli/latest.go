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

// latestVerifier is verify --latest: it runs a replay's inputs on this build's levels,
// tuning and rules.
type latestVerifier struct {
	given   *world.Setup // from --level, or nil
	shipped map[string]func() (world.Setup, error)
}

func newLatestVerifier(cmd *cobra.Command, level string) (*latestVerifier, error) {
	l := &latestVerifier{shipped: map[string]func() (world.Setup, error){}}
	for _, name := range catalog.Names() {
		l.shipped[name] = sync.OnceValues(func() (world.Setup, error) { return catalog.Load(name) })
	}
	if level == "" {
		return l, nil
	}
	setup, err := readLevel(cmd, level)
	l.given = &setup
	return l, err
}

// setup returns the current version of a replay's setup. The level's name comes from
// an untrusted file, so it is only looked up among the shipped levels, and never
// opened as a path.
func (l *latestVerifier) setup(old world.Setup) (world.Setup, error) {
	switch load := l.shipped[old.Shipped]; {
	case l.given != nil:
		return *l.given, nil
	case old.Shipped == "":
		return world.Setup{Level: old.Level, Tuning: player.DefaultTuning()}, nil
	case load == nil:
		return world.Setup{}, fmt.Errorf("this build has no level %.60q: name one with --level", old.Shipped)
	default:
		return load()
	}
}

func (l *latestVerifier) verify(path string, r *world.Replay) (verdict, error) {
	if r.Outcome.In == replay.InUpdate && r.Expect.Kind == "" {
		return verdict{}, errors.New("the crash was outside the simulation and the drawing, so only the game itself can show whether it is fixed")
	}
	setup, err := l.setup(r.Setup)
	if err != nil {
		v := invalid(path, err)
		if r.Expect.Kind != "" {
			v.Expected = &r.Expect // So that the regression test fails when the level has been removed.
		}
		return v, nil
	}
	now, err := world.Game().Run(setup, r.Seed, r.Frames)
	if err != nil {
		return verdict{}, err
	}
	v := verdict{File: path, Status: "same", Hash: now.Hash().String(), Outcome: new(now.Outcome), Recorded: &r.Outcome}
	v.Ticks = &v.Outcome.Tick
	if r.Outcome.In == replay.InDraw && drawingPanics(now) {
		*v.Outcome = r.Outcome
	} else if r.Outcome.In == replay.InDraw {
		v.Remarks = append(v.Remarks, "only the world was drawn: a crash in a menu or in Ebitengine needs the game itself")
	}
	if l.given == nil && r.Setup.Shipped == "" {
		v.Remarks = append(v.Remarks, "this is the file's own level: name today's with --level")
	}
	if v.Outcome.Kind == replay.Stopped {
		if err := v.describeStop(r, now); err != nil {
			return verdict{}, err
		}
	}
	v.compareEnding(r)
	return v, nil
}

// compareEnding compares the new ending with the one that the file expects or, if it
// states none, with the recorded one.
func (v *verdict) compareEnding(r *world.Replay) {
	got := *v.Outcome
	same, before := got.Same(r.Outcome), "was "+plain.Outcome(r.Outcome)
	v.detail = plain.Outcome(got)
	if r.Expect.Kind != "" {
		want, place := r.Expect, cmp.Or(got.Place, v.StoppedAt)
		// A key that the expectation omits matches anything. If the recorded ending still
		// comes a moment later, the bug is not fixed.
		same = want.Kind == got.Kind && cmp.Or(want.Cause, got.Cause) == got.Cause && cmp.Or(want.Place, place) == place &&
			(v.Soon == nil || v.Soon.Kind != r.Outcome.Kind || v.Soon.Cause != r.Outcome.Cause)
		v.Expected = &r.Expect
		v.detail += ", as expected"
		before = "expected " + plain.Expectation(want)
	}
	if !same {
		v.Status, v.exit, v.detail = "changed", differs, before+"; now "+plain.Outcome(got)
	}
}

// describeStop adds details for an attempt that is still alive when its inputs run out.
func (v *verdict) describeStop(recorded, now *world.Replay) error {
	end, err := world.End(now, now.Outcome)
	if err != nil {
		return err
	}
	v.StoppedAt = end.Cell().String()
	if recorded.Outcome.Kind != replay.Stopped {
		v.lookAhead(now)
		return nil
	}
	// Any two stopped attempts count as the same ending, so also say if the player stops
	// somewhere else.
	before, err := world.Game().Rerun(recorded, recorded.Frames)
	if err == nil {
		end, err = world.End(before, before.Outcome)
	}
	if err == nil && end.Cell().String() != v.StoppedAt {
		v.Remarks = append(v.Remarks, fmt.Sprintf("the player now stops at cell %s, and not at %s", v.StoppedAt, end.Cell()))
	}
	return err
}

// lookAhead holds the last input for another half second, and warns if the attempt
// then ends. A recording stops at its death, so a death that now comes one tick later
// would otherwise look fixed.
func (v *verdict) lookAhead(r *world.Replay) {
	if len(r.Frames) == 0 {
		return
	}
	held := slices.Repeat([]input.Frame{r.Frames[len(r.Frames)-1]}, world.TicksPerSecond/2)
	if extended, err := world.Game().Rerun(r, slices.Concat(r.Frames, held)); err == nil && extended.Outcome.Kind != replay.Stopped {
		v.Soon = &extended.Outcome
		v.Remarks = append(v.Remarks, "with its last input held on: "+plain.Outcome(extended.Outcome))
	}
}
