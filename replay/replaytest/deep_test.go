package replaytest_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/replaytest"
)

// vault opens when its keys are pressed in the order of a code, which random input never does.
// Its door swings for a while, and then a callback counts the gold.
type vault struct {
	bugs               vaultBugs
	keys               input.Tracker
	right, swing, gold int
	onOpen             func() `replay:"-"`
}

type vaultBugs struct{ Callback, Index, Hang bool }

var code = [...]input.Button{0, 1, 2, 3, 1, 0, 3, 2, 2, 1}

func (v *vault) Step(f input.Frame) {
	v.keys.Step(f)
	if v.swing > 0 {
		v.swing--
		if v.swing == 0 {
			v.opened()
		}
		return
	}
	for b := range input.Button(4) {
		if v.keys.Pressed(b) && b == code[v.right] {
			v.right++
		} else if v.keys.Pressed(b) {
			v.right = 0
		}
		if v.right == len(code) {
			v.right, v.swing, v.onOpen = 0, 30, func() { v.gold++ }
		}
	}
}

func (v *vault) opened() {
	switch {
	case v.bugs.Callback:
		v.onOpen() // A clone calls the one that was made for its original.
	case v.bugs.Hang:
		time.Sleep(time.Hour)
	case v.bugs.Index:
		_ = code[v.gold-1]
	default:
		v.gold++
	}
}

func (v *vault) Clone() *vault         { return new(*v) }
func (v *vault) Ending() replay.Ending { return replay.Ending{} }

func (v *vault) State(s *replay.State) {
	replay.Int(s, "right", v.right)
	replay.Int(s, "swing", v.swing)
	replay.Int(s, "gold", v.gold)
}

// vaultGame takes the bugs from the build and not from the setup, so that one replay plays on each.
func vaultGame(bugs vaultBugs) *replay.Game[struct{}, *vault] {
	return &replay.Game[struct{}, *vault]{
		Name: "vault", Rules: 1, Actions: input.Actions{Buttons: []string{"a", "b", "c", "d"}},
		Start: func(struct{}, uint64, int) (*vault, error) { return &vault{bugs: bugs}, nil },
	}
}

// TestMain gives the replays of the planted crashes a folder that is removed afterwards.
func TestMain(m *testing.M) {
	dir := ok(os.MkdirTemp("", "replaytest"))
	defer func() { _ = os.RemoveAll(dir) }()
	if err := os.Setenv("TMPDIR", dir); err != nil {
		panic(err)
	}
	m.Run()
}

func said(t *testing.T, check func(testing.TB)) string {
	w := &recordingT{TB: t}
	check(w)
	return w.output
}

func ok[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestTheSearchFindsASharedCallbackThatRandomInputMisses(t *testing.T) {
	t.Parallel()
	check := func(bugs vaultBugs, steps int) string {
		return said(t, func(t testing.TB) {
			replaytest.CheckWith(t, vaultGame(bugs), struct{}{}, replaytest.Options{Steps: steps})
		})
	}
	const steps = 400_000
	if got := check(vaultBugs{Callback: true}, -1) + check(vaultBugs{}, steps); got != "" {
		t.Errorf("without the search, or without the bug, it says %s", got)
	}
	if got := check(vaultBugs{Callback: true}, steps); !regexp.MustCompile(`search reached .* rewound .* field gold .* callback`).MatchString(got) {
		t.Errorf("it says %q", got)
	}
}

func TestTheSearchFindsADeepPanicAndLeavesItsShrunkReplay(t *testing.T) {
	t.Parallel()
	game := vaultGame(vaultBugs{Index: true})
	got := said(t, func(t testing.TB) { replaytest.Check(t, game, struct{}{}) })
	found := regexp.MustCompile(`(?s)^seed \d+: tick \d+: the game panics: runtime error: index out of range \[-1\].*opened.* is in (\S+)\n$`).FindStringSubmatch(got)
	if found == nil {
		t.Fatalf("it says %q", got)
	}
	r := ok(game.Decode(bytes.NewReader(ok(os.ReadFile(found[1])))))
	if result := ok(game.Verify(r)); !result.Exact() || result.Outcome.Kind != replay.Crash || len(input.Lines(r.Frames)) > len(code)+1 {
		t.Errorf("its %d lines give %+v", len(input.Lines(r.Frames)), result)
	}
}

func TestTheSearchFindsADeepHang(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		got := said(t, func(t testing.TB) { replaytest.Check(t, vaultGame(vaultBugs{Hang: true}), struct{}{}) })
		if !regexp.MustCompile(`(?s)^seed \d+: tick \d+: the game hangs: .*opened.* is in \S+\n$`).MatchString(got) {
			t.Errorf("it says %q", got)
		}
		time.Sleep(2 * time.Hour) // The clock is fake. The steps that were left behind must end before the test does.
	})
}

