package port_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit"
	"example.com/oncemore/replay/port"
	"example.com/oncemore/replay/replaytest"
)

// fuses is written as a game with no thought of replays would be: it has closures, a set of pointers and a clock.
type fuses struct {
	env     *port.Env
	started time.Time
	lit     map[*fuse]bool
	later   []func()
	bangs   int
	heard   *[]string `replay:"-"`
}

type fuse struct{ left int }

func (g *fuses) Update() error {
	switch {
	case g.env.IsKeyJustPressed(ebiten.KeySpace):
		f := &fuse{left: 5 + g.env.Rand.IntN(200)}
		g.later = append(g.later, func() { g.lit[f] = true })
		g.env.Sound(func() { *g.heard = append(*g.heard, "hiss") })
	case len(g.later) > 0 && g.env.Tick()%50 == 0:
		g.later[0]()
		g.later = g.later[1:]
		g.env.Live(func() { *g.heard = append(*g.heard, "saved") })
	}
	for f := range g.lit {
		f.left--
		if f.left == 0 {
			g.bangs++
			delete(g.lit, f)
		}
	}
	return nil
}

func (g *fuses) Ending() replay.Ending {
	if g.env.Since(g.started) >= 10*time.Second {
		return replay.Ending{Kind: replay.Goal}
	}
	return replay.Ending{}
}

func options(keys ...ebiten.Key) port.Options {
	return port.Options{Name: "fuses", Width: 32, Height: 24, Controls: device.Controls{Keys: keys}}
}

func newFuses(heard *[]string, keys ...ebiten.Key) kit.App[struct{}, *port.World[*fuses]] {
	return port.New(options(keys...), func(env *port.Env, _ struct{}) (*fuses, error) {
		env.Live(func() { *heard = append(*heard, "music") })
		return &fuses{env: env, started: env.Now(), lit: map[*fuse]bool{}, heard: heard}, nil
	})
}

