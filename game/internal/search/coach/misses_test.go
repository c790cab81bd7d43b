package coach_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/world/worldtest"
)

func missesOf(t *testing.T, rows, script string, entities ...string) (cause string, misses []coach.Words) {
	t.Helper()
	r := worldtest.Record(t, worldtest.Setup(t, rows, entities...), 1, worldtest.Frames(t, "%s", script))
	return r.Outcome.Cause, explain(t, r).Misses
}

func TestEachWayOfBeingCaughtByAnEchoHasItsOwnPlainWords(t *testing.T) {
	const chaser, plate = `{"kind": "echo", "x": 3, "y": 1, "delay": 60, "chases": true}`, `{"kind": "plate", "x": 0, "y": 1}`
	room := func(at20 string) string {
		return strings.Repeat(".", 20) + at20 + strings.Repeat(".", 19) + " ..P" + strings.Repeat(".", 17) + at20 + strings.Repeat(".", 18) + "G " + strings.Repeat("#", 40)
	}
	const crossed = "The run crossed its own path, and met the echo there"
	for _, c := range []struct {
		rows, script, want string
		entities           []string
	}{
		{room("."), "60 x=1, 100", "The echo caught up after 30 ticks or more in one spot", nil},
		{room("."), "100 x=1, 100 x=-1", crossed, nil},
		{room("."), "100 x=1, 40, 100 x=-1", crossed, nil},
		{room("."), "100 x=1, 22, 14 x=1, 100 x=-1", crossed, nil}, // It ends where it was half a second before, but never stood.
		{room("#"), "300 x=1", "The echo caught up at a wall", nil},
		{room("."), "300 x=1", "The echo caught up at a shut gate", []string{plate, `{"kind": "gate", "x": 20, "y": 0, "height": 2}`}},
	} {
		cause, misses := missesOf(t, c.rows, c.script, append(c.entities, chaser)...)
		if cause != "echo" || len(misses) == 0 || misses[0].Exact != c.want {
			t.Errorf("%s: the cause is %q, and the misses are %q", c.script, cause, misses)
		}
	}
}

func TestAMissingBridgeIsBlamedOnlyForTheFallThatKilled(t *testing.T) {
	const plate, bridge = `{"kind": "plate", "x": 0, "y": 1}`, `{"kind": "gate", "x": 6, "y": 2, "width": 6, "height": 1, "bridge": true}`
	const top = ".................... ..P................G ######......######## ######.............. ######.............. "
	for foot, blamed := range map[string]bool{"######^^^^^^^^^^^^^^": true, "######..........^^^^": false} {
		cause, misses := missesOf(t, top+foot+" "+strings.Repeat("#", 20), "300 x=1", plate, bridge)
		if cause != "spikes" || slices.ContainsFunc(misses, func(w coach.Words) bool { return strings.Contains(w.Hint, "bridge") }) != blamed {
			t.Errorf("over %s the cause is %q, and the misses are %q", foot, cause, misses)
		}
	}
}
