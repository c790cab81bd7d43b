package story

import (
	"math"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/render/cutscene"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

func TestTheCrowdGrowsWithTheDeathsUntilEverySeatIsTaken(t *testing.T) {
	for deaths, want := range map[int]int{-1: 0, 0: 0, 1: 1, 24: 4, 25: 5, 400: 20, 676: 26, math.MaxInt: 26} {
		if got := crowdFor(deaths); got != want {
			t.Errorf("%d deaths bring %d selves, want %d", deaths, got, want)
		}
	}
}

func TestEverySeatOfTheTerracesComesUpOnceAndIsInView(t *testing.T) {
	var seats []int
	c := canvas.NewImage(layout.Bounds())
	cutscene.Terraces(c, 0, func(_ canvas.Canvas, seat int, toy cutscene.Toy) {
		if toy.Face().In(c.Bounds()) {
			seats = append(seats, seat)
		}
	})
	slices.Sort(seats)
	if len(slices.Compact(seats)) != cutscene.Seats || seats[0] != 0 || seats[len(seats)-1] != cutscene.Seats-1 {
		t.Errorf("the seats in view are %v", seats)
	}
}

func TestEveryCueFallsWithinItsShot(t *testing.T) {
	for name, shots := range map[string][]shot{"opening": opening(), "ending": ending(), "last scene": lastScene(0)} {
		for i, s := range shots {
			for _, cue := range s.cues {
				if cue.at < 0 || cue.at >= s.length || i == 0 && cue.at == 0 { // A scene's first update moves its clock to 1.
					t.Errorf("shot %d of the %s is %d long, and has %+v", i, name, s.length, cue)
				}
			}
		}
	}
}
