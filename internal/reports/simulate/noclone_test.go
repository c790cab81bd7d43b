package simulate_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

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

func TestAHangInAFarSeekIsAnError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stuck, release := false, make(chan struct{})
		defer close(release)
		game := reportstest.CourierGame(func(*reportstest.Courier) {
			if stuck {
				<-release
			}
		})
		p, err := game.Play(nil, simulate.Unchecked(game, reportstest.Never, 1, reportstest.Orders(1, 400)))
		if err != nil {
			t.Fatal(err)
		}
		stuck = true
		if err := simulate.Seek(t.Context(), p, func() int { return 300 }); !strings.Contains(fmt.Sprint(err), "the game hangs in ") {
			t.Errorf("got %v", err)
		}
	})
}
