package kittest_test

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit"
	"example.com/oncemore/replay/kit/kittest"
)

// counter counts its ticks, and for how many of them its button has been held. It never ends.
type counter struct{ ticks, held int }

func (w *counter) Step(f input.Frame) {
	w.ticks, w.held = w.ticks+1, w.held+1
	if !f.Held(0) {
		w.held = 0
	}
}

func (w *counter) Clone() *counter       { return new(*w) }
func (w *counter) State(s *replay.State) { s.Reflect("", w) }
func (w *counter) Ending() replay.Ending { return replay.Ending{} }

var counting = &replay.Game[struct{}, *counter]{
	Name: "counter", Rules: 1, Actions: input.Actions{Buttons: []string{"hold"}},
	Start: func(struct{}, uint64, int) (*counter, error) { return &counter{}, nil },
}

func drawnBy(draw func(*ebiten.Image, *counter)) kit.App[struct{}, *counter] {
	return kit.App[struct{}, *counter]{Game: counting, Width: 320, Height: 240, Draw: draw}
}

// transcript is a test that only notes what it is told.
type transcript struct {
	testing.TB
	text string
}

func (t *transcript) Errorf(format string, args ...any) { t.Logf("fails: "+format, args...) }
func (t *transcript) Skipf(format string, args ...any)  { t.Logf("skips: "+format, args...) }
func (t *transcript) Logf(format string, args ...any)   { t.text += fmt.Sprintf(format, args...) }

// expect fails t unless all that CheckDraw says matches the pattern.
func expect[S any, W replay.World[W]](t *testing.T, pattern string, app kit.App[S, W], paths ...string) {
	t.Helper()
	said := &transcript{TB: t}
	kittest.CheckDraw(said, app, paths...)
	if !regexp.MustCompile("^" + pattern + "$").MatchString(said.text) {
		t.Errorf("got  %s\nwant %s", said.text, pattern)
	}
}

// saveHold writes a replay that holds the button for so many ticks, and returns its folder.
func saveHold(t *testing.T, ticks int) string {
	r, err := counting.Run(struct{}{}, 1, slices.Repeat([]input.Frame{input.Frame{}.WithButton(0, true)}, ticks))
	if err != nil {
		t.Fatal(err)
	}
	file, _ := counting.Encode(r)
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "hold.json"), file, 0o644); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestAnOrdinaryDrawPassesAndSeesEveryTickOnce(t *testing.T) {
	sprite, drawn := ebiten.NewImage(8, 8), map[int]int{}
	expect(t, "drew 4808 worlds", drawnBy(func(screen *ebiten.Image, w *counter) {
		drawn[w.ticks]++
		screen.Fill(color.White)
		screen.DrawImage(sprite, nil)
		vector.FillRect(screen, float32(w.held), 9, 9, 9, color.Black, false)
		ebitenutil.DebugPrint(screen, "a")
	}))
	for tick := range 601 {
		if drawn[tick] != 8 {
			t.Fatalf("tick %d of 8 attempts was drawn %d times", tick, drawn[tick])
		}
	}
}

func TestAPanicAtOneTickFailsWithThatTickAndTheGamesOwnCalls(t *testing.T) {
	expect(t, `fails: random play with seed 0: tick 377: drawing panics: ebiten: width at NewImage must be positive but 0`+
		`(\n\tgithub.com/hajimehoshi/ebiten/v2\.\S+ \S+)+\n\t\S+OwnCalls.func1 \(kittest_test.go:\d+\)`,
		drawnBy(func(_ *ebiten.Image, w *counter) { ebiten.NewImage(max(w.ticks-377, 377-w.ticks), 1) }))
}

func TestADrawThatNeedsLivePlayOrAnEarlierPictureFails(t *testing.T) {
	const fails = `(?s)fails: random play with seed 0: tick 600: drawing panics: .*nil pointer.*`
	var live *counter
	app := drawnBy(func(*ebiten.Image, *counter) { _ = fmt.Sprint(live.ticks) })
	app.Sound = func(w *counter) { live = w }
	expect(t, fails, app)

	var background *ebiten.Image
	expect(t, fails, drawnBy(func(screen *ebiten.Image, w *counter) {
		if w.ticks == 0 {
			background = ebiten.NewImage(8, 8)
		}
		screen.DrawImage(background, nil)
	}))
}

