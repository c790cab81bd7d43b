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
	v := verdict{File: path, Status: "same", Hash: now.Hash().String(), Outcome: new(now.Outcome), Recorded: &r.Outcome}
	v.Ticks = &v.Outcome.Tick
	if r.Outcome.In == replay.InDraw && drawingPanics(now) {
		*v.Outcome = r.Outcome
	} else if r.Outcome.In == replay.InDraw {
		v.Remarks = append(v.Remarks, "only the world was drawn: a crash in a menu or in Ebitengine needs the game itself")
	}
	if t.given == nil && r.Setup.Shipped == "" {
		v.Remarks = append(v.Remarks, "this is the file's own level: name today's with --level")
	}
	if v.Outcome.Kind == replay.Stopped {
		if err := v.describeStop(r, now); err != nil {
			return verdict{}, err
		}
	}
	v.judge(r)
	return v, nil
}

// judge holds the ending against the expected one, or else the recorded one.
func (v *verdict) judge(r *world.Replay) {
	got := *v.Outcome
	same, before := got.Same(r.Outcome), "was "+plain.Outcome(r.Outcome)
	v.words = plain.Outcome(got)
	if r.Expect.Kind != "" {
		want, place := r.Expect, cmp.Or(got.Place, v.StoppedAt)
		// What the expectation leaves out may be anything. A fault that is only put off is not fixed.
		same = want.Kind == got.Kind && cmp.Or(want.Cause, got.Cause) == got.Cause && cmp.Or(want.Place, place) == place &&
			(v.Soon == nil || v.Soon.Kind != r.Outcome.Kind || v.Soon.Cause != r.Outcome.Cause)
		v.Expected = &r.Expect
		v.words += ", as expected"
		before = "expected " + plain.Expectation(want)
	}
	if !same {
		v.Status, v.exit, v.words = "changed", differs, before+"; now "+plain.Outcome(got)
	}
}

// describeStop says more of an attempt that is alive when its inputs run out.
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
	// Many bugs are not deaths, and two stopped attempts have the same kind whatever happened in them.
	before, err := world.Game().Rerun(recorded, recorded.Frames)
	if err == nil {
		end, err = world.End(before, before.Outcome)
	}
	if err == nil && end.Cell().String() != v.StoppedAt {
		v.Remarks = append(v.Remarks, fmt.Sprintf("the player now stops at cell %s, and not at %s", v.StoppedAt, end.Cell()))
	}
	return err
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
		v.Remarks = append(v.Remarks, "with its last input held on: "+plain.Outcome(on.Outcome))
	}
}
