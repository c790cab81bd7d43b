package profile

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
)

func TestTheThreeLevelsAfterTheFurthestWinOnAnyVersionAreOpen(t *testing.T) {
	levels := make(Standings, 8)
	if !levels.IsOpen(2) || levels.IsOpen(3) {
		t.Error("a new player does not have just three levels")
	}
	levels[3].Earlier = Record{Ticks: 100}
	if !levels.IsOpen(6) || levels.IsOpen(7) {
		t.Error("a win of the fourth does not open just the first seven")
	}
}

// Release 1.1.0 had the levels 01 to 16 in that order, and opened the two after the furthest win.
func TestNoLevelThatRelease1_1HadOpenedIsLocked(t *testing.T) {
	names := catalog.Names()
	old := slices.Sorted(slices.Values(names))[:16]
	for furthest, won := range old {
		p := &progress{Format: 2, Levels: map[string]levelProgress{}}
		for i := furthest; i >= 0; i -= 2 { // The fewest wins that get so far.
			p.Levels[old[i]] = levelProgress{Cleared: true}
		}
		p.migrate()
		var all Standings
		for _, name := range names {
			all = append(all, standingOf(shippedLevel{setup: world.Setup{Shipped: name}}, p.Levels[name]))
		}
		for _, name := range old[:min(furthest+3, len(old))] {
			if !all.IsOpen(slices.Index(names, name)) {
				t.Errorf("after a win of %s, %s is locked", won, name)
			}
		}
	}
}
