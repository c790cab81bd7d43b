package trace

import (
	"math"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

// bridged returns a win that steps on an earlier self, which has died in a pit of spikes.
func bridged(t *testing.T) *world.Replay {
	t.Helper()
	setup := worldtest.WithSelves(t, worldtest.Setup(t, `
		..............
		..............
		P............G
		######^^######
		##############`), 0, "200 x=1")
	return worldtest.Record(t, setup, 0, worldtest.Frames(t, "60 x=1, 10 x=1 jump, 100 x=1"))
}

func whole(t *testing.T, l level.Level, run *Run) *Trail {
	t.Helper()
	trail, err := NewTrail(l, run)
	if err != nil {
		t.Fatal(err)
	}
	trail.Extend(math.MaxInt)
	return trail
}

func TestARunIsPlayedWithAsManyOfItsSelvesAsTheLevelKeeps(t *testing.T) {
	win := bridged(t)
	l, run := win.Setup.Level, RunOf(win)
	if trail := whole(t, l, run); trail.Fate() != world.Won || trail.Time() != len(run.Earlier[0])+win.Outcome.Tick {
		t.Errorf("the trail ends %v in %d ticks, want a win in %d", trail.Fate(), trail.Time(), world.Time(win))
	}
	if again, err := run.Record(t.Context(), l, replay.MaxTicks); err != nil || world.Time(again) != world.Time(win) {
		t.Errorf("recorded again, it takes another time, or fails: %v", err)
	}
	l.Selves = 0
	if trail := whole(t, l, run); trail.Fate() != world.Spiked || trail.Time() != trail.Len() {
		t.Errorf("with no selves the trail ends %v, and its time is %d after %d ticks", trail.Fate(), trail.Time(), trail.Len())
	}
}
