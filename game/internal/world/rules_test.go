package world_test

import (
	"strings"
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

// The files under replays/regressions/rules-1 pin the behaviour and the hashes
// of rules 1. These tests pin the names, and show that the files cover enough.

func TestTheFieldsOfRules1(t *testing.T) {
	const always = "player.x player.y player.rem_x player.rem_y player.speed_x player.speed_y player.facing " +
		"player.grounded player.sliding player.can_dash player.coyote player.jump_buffer player.dash_buffer " +
		"player.jump_hold player.wall_jump player.dash player.slide_ticks player.jump_held player.dash_held " +
		"player.fate random.hi random.lo"
	for want, setup := range map[string]world.Setup{
		always: worldtest.Setup(t, hall),
		always + " platform crumble spring refill cog saw beetle turret rock": everything(t),
	} {
		var names []string
		for _, f := range replay.Fields(worldtest.StartUnder(t, setup, 1, 1)) {
			names = append(names, f.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
