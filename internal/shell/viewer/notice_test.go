package viewer_test

import (
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/internal/shell/viewer"
)

func TestTheNoticeSaysThatAGameDoesNotRepeatItselfWhetherOrNotASeekLands(t *testing.T) {
	var steps int32 // It outlives an attempt.
	game := reportstest.With(func(w *reportstest.ToyWorld) {
		steps++
		w.X = 100 + steps
	})
	r, _ := game.Run("line", 1, make([]input.Frame, 200))
	opened, err := game.Open(r, nil)
	if err != nil {
		t.Fatal(err)
	}
	v := viewer.New(opened, nil, nil, &viewer.Exporter[string, *reportstest.ToyWorld]{})
	const keyframe = 128
	for tick, label := range map[int]string{keyframe: "diverged", 50: "not shown"} {
		v.Cut(tick)
		if n := v.Notice(); n.Label != label || !strings.Contains(n.Words, "the game does not repeat itself: run replayvet") {
			t.Errorf("at tick %d the notice is %q", tick, n)
		}
	}
}
