package command_test

import (
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/replay"
)

// program is the common commands, and a replay.Game alone.
type program[W replay.World[W]] struct {
	t    *testing.T
	game *replay.Game[string, W]
}

// build is the toy's program.
type build = program[*reportstest.ToyWorld]

// run fails the test unless a command line ends with status, and prints each of want.
func (b program[W]) run(line string, status int, want ...string) string {
	b.t.Helper()
	root := &cobra.Command{Use: "toy"}
	root.AddCommand(command.App[string, W]{Game: b.game}.Commands()...)
	var out strings.Builder
	got := command.Run(root, strings.Fields(line), nil, &out, &out)
	for _, text := range want {
		if got != status || !strings.Contains(out.String(), text) {
			b.t.Errorf("%s ends with %d, want %d and %q, in:\n%s", line, got, status, text, out.String())
		}
	}
	return out.String()
}

func write(t *testing.T, name, text string) {
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func setUp(t *testing.T) (good build) {
	t.Chdir(t.TempDir())
	write(t, "line.level", `"line"`)
	write(t, "win.script", "5\n9 walk=1\n3\n99 walk=1")
	write(t, "short.script", "3 walk=1")
	return build{t, reportstest.ToyGame()}
}

func TestEveryCommandWorksOnAGameAlone(t *testing.T) {
	toy := setUp(t)
	toy.run("record --level line.level win.script -o a.json", 0, "goal, tick 38")
	link := toy.run("link a.json --base http://localhost/", 0, "#r2.")
	toy.run("unpack "+link+" -o b.json", 0, "b.json: goal")
	toy.run("verify . "+link, 0, "3 exact, 3 skipped")
	toy.run("verify --latest --expect death b.json", 1, "expected death; now goal")
	toy.run("inspect b.json --tick 7", 0, "walk=1\nx      2\n")
	toy.run("shrink b.json -o c.json", 0, "1 line and 30 ticks")
	toy.run("triage . -o page.html", 0, "2 reports in 1 group", "1 copy")
}

// hanging returns a build that never returns from reaching x = 8, and counts how often it has got there.
func hanging(t *testing.T) (b build, hangs *atomic.Int32) {
	never, hangs := make(chan struct{}), &atomic.Int32{}
	t.Cleanup(func() { close(never) })
	return build{t, reportstest.With(func(w *reportstest.ToyWorld) {
		if w.X == 8 {
			hangs.Add(1)
			<-never
		}
	})}, hangs
}

func TestAHangNamesItsTickAndTheRestStillRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		good := setUp(t)
		buggy, hangs := hanging(t)
		good.run("record --level line.level win.script -o a-good.json", 0, "goal")
		buggy.run("record --level line.level win.script -o b-hang.json", 0, "hang in the step, tick 13")
		buggy.run("record --level line.level short.script -o c-short.json", 0, "stopped")

		buggy.run("verify .", 1, "a-good.json: diverged at tick 13", "replayed: hang in the step, tick 13",
			"b-hang.json: exact: hang in the step, tick 13; it still hangs at tick 13\n  stuck in ", "c-short.json: exact")
		buggy.run("verify --json b-hang.json", 0, `"still_crashes":true,"still_hangs":true`)
		buggy.run("verify --latest --expect stopped b-hang.json", 1, "still hangs at tick 13")
		buggy.run("verify --latest --expect goal a-good.json", 1, "now hang in the step, tick 13")
		buggy.run("triage . -o page.html", 0, "hang (still hangs at tick 13)", "2 reports in 2 groups, 1 diverged")
		buggy.run("inspect a-good.json --tick 13", 2, "plays from tick 0 to 12")
		buggy.run("shrink a-good.json -o small", 2, "does not happen on this build")

		// These take the report at its word, and so leave nothing spinning.
		before := hangs.Load()
		buggy.run("inspect b-hang.json --tick 12", 0, "x      7\n")
		buggy.run("shrink b-hang.json -o small", 2, "a hang cannot be shrunk")
		buggy.run("unpack "+buggy.run("link b-hang.json --base http://localhost/", 0, "#r2.")+" -o -", 0, `"the game hung"`, `"ticks"`)
		if hangs.Load() != before {
			t.Error("they ran the tick that hangs")
		}

		good.run("verify b-hang.json", 0, "it no longer hangs")
		good.run("verify --latest --expect stopped b-hang.json", 0, "as expected; it no longer hangs")
		good.run("triage b-hang.json -o page.html", 0, "hang (no longer hangs)")
	})
}

func TestAnAttemptThatWasKilledJustShortOfAHangIsPlayedOnToIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setUp(t)
		buggy, _ := hanging(t)
		file, _, _ := strings.Cut(buggy.run("record --level line.level short.script -o -", 0, "stopped"), "-: stopped")
		write(t, "killed.json", strings.Replace(file, `"seed"`, `"marks": ["recovered"], "seed"`, 1))
		for _, line := range []string{"verify killed.json", "verify --latest killed.json"} {
			buggy.run(line, 0, "with its last input held on: hang in the step, tick 8")
		}
	})
}

func TestAHangOutsideTheSimulationIsNeverCalledFixed(t *testing.T) {
	toy := setUp(t)
	recorder, err := toy.game.Record(nil, "line", 1)
	if err != nil {
		t.Fatal(err)
	}
	file, _ := toy.game.Encode(recorder.Crashed(replay.Hang{}, replay.InUpdate))
	write(t, "a.json", string(file))
	if out := toy.run("verify --latest --expect stopped a.json", 0, "only the game itself can show"); strings.Contains(out, "no longer") {
		t.Error(out)
	}
}

func TestOnlySoManyHangsAreLeftSpinning(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setUp(t)
		buggy, hangs := hanging(t)
		file := buggy.run("record --level line.level win.script -o -", 0, "hang")
		for n := range 300 {
			write(t, fmt.Sprint(n, ".json"), strings.TrimSuffix(file, "-: hang in the step, tick 13\n"))
		}
		buggy.run("verify .", 0, "300 exact", "still hangs at tick 13", "that tick was not tried, since 64 reports have hung already")
		if n := hangs.Load(); n > 200 {
			t.Errorf("%d were left", n)
		}
	})
}
