package replay_test

import (
	"math/rand/v2"
	"testing"

	"example.com/oncemore/replay"
)

func TestOnlyAnUneditedReplayThatDivergesIsSimulatedAgain(t *testing.T) {
	const ticks = 5000
	r := ok(toys.Run(toySetup{Cliff: -1}, 7, script(t, "4999, 1 walk=1")))
	edited := *r
	edited.Frames = script(t, "4999, 1 walk=1 hop")
	for _, c := range []struct {
		name   string
		stride int32
		r      *toyReplay
		runs   int
	}{{"exact", 1, r, 1}, {"edited", 1, &edited, 1}, {"diverged", 2, r, 2}} {
		steps := 0
		result := ok(newToyGame(toyBuild{stride: c.stride, steps: &steps}).Open(c.r, nil)).Result
		if steps/ticks != c.runs || result.Evidence != (replay.Evidence{}) {
			t.Errorf("%s: %d steps, want about %d, and the evidence is %+v", c.name, steps, c.runs*ticks, result.Evidence)
		}
	}
}

func TestOneTossOfAGlobalCoinIsEnoughToShowThatAGameDoesNotRepeatItself(t *testing.T) {
	coin, game := rand.New(rand.NewPCG(1, 2)), *toys
	game.Start = func(setup toySetup, _ uint64, rules int) (*builtToy, error) {
		return toys.Start(setup, coin.Uint64N(2), rules)
	}
	diverged := 0
	for range 200 {
		result := ok(game.Verify(ok(game.Run(toySetup{Cliff: 9}, 7, script(t, "9 walk=1")))))
		if !result.Exact() {
			diverged++
		}
		if result.Exact() == result.Evidence.Unrepeatable {
			t.Fatalf("got %+v", result)
		}
	}
	if diverged < 50 {
		t.Errorf("only %d of 200 diverged", diverged)
	}
}

func TestOtherRulesOrAnotherTickRateShowAnotherBuild(t *testing.T) {
	changed := newToyGame(toyBuild{stride: 3})
	if e := ok(changed.Verify(fallAt(t, 18))).Evidence; e.OtherBuild {
		t.Error("a game that states no rate may still run at that of the file")
	}
	changed.TPS = 60
	if e := ok(changed.Verify(fallAt(t, 18))).Evidence; e != (replay.Evidence{OtherBuild: true}) {
		t.Errorf("another rate gives %+v", e)
	}
	changed.Rules++
	if e := ok(changed.Verify(fallAt(t, 60))).Evidence; e != (replay.Evidence{OtherBuild: true}) {
		t.Errorf("other rules give %+v", e)
	}
}