func TestARecordingOfACrashInTheDrawingDoesNotPassForFixed(t *testing.T) {
	game, path := vaultGame(vaultBugs{}), filepath.Join(t.TempDir(), "crash.json")
	crash := ok(game.Record(nil, struct{}{}, 1)).Crashed("no ink", replay.InDraw)
	if err := os.WriteFile(path, ok(game.Encode(crash)), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := said(t, func(t testing.TB) { replaytest.CheckReplays(t, game, path) }); !strings.Contains(got, "a crash in the draw") {
		t.Errorf("it says %q", got)
	}
}

func TestALengthReachesWhatTenSecondsDoNot(t *testing.T) {
	game := &replay.Game[struct{}, *fuse]{Name: "fuse", Rules: 1, Start: func(struct{}, uint64, int) (*fuse, error) { return &fuse{}, nil }}
	for ticks, want := range map[int]string{0: `^$`, 3000: `tick 2500: the game panics: bang`, -1: `lasts from 1 to`} {
		got := said(t, func(t testing.TB) {
			replaytest.CheckWith(t, game, struct{}{}, replaytest.Options{Ticks: ticks, Steps: -1})
		})
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("for %d ticks it says %q, want %s", ticks, got, want)
		}
	}
}

type fuse struct{ burnt int32 }

func (f *fuse) Clone() *fuse          { return new(*f) }
func (f *fuse) State(s *replay.State) { s.Int("burnt", f.burnt) }
func (*fuse) Ending() replay.Ending   { return replay.Ending{} }

func (f *fuse) Step(input.Frame) {
	f.burnt++
	if f.burnt == 2500 {
		panic("bang")
	}
}

func TestRecordingsAreVerifiedRewoundAndJudgedByTheirExpect(t *testing.T) {
	fixed, callback, index := vaultBugs{}, vaultBugs{Callback: true}, vaultBugs{Index: true}
	for name, c := range map[string]struct {
		recordedOn, testedOn vaultBugs
		expect               replay.Kind
		want                 string
	}{
		"a sound game":             {fixed, fixed, "", `^$`},
		"a shared callback":        {callback, callback, "", `run.json: a run rewound to tick 1532 .* field gold`},
		"a crash":                  {index, index, "", `ends in a crash in the step .*\[-1\]`},
		"a crash that is fixed":    {index, fixed, replay.Stopped, `^$`},
		"a crash that is not":      {index, index, replay.Stopped, `expected stopped; now crash`},
		"an ending that is missed": {fixed, fixed, replay.Goal, `expected goal; now stopped`},
		"a changed game":           {fixed, index, "", `diverges at tick 1540`},
	} {
		game, dir := vaultGame(c.recordedOn), t.TempDir()
		script := strings.ReplaceAll("1499,1 a,1 b,1 c,1 d,1 b,1 a,1 d,1 c,1,1 c,1 b,40", ",", "\n")
		r := ok(game.Run(struct{}{}, 1, ok(game.Actions.ParseScript(script, replay.MaxTicks))))
		r.Expect.Kind = c.expect
		if err := os.WriteFile(filepath.Join(dir, "run.json"), ok(game.Encode(r)), 0o644); err != nil {
			t.Fatal(err)
		}
		got := said(t, func(t testing.TB) { replaytest.CheckReplays(t, vaultGame(c.testedOn), dir) })
		if !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: it says %q, want %s", name, got, c.want)
		}
	}
}

func TestAFolderWithNoRecordingsFails(t *testing.T) {
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "missing")} {
		if got := said(t, func(t testing.TB) { replaytest.CheckReplays(t, vaultGame(vaultBugs{}), path) }); !strings.Contains(got, path+": ") {
			t.Errorf("for %s it says %q", path, got)
		}
	}
}

func TestRandomPointersPressAllOverTheScreenAndNeverOffIt(t *testing.T) {
	screen := image.Rect(0, 0, 200, 100)
	quarters := map[[3]int]bool{}
	for _, f := range replaytest.RandomFrames(input.Actions{Pointers: []string{"a", "b"}, Screen: screen.Max}, 1, 2000) {
		for p := range input.Pointer(2) {
			if !f.At(p).In(screen) {
				t.Fatalf("pointer %d is at %v", p, f.At(p))
			}
			if f.Down(p) {
				quarters[[3]int{int(p), f.At(p).X / 100, f.At(p).Y / 50}] = true
			}
		}
	}
	if len(quarters) != 8 {
		t.Errorf("they pressed only in %v", quarters)
	}
}

func TestTheSearchCallsTheGamesBeforeStep(t *testing.T) {
	game, calls := vaultGame(vaultBugs{}), 0
	game.BeforeStep = func() { calls++ }
	replaytest.CheckWith(t, game, struct{}{}, replaytest.Options{Ticks: 1, Steps: 20_000})
	if calls < 20_000 {
		t.Errorf("%d calls in a search of 20,000 steps", calls)
	}
}
