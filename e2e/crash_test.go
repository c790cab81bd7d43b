//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/oncemore/internal/schematest"
)

// plant returns the build flag that puts a statement in front of a line of the
// source. The files themselves are untouched, so the shipped binary has none of it.
func plant(t *testing.T, file, line, statement string) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join(root, file))
	check(t, err)
	source, err := os.ReadFile(path)
	check(t, err)
	if !strings.Contains(string(source), line) {
		t.Fatalf("%s has no %q", file, line)
	}
	h := newHome(t)
	patched := h.write("patched.go", strings.Replace(string(source), line, statement+"\n"+line, 1))
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {path: patched}})
	check(t, err)
	return "-overlay=" + h.write("overlay.json", string(overlay))
}

const simulation, stepLine = "game/internal/world/world.go", "	w.touchEntities()"

func TestAPlantedPanicGoesFromCrashReplayToShrunk(t *testing.T) {
	buggy := build(t, guestTag, plant(t, simulation, stepLine, "if w.Player.X > 150 && w.Player.Dash > 0 { _ = w.Entities[7] }"))
	h := newHome(t)
	g := h.startBinary(buggy, false, "--level", firstLevel)
	g.play([]string{"30", "9 x=-1 jump", "40", "3 y=-1 dash", "60", "20 x=1", "12 x=1 jump", "70 x=1", "9"}, 0, jump)
	g.set(dash, true)
	status, files := g.exit(), h.glob(replays+"/*crash*.json")
	if status != 2 || len(files) != 1 || !strings.Contains(g.stderr.String(), files[0]) || len(h.glob(replays+"/logs/*")) != 0 {
		t.Fatalf("it ended with status %d, leaving %q", status, files)
	}
	data, err := os.ReadFile(files[0])
	check(t, err)
	check(t, schematest.Load(t, root, "replay").Check(data))
	top, err := filepath.Abs(root)
	check(t, err)
	crash := parse[replayFile](t, string(data))
	o := crash.Outcome
	if o.In != "step" || o.Tick != 254 || !strings.Contains(o.Message, "index out of range [7]") || !strings.Contains(o.Stack[0], "(*World).Step (") ||
		crash.Inputs[len(crash.Inputs)-1] != "1 dash" || strings.Contains(string(data), top) || strings.Contains(string(data), os.TempDir()) {
		t.Errorf("the crash is %+v after %q", o, crash.Inputs)
	}

	run := func(args ...string) string { return must(t, h.command(buggy, args...)) }
	if v := parse[verdict](t, run("verify", "--json", files[0])); !v.StillCrashes || v.Outcome.Message != o.Message {
		t.Errorf("on the same build it verifies as %+v", v)
	}
	run("verify", "--latest", files[0])
	if v := h.verify(files[0]); v.StillCrashes || v.Outcome.Kind != "stopped" {
		t.Errorf("on the shipped build it verifies as %+v", v)
	}

	g = h.startBinary(buggy, false, "watch", files[0])
	g.wait(400)
	if !showsReplayMark(g.look("crash")) {
		t.Error("the viewer is not showing")
	}

	run("shrink", files[0], "-o", "small.json")
	small := readJSON[replayFile](t, h.path("small.json"))
	if len(small.Inputs) > 2 || small.Outcome.Message != o.Message || !parse[verdict](t, run("verify", "--json", "small.json")).StillCrashes {
		t.Errorf("it shrinks to %q, ending %+v", small.Inputs, small.Outcome)
	}
	check(t, os.Rename(h.path("small.json"), h.path(replays+"/small.json")))
	if table := run("triage", replays, "-o", "page.html"); !strings.Contains(table, "2 reports in 1 group") {
		t.Errorf("triage prints\n%s", table)
	}
}

func TestAfterAHangTheNextStartRecoversTheAttempt(t *testing.T) {
	hanging := build(t, plant(t, simulation, stepLine, "for w.Player.X > 200 {}"))
	h := newHome(t)
	w := h.play(hanging, "--level", firstLevel)
	w.xdotool("keydown", "Right", "sleep", "5", "keyup", "Right")
	if status := w.stop(syscall.SIGTERM); status != 2 {
		t.Errorf("the hung game ended with status %d", status)
	}
	// The same build recovers it, which it could not do by simulating past the hang.
	w = h.open(hanging)
	eventually(t, "the recovery", func() bool { return len(w.stdout.after("Recovered ")) == 1 })
	path := w.stdout.after("Recovered ")[0]
	states := readJSON[replayFile](t, path).Checks.States
	if x := parse[int](t, string(states[len(states)-1].Fields["player.x"])); x < 200-90 || h.verify(path).Status != "exact" {
		t.Errorf("the attempt ends at x = %d, more than a second's run before the hang", x)
	}
}
