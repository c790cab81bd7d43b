//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// window is the shipped binary in a real window, in real time.
type window struct {
	home
	process        *exec.Cmd
	id             string
	ended          chan struct{}
	stdout, stderr transcript
}

func (h home) open(binary string, args ...string) *window {
	h.t.Helper()
	return h.openTitled("Once More", binary, args...)
}

func (h home) openTitled(title, binary string, args ...string) *window {
	t := h.t
	t.Helper()
	h.startDisplay()
	w := &window{home: h, process: h.command(binary, args...), ended: make(chan struct{})}
	w.process.Stdout, w.process.Stderr = &w.stdout, &w.stderr
	check(t, w.process.Start())
	go func() {
		_ = w.process.Wait()
		close(w.ended)
	}()
	t.Cleanup(func() {
		_ = w.process.Process.Kill()
		<-w.ended
		if t.Failed() {
			t.Logf("the game printed:\n%s%s", w.stdout.String(), w.stderr.String())
		}
	})
	w.xdotool("version")
	eventually(t, "a window titled "+title, func() bool {
		out, _ := h.command("xdotool", "search", "--all", "--onlyvisible", "--pid", fmt.Sprint(w.process.Process.Pid), "--name", "^"+title+"$").Output()
		w.id = strings.TrimSpace(string(out))
		return w.id != ""
	})
	w.xdotool("windowsize", w.id, "320", "180") // Software rendering pays for every pixel.
	w.xdotool("windowfocus", "--sync", w.id)
	return w
}

// play is open, once an attempt is under way.
func (h home) play(binary string, args ...string) *window {
	h.t.Helper()
	before := h.glob(replays + "/logs/*.log")
	w := h.open(binary, args...)
	eventually(h.t, "the attempt's log", func() bool {
		return slices.ContainsFunc(h.glob(replays+"/logs/*.log"), func(log string) bool { return !slices.Contains(before, log) })
	})
	w.xdotool("key", "Return") // It starts the clock, and is not recorded.
	return w
}

func (w *window) export() string {
	w.t.Helper()
	n := len(w.stdout.after("Exported "))
	w.xdotool("key", "e")
	eventually(w.t, "an export", func() bool { return len(w.stdout.after("Exported ")) > n })
	return w.stdout.after("Exported ")[n]
}

// die holds right until the replay mark shows.
func (w *window) die() {
	w.t.Helper()
	w.xdotool("keydown", "Right")
	defer w.xdotool("keyup", "Right")
	w.awaitReplayMark()
}

func (w *window) awaitReplayMark() {
	w.t.Helper()
	eventually(w.t, "a replay", func() bool {
		picture, err := png.Decode(bytes.NewBufferString(must(w.t, w.command("import", "-silent", "-window", w.id, "png:-"))))
		check(w.t, err)
		saveShot(w.t, "window", picture)
		return showsReplayMark(picture)
	})
}

// stop sends a signal, and returns the exit status.
func (w *window) stop(signal os.Signal) int {
	w.t.Helper()
	check(w.t, w.process.Process.Signal(signal))
	return w.exit()
}

// exit waits for the game to end, and returns its exit status.
func (w *window) exit() int {
	w.t.Helper()
	select {
	case <-w.ended:
	case <-time.After(patience):
		w.t.Fatal("the game did not end")
	}
	return w.process.ProcessState.ExitCode()
}

func jumps(file replayFile) (n int) {
	for _, line := range file.Inputs {
		n += strings.Count(line, "jump")
	}
	return n
}

func TestTheRealWindowRunsForAMinuteWithNoSoundDevice(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.env = []string{"ALSA_CONFIG_PATH=" + h.write("no-cards.conf", "")} // It hides a developer's sound card.
	w := h.play(build(t), "--level", firstLevel)
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(time.Second) {
		w.xdotool("key", "space")
	}
	w.die()
	if v := h.verify(w.export()); v.Outcome.Cause != "spikes" || w.stop(syscall.SIGTERM) != 0 || w.stderr.String() != "" {
		t.Errorf("the attempt ends %+v", v.Outcome)
	}
}

// It is not parallel, since each press must fall in a tick of its own.
func TestAHeldKeyIsOnePressLosingFocusPausesAndSIGTERMSaves(t *testing.T) {
	h := newHome(t)
	w := h.play(build(t), "--level", firstLevel)
	w.xdotool("keydown", "space", "sleep", "1.5", "keyup", "space", "sleep", "0.3") // Long enough for the key to repeat.
	before := readJSON[replayFile](t, w.export())

	// A second game takes the focus, and must leave the first one's log alone.
	other := h.play(build(t), "--level", firstLevel)
	other.xdotool("key", "space", "sleep", "0.5", "key", "space", "sleep", "0.5")
	w.xdotool("windowfocus", "--sync", w.id)
	paused := readJSON[replayFile](t, w.export())
	time.Sleep(500 * time.Millisecond)
	if w.stop(syscall.SIGTERM) != 0 || other.stop(syscall.SIGTERM) != 0 {
		t.Error("SIGTERM was not a clean end")
	}
	saves := h.glob(replays + "/recent/*.json")
	if len(saves) != 2 || len(h.glob(replays+"/logs/*")) != 0 || strings.Contains(other.stdout.String(), "Recovered") {
		t.Fatalf("the saves are %q, and the logs %q", saves, h.glob(replays+"/logs/*"))
	}
	if saved := readJSON[replayFile](t, saves[0]); jumps(before) != 1 || saved.Checks.Hash != paused.Checks.Hash || jumps(readJSON[replayFile](t, saves[1])) != 2 {
		t.Errorf("it recorded %q, was paused at %q, and saved %q", before.Inputs, paused.Inputs, saved.Inputs)
	}
	h.checkFiles()
}

// It is not parallel, since it times how far the log is behind the keyboard.
func TestKilledAtTwentyRandomMomentsTheAttemptComesBack(t *testing.T) {
	h, random := newHome(t), rand.New(rand.NewPCG(1, 2))
	var owed int // presses that the last kill must not have lost
	var longest time.Duration
	var pressed []time.Time
	var killed time.Time
	for round := range 21 {
		w := h.play(build(t), "--level", firstLevel, "--mute")
		if round > 0 {
			eventually(t, "the recovery", func() bool { return len(w.stdout.after("Recovered ")) == 1 })
			got := jumps(readJSON[replayFile](t, w.stdout.after("Recovered ")[0]))
			if got < owed {
				t.Errorf("kill %d: %d presses came back, and %d were made over a second before it", round, got, owed)
			}
			if got < len(pressed) {
				longest = max(longest, killed.Sub(pressed[got]))
			}
		}
		if round == 20 {
			w.stop(syscall.SIGTERM)
			break
		}
		// A retry and exports keep other files being written too.
		w.xdotool("key", "x", "sleep", "0.1", "key", "r", "sleep", "0.2")
		pressed = nil
		for end := time.Now().Add(time.Duration(1100+random.IntN(1200)) * time.Millisecond); time.Now().Before(end); {
			w.xdotool("key", "space", "sleep", "0.08", "key", "e")
			pressed = append(pressed, time.Now().Add(-80*time.Millisecond))
			time.Sleep(time.Duration(random.IntN(40)) * time.Millisecond)
		}
		killed = time.Now()
		w.stop(syscall.SIGKILL)
		owed, _ = slices.BinarySearchFunc(pressed, killed.Add(-time.Second), time.Time.Compare)
	}
	t.Logf("the oldest press that was lost came %v before its kill", longest)
	h.checkFiles()
}
