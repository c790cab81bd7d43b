package world_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/player"
	"example.com/oncemore/replay/replaytest"
)

var release = flag.String("release", "", "the binary of release 1.0.0, to record its runs afresh")

// releaseEndings has a line for each of releaseRuns, as the binary of release 1.0.0 recorded it.
const (
	releaseEndings = "testdata/release-1-endings.txt"
	releaseRuns    = 2000
)

// eachReleaseRun plays runs under rules 1: half on that release's levels, and half on random ones.
func eachReleaseRun(t *testing.T, visit func(n uint64, r *world.Replay)) {
	demos := worldtest.Kept(t, "regressions/rules-1")
	maps.DeleteFunc(demos, func(name string, _ *world.Replay) bool { return !strings.HasPrefix(name, "demo-") })
	for n := range uint64(releaseRuns / 2) {
		visit(2*n, worldtest.RandomRun(t, demos, n))
		setup := worldtest.RandomLevel(t, n)
		setup.Tuning = player.DefaultTuning() // That binary records with no other.
		visit(2*n+1, worldtest.RecordUnder(t, setup, n, 1, replaytest.RandomFrames(world.Actions(), n, 600)))
	}
}

func endingOf(r *world.Replay) string {
	return strings.TrimSpace(fmt.Sprintln(r.Hash(), r.Outcome.Tick, r.Outcome.Kind, r.Outcome.Cause, r.Outcome.Place))
}

func readEndings(t *testing.T, file string, runs int) []string {
	data, err := os.ReadFile(file)
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	if err != nil || len(lines) != runs {
		t.Fatalf("%d lines, %v", len(lines), err)
	}
	return lines
}

func TestTwoThousandRunsEndAsTheFirstReleaseRecordedThem(t *testing.T) {
	t.Parallel()
	if *release != "" {
		recordWithRelease(t)
	}
	want := readEndings(t, releaseEndings, releaseRuns)
	eachReleaseRun(t, func(n uint64, r *world.Replay) {
		if got := endingOf(r); got != want[n] {
			t.Fatalf("run %d: got %s, want %s", n, got, want[n])
		}
	})
}

// recordWithRelease has the old binary record each run, verifies its file, and writes releaseEndings.
func recordWithRelease(t *testing.T) {
	var endings strings.Builder
	levelFile := filepath.Join(t.TempDir(), "level.json")
	eachReleaseRun(t, func(n uint64, r *world.Replay) {
		name := r.Setup.Shipped
		if name == "" {
			name = levelFile
			data, err := textfile.Encode(r.Setup.Level)
			if err != nil || os.WriteFile(levelFile, data, 0o644) != nil {
				t.Fatal("the level is not written:", err)
			}
		}
		var script strings.Builder
		for _, line := range input.Lines(r.Frames) {
			fmt.Fprintln(&script, world.Actions().FormatLine(line))
		}
		record := exec.Command(*release, "record", "--level", name, "--seed", fmt.Sprint(r.Seed), "-", "-o", "-")
		record.Stdin = strings.NewReader(script.String())
		file, err := record.Output()
		if err != nil {
			t.Fatalf("run %d: %v", n, err)
		}
		old, err := world.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatalf("run %d: %v", n, err)
		}
		if result := verifySaved(t, old); !result.Exact() || result.Edited || old.Build.Rules != 1 {
			t.Fatalf("run %d, under rules %d: %+v", n, old.Build.Rules, result)
		}
		fmt.Fprintln(&endings, endingOf(old))
	})
	if err := os.WriteFile(releaseEndings, []byte(endings.String()), 0o644); err != nil {
		t.Fatal(err)
	}
}

// Release 1.1.0 recorded these, and the file is never made again.
const (
	rules2Endings = "testdata/release-1.1-endings.txt"
	rules2Runs    = 600
)

// eachRules2Run plays runs under rules 2: a third on stored levels, a third on random ones,
// and a third on random ones with the kinds that rules 2 added.
func eachRules2Run(t *testing.T, visit func(n uint64, r *world.Replay)) {
	stored := worldtest.Kept(t, "regressions/rules-2")
	names := []string{"echo-chaser.json", "echo-friend.json", "every-entity.json", "from-checkpoint.json"}
	maps.DeleteFunc(stored, func(name string, _ *world.Replay) bool { return !slices.Contains(names, name) })
	for n := range uint64(rules2Runs) {
		if n%3 == 0 {
			visit(n, worldtest.RandomRun(t, stored, n/3))
			continue
		}
		setup := worldtest.RandomLevel(t, n)
		setup.Tuning = stored[names[0]].Setup.Tuning // Today's may change.
		if n%3 == 2 {
			addEchoAndGates(&setup.Level, int32(n/3))
		}
		visit(n, worldtest.RecordUnder(t, setup, n, 2, replaytest.RandomFrames(world.Actions(), n, 600)))
	}
}

// addEchoAndGates puts a mirror at the spawn, and plates and gates on the floor, where a random run falls.
func addEchoAndGates(l *level.Level, n int32) {
	spawn := l.Find(level.Spawn)[0]
	columns, rows := l.Size()
	l.Entities = append(l.Entities,
		level.Entity{Kind: level.Echo, X: spawn.X, Y: spawn.Y, Delay: 30 + n%60, Chases: n%4 == 0},
		level.Entity{Kind: level.Plate, X: spawn.X, Y: rows - 2, Circuit: 1},
		level.Entity{Kind: level.Gate, X: (spawn.X + 2) % columns, Y: rows - 4, Width: 1, Height: 3, Circuit: 1, Wait: 1 + n%40},
		level.Entity{Kind: level.Gate, X: (spawn.X + columns - 2) % columns, Y: rows - 3, Width: 1, Height: 2, Circuit: 1, Wait: 1 + n%50, Bridge: true},
	)
}

func TestRunsUnderRules2EndAsRelease1_1RecordedThem(t *testing.T) {
	t.Parallel()
	want := readEndings(t, rules2Endings, rules2Runs)
	eachRules2Run(t, func(n uint64, r *world.Replay) {
		if got := endingOf(r); got != want[n] {
			t.Fatalf("run %d: got %s, want %s", n, got, want[n])
		}
	})
}
