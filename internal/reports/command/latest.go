package command

import (
	"cmp"
	"fmt"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

func errNotReproducible(in replay.Phase) error {
	where := "outside the simulation and the drawing"
	if in == replay.InDraw {
		where = "in the drawing"
	}
	return fmt.Errorf("the crash was %s, so only the game itself can show whether it is fixed", where)
}

// latest is verify --latest: it runs a replay's inputs on this build's levels,
// tuning and rules.
type latest[S any, W replay.World[W]] struct {
	app    App[S, W]
	given  *S // The setup from --level, or nil.
	expect expectFlag
}

func (l *latest[S, W]) setup(recorded S) (today S, own bool, err error) {
	switch {
	case l.given != nil:
		return *l.given, false, nil
	case l.app.Today != nil:
		return l.app.Today(recorded)
	default:
		return recorded, l.app.Usual == nil, nil
	}
}

func (l *latest[S, W]) verify(j Job[S]) (verdict, error) {
	r := j.Replay
	r.Expect = l.expect.or(r.Expect)
	redraws := l.app.redraws(r.Outcome)
	notReproducible := r.Outcome.Kind == replay.Crash && r.Outcome.In != replay.InStep && !redraws
	if notReproducible && r.Expect.Kind == "" {
		return verdict{}, errNotReproducible(r.Outcome.In)
	}
	setup, own, err := l.setup(r.Setup)
	if err != nil {
		v := invalid(j.Source.Name, err)
		if r.Expect.Kind != "" {
			v.Expected = &r.Expect // This makes the regression test fail when the level has been removed.
		}
		return v, nil
	}
	if l.app.OnLevel != nil {
		setup = l.app.OnLevel(r.Setup, setup)
	}
	now, err := simulate.Open(j.Context, l.app.Game, simulate.Unchecked(l.app.Game, setup, r.Seed, r.Frames), j.Options)
	if err != nil {
		return verdict{}, err
	}
	v := verdict{File: j.Source.Name, Status: "same", Hash: now.Result.Hash.String(), Outcome: new(now.Result.Outcome), Recorded: &r.Outcome}
	v.Ticks = &v.Outcome.Tick
	if redraws {
		*v.Outcome, err = l.app.redraw(now, j)
		if err != nil {
			return verdict{}, fmt.Errorf("only the game itself can show whether the crash is fixed: %w", err)
		}
	}
	if redraws && v.Outcome.Kind != replay.Crash {
		v.Remarks = append(v.Remarks, "only the world was drawn: a crash in a menu or in Ebitengine needs the game itself")
	}
	if own {
		v.Remarks = append(v.Remarks, "this is the file's own level: name today's with --level")
	}
	if v.Outcome.Kind == replay.Stopped {
		l.describeStop(&v, j, now)
	}
	v.compareEnding(l.inTodaysWords(j, *v.Outcome), r.Expect)
	if v.exit == Differs && !l.repeats(j, now) {
		v.Remarks = append(v.Remarks, plain.Unrepeatable)
	}
	if notReproducible {
		v.Remarks = append(v.Remarks, errNotReproducible(r.Outcome.In).Error())
	} else if r.Outcome.Hung() {
		v.StillHangs = new(v.Outcome.Hung())
		v.detail += "; it " + plain.Recurrence(r.Outcome, *v.Outcome)
	}
	return v, nil
}

// inTodaysWords returns the recorded outcome, with its place as today's rules would name it if that is all that differs from now.
func (l *latest[S, W]) inTodaysWords(j Job[S], now replay.Outcome) replay.Outcome {
	recorded := j.Replay.Outcome
	if l.app.Levels.Place == nil || recorded.Kind != replay.Death || now.Cause != recorded.Cause || now.Place == recorded.Place {
		return recorded
	}
	if before, err := simulate.Open(j.Context, l.app.Game, j.Replay, j.Options); err == nil && before.Result.Outcome.Same(recorded) {
		recorded.Place = l.app.Levels.Place(before.End())
	}
	return recorded
}

// repeats reports whether a second simulation of the ticks that were played reaches the same hash.
func (l *latest[S, W]) repeats(j Job[S], now *replay.Opened[S, W]) bool {
	played := *now.Replay
	played.Frames = played.Frames[:now.Playback.Len()] // A step that crashed might hang.
	again, err := simulate.Verify(j.Context, l.app.Game, &played, j.Options)
	return err != nil || again.Hash == now.Result.Hash
}

// compareEnding compares the new ending with the expected ending or, if there
// is none, with the recorded ending.
func (v *verdict) compareEnding(recorded replay.Outcome, want replay.Ending) {
	got := *v.Outcome
	same, before := got.Same(recorded), "was "+plain.Outcome(recorded)
	v.detail = plain.Outcome(got)
	if want.Kind != "" {
		placed := got
		placed.Place = cmp.Or(got.Place, v.StoppedAt)
		same = want.Matches(placed) && !simulate.Recurs(recorded, v.Soon)
		v.Expected = &want
		v.detail += ", as expected"
		before = "expected " + plain.Expectation(want)
	}
	if !same {
		v.Status, v.exit, v.detail = "changed", Differs, before+"; now "+plain.Outcome(got)
	}
}

// describeStop adds details for an attempt that is still alive when its inputs run out.
func (l *latest[S, W]) describeStop(v *verdict, j Job[S], now *replay.Opened[S, W]) {
	v.StoppedAt = l.endCell(now)
	if j.Replay.Outcome.Kind != replay.Stopped || wasCutOff(j.Replay) {
		l.app.lookAhead(v, j, now)
		return
	}
	// Any two stopped attempts count as the same ending, so also say if the player stops
	// somewhere else.
	before, err := simulate.Open(j.Context, l.app.Game, j.Replay, j.Options)
	if err == nil && l.endCell(before) != v.StoppedAt {
		v.Remarks = append(v.Remarks, fmt.Sprintf("the player now stops at cell %s, and not at %s", v.StoppedAt, l.endCell(before)))
	}
}

func (l *latest[S, W]) endCell(opened *replay.Opened[S, W]) string {
	if l.app.Levels.Locate == nil {
		return ""
	}
	cell := l.app.Levels.Locate(opened.End()).Div(l.app.Levels.CellSize)
	return fmt.Sprintf("%d,%d", cell.X, cell.Y)
}
