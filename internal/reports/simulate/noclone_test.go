package simulate_test

import (
	"testing"

	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

func TestADeathSoonAfterTheEndIsFoundWhetherOrNotTheWorldCanBeCopied(t *testing.T) {
	game := reportstest.CourierGame(func(*reportstest.Courier) {})
	for _, when := range reportstest.Copyables {
		stopped, err := game.Open(simulate.Unchecked(game, when, 1, reportstest.Orders(1, 400)[:402]), nil)
		if err != nil {
			t.Fatal(err)
		}
		if soon := simulate.Soon(t.Context(), game, stopped, simulate.Options{}); soon == nil || soon.Kind != replay.Death || soon.Tick != 405 {
			t.Errorf("%s: it gives %+v", when, soon)
		}
	}
}
