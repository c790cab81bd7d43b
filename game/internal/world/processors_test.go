//go:build e2e

package world_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/targettest"
)

func TestNoHashDiffersOnFiveTargets(t *testing.T) {
	demos := worldtest.Kept(t, "demos")
	all := worldtest.Kept(t, "regressions")
	for name, r := range demos {
		all["demos/"+name] = r
	}
	for n := range uint64(200) {
		all[fmt.Sprint("random/", n)] = worldtest.RandomRun(t, demos, n)
	}
	for n := range uint64(100) {
		lives := worldtest.RandomLives(t, n)
		all[fmt.Sprint("selves/", n)] = lives[len(lives)-1]
	}
	dir := t.TempDir()
	var want []string
	for name, r := range all {
		name = strings.ReplaceAll(name, "/", "-")
		if err := os.WriteFile(filepath.Join(dir, name), encode(t, r), 0o644); err != nil {
			t.Fatal(err)
		}
		here := verifySaved(t, r)
		want = append(want, fmt.Sprint(name, " ", here.Hash, " true ", here.Edited))
	}
	slices.Sort(want)

	for _, target := range targettest.Five(t) {
		t.Run(target.Env, func(t *testing.T) {
			out := target.Run(t, target.Build(t, ".", "build", "testdata/hashes.go"), dir)
			got := strings.Split(strings.TrimSpace(out), "\n")
			slices.Sort(got)
			if len(got) != len(want) {
				t.Fatalf("%d results for %d replays", len(got), len(want))
			}
			for i := range want {
				if got[i] != want[i] {
					t.Errorf("got %s, want %s", got[i], want[i])
				}
			}
			t.Logf("%d replays", len(want))
		})
	}
}
