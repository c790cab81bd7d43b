//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// afterShell returns the arguments that make bash run some commands, and then become the binary.
func afterShell(commands, binary string, args ...string) []string {
	return append([]string{"-c", commands + `; exec "$0" "$@"`, binary}, args...)
}

func TestTheGamePlaysOnWhenNobodyReadsItsOutput(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	w := h.play("bash", afterShell("exec > >(true)", build(t), "--level", firstLevel)...)
	for n := range 2 {
		w.xdotool("key", "e")
		eventually(t, "an export", func() bool { return len(h.glob(replays+"/*.json")) > n })
	}
	if status := w.stop(syscall.SIGTERM); status != 0 {
		t.Errorf("the game ended with status %d", status)
	}
}

func TestAnOutputFollowsTheUmask(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	must(t, h.command("bash", afterShell("umask 077", build(t), "render", demoPath(t, firstLevel), "-o", "out.png")...))
	info, err := os.Stat(h.path("out.png"))
	check(t, err)
	if info.Mode() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestAnAttemptOutlivesAFullDiskARetryAndAKill(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	g := h.start(false, "--level", firstLevel)
	g.play([]string{"65 x=1"}, 0, jump)
	eventually(t, "three entries in the log", func() bool {
		logs := h.glob(replays + "/logs/*.log")
		data, _ := os.ReadFile(strings.Join(logs, ""))
		return strings.Count(string(data), "\n") == 5
	})
	// From now on no file of the game's can grow, as on a full disk.
	must(t, exec.Command("prlimit", "--fsize=0", "--pid", strconv.Itoa(g.process.Process.Pid)))
	g.die()
	g.tap(retry)
	g.expect(&g.stderr, "Attempts are not being saved", 1)
	check(t, g.process.Process.Kill())
	_ = g.process.Wait()

	g = h.start(false)
	if v := h.verify(g.expect(&g.stdout, "Recovered ", 1)); v.Outcome.Tick != 60 {
		t.Errorf("it recovers %+v, want the 60 ticks that the disk took", v.Outcome)
	}
}

func TestTheFirstReleasesFilesAndSettingsWorkWithTheRealDevices(t *testing.T) {
	t.Parallel()
	h, win := newHome(t), demo(t, firstLevel)
	check(t, os.CopyFS(h.dir, os.DirFS(filepath.Join(root, "game", "testdata", "release-1"))))
	g := h.start(false, "--level", firstLevel, "--seed", "1")
	h.verify(g.expect(&g.stdout, "Recovered ", 1))

	// Those settings have jump on C, and half speed.
	var slowly []string
	for _, line := range win.Inputs {
		slowly = append(slowly, line, line)
	}
	g.press(retry)
	g.playFromTick0(slowly, unbound)
	file := readJSON[replayFile](t, g.export())
	if file.Checks.Hash != win.Checks.Hash || !slices.Equal(file.Marks, []string{"slowed"}) || g.stderr.String() != "" {
		t.Errorf("the run ends %+v with marks %q, want the demo's hash", file.Outcome, file.Marks)
	}
	h.checkFiles()
}
