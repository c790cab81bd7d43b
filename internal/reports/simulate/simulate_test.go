package simulate_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

func TestWorkShowsProgressAndStopsSoonAfterItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	steps := 0
	game := reportstest.With(func(*reportstest.ToyWorld) {
		steps++
		if steps == 1000 {
			cancel()
		}
	})
	var shown []int
	_, err := simulate.Open(ctx, game, reportstest.Run("100000"), simulate.Options{Progress: func(ticks int) { shown = append(shown, ticks) }})
	if !errors.Is(err, context.Canceled) || steps > 1300 || !slices.Equal(shown, []int{256, 512, 768}) {
		t.Errorf("it gives %v after %d steps, having shown %v", err, steps, shown)
	}
}

func TestAPanicOutsideARecorderNamesItsPlace(t *testing.T) {
	_, err := simulate.Do(t.Context(), reportstest.ToyGame(), simulate.Options{}, func(*replay.Game[string, *reportstest.ToyWorld]) (int, error) {
		return []int{}[len(t.Name())], nil
	})
	if err == nil || !strings.Contains(err.Error(), "(simulate_test.go:") {
		t.Error(err)
	}
}

func TestAGamesOwnBeforeStepIsCalledOnceForEachTick(t *testing.T) {
	game, calls := reportstest.ToyGame(), 0
	game.BeforeStep = func() { calls++ }
	if result, err := simulate.Verify(t.Context(), game, reportstest.Run("600"), simulate.Options{}); err != nil || !result.Exact() || calls != 600 {
		t.Errorf("%d calls in 600 ticks, which give %+v, %v", calls, result, err)
	}
}
