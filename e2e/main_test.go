//go:build e2e

// Package e2e tests the real binary: in a window, in a browser and on other processors.
//
// The tests run in parallel, each with its own folder and display. Those that must
// keep up with the game in real time run first, one at a time.
package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/oncemore/internal/shell/shelltest"
)

var shots = flag.String("shots", "", "a folder to save screenshots in")

// root is the top of the repository.
const root = ".."

// patience is how long a test waits for what should take a moment. It is
// generous, because software rendering on a busy machine is slow.
const patience = 60 * time.Second

// binaries is a folder for what the tests share.
var binaries string

// built has the game's binary for each set of flags.
var built = struct {
	sync.Mutex
	paths map[string]string
}{paths: map[string]string{}}

func TestMain(m *testing.M) {
	var err error
	binaries, err = os.MkdirTemp("", "oncemore")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	status := shelltest.RunUnderXvfb(m)
	stopServer()
	_ = os.RemoveAll(binaries)
	os.Exit(status)
}

// build compiles the game once for each set of flags.
func build(t *testing.T, flags ...string) string {
	t.Helper()
	built.Lock() // Builds side by side would each compile the packages that they share.
	defer built.Unlock()
	key := strings.Join(flags, " ")
	if built.paths[key] == "" {
		path := filepath.Join(binaries, fmt.Sprint("oncemore", len(built.paths)))
		must(t, command(root, noCgo, "go", slices.Concat([]string{"build", "-o", path}, flags, []string{"."})...))
		built.paths[key] = path
	}
	return built.paths[key]
}

// noCgo is the environment of a machine with no C compiler.
var noCgo = []string{"CGO_ENABLED=0"}

func command(dir string, env []string, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} // A run that times out does no clean-up.
	return cmd
}

// must runs cmd, and returns its standard output.
func must(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		t.Fatalf("%v: %v\n%s%s", cmd, err, out, exit.Stderr)
	} else if err != nil {
		t.Fatalf("%v: %v (.ci/run installs what these tests need)", cmd, err)
	}
	return string(out)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits for done.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// home is a user's machine: an empty folder to work in, with no sound server.
type home struct {
	t       *testing.T
	dir     string
	env     []string
	display *string // empty until the first window opens
}

func newHome(t *testing.T) home { return home{t: t, dir: t.TempDir(), display: new("")} }

func (h home) command(binary string, args ...string) *exec.Cmd {
	return command(h.dir, append([]string{
		"HOME=" + h.dir, "XDG_CONFIG_HOME=" + h.path("config"), "XDG_DATA_HOME=" + h.path("data"),
		"XDG_RUNTIME_DIR=" + h.path("run"), "PULSE_SERVER=unix:" + h.path("no-sound"), "DISPLAY=" + *h.display,
	}, h.env...), binary, args...)
}

// startDisplay gives the home an X server of its own, since a server has one keyboard, pointer and focus.
func (h home) startDisplay() {
	h.t.Helper()
	if *h.display == "" {
		display, stop, err := shelltest.StartXvfb()
		check(h.t, err)
		h.t.Cleanup(stop)
		*h.display = display
	}
}

// xdotool works the keyboard, the mouse or a window on the home's display.
func (h home) xdotool(args ...string) string {
	h.t.Helper()
	return strings.TrimSpace(must(h.t, h.command("xdotool", args...)))
}

func (h home) path(name string) string { return filepath.Join(h.dir, name) }

// replays is the folder that the game chooses for itself.
const replays = "data/oncemore/replays"

func (h home) glob(pattern string) []string {
	paths, err := filepath.Glob(h.path(pattern))
	check(h.t, err)
	return paths
}

func (h home) write(name, text string) string {
	check(h.t, os.MkdirAll(filepath.Dir(h.path(name)), 0o755))
	check(h.t, os.WriteFile(h.path(name), []byte(text), 0o644))
	return h.path(name)
}

// oncemore runs a command of the shipped binary that must succeed.
func (h home) oncemore(args ...string) string {
	h.t.Helper()
	return must(h.t, h.command(build(h.t), args...))
}

func parse[T any](t *testing.T, text string) (v T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &v); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return v
}

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func readJSON[T any](t *testing.T, path string) T {
	t.Helper()
	return parse[T](t, readText(t, path))
}

type outcome struct {
	Kind, Cause, Message, In string
	Tick                     int
	Stack                    []string
}

// replayFile is the part of a replay that these tests read.
type replayFile struct {
	Note    string
	Marks   []string
	Setup   struct{ Earlier [][]string }
	Inputs  []string
	Outcome outcome
	Checks  struct {
		Hash   string
		States []struct {
			Tick   int
			Fields map[string]json.RawMessage
		}
	}
}

type verdict struct {
	Status, Hash string
	Outcome      outcome
	StillCrashes bool `json:"still_crashes"`
}

// verify fails the test unless the file is exact.
func (h home) verify(path string) verdict {
	h.t.Helper()
	return parse[verdict](h.t, h.oncemore("verify", "--json", path))
}

// transcript is what a running program has printed.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (s *transcript) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

// after returns the rest of each line that starts with prefix.
func (s *transcript) after(prefix string) (rests []string) {
	for line := range strings.Lines(s.String()) {
		if rest, ok := strings.CutPrefix(line, prefix); ok && strings.HasSuffix(rest, "\n") {
			rests = append(rests, strings.TrimSpace(rest))
		}
	}
	return rests
}

// next does something, and returns the rest of the next line that starts with prefix.
func (s *transcript) next(t *testing.T, prefix string, do func()) string {
	t.Helper()
	n := len(s.after(prefix))
	do()
	eventually(t, "a line that starts with "+prefix, func() bool { return len(s.after(prefix)) > n })
	return s.after(prefix)[n]
}

func saveShot(t *testing.T, name string, picture image.Image) {
	t.Helper()
	if *shots != "" {
		var data bytes.Buffer
		check(t, png.Encode(&data, picture))
		check(t, os.WriteFile(filepath.Join(*shots, name+".png"), data.Bytes(), 0o644))
	}
}

var coral, mint = [3]uint32{0xff, 0x56, 0x60}, [3]uint32{0x6f, 0xe9, 0xb5}

// colourAt takes a picture of the whole view, at any scale, and a pixel of the view.
func colourAt(picture image.Image, at image.Point) [3]uint32 {
	scale := picture.Bounds().Dx() / 320
	r, g, b, _ := picture.At(at.X*scale, at.Y*scale).RGBA()
	return [3]uint32{r >> 8, g >> 8, b >> 8}
}

// showsReplayMark looks for the coral tag in the top left corner.
func showsReplayMark(picture image.Image) bool { return colourAt(picture, image.Pt(4, 6)) == coral }
