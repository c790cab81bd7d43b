//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/oncemore/internal/reports/reportstest"
)

func TestAPlantedPanicGoesFromCrashReplayToShrunk(t *testing.T) {
	t.Parallel()
	h, buggy := newHome(t).withFault("bad index"), buildPlanted(t, guestTag)
	g := h.startBinary(buggy, false, "--level", firstLevel)
	g.play([]string{"9 x=-1 jump", "40", "3 y=-1 dash", "60", "20 x=1", "12 x=1 jump", "70 x=1", "9"}, 0, jump)
	g.set(dash, true)
	status, files := g.exit(), h.glob(replays+"/*crash*.json")
	if status != 2 || len(files) != 1 || !strings.Contains(g.stderr.String(), files[0]) || len(h.glob(replays+"/logs/*")) != 0 {
		t.Fatalf("it ended with status %d, leaving %q", status, files)
	}
	data, err := os.ReadFile(files[0])
	check(t, err)
	check(t, reportstest.LoadSchema(t, root, "replay").Check(data))
	top, err := filepath.Abs(root)
	check(t, err)
	crash := parse[replayFile](t, string(data))
	o := crash.Outcome
	if o.In != "step" || o.Tick != 224 || !strings.Contains(o.Message, "index out of range [7]") || !strings.Contains(o.Stack[0], "(*World).Step (") ||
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

func TestABugThatTheCoachRunsIntoReproduces(t *testing.T) {
	t.Parallel()
	h, buggy := newHome(t).withFault("panic on a jump"), buildPlanted(t, guestTag)
	g := h.startBinary(buggy, false, "--level", firstLevel)
	g.steer(1, 0)
	status, files := g.exit(), h.glob(replays+"/*crash*.json")
	if status != 2 || len(files) != 1 || !parse[verdict](t, must(t, h.command(buggy, "verify", "--json", files[0]))).StillCrashes {
		t.Errorf("it ended with status %d, leaving %q", status, files)
	}
}

func TestAHangEndsTheGameWithAReportThatTheNextStartShows(t *testing.T) {
	t.Parallel()
	h, hanging := newHome(t).withFault("hang"), buildPlanted(t)
	w := h.play(hanging, "--level", firstLevel)
	w.xdotool("keydown", "Right")
	status, files := w.exit(), h.glob(replays+"/*.json")
	w.xdotool("keyup", "Right")
	if status != 2 || len(files) != 1 || len(h.glob(replays+"/logs/*")) != 0 {
		t.Fatalf("the hung game ended with status %d, leaving %q", status, files)
	}
	hang := readJSON[replayFile](t, files[0]).Outcome
	if hang.Message != "the game hung" || !strings.Contains(hang.Stack[0], "(*World).Step (") {
		t.Errorf("the outcome is %+v", hang)
	}

	still := fmt.Sprint("still hangs at tick ", hang.Tick)
	if out := must(t, h.command(hanging, "verify", files[0], h.write("z.txt", h.oncemore("link", files[0], "--base", "http://localhost/")))); strings.Count(out, still) != 2 {
		t.Errorf("verify prints\n%s", out)
	}
	if out := must(t, h.command(hanging, "triage", replays, "-o", "page.html")); !strings.Contains(out, still) {
		t.Errorf("triage prints\n%s", out)
	}

	// The same build plays it, as far as the tick before the hang.
	w = h.open(hanging)
	eventually(t, "the report", func() bool { return slices.Equal(w.stdout.after("The game froze last time: "), files) })
	w.xdotool("sleep", "1", "key", "Return")
	w.awaitReplayMark()
	if w.stop(syscall.SIGTERM) != 0 {
		t.Error("watching the hang ended the game")
	}
}

func TestASuspendedGameHasNotHung(t *testing.T) {
	t.Parallel()
	// Its ticks are so slow that it is nearly sure to be stopped inside one.
	h, slow := newHome(t).withFault("slow ticks"), buildPlanted(t)
	w := h.play(slow, "--level", firstLevel)
	for range 2 {
		check(t, w.process.Process.Signal(syscall.SIGSTOP))
		time.Sleep(plantedHangLimit * 3 / 2)
		check(t, w.process.Process.Signal(syscall.SIGCONT))
		time.Sleep(500 * time.Millisecond)
	}
	if status, crashes := w.stop(syscall.SIGTERM), h.glob(replays+"/*crash*"); status != 0 || len(crashes) != 0 {
		t.Errorf("it ended with status %d, leaving %q", status, crashes)
	}
}
