package simulate_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/internal/simulate"
	"example.com/oncemore/internal/toygame"
	"example.com/oncemore/replay"
)

func TestWorkShowsProgressAndStopsSoonAfterItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	steps := 0
	game := toygame.With(func(*toygame.World) {
		steps++
		if steps == 1000 {
			cancel()
		}
	})
	var shown []int
	_, err := simulate.Open(ctx, game, toygame.Run("100000"), simulate.Options{Progress: func(ticks int) { shown = append(shown, ticks) }})
	if !errors.Is(err, context.Canceled) || steps > 1300 || !slices.Equal(shown, []int{256, 512, 768}) {
		t.Errorf("it gives %v after %d steps, having shown %v", err, steps, shown)
	}
}

func TestAPanicOutsideARecorderNamesItsPlace(t *testing.T) {
	_, err := simulate.Do(t.Context(), toygame.Game(), simulate.Options{}, func(*replay.Game[string, *toygame.World]) (int, error) {
		return []int{}[len(t.Name())], nil
	})
	if err == nil || !strings.Contains(err.Error(), "(simulate_test.go:") {
		t.Error(err)
	}
}
