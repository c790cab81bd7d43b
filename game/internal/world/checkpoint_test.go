package world_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

// retryAfter returns where a retry begins after a script.
func retryAfter(t *testing.T, setup world.Setup, script string) *world.Start {
	w, retry := worldtest.Start(t, setup, 1), setup.Start
	for _, f := range worldtest.Frames(t, "%s", script) {
		w.Step(f)
		retry = w.RetryFrom(retry)
	}
	return retry
}

func TestARetryBeginsAtTheLastFlagRaisedWithTheCogsThatWereBroughtToAFlag(t *testing.T) {
	setup := worldtest.Setup(t, hall,
		`{"kind":"checkpoint","x":10,"y":8}`, `{"kind":"checkpoint","x":14,"y":8}`, `{"kind":"cog","x":18,"y":8}`)
	for script, want := range map[string]string{
		"5 x=1":                    "<nil>",
		"20 x=1":                   "&{10,8 [10,8]}",
		"30 x=1 jump":              "&{10,8 [10,8]}",
		"45 x=1, 60 x=-1":          "&{14,8 [10,8 14,8]}", // Going back past the first changes nothing.
		"80 x=1":                   "&{14,8 [10,8 14,8]}",
		"80 x=1, 25 x=-1":          "&{14,8 [18,8 10,8 14,8]}",
		"16 jump, 9 x=1 y=-1 dash": "&{10,8 [10,8]}",
	} {
		if got := fmt.Sprint(retryAfter(t, setup, script)); got != want {
			t.Errorf("%s: got %s, want %s", script, got, want)
		}
	}

	setup.Start = retryAfter(t, setup, "80 x=1, 25 x=-1")
	r := play(t, setup, "40 x=-1")
	if taken, _ := r.Cogs(); taken != 1 || r.start.X != 14*8 || !r.start.Grounded || r.did(world.Flagged) {
		t.Errorf("it begins at %v with %d cogs, and raises flags at %v", r.start.Box(), taken, r.events[world.Flagged])
	}
	if result := verifySaved(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, "40 x=-1"))); !result.Exact() || result.Edited {
		t.Errorf("its replay gives %+v", result)
	}
}

func TestACheckpointIsNotReachedThroughAFloor(t *testing.T) {
	for _, floor := range []string{"######", "======"} {
		setup := worldtest.Setup(t, "G..... P..... "+floor+" ...... ...... ######", `{"kind":"checkpoint","x":3,"y":4}`)
		if got := retryAfter(t, setup, "60 x=1"); got != nil {
			t.Errorf("over %s: %v", floor, got)
		}
	}
}

func TestAStartOrACheckpointThatCannotBeIsRefused(t *testing.T) {
	startAt := func(x, y int32) world.Setup {
		setup := worldtest.Setup(t, hall)
		setup.Start = &world.Start{Cell: level.Cell{X: x, Y: y}}
		return setup
	}
	flagAt := func(y int32) world.Setup {
		setup := worldtest.Setup(t, hall)
		setup.Level.Entities = []level.Entity{{Kind: level.Checkpoint, X: 3, Y: y}}
		return setup
	}
	for want, c := range map[string]struct {
		setup world.Setup
		rules int
	}{
		"start.cell: cell -1,3 is outside the level":        {startAt(-1, 3), 2},
		"start.cell: the player cannot start at 3,9":        {startAt(3, 9), 2},
		"start: under rules 1 every attempt begins at":      {startAt(3, 8), 1},
		"level.entities[0]: the player cannot start at 3,0": {flagAt(0), 2},
		"level.entities[0]: a checkpoint needs rules 2":     {flagAt(8), 1},
	} {
		if _, err := world.New(c.setup, 1, c.rules); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
