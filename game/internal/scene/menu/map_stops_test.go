package menu

import (
	"image"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/render/tower"
	"example.com/oncemore/game/internal/scene"
)

var arrows = []image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// presses returns the most and the mean number of arrows that lead from one level to another, and how many places can be reached from all.
func presses(move func(from int, way image.Point) int) (most int, mean float64, reached int) {
	total := 0
	for from := range tower.Levels {
		distance, queue := map[int]int{from: 0}, []int{from}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, way := range arrows {
				to := move(queue[0], way)
				if _, seen := distance[to]; !seen {
					distance[to], queue = distance[queue[0]]+1, append(queue, to)
				}
			}
		}
		for to := range tower.Levels {
			total, most = total+distance[to], max(most, distance[to])
		}
		if from == 0 || len(distance) < reached {
			reached = len(distance)
		}
	}
	return most, float64(total) / (tower.Levels * (tower.Levels - 1)), reached
}

// inTable moves a cursor in a table with a page for each area: up and down go through the levels, and left and right turn the pages.
func inTable(from int, way image.Point) int {
	starts := []int{0, 5, 9, 13, 17, 22, tower.Levels}
	page := slices.IndexFunc(starts, func(start int) bool { return from < start }) - 1
	turned := scene.Wrap(page+way.X, len(starts)-1)
	return scene.Wrap(min(starts[turned]+from-starts[page], starts[turned+1]-1)+way.Y, tower.Levels)
}

func TestTheMapTakesAboutAsFewPressesAsATable(t *testing.T) {
	s := stopsFor(tower.Levels)
	tableMost, tableMean, _ := presses(inTable)
	most, mean, reached := presses(s.towards)
	t.Logf("a table takes %.2f presses and at most %d, and the map %.2f and at most %d", tableMean, tableMost, mean, most)
	if reached != len(s) || most > tableMost || mean > tableMean+0.2 {
		t.Errorf("that is too many, or of the %d stops it reaches only %d", len(s), reached)
	}
}

func TestAnArrowGoesWhereItPointsUnlessNothingNearLiesThatWay(t *testing.T) {
	const near = 80 // pixels
	s := stopsFor(tower.Levels)
	for from := range s {
		for _, way := range arrows {
			pointsAt := func(p image.Point) bool {
				d := p.Sub(s[from])
				along := d.X*way.X + d.Y*way.Y
				return along > 0 && 2*along*along >= d.X*d.X+d.Y*d.Y
			}
			isNear := func(p image.Point) bool {
				return pointsAt(p) && p.Sub(s[from]).In(image.Rect(-near, -near, near, near))
			}
			if to := s.towards(from, way); to == from || !pointsAt(s[to]) && slices.ContainsFunc(s, isNear) {
				t.Errorf("%v leads from %v to %v", way, s[from], s[to])
			}
		}
	}
}

func TestInsideAnAreaTheNextLevelIsOnePressAwayAndOnePressBack(t *testing.T) {
	levels, err := catalog.All()
	if err != nil || len(levels) != tower.Levels {
		t.Fatalf("the tower has %d stops for %d levels: %v", tower.Levels, len(levels), err)
	}
	s := stopsFor(tower.Levels)
	leads := func(from, to int) bool {
		return slices.ContainsFunc(arrows, func(way image.Point) bool { return s.towards(from, way) == to })
	}
	for i := 1; i < len(levels); i++ {
		sameArea := levels[i].Level.Area == levels[i-1].Level.Area || catalog.IsHard(levels[i-1].Shipped)
		if sameArea && (!leads(i-1, i) || !leads(i, i-1)) {
			t.Errorf("levels %d and %d are not neighbours", i, i+1)
		}
	}
}

func TestEachStopIsTheNearestToItself(t *testing.T) {
	s := stopsFor(tower.Levels)
	for i, at := range s {
		if got, on := s.nearest(at); got != i || !on {
			t.Errorf("a click on stop %d finds %d, %t", i, got, on)
		}
	}
}
