package replay_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

func describe(result replay.Result) string {
	if result.Divergence == nil {
		return fmt.Sprintf("exact, edited %v", result.Edited)
	}
	return fmt.Sprintf("%v, edited %v", *result.Divergence, result.Edited)
}

func TestVerifyNamesTheTickTheFieldsAndTheSideThatChanged(t *testing.T) {
	file := fileOf(ok(toys.Run(toySetup{Cliff: 500}, 7, script(t, "10,600 walk=1"))))
	change := func(from, to string) *toyReplay { return ok(decode(edit(t, file, from, to))) }
	for _, c := range []struct {
		name string
		game *toyGame
		r    *toyReplay
		want string
	}{
		{"untouched", toys, ok(decode(file)), "exact, edited false"},
		{"another build", newToyGame(toyBuild{stride: 2}), ok(decode(file)), "{11 [{fell 300 0 1} {x 300 290 500}]}, edited false"},
		{"an input", toys, change(`"10"`, `"4", "1 hop", "5"`), "{5 [{hops 300 0 1}]}, edited true"},
		{"an input undone before the next state", toys, change(`"10"`, `"4", "3 walk=1", "3 walk=-1"`), "{5 []}, edited true"},
		{"an input with no effect", toys, change(`"10"`, `"10 walk=0.5"`), "exact, edited true"},
		{"inputs cut short", toys, change(`"500 walk=1"`, `"400 walk=1"`), "{411 [{fell 510 1 0} {x 510 500 400}]}, edited true"},
		{"inputs past the ending", toys, change(`"500 walk=1"`, `"900 walk=1"`), "exact, edited true"},
		{"the seed", toys, change(`"seed": "7"`, `"seed": "8"`), "{0 [{seed 300 0000000000000007 0000000000000008}]}, edited true"},
		{"a stored value", toys, change(`"x":290`, `"x":291`), "{300 [{x 300 291 290}]}, edited true"},
		{"a stored value of no known type", toys, change(`"x":290`, `"x":2.5`), "{300 [{x 300 2.5 290}]}, edited true"},
		{"the cause", toys, change(`"cause": "cliff"`, `"cause": "lava"`), "{510 [{outcome.cause 510 lava cliff}]}, edited true"},
		{"brief", toys, ok(decode(fileOf(toys.Brief(ok(decode(file)))))), "exact, edited false"},
		{"brief and edited", toys, toys.Brief(change(`"10"`, `"10 hop"`)), "{510 []}, edited true"},
	} {
		if got := describe(ok(c.game.Verify(c.r))); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAnOldReplayPlaysByItsOwnRules(t *testing.T) {
	old := newToyGame(toyBuild{stride: 1})
	old.Rules = 1
	r := ok(decode(fileOf(ok(old.Run(toySetup{Cliff: 20}, 7, script(t, "30 walk=1"))))))
	rec := ok(toys.TakeOver(input.NewManager(&fixedSource{}, toyActions), ok(toys.Open(r, nil)), 4))
	if result := ok(toys.Verify(r)); result.Divergence != nil || result.Outcome.Tick != 10 || rec.Replay().Build.Rules != 1 {
		t.Errorf("got %+v, and rules %d after taking over", result, rec.Replay().Build.Rules)
	}
}

func TestAPanicInTheStepIsRecordedAndReproduced(t *testing.T) {
	var crash *toyReplay
	var rec *replay.Recorder[toySetup, *builtToy]
	func() {
		defer func() { crash = rec.Crashed(recover(), replay.InUpdate) }()
		live(toys, toySetup{Cliff: 9, Trap: 4}, script(t, "2,9 walk=1"), func(r *replay.Recorder[toySetup, *builtToy]) { rec = r })
	}()
	r := ok(decode(fileOf(crash)))
	o := r.Outcome
	if o.Kind != replay.Crash || o.In != replay.InStep || o.Tick != 6 || len(r.Frames) != 6 {
		t.Errorf("the outcome is %+v with %d frames, want a crash in the step of tick 6", o, len(r.Frames))
	}
	if o.Message != "open trap.dat: trapped" || !strings.Contains(o.Stack[0], "(*builtToy).Step (toy_test.go:") {
		t.Errorf("the message is %q and the stack %q", o.Message, o.Stack)
	}
	if result := ok(toys.Verify(r)); result.Divergence != nil || !result.Outcome.Same(o) {
		t.Errorf("on the same build: %+v", result)
	}
	if result := ok(newToyGame(toyBuild{stride: 1, trapless: true}).Verify(r)); result.Divergence != nil || result.Outcome.Kind != replay.Stopped {
		t.Errorf("on a fixed build: %+v", result)
	}
	if p := ok(toys.Play(input.NewManager(nil, toyActions), r)); p.Len() != 5 {
		t.Errorf("the playback runs to tick %d, want it to stop before the panic", p.Len())
	}
}

func TestANewPanicInAGoodReplayIsADivergence(t *testing.T) {
	r := ok(newToyGame(toyBuild{stride: 1, trapless: true}).Run(toySetup{Cliff: 9, Trap: 4}, 7, script(t, "9 walk=1")))
	if result := ok(toys.Verify(r)); result.Divergence == nil || result.Divergence.Tick != 4 || result.Outcome.Kind != replay.Crash {
		t.Errorf("got %+v", result)
	}
}

func TestACrashMessageKeepsNoFolders(t *testing.T) {
	rec := live(toys, toySetup{Cliff: 9}, nil, nil)
	for message, want := range map[string]string{
		`open C:\Users\Ann Lee\game\a.json: denied`: "open a.json: denied",
		`read "/Users/ann/x/y.png" and /root/z`:     `read "y.png" and z`,
		`stat /home/ann: denied`:                    "stat ~: denied",
		`index 3/4 of a/b/c`:                        "index 3/4 of a/b/c",
	} {
		if got := rec.Crashed(message, replay.InDraw).Outcome; got.Message != want || got.In != replay.InDraw {
			t.Errorf("%s became %q in the %s", message, got.Message, got.In)
		}
	}
}

func TestASeekCostsAtMostOneKeyframeInterval(t *testing.T) {
	steps := 0
	game := newToyGame(toyBuild{stride: 1, steps: &steps})
	p := ok(game.Play(input.NewManager(nil, toyActions), ok(game.Run(toySetup{Cliff: -1}, 7, script(t, "5000 walk=1")))))
	for _, c := range [][2]int{{4999, 4999}, {127, 127}, {128, 128}, {129, 129}, {128, 128}, {-5, 0}, {9999, 5000}, {2000, 2000}} {
		steps = 0
		p.Seek(c[0])
		if p.Tick() != c[1] || int(p.World().x) != c[1] || steps >= 128 {
			t.Errorf("seeking %d reached tick %d with x %d, in %d steps", c[0], p.Tick(), p.World().x, steps)
		}
	}
}

func TestAReplayOfAnAttemptInPlayIsNotChangedByWhatFollows(t *testing.T) {
	var taken []*toyReplay
	live(toys, toySetup{Cliff: -1}, script(t, "400 walk=1,300 hop"), func(rec *replay.Recorder[toySetup, *builtToy]) {
		if rec.Ticks()%50 == 0 {
			taken = append(taken, rec.Replay())
		}
	})
	for i, r := range taken {
		if result := ok(toys.Verify(r)); describe(result) != "exact, edited false" || result.Outcome.Tick != 50*(i+1) {
			t.Errorf("taken at tick %d: %+v", 50*(i+1), result)
		}
	}
}

func TestALogCutAnywhereRecoversItsWholeLinesWithoutAStep(t *testing.T) {
	var log []byte
	var ends []int
	var want []*toyReplay
	live(toys, toySetup{Cliff: -1}, script(t, "250 walk=1,110 hop"), func(rec *replay.Recorder[toySetup, *builtToy]) {
		rec.Mark("slowed")
		if rec.Ticks()%60 == 0 {
			log = append(log, ok(rec.Log())...)
			ends, want = append(ends, len(log)-1), append(want, rec.Replay())
		}
	})
	steps := 0
	game := newToyGame(toyBuild{stride: 1, steps: &steps})
	for size := range len(log) + 1 {
		r, err := game.Recover(bytes.NewReader(log[:size]))
		whole, _ := slices.BinarySearch(ends, size+1)
		if whole == 0 && err == nil || whole > 0 && !reflect.DeepEqual(r, want[whole-1]) {
			t.Fatalf("cut at byte %d, after %d whole entries: got %+v, %v", size, whole, r, err)
		}
	}
	if steps != 0 {
		t.Errorf("recovery took %d steps", steps)
	}
}

func TestShrinkKeepsTheEnding(t *testing.T) {
	noise := strings.Repeat("3 walk=1 hop,2 walk=-1,1 walk=0.5,", 40)
	for _, c := range []struct {
		setup toySetup
		want  string
	}{{toySetup{Cliff: 60}, "60 walk=1"}, {toySetup{Cliff: -9, Trap: 50}, "50 walk=1"}, {toySetup{Cliff: 3, Trap: 70}, "3 walk=1"}} {
		r := ok(toys.Run(c.setup, 7, script(t, noise+"99 walk=1")))
		small := ok(toys.Shrink(r, 1_000_000))
		if !slices.Equal(small.Frames, script(t, c.want)) || !small.Outcome.Same(r.Outcome) || ok(toys.Verify(small)).Divergence != nil {
			t.Errorf("%+v shrank to %v with %+v, want %s", c.setup, input.Lines(small.Frames), small.Outcome, c.want)
		}
	}
}

func TestShrinkStopsAtItsBudgetAndRefusesWhatHasNoEnding(t *testing.T) {
	steps := 0
	game := newToyGame(toyBuild{stride: 1, steps: &steps})
	r := ok(game.Run(toySetup{Cliff: 60}, 7, script(t, strings.Repeat("9 walk=1 hop,9 walk=-1 hop,", 500)+"99 walk=1")))
	steps = 0
	if small := ok(game.Shrink(r, 1)); steps > 4*len(r.Frames) || !small.Outcome.Same(r.Outcome) {
		t.Errorf("a budget of 1 took %d steps", steps)
	}
	if _, err := toys.Shrink(ok(toys.Run(toySetup{Cliff: 60}, 7, script(t, "9"))), 100); err == nil {
		t.Error("a stopped attempt was shrunk")
	}
}

func TestARecordingCarriesOnAfterAPlaybackHasHadTheManager(t *testing.T) {
	rec := live(toys, toySetup{Cliff: -1}, script(t, "20 walk=1"), func(rec *replay.Recorder[toySetup, *builtToy]) {
		rec.Playback().Seek(rec.Ticks() / 2)
	})
	if r := rec.Replay(); !slices.Equal(r.Frames, script(t, "20 walk=1")) || !ok(toys.Verify(r)).Exact() {
		t.Errorf("it recorded %v", input.Lines(r.Frames))
	}
}

func TestWhatDecodeWouldRefuseIsNeverWritten(t *testing.T) {
	nameless, r := newToyGame(toyBuild{}), sample(t)
	nameless.Name, r.Outcome.Kind = "", "draw"
	_, noName := nameless.Run(toySetup{Cliff: 1}, 1, nil)
	if _, ownKind := toys.Encode(r); noName == nil || ownKind == nil {
		t.Errorf("a game with no name gave %v, and an ending of its own kind %v", noName, ownKind)
	}
}

type wide struct{ builtToy }

func (w *wide) Clone() *wide { return new(*w) }

func (w *wide) State(s *replay.State) {
	s.Int64("n", -1<<40)
	s.Bytes("n", nil)
	s.Bytes("n", []byte{0})
}

func TestWideValuesAndRepeatedNames(t *testing.T) {
	if got, want := fmt.Sprint(replay.Fields(&wide{})), "[{n -1099511627776} {n#2 2ff2bab9b0ef1a1e} {n#3 68736f135da139ec}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALogThatReachesTheEndingRecoversIt(t *testing.T) {
	var log []byte
	rec := live(toys, toySetup{Cliff: 5}, script(t, "5 walk=1"), func(rec *replay.Recorder[toySetup, *builtToy]) {
		log = append(log, ok(rec.Log())...)
	})
	if r := ok(toys.Recover(strings.NewReader(string(log)))); r.Outcome.Cause != "cliff" || fileOf(r) != fileOf(rec.Replay()) {
		t.Errorf("it recovers as\n%s", fileOf(r))
	}
}
