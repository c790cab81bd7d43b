package daily_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // The machine may have no time zones.

	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
)

func date(t *testing.T, text string) daily.Date {
	t.Helper()
	d, err := daily.ParseDate(text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	z, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return z
}

// Players compare their days across versions of the game, so none of this may change once it is released.
func TestTheScheduleIsFrozen(t *testing.T) {
	for text, want := range map[string]string{
		"0000-01-01": "03-second-wind on the moon, seed 3",
		"1969-12-31": "10-thin-air on ice, seed 3",
		"1970-01-01": "01-first-steps by rocket, seed 1",
		"2027-01-04": "01-first-steps by rocket, seed 3",
		"2028-02-29": "11-the-long-drop at full tilt, seed 1",
		"9999-12-31": "01-first-steps mirrored, seed 3",
	} {
		if got := daily.On(date(t, text)).String(); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
	sum := sha256.New()
	for _, run := range daily.Runs() {
		s := run.Setup()
		if err := json.NewEncoder(sum).Encode([]any{run.Seed, s.Level.Rows, s.Level.Entities, s.Tuning}); err != nil {
			t.Fatal(err)
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "c9d1ae15cc1d0e8b" {
		t.Errorf("a level, a twist or the order has changed under the days: their digest is %s", got)
	}
}

func TestNoRunComesTwiceIn30DaysAndNoLevelOrTwistOnTwoDaysRunning(t *testing.T) {
	for day := -daily.Date(daily.Period); day < 2*daily.Date(daily.Period); day++ {
		run := daily.On(day)
		for later := day + 1; later <= day+30; later++ {
			other := daily.On(later)
			sameLevel, sameTwist := run.Level == other.Level, run.Twist == other.Twist
			if sameLevel && sameTwist || later == day+1 && (sameLevel || sameTwist) {
				t.Fatalf("%s is %v, and %s is %v", day, run, later, other)
			}
		}
	}
}

func TestARunSpoilsNothingAndIsOneWholeReplay(t *testing.T) {
	for _, run := range daily.Runs() {
		if run.Seed > 1 {
			break
		}
		s := run.Setup()
		has := func(kind level.Kind) bool {
			return slices.ContainsFunc(s.Level.Entities, func(e level.Entity) bool { return e.Kind == kind })
		}
		switch {
		case run.Level < "01" || run.Level >= "12" || s.Shipped != "":
			t.Errorf("%v is part of the story", run)
		case has(level.Checkpoint) || has(level.Cog):
			t.Errorf("%v has a checkpoint or a cog", run)
		case has(level.Echo) != (run.Twist == daily.Chased) || has(level.Echo) && has(level.Platform):
			t.Errorf("%v has an echo where it should not, or lacks one", run)
		}
		for _, sign := range s.Level.Signs {
			if strings.Contains(sign.Text, "flag") || run.Twist == daily.Chased && strings.Contains(sign.Text, "still") ||
				run.Twist == daily.Mirrored && strings.Contains(sign.Text, "right") {
				t.Errorf("%v has the sign %q", run, sign.Text)
			}
		}
	}
}

func TestEveryDayOfFiveYearsHasAWinThatVerifiesInAnyTimeZone(t *testing.T) {
	zones := []*time.Location{zone(t, "America/Santiago"), zone(t, "Europe/London"), zone(t, "Australia/Lord_Howe"), zone(t, "Asia/Kathmandu")}
	for hours := -12; hours <= 14; hours++ {
		zones = append(zones, time.FixedZone("", hours*3600))
	}
	first, verified := date(t, "2027-01-01"), map[daily.Run]bool{}
	for n := range 5*365 + 1 {
		day := first + daily.Date(n)
		for _, z := range zones {
			// In Santiago some days have no midnight, and so begin at one o'clock.
			early, late := time.Date(2027, 1, 1+n, 1, 0, 0, 0, z), time.Date(2027, 1, 1+n, 23, 59, 59, 0, z)
			if daily.DateOf(early) != day || daily.DateOf(late) != day {
				t.Fatalf("%v and %v are not both on %s", early, late, day)
			}
		}
		if run := daily.On(day); !verified[run] {
			verified[run] = true
			checkWin(t, day)
		}
	}
	if len(verified) != daily.Period {
		t.Errorf("five years have %d of the %d runs", len(verified), daily.Period)
	}
}

func checkWin(t *testing.T, day daily.Date) {
	win, err := daily.ScriptedWin(day)
	if err != nil || win.Outcome.Kind != replay.Goal {
		t.Fatalf("%v is not won (%v); at the top of the repository, run:\ngo run ./game/internal/search/proofs/prove daily", daily.On(day), err)
	}
	if win.Seed == 1 { // Only the setup can fail to read back, and that is the same under each seed.
		file, _ := world.Game().Encode(win)
		win, err = world.Decode(bytes.NewReader(file))
	}
	if err != nil {
		t.Fatal(err)
	}
	if result, err := world.Game().Verify(win); err != nil || !result.Exact() || result.Edited {
		t.Errorf("the win of %v is not exact: %+v, %v", daily.On(day), result, err)
	}
}

func TestTheNextRunComesWhenTheDateChanges(t *testing.T) {
	london, santiago := zone(t, "Europe/London"), zone(t, "America/Santiago")
	for now, want := range map[time.Time]time.Duration{
		time.Date(2027, 1, 4, 23, 59, 59, 0, london):   time.Minute,
		time.Date(2027, 3, 28, 0, 0, 0, 0, london):     23 * time.Hour,
		time.Date(2027, 10, 31, 0, 0, 0, 0, london):    25 * time.Hour,
		time.Date(2024, 9, 7, 22, 0, 0, 0, santiago):   2 * time.Hour, // The clocks go from 23:59 to 01:00.
		time.Date(2024, 4, 6, 22, 0, 0, 0, santiago):   3 * time.Hour, // They go from 23:59 to 23:00.
		time.Date(1969, 12, 31, 18, 0, 0, 0, time.UTC): 6 * time.Hour,
	} {
		if got := daily.UntilTomorrow(now); got != want {
			t.Errorf("at %v it is %v away, want %v", now, got, want)
		}
	}
}

func TestWhatIsNoDateIsRefused(t *testing.T) {
	for _, text := range []string{"", "today", "2027-02-29", "2027-13-01", "2027-1-4", "27-01-04", "-001-01-01", "10000-01-01", "2027-01-04T00:00", " 2027-01-04"} {
		if d, err := daily.ParseDate(text); err == nil {
			t.Errorf("%q is read as %s", text, d)
		}
	}
}

func FuzzAnyClockGivesADateThatReadsBackAndHasARun(f *testing.F) {
	for _, seconds := range []int64{0, -1, 1 << 31, 1 << 40, -1 << 40, 1<<63 - 1, -1 << 63} {
		f.Add(seconds, "2028-02-29")
	}
	f.Fuzz(func(t *testing.T, seconds int64, text string) {
		d := daily.DateOf(time.Unix(seconds, 0))
		if back := date(t, d.String()); back != d || !d.IsValid() || daily.On(d).Script() == nil {
			t.Errorf("%d seconds is %s, which reads back as %s", seconds, d, back)
		}
		if d, err := daily.ParseDate(text); err == nil && d.String() != text {
			t.Errorf("%q is read as %s", text, d)
		}
	})
}
