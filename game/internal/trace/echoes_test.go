package trace

import (
	"math"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/world/worldtest"
)

func TestAnEchoIsOutFromItsDelayUntilAFlagAndOnlyItsOwnTimeOnAPlateIsAHold(t *testing.T) {
	l := worldtest.Setup(t, `
		........................
		P......................G
		########################`,
		`{"kind": "echo", "x": 2, "y": 1, "delay": 40}`, `{"kind": "plate", "x": 6, "y": 1, "circuit": 3}`, `{"kind": "checkpoint", "x": 18, "y": 1}`).Level
	trail, err := NewTrail(l, &Run{Frames: worldtest.Frames(t, "200 x=1")})
	if err != nil {
		t.Fatal(err)
	}
	trail.Extend(math.MaxInt)
	// The player reaches the mirror on tick 6, is on the plate from 27 to 42, and raises the flag on 91.
	if want := []Outing{{Span{46, 90}, 40, false}}; !slices.Equal(trail.Echoes.Outings, want) {
		t.Errorf("the outings are %v, want %v", trail.Echoes.Outings, want)
	}
	if want := []Hold{{Span{67, 82}, 3}}; !slices.Equal(trail.Echoes.Holds, want) {
		t.Errorf("the holds are %v, want %v", trail.Echoes.Holds, want)
	}
}

func TestTheWaysOfEchoesOfOneSortAreJoinedWhereTheyOverlap(t *testing.T) {
	e := Echoes{Outings: []Outing{{Span{50, 200}, 30, false}, {Span{60, 200}, 30, true}, {Span{110, 200}, 100, false}, {Span{300, 310}, 30, false}}}
	if got, want := e.Retraced(false), []Span{{10, 170}, {270, 280}}; !slices.Equal(got, want) {
		t.Errorf("the friends go over %v, want %v", got, want)
	}
}

func TestOutingsHaveEveryEchoOfADemoWhereTheWorldHasIt(t *testing.T) {
	demo := worldtest.Demo(t, "16-echo-chamber")
	trail, err := NewTrail(demo.Setup.Level, RunOf(demo))
	if err != nil {
		t.Fatal(err)
	}
	trail.Extend(math.MaxInt)
	type echo struct {
		x, y   int32
		chases bool
	}
	seen := 0
	for tick := range trail.Len() {
		w, surplus := trail.At(tick), map[echo]int{}
		for i, e := range w.Entities {
			if w.Spec(i).Delay > 0 && e.Follows() {
				surplus[echo{e.Box.X, e.Box.Y, w.Spec(i).Chases}]++
				seen++
			}
		}
		for _, o := range trail.Echoes.Outings {
			if f := trail.Track.At(tick - o.Delay); o.First <= tick && tick <= o.Last {
				surplus[echo{f.X, f.Y, o.Chases}]--
			}
		}
		for e, n := range surplus {
			if n != 0 {
				t.Fatalf("at tick %d the world has %d more of %+v than the outings", tick, n, e)
			}
		}
	}
	if seen < trail.Len()/4 {
		t.Errorf("only %d echoes were compared", seen)
	}
}
