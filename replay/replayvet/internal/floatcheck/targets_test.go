//go:build e2e

package floatcheck_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/internal/base/targettest"
	"example.com/oncemore/replay/replayvet/internal/vettest"
)

func TestAFloatGameHasTheSameHashesOnFiveTargetsOnceItIsFixed(t *testing.T) {
	dir, targets := vettest.Module(t, "testdata/orbit.txtar"), targettest.Five(t)
	play := func() (whole, rope []string) {
		for _, target := range targets {
			hashes := strings.Fields(target.Run(t, target.Build(t, dir, "build", ".")))
			t.Log(hashes, target.Env)
			whole, rope = append(whole, hashes[0]), append(rope, hashes[1])
		}
		return whole, rope
	}
	same := func(hashes []string) bool { return slices.Min(hashes) == slices.Max(hashes) }

	whole, ropeBefore := play()
	if same(whole) || same(ropeBefore) || fusedOnArm64(t, dir, "game/...") == nil {
		t.Error("the game must differ between targets before it is fixed")
	}

	fix := exec.Command(targets[0].Build(t, "../..", "build", "."), "-fix", "./...")
	fix.Dir = dir
	if out, err := fix.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	whole, rope := play()
	if !same(whole) || !same(rope) {
		t.Error("the fixed game differs between targets")
	}
	if rope[0] != ropeBefore[0] {
		t.Error("the fix changed plain arithmetic on amd64")
	}
	for _, pattern := range []string{"game/...", "example.com/oncemore/replay/floats"} {
		for _, instruction := range fusedOnArm64(t, dir, pattern) {
			t.Error("still fused:", instruction)
		}
	}
}

// fusedOnArm64 returns the fused instructions that the compiler makes for some packages.
func fusedOnArm64(t *testing.T, dir, pattern string) []string {
	t.Helper()
	build := exec.Command("go", "build", "-o", os.DevNull, "-gcflags="+pattern+"=-S", ".")
	build.Dir, build.Env = dir, append(os.Environ(), "GOARCH=arm64")
	out, err := build.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "FMULD") {
		t.Fatalf("no assembly: %v\n%s", err, out)
	}
	return regexp.MustCompile(`\(.*\)\s+FN?M(ADD|SUB)[DS]`).FindAllString(string(out), -1)
}