func run[W replay.World[W]](t *testing.T, game *replay.Game[struct{}, W], script string) *replay.Replay[struct{}] {
	t.Helper()
	frames, err := game.Actions.ParseScript(script, replay.MaxTicks)
	if err != nil {
		t.Fatal(err)
	}
	r, err := game.Run(struct{}{}, 7, frames)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAPortRepeatsItselfAndIsNeverHeardInASimulation(t *testing.T) {
	var heard []string
	replaytest.CheckWith(t, newFuses(&heard, ebiten.KeySpace).Game, struct{}{}, replaytest.Options{Ticks: 200, Steps: 5000})
	if heard != nil {
		t.Errorf("these ran inside a step: %v", heard)
	}
}

func TestWhatIsPutOffRunsOnceAfterItsTick(t *testing.T) {
	var heard []string
	app := newFuses(&heard, ebiten.KeySpace)
	w, _ := app.Game.Start(struct{}{}, 7, 1)
	for tick, f := range run(t, app.Game, "2\n3 space\n60").Frames {
		w.Step(f)
		before := len(heard)
		app.Sound(w)
		heard = append(heard, "|")
		if err := app.Live(w); err != nil {
			t.Fatal(err)
		}
		heard = append(heard[:before], fmt.Sprint(tick, heard[before:]))
	}
	heard = slices.DeleteFunc(heard, func(s string) bool { return strings.HasSuffix(s, "[|]") })
	if got, want := strings.Join(heard, ", "), "0 [| music], 2 [hiss |], 50 [| saved]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCopiesFromBeforeTheFirstTickPutOffTheirOwnCalls(t *testing.T) {
	var heard []string
	app := port.New(options(ebiten.KeySpace), func(env *port.Env, _ struct{}) (*fuses, error) {
		for range 3 { // This leaves the list room for a fourth.
			env.Sound(func() {})
		}
		return &fuses{env: env}, nil
	})
	first, _ := app.Game.Start(struct{}{}, 7, 1)
	second := first.Clone()
	first.Game.heard, second.Game.heard = &heard, new([]string)
	space := input.Frame{}.WithButton(0, true)
	first.Step(space)
	second.Step(space)
	app.Sound(first)
	if len(heard) != 1 {
		t.Errorf("the first copy is heard as %v", heard)
	}
}

func TestTheClockFollowsTheTickRateAndStartsFromTheSeed(t *testing.T) {
	for asked, tps := range map[int]int{18: 18, 0: 60, 240: 240} {
		o := options(ebiten.KeySpace)
		o.TPS = asked
		game := port.New(o, func(env *port.Env, _ struct{}) (*fuses, error) { return &fuses{env: env, started: env.Now()}, nil }).Game
		if game.TPS != tps {
			t.Errorf("with a TPS of %d, the kit may play at a rate that the clock does not know", game.TPS)
		}
		if r := run(t, game, "9999"); r.Outcome.Tick != 10*tps || r.Build.TicksPerSecond() != tps {
			t.Errorf("at %d ticks a second, ten seconds end at tick %d, in a file of %d", tps, r.Outcome.Tick, r.Build.TicksPerSecond())
		}
		one, _ := game.Start(struct{}{}, 1, 1)
		other, _ := game.Start(struct{}{}, 1<<64-1, 1)
		if one.Game.started.Equal(other.Game.started) {
			t.Error("a game that seeds a generator from the clock would play the same each time")
		}
	}
}

func TestAReplayOutlivesANewKey(t *testing.T) {
	old, wider := newFuses(nil, ebiten.KeySpace).Game, newFuses(nil, ebiten.KeyA, ebiten.KeySpace).Game
	data, err := old.Encode(run(t, old, "3 space\n400\n5 space"))
	if err != nil {
		t.Fatal(err)
	}
	r, err := wider.Decode(strings.NewReader(string(data)))
	if err != nil {
		t.Fatal(err)
	}
	if result, err := wider.Verify(r); err != nil || !result.Exact() || result.Edited {
		t.Errorf("got %+v, %v", result, err)
	}
}

// failing returns its error from its third update, and counts its updates.
type failing struct {
	err     error
	updates int
}

func (g *failing) Update() error {
	g.updates++
	if g.updates == 3 {
		return g.err
	}
	return nil
}

func failingWith(err error) kit.App[struct{}, *port.World[*failing]] {
	return port.New(options(), func(*port.Env, struct{}) (*failing, error) { return &failing{err: err}, nil })
}

func TestAnErrorFromUpdateIsACrashWithAReplay(t *testing.T) {
	got := run(t, failingWith(errors.New("no room")).Game, "9").Outcome
	if got.Kind != replay.Crash || got.Tick != 3 || got.Message != "no room" {
		t.Errorf("got %+v", got)
	}
}

func TestTerminationEndsTheGameAndIsNoCrash(t *testing.T) {
	app := failingWith(fmt.Errorf("quit: %w", ebiten.Termination))
	r := run(t, app.Game, "9")
	w, _ := app.Game.Start(struct{}{}, 7, 1)
	for i, f := range r.Frames {
		w.Step(f)
		if quits := app.Quits(w); quits != (i >= 2) {
			t.Errorf("after %d updates, quitting is %v", i+1, quits)
		}
	}
	if r.Outcome.Kind != replay.Stopped || w.Game.updates != 3 {
		t.Errorf("it ends as %+v, after %d updates", r.Outcome, w.Game.updates)
	}
}

// filtered counts its final screens.
type filtered struct {
	failing
	screens int
}

func (g *filtered) DrawFinalScreen(ebiten.FinalScreen, *ebiten.Image, ebiten.GeoM) { g.screens++ }

func TestAGameKeepsItsFinalScreen(t *testing.T) {
	app := port.New(options(), func(*port.Env, struct{}) (*filtered, error) { return &filtered{}, nil })
	w, _ := app.Game.Start(struct{}{}, 7, 1)
	app.DrawFinalScreen(nil, nil, ebiten.GeoM{}, w)
	if w.Game.screens != 1 || failingWith(nil).DrawFinalScreen != nil {
		t.Errorf("it has drawn %d, or a game without the method has been given one", w.Game.screens)
	}
}
