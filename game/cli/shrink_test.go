package cli_test

import (
	"bytes"
	"io"
	"slices"
	"testing"

	"example.com/oncemore/game/cli"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/replay/replaytest"
)

func TestShrinkReduces150LinesOfNoiseBeforeARunIntoSpikesToThree(t *testing.T) {
	// The second room has a low wall, which needs a jump.
	for _, floor := range []string{"....P...........................^^^^^^^^", "....P.............##............^^^^^^^^"} {
		air := "........................................ "
		setup := worldtest.Setup(t, "G"+air[1:]+air+air+air+air+air+air+air+air+air+air+air+air+air+floor+" ########################################")
		found := 0
		for seed := uint64(0); found < 3; seed++ {
			noise := input.Frames(input.Lines(replaytest.RandomFrames(world.Actions(), seed, 2000))[:150])
			r := worldtest.Record(t, setup, 1, slices.Concat(noise, worldtest.Frames(t, "100 x=1, 12 x=1 jump, 300 x=1")))
			if r.Outcome.Cause != "spikes" || r.Outcome.Tick <= len(noise) {
				continue // The noise itself ended it.
			}
			found++
			data, err := world.Game().Encode(r)
			var out bytes.Buffer
			if err != nil || cli.Run([]string{"shrink", "-", "-o", "-"}, bytes.NewReader(data), &out, io.Discard) != 0 {
				t.Fatal("shrink failed", err)
			}
			small, err := world.Decode(&out)
			if err != nil {
				t.Fatal(err)
			}
			if lines := input.Lines(small.Frames); len(lines) > 3 || !small.Outcome.Same(r.Outcome) {
				t.Errorf("seed %d: %d lines ending %+v, want at most 3 ending %+v", seed, len(lines), small.Outcome, r.Outcome)
			}
		}
	}
}
