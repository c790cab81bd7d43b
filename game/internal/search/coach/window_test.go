package coach_test

import (
	"testing"

	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/world/worldtest"
)

// Only a dash on one exact tick gets on from the last moment of this run.
func TestAnEarlierWiderChangeIsPreferredToALastMomentRescue(t *testing.T) {
	const script = "20, 47 x=1, 15 x=1 jump, 6 x=1 dash, 4 x=1, 10 x=1 y=-1 dash, 13 x=1, 23 x=-1 jump, 6 x=-1 dash, 11 x=-1"
	r := worldtest.Record(t, worldtest.Demo(t, "19-needles-eye").Setup, 1, worldtest.Frames(t, script))
	fix := explain(t, r).Fix
	if fix.Window < coach.WideWindow || fix.Reach != coach.Past || r.Outcome.Tick-fix.Tick < 20 {
		t.Errorf("%q at tick %d of %d has a window of %d, and %s", fix.Advice.Exact, fix.Tick, r.Outcome.Tick, fix.Window, fix.Reach.Words())
	}
}

func TestARunUpIsCalledAStepBackAndNotARunTheOtherWay(t *testing.T) {
	setup := worldtest.Setup(t, "#################### .................... .................... .P......^^^^^^^^^..G ####################")
	if fix := explain(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, "99 x=1"))).Fix; fix.Advice.Hint != "Step left for a moment" || fix.IsTight() {
		t.Errorf("got %q, then %q, with a window of %d", fix.Advice.Hint, fix.Then, fix.Window)
	}
}
