package profile

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/world/worldtest"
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
	var levels Standings
	var old []int // The places of those 16 in today's order.
	for i, setup := range worldtest.Shipped(t) {
		levels = append(levels, Standing{Setup: setup})
		if setup.Shipped < "17" {
			old = append(old, i)
		}
	}
	for wins := 0; wins <= len(old); wins++ {
		all := slices.Clone(levels)
		for _, i := range old[:wins] {
			all[i].Cleared = true
		}
		for _, i := range old[:min(wins+2, len(old))] {
			if !all.IsOpen(i) {
				t.Errorf("after %d wins, %s is locked", wins, all[i].Setup.Shipped)
			}
		}
	}
}
