//go:build e2e

package world_test

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/world/worldtest"
)

func TestNoHashDiffersOnFiveTargets(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Fatal("this test records on amd64")
	}
	demos := worldtest.Kept(t, "demos")
	all := worldtest.Kept(t, "regressions")
	for name, r := range demos {
		all["demos/"+name] = r
	}
	for n := range uint64(200) {
		all[fmt.Sprint("random/", n)] = worldtest.RandomRun(t, demos, n)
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

	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	targets := map[string][]string{
		"GOARCH=amd64 GOAMD64=v1": nil,
		"GOARCH=amd64 GOAMD64=v3": nil,
		"GOARCH=386":              nil, // An amd64 kernel runs it. Under qemu-i386, Go's threads crash at random.
		"GOARCH=arm64":            {"qemu-aarch64"},
		"GOARCH=wasm GOOS=js":     {"node", filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec_node.js")},
	}
	for _, target := range slices.Sorted(maps.Keys(targets)) {
		t.Run(target, func(t *testing.T) {
			program := filepath.Join(t.TempDir(), "hashes")
			build := exec.Command("go", "build", "-trimpath", "-o", program, "testdata/hashes.go")
			build.Env = slices.Concat(os.Environ(), []string{"CGO_ENABLED=0"}, strings.Fields(target))
			if out, err := build.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			line := slices.Concat(targets[target], []string{program, dir})
			run := exec.Command(line[0], line[1:]...)
			run.Env = []string{} // Wasm has little room for an environment.
			out, err := run.CombinedOutput()
			if err != nil {
				t.Fatalf("%v (.ci/run installs qemu-user and Node)\n%s", err, out)
			}
			got := strings.Split(strings.TrimSpace(string(out)), "\n")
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
