package profile

import (
	"testing"

	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/world"
)

func TestAStreakIsTheDaysRunningThatWereWonOnTime(t *testing.T) {
	won := Day{Record: Record{Ticks: 900}, OnTime: true}
	days := Days{-1: won, 0: won, 1: won, 2: {Deaths: 9}, 3: won, 4: {Record: won.Record}, 5: won, 6: won, 50_000: won}
	for today, want := range map[daily.Date]int{-2: 0, 0: 2, 1: 3, 2: 3, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 0, 50_000: 1} {
		if got := days.Streak(today); got != want {
			t.Errorf("on day %d the streak is %d, want %d", today, got, want)
		}
	}
	if got := days.LongestStreak(); got != 3 {
		t.Errorf("the longest streak is %d, want 3", got)
	}
}

func TestBadDaysInTheProgressAreRefused(t *testing.T) {
	for days, good := range map[string]bool{
		`null`: true, `{"2027-01-04": {"best_ticks": 900}}`: true,
		`[]`: false, `{"today": {}}`: false, `{"2027-02-30": {}}`: false, `{"2027-01-04": 3}`: false,
		`{"2027-01-04": {"deaths": -1}}`: false, `{"2027-01-04": {"best_ticks": -1}}`: false,
	} {
		p, err := newProgressDocument(nil).Decode([]byte(`{"format": 3, "days": ` + days + `}`))
		if (err == nil) != good {
			t.Errorf("%s: %v", days, err)
		}
		if good {
			p.Days.absorb(0, Day{Deaths: 1}) // The map is there to write to.
		}
	}
}

func TestOnlyAWellFormedMarkMakesARunADays(t *testing.T) {
	for mark, good := range map[string]bool{
		"run of 2027-01-04, deaths: 3": true, "slowed": false, "run of ../../../x, deaths: 3": false,
		"run of 2027-01-04, deaths: -3": false, "run of 2027-01-04": false, "run of 2027-01-04, deaths: 99999999999999999999": false,
	} {
		if date, day, ok := DayOf(&world.Replay{Marks: []string{mark}}); ok != good || ok && (date.String() != "2027-01-04" || day.DeathsBefore != 3) {
			t.Errorf("%q gives %s, %+v, %v", mark, date, day, ok)
		}
	}
}
