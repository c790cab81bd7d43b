package trace_test

import (
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world/worldtest"
)

func TestATrackHoldsEveryFigureEvenAtTheFarCornerOfTheLargestLevel(t *testing.T) {
	empty := strings.Repeat(".", level.MaxColumns)
	setup := worldtest.Setup(t, "G"+empty[1:]+strings.Repeat(" "+empty, level.MaxRows-3)+" "+empty[1:]+"P "+empty[2:]+"##")
	frames := worldtest.Frames(t, "3, 12 jump, 30 x=1, 5 x=-1, 9 x=-1 dash, 90")
	w := worldtest.Start(t, setup, 1)
	track := trace.Follow(w.Clone(), frames)
	for _, f := range frames {
		w.Step(f)
		if track.At(int(w.Tick)) != w.Figure() {
			t.Fatalf("tick %d: the track has %+v, and the world %+v", w.Tick, track.At(int(w.Tick)), w.Figure())
		}
	}
	if !track.Died || track.Last() != int(w.Tick) || track.At(9999) != w.Figure() {
		t.Errorf("the track ends at %d, died %v; the world at %d", track.Last(), track.Died, w.Tick)
	}

	// A track cut for a take-over must not write over the one that it came from.
	before := track.At(11)
	track.Until(10).Add(w)
	if track.At(11) != before {
		t.Error("adding to a cut track changed the whole one")
	}
}
