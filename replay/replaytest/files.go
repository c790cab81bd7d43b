package replaytest

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// CheckReplays tests a game with its own recordings: all that are in path, which is a
// folder, a file or a zip. Real play reaches what no search does. It fails t if there is
// none, and for each one
//
//   - that has an "expect", unless its inputs lead there under today's rules;
//   - that has none, unless it is exact and does not crash;
//   - with which the game does not repeat itself, when run again, rewound or saved as in [Check].
//
// A recording of a game that reads live input or the clock diverges here, though the test cannot say why: replayvet can.
func CheckReplays[S any, W replay.World[W]](t testing.TB, game *replay.Game[S, W], path string) {
	t.Helper()
	reports, skipped := report.Gather(report.Finder{}.Find([]string{path}, nil))
	if len(reports) == 0 {
		reports = skipped // Reading one says why it is no replay.
	}
	for _, found := range reports {
		r, err := report.Read(found, game.Decode)
		if err == nil {
			err = checkReplay(game, r)
		}
		if err != nil {
			t.Errorf("%s: %v", plain.Text(found.Name), err)
		}
	}
}

func checkReplay[S any, W replay.World[W]](game *replay.Game[S, W], r *replay.Replay[S]) error {
	rules, judge := game.Rules, judgeExpect[S, W]
	if r.Expect.Kind == "" {
		rules, judge = r.Build.Rules, judgeExact[S, W]
	}
	outcome, verdict := judge(game, r)
	if outcome.Kind == replay.Crash || outcome.Kind == "" {
		return verdict
	}
	// A game that does not repeat itself also fails the verdict, but this check names the cause.
	if err := (trial[S, W]{game: game.WithRules(rules), setup: r.Setup, seed: r.Seed, frames: r.Frames}).check(0); err != nil {
		return err
	}
	return verdict
}

func judgeExact[S any, W replay.World[W]](game *replay.Game[S, W], r *replay.Replay[S]) (replay.Outcome, error) {
	result, err := simulate.Verify(context.Background(), game, r, simulate.Options{TryHang: true})
	switch {
	case err != nil:
	case !result.Exact():
		err = errors.New("it diverges " + plain.Divergence(r, result) + plain.Differences(result.Divergence.Fields))
	case result.Outcome.Kind == replay.Crash:
		err = errors.New("it ends in a " + plain.Outcome(result.Outcome))
	case r.Outcome.Kind == replay.Crash && r.Outcome.In == replay.InDraw:
		err = errors.New("it is of a crash in the draw, which this test cannot try: kittest.CheckDraw can")
	case r.Outcome.Kind == replay.Crash && r.Outcome.In != replay.InStep:
		err = fmt.Errorf("it is of a crash in the %s, which only the game itself can try", r.Outcome.In)
	}
	return result.Outcome, err
}

func judgeExpect[S any, W replay.World[W]](game *replay.Game[S, W], r *replay.Replay[S]) (replay.Outcome, error) {
	ctx, o := context.Background(), simulate.Options{}
	now, err := simulate.Open(ctx, game, simulate.Unchecked(game, r.Setup, r.Seed, r.Frames), o)
	if err != nil {
		return replay.Outcome{}, err
	}
	outcome, want := now.Result.Outcome, plain.Expectation(r.Expect)
	if !r.Expect.Matches(outcome) {
		return outcome, fmt.Errorf("expected %s; now %s", want, plain.Outcome(outcome))
	}
	if outcome.Kind == replay.Stopped {
		if soon := simulate.Soon(ctx, game, now, o); simulate.Recurs(r.Outcome, soon) {
			return outcome, fmt.Errorf("expected %s; now, with its last input held on, %s", want, plain.Outcome(*soon))
		}
	}
	return outcome, nil
}
