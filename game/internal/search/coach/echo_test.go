package coach_test

import (
	"strings"
	"testing"

	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/world/worldtest"
)

func TestTheCoachNamesTheEchosPartInADeath(t *testing.T) {
	const (
		passage = `
			..................................................
			..................................................
			..................................................
			#############################.....................
			.................................................G
			.P...............................................G
			`
		chaser = `{"kind": "echo", "x": 3, "y": 5, "delay": 60, "chases": true}`
	)
	floor, chasm := passage+strings.Repeat("#", 50), passage+strings.Repeat("#", 10)+strings.Repeat(".", 19)+strings.Repeat("#", 21)
	bridge := []string{
		`{"kind": "echo", "x": 3, "y": 5}`, `{"kind": "plate", "x": 8, "y": 5}`,
		`{"kind": "gate", "x": 10, "y": 6, "width": 19, "height": 1, "bridge": true}`,
	}
	for _, c := range []struct {
		rows               string
		entities           []string
		script, miss, hint string
	}{
		{floor, []string{chaser}, "60 x=1, 100", "You stood still, and your echo caught up", "Keep holding right"},
		{floor, []string{chaser}, "100 x=1, 100 x=-1", "You crossed your own path", "Don't turn back: keep holding right"},
		{chasm, bridge, "38 x=1, 50, 200 x=1", "The bridge went as its plate came up", "Stand on the plate for longer"},
	} {
		report := explain(t, worldtest.Record(t, worldtest.Setup(t, c.rows, c.entities...), 1, worldtest.Frames(t, "%s", c.script)))
		if len(report.Misses) == 0 || report.Misses[0].Hint != c.miss || report.Fix == nil || report.Fix.Advice.Hint != c.hint {
			t.Errorf("%s: the misses are %q, and the fix %+v", c.script, report.Misses, report.Fix)
		}
	}
}

func TestTheCoachNamesAGateOrABridgeThatWasNotWorked(t *testing.T) {
	const chaser, plate = `{"kind": "echo", "x": 3, "y": 1, "delay": 60, "chases": true}`, `{"kind": "plate", "x": 0, "y": 1}`
	for want, gate := range map[string]string{
		"The gate needs all its plates down at once": `{"kind": "gate", "x": 10, "y": 0, "height": 2}`,
		"A bridge needs all its plates down at once": `{"kind": "gate", "x": 12, "y": 2, "width": 6, "height": 1, "bridge": true}`,
	} {
		setup := worldtest.Setup(t, ".................... ..P................G ############......##", chaser, plate, gate)
		if misses := explain(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, "300 x=1"))).Misses; len(misses) == 0 || misses[0].Hint != want {
			t.Errorf("the misses are %q, want %q", misses, want)
		}
	}
}

func TestTheWayOnMayLeadAwayFromTheGoalToAPlate(t *testing.T) {
	setup := worldtest.Setup(t, `
		...#..............................
		...#..............................
		...#..............................
		G.................................
		G......P..........................
		################^^^^##############`,
		`{"kind": "gate", "x": 3, "y": 3, "height": 2, "wait": 600}`, `{"kind": "plate", "x": 32, "y": 4}`)
	fix := explain(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, "200 x=1"))).Fix
	if fix == nil || fix.Reach != coach.Past || fix.End.X < 20 {
		t.Error("no fix ends beyond the spikes")
	}
}

func TestAWaitForASawIsNotPutDownToAPlate(t *testing.T) {
	setup := worldtest.Setup(t, strings.Repeat(strings.Repeat("#", 40)+" ", 3)+strings.Repeat(".", 40)+" .P"+strings.Repeat(".", 37)+"G "+strings.Repeat("#", 40),
		`{"kind": "saw", "x": 10, "y": 4, "path": [[10, 0]], "speed": 120, "offset": 48}`,
		`{"kind": "plate", "x": 12, "y": 4}`, `{"kind": "gate", "x": 16, "y": 3, "height": 2, "wait": 200}`)
	if advice := explain(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, "300 x=1"))).Fix.Advice; advice.Hint != "Wait for the saw to pass" {
		t.Errorf("the advice is %q", advice)
	}
}
