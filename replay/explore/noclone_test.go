package explore_test

import (
	"slices"
	"testing"

	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

func TestASearchFindsTheGoalWhetherOrNotTheWorldCanBeCopied(t *testing.T) {
	type courier = *reportstest.Courier
	game := reportstest.CourierGame(func(courier) {})
	for _, when := range reportstest.Copyables {
		start := func() courier {
			c, _ := game.Start(when, 1, 1)
			return c
		}
		o := explore.Options[courier, int]{Actions: game.Actions, Cell: func(c courier) int { return c.X / 10 }, Trips: 2}
		if when == reportstest.Never {
			o.Start = start
		}
		search, won := explore.New(o), false
		search.Add(start())
		for find := range search.Run(200_000) {
			straight := start()
			for _, f := range find.Way.Frames() {
				straight.Step(f)
			}
			if !slices.Equal(replay.Fields(straight), replay.Fields(find.World)) {
				t.Fatalf("%s: the way to %+v leads to %+v", when, find.World, straight)
			}
			won = find.World.Ending().Kind == replay.Goal
			if won {
				break
			}
		}
		if !won {
			t.Errorf("%s: there is no win in %d steps", when, search.Steps())
		}
	}
}