func TestADrawThatChangesTheWorldFailsWithTheField(t *testing.T) {
	expect(t, `fails: random play with seed 0: tick 90: drawing changes the world, in field ticks \(90, then 91\): .*`,
		drawnBy(func(_ *ebiten.Image, w *counter) {
			if w.ticks == 90 {
				w.ticks++
			}
		}))
}

func TestSavedReplaysReachWhatRandomPlayDoesNot(t *testing.T) {
	app := drawnBy(func(_ *ebiten.Image, w *counter) {
		if w.held > 20_000 && w.held < 20_060 {
			panic("no such picture")
		}
	})
	expect(t, "drew 4808 worlds", app)
	expect(t, `(?s)fails: \S+hold.json: tick 200\d\d: drawing panics: no such picture.*`, app, saveHold(t, 30_000))
	expect(t, "drew 5000 worlds", app, saveHold(t, 19_000))
}

func TestWhatCannotBeDrawnAtAllFails(t *testing.T) {
	app, empty := drawnBy(func(*ebiten.Image, *counter) {}), t.TempDir()
	expect(t, "fails: "+regexp.QuoteMeta(empty)+": .*", app, empty)
	expect(t, "fails: missing.json: .*", app, "missing.json")
	expect(t, "fails: a kit.App needs .*", drawnBy(nil))
}

func TestWhatNeedsADisplayIsNotBlamedOnTheGame(t *testing.T) {
	expect(t, "skips: .* needs a display", drawnBy(func(screen *ebiten.Image, _ *counter) { screen.At(1, 1) }))
	expect(t, "drew 4800 worlds, and a part of 8 more: .* needs a display", drawnBy(func(screen *ebiten.Image, w *counter) {
		if w.ticks == 5 {
			screen.ReadPixels(make([]byte, 4*320*240))
		}
	}))
	if ebiten.Monitor() == nil {
		expect(t, "skips: .* needs a display", drawnBy(func(*ebiten.Image, *counter) { ebiten.Monitor().DeviceScaleFactor() }))
	}
	expect(t, `(?s)fails: .*len\(pixels\) must be.*`, drawnBy(func(screen *ebiten.Image, _ *counter) { screen.ReadPixels(nil) }))
}

func TestAHeavyDrawStopsBeforeItFillsTheMemory(t *testing.T) {
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before, pixels, said := heap(), make([]byte, 4*320*240), &transcript{TB: t}
	kittest.CheckDraw(said, drawnBy(func(screen *ebiten.Image, _ *counter) { screen.WritePixels(pixels) }))
	// All its worlds would keep 1,400 MiB.
	if grown := (heap() - before) >> 20; grown > 140 || !strings.HasPrefix(said.text, "drew ") {
		t.Errorf("the heap grew by %d MiB, and it %s", grown, said.text)
	}
}

// fuse dies at tick 300, and burns on. Its closure keeps it from being copied.
type fuse struct {
	ticks int
	burn  func()
}

func (w *fuse) Step(input.Frame)      { w.burn() }
func (w *fuse) Clone() *fuse          { return replay.Copy(w) }
func (w *fuse) State(s *replay.State) { replay.Int(s, "ticks", w.ticks) }

func (w *fuse) Ending() replay.Ending {
	if w.ticks >= 300 {
		return replay.Ending{Kind: replay.Death}
	}
	return replay.Ending{}
}

func TestAWorldThatCannotBeCopiedIsDrawnToTheEndOfItsAftermath(t *testing.T) {
	game := &replay.Game[struct{}, *fuse]{Name: "fuse", Rules: 1, Actions: counting.Actions, Start: func(struct{}, uint64, int) (*fuse, error) {
		w := &fuse{}
		w.burn = func() { w.ticks++ }
		return w, nil
	}}
	for fatal, want := range map[int]string{
		201: "(?s)fails: .* tick 201: drawing panics: bang.*",
		307: "(?s)fails: .* tick 307: drawing panics: bang.*",
		311: "drew 2488 worlds",
	} {
		expect(t, want, kit.App[struct{}, *fuse]{Game: game, Width: 9, Height: 9, Aftermath: 10, Draw: func(_ *ebiten.Image, w *fuse) {
			if w.ticks == fatal {
				panic("bang")
			}
		}})
	}
}
