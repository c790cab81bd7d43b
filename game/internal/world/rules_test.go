package world_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

// The files under replays/regressions/rules-N pin the behaviour and the hashes of
// each version. This pins the names.
func TestTheFieldsOfEachVersionOfTheRules(t *testing.T) {
	const player = "player.x player.y player.rem_x player.rem_y player.speed_x player.speed_y player.facing " +
		"player.grounded player.sliding player.can_dash player.coyote player.jump_buffer player.dash_buffer " +
		"player.jump_hold player.wall_jump player.dash player.slide_ticks player.jump_held player.dash_held player.fate "
	const riding = player + "player.platform player.ride_x player.ride_y player.ride_ticks player.drift_x player.thrown random.hi random.lo"
	versions := []struct{ always, kinds string }{
		{player + "random.hi random.lo", " platform crumble spring refill cog saw beetle turret rock"},
		{riding, " platform crumble spring refill cog checkpoint saw beetle turret rock"},
		{riding, " platform crumble spring refill cog checkpoint saw beetle turret rock"},
	}
	if len(versions) != world.Rules {
		t.Fatalf("add the fields of rules %d here", world.Rules)
	}
	for i, v := range versions {
		for want, setup := range map[string]world.Setup{v.always: worldtest.Setup(t, hall), v.always + v.kinds: everything(t).Under(i + 1)} {
			if got := fieldNames(worldtest.StartUnder(t, setup, 1, i+1)); got != want {
				t.Errorf("rules %d: got %s, want %s", i+1, got, want)
			}
		}
	}
	crowd, want := crowdOfThree(t), riding
	for n := range len(crowd.Earlier) + 1 {
		if got := fieldNames(worldtest.StartUnder(t, crowd.Before(n), 1, 3)); got != want {
			t.Errorf("with %d earlier selves: got %s, want %s", n, got, want)
		}
		want += fmt.Sprintf(" self%d.x self%[1]d.y self%[1]d.phase", n+1)
	}
}

func fieldNames(w *world.World) string {
	var names []string
	for _, f := range replay.Fields(w) {
		names = append(names, f.Name)
	}
	return strings.Join(names, " ")
}
