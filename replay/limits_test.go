package replay_test

import (
	"bytes"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// counter is a world with a non-zero field for each name.
type counter struct {
	names []string
	ticks int32
}

func (w *counter) Step(f input.Frame) {
	w.ticks++
	if f.Held(0) {
		w.ticks++
	}
}

func (w *counter) Clone() *counter { return new(*w) }

func (w *counter) Ending() replay.Ending { return replay.Ending{} }

func (w *counter) State(s *replay.State) {
	for _, name := range w.names {
		s.Int(name, -1_000_000_000-w.ticks)
	}
}

// counterGame has so many fields, each named by its number and then suffix.
func counterGame(fields int, suffix string) *replay.Game[int, *counter] {
	var names []string
	for i := range fields {
		names = append(names, fmt.Sprint(i, suffix))
	}
	return &replay.Game[int, *counter]{Name: "counter", Rules: 1, Actions: toyActions,
		Start: func(int, uint64, int) (*counter, error) { return &counter{names: names}, nil }}
}

func mustSaveAndVerify(t *testing.T, game *replay.Game[int, *counter], r *replay.Replay[int]) {
	t.Helper()
	data, err := game.Encode(r)
	if err != nil {
		t.Fatal(err)
	}
	saved, err := game.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if got := describe(ok(game.Verify(saved))); got != "exact, edited false" || len(saved.Frames) != len(r.Frames) {
		t.Errorf("%s, with %d of %d frames", got, len(saved.Frames), len(r.Frames))
	}
}

func TestAnAttemptWithAnyAmountOfStateIsSavedAndRead(t *testing.T) {
	for name, c := range map[string]struct {
		game  *replay.Game[int, *counter]
		ticks int
	}{
		"1,000 fields for 40 minutes": {counterGame(1000, ""), 40 * 3600},
		"just within the limit":       {counterGame(132, ""), replay.MaxTicks},
		"long names":                  {counterGame(10, strings.Repeat("n", 1000)), replay.MaxTicks - 1},
		"names that are escaped":      {counterGame(10, strings.Repeat("\x01", 1000)), 100_000},
		"a state that no file holds":  {counterGame(400_000, ""), 1},
	} {
		t.Run(name, func(t *testing.T) { mustSaveAndVerify(t, c.game, ok(c.game.Run(0, 1, make([]input.Frame, c.ticks)))) })
	}
}

func TestThinnedStatesStillNameTheTickAndTheFields(t *testing.T) {
	game := counterGame(10, strings.Repeat("n", 10_000))
	r := ok(game.Run(0, 1, make([]input.Frame, 60_000)))
	r.Frames[99] = input.Frame{}.WithButton(0, true)
	if d := ok(game.Verify(r)).Divergence; d == nil || d.Tick != 100 || len(d.Fields) != 10 || d.Fields[0].Tick != 600 {
		t.Errorf("got %.200v, want tick 100 and ten fields of tick 600", fmt.Sprint(d))
	}
}

func TestFourHoursOfLongInputLinesAreSavedAndRead(t *testing.T) {
	game := counterGame(1, "")
	game.Actions = input.Actions{Axes: []string{"left_stick_x", "left_stick_y", "right_stick_x", "right_stick_y"}}
	pair := ok(game.Actions.ParseScript(`
		1 left_stick_x=-0.55 left_stick_y=-0.55 right_stick_x=-0.55 right_stick_y=-0.55
		1 left_stick_x=-0.56 left_stick_y=-0.55 right_stick_x=-0.55 right_stick_y=-0.55`, 2))
	mustSaveAndVerify(t, game, ok(game.Run(0, 1, slices.Repeat(pair, replay.MaxTicks/2))))
}

func TestALongLogStopsGrowingByAStateAnEntryAndRecovers(t *testing.T) {
	game := counterGame(10, strings.Repeat("n", 100))
	rec := ok(game.Record(input.NewManager(&fixedSource{}, toyActions), 0, 1))
	var log bytes.Buffer
	for !rec.Done() {
		rec.Step()
		if rec.Ticks()%10 == 0 {
			log.Write(ok(rec.Log()))
		}
	}
	if log.Len() > 64<<20 {
		t.Errorf("the log has %d MiB", log.Len()>>20)
	}
	cut := ok(game.Recover(bytes.NewReader(log.Bytes()[:log.Len()-10])))
	if got := describe(ok(game.Verify(cut))); got != "exact, edited false" || len(cut.Frames) != replay.MaxTicks-10 {
		t.Errorf("cut short it is %s, with %d frames", got, len(cut.Frames))
	}
	if !reflect.DeepEqual(ok(game.Recover(&log)), rec.Replay()) {
		t.Error("the whole log is not the attempt")
	}
}

func TestALogPastTheLimitOfAFileRecoversAsItWasRecorded(t *testing.T) {
	game := counterGame(10, strings.Repeat("n", 50_000))
	rec := ok(game.Record(input.NewManager(&fixedSource{}, toyActions), 0, 1))
	var log bytes.Buffer
	for log.Len() <= 64<<20 || rec.Ticks()%19200 != 0 { // It ends on a state that thinning keeps.
		rec.Step()
		if rec.Ticks()%10 == 0 {
			log.Write(ok(rec.Log()))
		}
	}
	r := ok(game.Recover(&log))
	if !reflect.DeepEqual(r, rec.Replay()) {
		t.Errorf("it recovers %d of %d ticks, or other states", len(r.Frames), rec.Ticks())
	}
	mustSaveAndVerify(t, game, r)
}

func TestADamagedLogNamesItsLine(t *testing.T) {
	log := string(ok(live(toys, toySetup{Cliff: -1}, script(t, "300 walk=1"), nil).Log()))
	_, entry, _ := strings.Cut(log, "\n")
	for want, from := range map[string]io.Reader{
		"the file is empty":                         strings.NewReader(""),
		"a line is larger than the limit of 64 MiB": io.MultiReader(strings.NewReader(log), endless{}),
		`line 2: inputs[0]: unknown action "wlak"`:  strings.NewReader(edit(t, log, "walk", "wlak")),
		"line 3: the attempt runs past the limit":   strings.NewReader(log + edit(t, entry, "300 walk", "864000 walk")),
	} {
		if _, err := toys.Recover(from); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
