package simulate_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"example.com/oncemore/internal/simulate"
	"example.com/oncemore/internal/toygame"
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
