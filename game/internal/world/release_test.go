package world_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/textfile"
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

func TestTwoThousandRunsEndAsTheFirstReleaseRecordedThem(t *testing.T) {
	t.Parallel()
	if *release != "" {
		recordWithRelease(t)
	}
	data, err := os.ReadFile(releaseEndings)
	want := strings.Split(strings.TrimSpace(string(data)), "\n")
	if err != nil || len(want) != releaseRuns {
		t.Fatalf("%d lines, %v", len(want), err)
	}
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
