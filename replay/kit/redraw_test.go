//go:build !js

package kit

import (
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/replay"
)

// saveDrawingCrash writes the report of a toy whose drawing panicked with "no sprite", at the end of a script.
func saveDrawingCrash(t *testing.T, name, script string) {
	t.Helper()
	game, r := newToy().Game, reportstest.Run(script)
	recorder, err := game.TakeOver(nil, &replay.Opened[string, *reportstest.ToyWorld]{Replay: r}, len(r.Frames))
	if err != nil {
		t.Fatal(err)
	}
	file, _ := game.Encode(recorder.Crashed("no sprite", replay.InDraw))
	if err := os.WriteFile(name, file, 0o644); err != nil {
		t.Fatal(err)
	}
}

func expectCommand(t *testing.T, app toyApp, line string, status int, want string) {
	t.Helper()
	var out strings.Builder
	if got := command.Run(app.commands(nil), strings.Fields(line), nil, &out, &out); got != status || !strings.Contains(out.String(), want) {
		t.Errorf("%s ends with %d, want %d and %q, in:\n%s", line, got, status, want, &out)
	}
}

// toyThatAt7 returns a toy whose Draw calls do when x is 7.
func toyThatAt7(do func(*ebiten.Image)) toyApp {
	app := newToy()
	app.Draw = func(screen *ebiten.Image, w *reportstest.ToyWorld) {
		if w.X == 7 {
			do(screen)
		}
	}
	return app
}

func TestTheCommandsSayWhetherACrashInDrawStillHappens(t *testing.T) {
	t.Chdir(t.TempDir())
	saveDrawingCrash(t, "a.json", "7 walk=1")
	buggy, fixed := toyThatAt7(func(*ebiten.Image) { panic("no sprite") }), newToy()
	other := toyThatAt7(func(*ebiten.Image) { panic("no font") })
	reader := toyThatAt7(func(screen *ebiten.Image) { screen.At(0, 0) })

	expectCommand(t, buggy, "verify a.json", 0, "exact: crash in the draw (no sprite), tick 7; it still crashes")
	expectCommand(t, fixed, "verify a.json", 0, "; drawing its world with no display does not crash")
	expectCommand(t, other, "verify a.json", 0, "; it now has another panic (no font)")
	expectCommand(t, reader, "verify a.json", 0, "; verify cannot say whether it still happens: the drawing reads pixels")
	expectCommand(t, buggy, "verify --json a.json", 0, `"still_crashes":true}`)
	expectCommand(t, fixed, "verify --json a.json", 0, `"still_crashes":false}`)
	expectCommand(t, reader, "verify --json a.json", 0, `"tick":7}}`)

	expectCommand(t, buggy, "verify --latest a.json", 0, "same: crash in the draw (no sprite), tick 7")
	expectCommand(t, other, "verify --latest a.json", 1, "; now crash in the draw (no font), tick 7")
	expectCommand(t, fixed, "verify --latest --expect stopped a.json", 0, "as expected")
	expectCommand(t, reader, "verify --latest --expect stopped a.json", 2, "only the game itself can show")

	expectCommand(t, buggy, "triage a.json -o page.html", 0, "crash no sprite (still crashes)")
	expectCommand(t, fixed, "triage a.json -o page.html", 0, "crash no sprite (its world draws)")
	expectCommand(t, reader, "triage a.json -o page.html", 0, "crash no sprite  ")
	expectCommand(t, buggy, "shrink a.json -o small", 2, "verify says whether it still happens")
}

func TestACrashInDrawingTheAftermathIsTriedAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	saveDrawingCrash(t, "a.json", "1 walk=-1")
	for aftermath, want := range map[int]string{2: "does not crash", 3: "it still crashes"} {
		app, draws := newToy(), 0
		app.Aftermath = aftermath
		app.Draw = func(*ebiten.Image, *reportstest.ToyWorld) {
			draws++
			if draws == 4 {
				panic("no sprite")
			}
		}
		expectCommand(t, app, "verify a.json", 0, want)
	}
}

func TestReportsAreDrawnOneAtATime(t *testing.T) {
	t.Chdir(t.TempDir())
	for n := range 40 {
		saveDrawingCrash(t, fmt.Sprint(n, ".json"), "7 walk=1")
	}
	var drawing atomic.Int32
	expectCommand(t, toyThatAt7(func(*ebiten.Image) {
		if drawing.Add(1) > 1 {
			t.Error("two calls of Draw overlap")
		}
		time.Sleep(time.Millisecond)
		drawing.Add(-1)
	}), "verify .", 0, "40 exact")
}
