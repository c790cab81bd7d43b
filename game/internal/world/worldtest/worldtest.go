// Package worldtest lets a test show its level and its script inline.
package worldtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/replaytest"
)

// Setup returns a level with today's tuning. White space separates the rows,
// and each entity is its JSON.
func Setup(t testing.TB, rows string, entities ...string) world.Setup {
	t.Helper()
	list, err := json.Marshal(strings.Fields(rows))
	if err != nil {
		t.Fatal(err)
	}
	text := fmt.Sprintf(`{"format":1,"name":"Test","rows":%s,"entities":[%s]}`, list, strings.Join(entities, ","))
	setup, err := catalog.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// WithSelves returns setup as a level that keeps three earlier selves, and has one for each script. Each must die under the seed,
// and is cut at its death.
func WithSelves(t testing.TB, setup world.Setup, seed uint64, scripts ...string) world.Setup {
	t.Helper()
	setup.Level.Selves = level.MaxSelves
	for _, script := range scripts {
		r := Record(t, setup, seed, Frames(t, "%s", script))
		if r.Outcome.Kind != replay.Death {
			t.Fatalf("the earlier self %q does not die: %+v", script, r.Outcome)
		}
		setup = setup.After(r.Frames)
	}
	return setup
}

// Shipped returns every shipped level.
func Shipped(t testing.TB) []world.Setup {
	t.Helper()
	setups, err := catalog.All()
	if err != nil {
		t.Fatal(err)
	}
	return setups
}

// Frames parses a script whose lines are separated by commas. It is formatted
// with args first.
func Frames(t testing.TB, script string, args ...any) []input.Frame {
	t.Helper()
	frames, err := world.Actions().ParseScript(strings.ReplaceAll(fmt.Sprintf(script, args...), ",", "\n"), replay.MaxTicks)
	if err != nil {
		t.Fatal(err)
	}
	return frames
}

// Start returns the world of setup at tick 0, under today's rules.
func Start(t testing.TB, setup world.Setup, seed uint64) *world.World {
	t.Helper()
	return StartUnder(t, setup, seed, world.Rules)
}

// StartOf returns the world of a replay at tick 0, under the replay's own rules.
func StartOf(t testing.TB, r *world.Replay) *world.World {
	t.Helper()
	return StartUnder(t, r.Setup, r.Seed, r.Build.Rules)
}

// StartUnder is Start under any version of the rules.
func StartUnder(t testing.TB, setup world.Setup, seed uint64, rules int) *world.World {
	t.Helper()
	w, err := world.New(setup, seed, rules)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// Record returns the replay of frames, under today's rules.
func Record(t testing.TB, setup world.Setup, seed uint64, frames []input.Frame) *world.Replay {
	t.Helper()
	return RecordUnder(t, setup, seed, world.Rules, frames)
}

// RecordUnder is Record under any version of the rules.
func RecordUnder(t testing.TB, setup world.Setup, seed uint64, rules int, frames []input.Frame) *world.Replay {
	t.Helper()
	r, err := world.Game().WithRules(rules).Run(setup, seed, frames)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Kept returns the replays in a folder under the project's replays/, by file name.
func Kept(t testing.TB, folder string) map[string]*world.Replay {
	t.Helper()
	dir, replays := replaysFolder(t, folder), map[string]*world.Replay{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(name), ".json") {
			replays[name] = read(t, filepath.Join(dir, name))
		}
		return err
	})
	if err != nil || len(replays) == 0 {
		t.Fatalf("replays/%s: %d replays read, error %v", folder, len(replays), err)
	}
	return replays
}

// Demo returns that of the named level.
func Demo(t testing.TB, name string) *world.Replay {
	t.Helper()
	return read(t, filepath.Join(replaysFolder(t, "demos"), name+".json"))
}

func replaysFolder(t testing.TB, folder string) string {
	root, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for {
		if _, missing := os.Stat(filepath.Join(root, "go.mod")); missing == nil || root == filepath.Dir(root) {
			return filepath.Join(root, "replays", folder)
		}
		root = filepath.Dir(root)
	}
}

func read(t testing.TB, path string) *world.Replay {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	r, err := world.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return r
}

// RandomRun returns the nth of a seeded series of attempts over all the demos'
// levels, under their rules. Each follows its demo for a while and then takes random input, as that
// alone would never leave the spawn. Every other one has a seed of its own.
func RandomRun(t testing.TB, demos map[string]*world.Replay, n uint64) *world.Replay {
	t.Helper()
	names := slices.Sorted(maps.Keys(demos))
	demo, random := demos[names[n%uint64(len(names))]], rand.NewPCG(n, 0)
	seed, lead := demo.Seed, random.Uint64()%uint64(len(demo.Frames))
	if n/uint64(len(names))%2 == 1 {
		seed = random.Uint64()
	}
	return RecordUnder(t, demo.Setup, seed, demo.Build.Rules, slices.Concat(demo.Frames[:lead], replaytest.RandomFrames(world.Actions(), n, 600)))
}
