package world_test

import (
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

func TestABodyOnSpikesIsAPlaceToStand(t *testing.T) {
	setup := worldtest.WithSelves(t, worldtest.Setup(t, `
		....................
		....................
		....................
		....................
		....................
		.P...^^^^^^^^^^...G.
		####################`), 1, "10 x=1, 60 x=1 jump")
	const twoJumps = "10 x=1, 30 x=1 jump, 4 x=1, 4, 40 x=1 jump, 60 x=1"
	if got := worldtest.Record(t, setup, 1, worldtest.Frames(t, twoJumps)).Outcome; got.Kind != replay.Goal {
		t.Errorf("beside the earlier self: %+v", got)
	}
	if got := worldtest.Record(t, setup.Before(0), 1, worldtest.Frames(t, twoJumps)).Outcome; got.Cause != world.Spiked.Cause() {
		t.Errorf("alone: %+v", got)
	}
}

// crowdOfThree has three earlier selves, who lie side by side on a long bed of spikes.
func crowdOfThree(t testing.TB) world.Setup {
	return worldtest.WithSelves(t, worldtest.Setup(t, `
		....................
		....................
		....................
		....................
		....................
		.P...^^^^^^^^^^...G.
		####################`), 1, "10 x=1, 60 x=1 jump", "60 x=1", "10 x=1, 8 x=1 jump, 60 x=1")
}
