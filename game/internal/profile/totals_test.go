package profile_test

import (
	"testing"

	"example.com/oncemore/game/internal/profile"
)

func TestTheTotalTimeIsTheSumOfTheTimesShown(t *testing.T) {
	best := profile.Standing{Best: profile.Record{Ticks: 61}}
	if each, all := best.Shown().String(), (profile.Standings{best, best, best}).Totals().Time.String(); each != "1.01" || all != "3.03" {
		t.Errorf("three times of %s make %s", each, all)
	}
}
