package command_test

import (
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/replay"
)

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryCommandSaysThatAGameWithGlobalRandomnessDoesNotRepeatItself(t *testing.T) {
	setUp(t)
	global := rand.New(rand.NewPCG(1, 2))
	toy := build{t, reportstest.With(func(w *reportstest.ToyWorld) { w.X = min(30, w.X+global.Int32N(2)) })}
	toy.run("record --level line.level win.script -o a.json", 0, "goal")
	link := toy.run("link a.json --base http://localhost/", 0, "#r2.")
	for _, c := range []struct {
		line   string
		status int
	}{
		{"verify a.json", 1},
		{"verify " + link, 1},
		{"verify --latest --expect death a.json", 1},
		{"inspect a.json --tick 12", 2},
		{"shrink a.json -o small", 2},
		{"triage a.json -o page.html", 0},
		{"unpack " + link + " -o unpacked", 0},
	} {
		if out := toy.run(c.line, c.status, "the game does not repeat itself: run replayvet"); strings.Contains(out, "behaves differently") {
			t.Errorf("%s blames the build:\n%s", c.line, out)
		}
	}
	toy.run("verify --json a.json", 1, `"evidence":{"unrepeatable":true,"other_build":false,"other_processor":false,"floats":false}`)
	if !strings.Contains(read(t, "page.html"), "does not repeat itself") {
		t.Error("the triage page does not say so")
	}
}

// drift is a world that moves by its build's speed. Its setup names the type that it reports its place in.
type drift struct {
	x, speed float64
	asFloat  bool
}

func (w *drift) Step(input.Frame)      { w.x += w.speed }
func (w *drift) Clone() *drift         { return new(*w) }
func (w *drift) Ending() replay.Ending { return replay.Ending{} }

func (w *drift) State(s *replay.State) {
	if w.asFloat {
		replay.Float(s, "x", w.x)
	} else {
		s.Int("x", int32(w.x))
	}
}

func driftAt(speed float64, version string) *replay.Game[string, *drift] {
	return &replay.Game[string, *drift]{
		Name: "drift", Version: version, Rules: 1, Actions: input.Actions{Buttons: []string{"wait"}},
		Start: func(number string, _ uint64, _ int) (*drift, error) {
			return &drift{speed: speed, asFloat: number == "float"}, nil
		},
	}
}

func TestADivergenceIsBlamedOnlyOnWhatTheEvidenceShows(t *testing.T) {
	setUp(t)
	const here, elsewhere = runtime.GOOS + "/" + runtime.GOARCH, "plan9/mips"
	const platforms, blamesBuild = "recorded on " + elsewhere + " and this is " + here, "behaves differently"
	for _, c := range []struct {
		name, version, platform string
		number                  string
		want, never             string
	}{
		{"nothing differs", "2", here, "int", "either the game has changed, or it reads live input or the clock, which replayvet finds. If neither, Draw may change the world", blamesBuild},
		{"another system on this processor", "2", "plan9/" + runtime.GOARCH, "int", "either the game has changed", "plan9"},
		{"no platform", "2", "", "int", "either the game has changed", "recorded on"},
		{"floats here", "2", here, "float", "or it uses live input, the clock or floats", blamesBuild},
		{"floats from elsewhere", "2", elsewhere, "float", platforms + ", where floats can differ: run replayvet -fix\n", "build"},
		{"floats from elsewhere and an old version", "1", elsewhere, "float", "run replayvet -fix. It is also from another build", blamesBuild},
		{"integers from elsewhere", "2", elsewhere, "int", platforms + ". Unless the game has changed, look for floats", blamesBuild},
		{"an old version", "1", here, "float", blamesBuild, "replayvet"},
		{"integers from elsewhere and an old version", "1", elsewhere, "int", blamesBuild, "floats"},
		{"a platform that a terminal would obey", "2", "\x1b[2J/x", "float", `recorded on \x1b[2J/x and`, "\x1b"},
	} {
		recorder := driftAt(1, c.version)
		r, err := recorder.Run(c.number, 1, make([]input.Frame, 9))
		if err != nil {
			t.Fatal(err)
		}
		r.Build.Platform = c.platform
		file, _ := recorder.Encode(r)
		write(t, "a.json", string(file))
		if out := (program[*drift]{t, driftAt(2, "2")}).run("verify a.json", 1, c.want); strings.Contains(out, c.never) {
			t.Errorf("%s: there is %q in:\n%s", c.name, c.never, out)
		}
	}
}

func TestInspectAndShrinkWarnOfADivergenceThatAffectsThem(t *testing.T) {
	good := setUp(t)
	good.run("record --level line.level win.script -o a.json", 0, "goal")
	link := good.run("link a.json --base http://localhost/", 0, "#r2.")
	skips := build{t, reportstest.With(func(w *reportstest.ToyWorld) {
		if w.X == 8 {
			w.X++
		}
	})}
	skips.run("inspect a.json --tick 13", 0, "a.json: diverged at tick 13: ", "showing it as it plays now", "x      9\n")
	skips.run("inspect "+link+" --tick 13", 0, "diverged somewhere")
	skips.run("shrink a.json -o small", 0, "diverged at tick 13: ", "shrinking it as it plays now", "1 line and 29 ticks")
	for _, out := range []string{
		skips.run("inspect a.json --tick 12", 0, "x      7\n"),
		good.run("inspect a.json --tick 38", 0, "x      30\n"),
		good.run("inspect "+link+" --tick 12", 0, "x      7\n"),
		good.run("shrink a.json -o small", 0, "1 line and 30 ticks"),
	} {
		if strings.Contains(out, "diverged") {
			t.Errorf("a needless warning:\n%s", out)
		}
	}
}
