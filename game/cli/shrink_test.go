package cli_test

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strings"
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

// Rules 2 places an echo's kill at its mirror, which here is 40 cells from where the player was caught.
func TestTheCommandsTakeAnOldDeathByAnEchoToBeWhereThePlayerWasCaught(t *testing.T) {
	const caught = "160,26"
	file := string(ok(os.ReadFile("testdata/echo-place.json")))
	if _, table, _ := oncemore(file, "triage", "-", "-o", "-"); !strings.Contains(table, "cell "+caught) {
		t.Error(table)
	}
	r := ok(world.Decode(strings.NewReader(file)))
	workIn(t, files{"level.json": string(r.Setup.Level.File(""))})
	if out, _, status := oncemore(file, "verify", "--latest", "--level", "level.json", "-"); status != 0 {
		t.Error(out)
	}

	// A shorter way to the same kind of death, so that the search is quick.
	setup := worldtest.Setup(t, strings.Repeat(strings.Repeat(".", 40)+" ", 3)+".P"+strings.Repeat(".", 37)+"G "+strings.Repeat("#", 40),
		`{"kind":"checkpoint","x":3,"y":3}`, `{"kind":"echo","x":6,"y":3,"delay":30,"chases":true}`)
	far := worldtest.RecordUnder(t, setup, 1, 2, worldtest.Frames(t, "20, 70 x=1, 9 x=1 jump, 61 x=1, 99"))
	for _, flags := range [][]string{nil, {"--from-flag"}} {
		out, words, _ := oncemore(string(ok(world.Game().Encode(far))), append([]string{"shrink", "-", "-o", "-"}, flags...)...)
		small := ok(world.Decode(strings.NewReader(out)))
		end := ok(world.Game().Open(small, nil)).End()
		if small.Outcome.Place != "6,3" || end.PlaceOfDeath().String() != "28,3" || len(input.Lines(small.Frames)) > 2 || (small.Setup.Start == nil) != (flags == nil) {
			t.Errorf("%q: %s: the player is caught in %v", flags, words, end.Cell())
		}
	}
}

func TestShrinkDropsASelfThatOnlySetTheScenerysTime(t *testing.T) {
	const rows = "G........... ............ ............ ^P.......... ############"
	setup := worldtest.WithSelves(t, worldtest.Setup(t, rows, `{"kind":"saw","x":6,"y":0,"speed":240,"wait":90,"path":[[6,3]]}`), 1, "30 x=-1")
	r := worldtest.Record(t, setup, 1, worldtest.Frames(t, "26 x=1, 54"))
	if alone := worldtest.Record(t, setup.Before(0), 1, r.Frames); r.Outcome.Cause != "saw" || alone.Outcome.Cause != "" {
		t.Fatalf("with the self: %+v; alone: %+v", r.Outcome, alone.Outcome)
	}
	if _, words, _ := oncemore(string(ok(world.Game().Encode(r))), "shrink", "-", "-o", "-"); !strings.Contains(words, "death (saw) at cell 6,0; it needs no earlier self") {
		t.Error(words)
	}
}
