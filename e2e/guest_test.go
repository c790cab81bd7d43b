//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// control is a key, and the pad button that does the same by default.
type control struct {
	key    ebiten.Key
	button ebiten.StandardGamepadButton
}

var (
	up       = control{ebiten.KeyArrowUp, ebiten.StandardGamepadButtonLeftTop}
	down     = control{ebiten.KeyArrowDown, ebiten.StandardGamepadButtonLeftBottom}
	left     = control{ebiten.KeyArrowLeft, ebiten.StandardGamepadButtonLeftLeft}
	right    = control{ebiten.KeyArrowRight, ebiten.StandardGamepadButtonLeftRight}
	jump     = control{ebiten.KeySpace, ebiten.StandardGamepadButtonRightBottom}
	confirm  = control{ebiten.KeyEnter, ebiten.StandardGamepadButtonRightBottom}
	back     = control{ebiten.KeyEscape, ebiten.StandardGamepadButtonRightRight}
	dash     = control{ebiten.KeyX, ebiten.StandardGamepadButtonRightLeft}
	retry    = control{ebiten.KeyR, ebiten.StandardGamepadButtonRightTop}
	restart  = control{ebiten.KeyDelete, ebiten.StandardGamepadButtonFrontBottomLeft}
	export   = control{ebiten.KeyE, ebiten.StandardGamepadButtonCenterLeft}
	pause    = control{ebiten.KeyEscape, ebiten.StandardGamepadButtonCenterRight}
	viewer   = control{ebiten.KeyV, ebiten.StandardGamepadButtonFrontTopRight}
	takeOver = control{ebiten.KeyT, ebiten.StandardGamepadButtonRightTop}
	overlays = control{ebiten.KeyTab, ebiten.StandardGamepadButtonFrontTopLeft}
	unbound  = control{ebiten.KeyC, ebiten.StandardGamepadButtonFrontBottomRight}
)

// guest is the unmodified game, driven tick by tick through one device.
type guest struct {
	home
	session        *vmhost.GuestSession
	process        *exec.Cmd
	screen         *ebiten.Image
	stdout, stderr transcript
	pad            *vmhost.GamepadState // nil for the keyboard
	held           map[control]bool
}

// eachDevice runs a test by keyboard alone, and by pad alone.
func eachDevice(t *testing.T, test func(t *testing.T, byPad bool)) {
	for name, byPad := range map[string]bool{"keyboard": false, "pad": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, byPad)
		})
	}
}

const guestTag = "-tags=ebitenginevmguest"

// guests counts those started.
var guests atomic.Int32

// hostFrame is held for the calls that vmhost wants made one at a time, in the host's frame.
var hostFrame sync.Mutex

func (g *guest) closeSession() {
	hostFrame.Lock()
	defer hostFrame.Unlock()
	_ = g.session.Close()
}

// composite puts the guest's last frame on its screen.
func (g *guest) composite() bool {
	hostFrame.Lock()
	defer hostFrame.Unlock()
	return g.session.CompositeFrame()
}

func (h home) start(byPad bool, args ...string) *guest {
	return h.startBinary(build(h.t, guestTag), byPad, args...)
}

func (h home) startBinary(binary string, byPad bool, args ...string) *guest {
	t := h.t
	t.Helper()
	socket := filepath.Join(binaries, fmt.Sprint("guest", guests.Add(1), ".sock")) // A test's own folder may be too long a path for a socket.
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket, Net: "unix"})
	check(t, err)
	defer func() { _ = listener.Close() }()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	check(t, err)

	g := &guest{home: h, process: h.command(binary, args...), held: map[control]bool{}}
	g.process.Env = append(g.process.Env, "EBITENGINE_VM_ENDPOINT="+endpoint)
	g.process.Stdout, g.process.Stderr = &g.stdout, &g.stderr
	check(t, g.process.Start())
	t.Cleanup(func() {
		if g.session != nil {
			g.closeSession()
		}
		_ = g.process.Process.Kill()
		_ = g.process.Wait()
		if t.Failed() {
			t.Logf("the game printed:\n%s%s", g.stdout.String(), g.stderr.String())
		}
	})
	check(t, listener.SetDeadline(time.Now().Add(patience)))
	conn, err := listener.Accept()
	check(t, err)
	g.session, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{IdleTimeout: patience})
	check(t, err)
	g.resize(960, 540)
	if byPad {
		g.pad = &vmhost.GamepadState{
			Name: "Test pad", Axes: make([]float64, 4), Buttons: make([]bool, 17),
			StandardAxes:    map[ebiten.StandardGamepadAxis]float64{0: 0, 1: 0, 2: 0, 3: 0},
			StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
		}
		for b := range ebiten.StandardGamepadButtonMax + 1 {
			g.pad.StandardButtons[b] = vmhost.GamepadStandardButtonState{}
		}
	}
	return g
}

func (g *guest) resize(width, height int) {
	g.screen = ebiten.NewImage(width, height)
	check(g.t, g.session.SetOutsideScreen(g.screen))
}

// wait runs updates.
func (g *guest) wait(updates int) {
	g.t.Helper()
	g.session.AdvanceTicks(updates)
	if !g.session.WaitTicks() {
		g.t.Fatalf("the game ended: %v", g.session.Err())
	}
}

func (g *guest) set(c control, held bool) {
	switch was := g.held[c]; {
	case was == held:
	case g.pad != nil:
		g.pad.StandardButtons[c.button] = vmhost.GamepadStandardButtonState{Pressed: held}
		g.session.UpdateGamepads([]vmhost.GamepadState{*g.pad})
	case held:
		g.session.PressKey(c.key)
	default:
		g.session.ReleaseKey(c.key)
	}
	g.held[c] = held
}

// steer holds a direction, with the stick if there is a pad.
func (g *guest) steer(x, y int) {
	if g.pad != nil {
		g.pad.StandardAxes[0], g.pad.StandardAxes[1] = 0.9*float64(x)+0.05, 0.9*float64(y)-0.05 // No stick rests at 0.
		g.session.UpdateGamepads([]vmhost.GamepadState{*g.pad})
		return
	}
	g.set(left, x < 0)
	g.set(right, x > 0)
	g.set(up, y < 0)
	g.set(down, y > 0)
}

// tap presses each control for one update, and releases it for one.
func (g *guest) tap(controls ...control) {
	g.t.Helper()
	for _, c := range controls {
		g.press(c)
		g.wait(1)
	}
}

// press holds c for one update, and runs none after it.
func (g *guest) press(c control) {
	g.t.Helper()
	g.set(c, true)
	g.wait(1)
	g.set(c, false)
}

// choose taps the controls, and waits for the wipe that follows.
func (g *guest) choose(controls ...control) {
	g.t.Helper()
	g.tap(controls...)
	g.wait(24)
}

// play holds what input lines do, skipping their first ticks, and then lets go.
func (g *guest) play(lines []string, skip int, jumpWith control) {
	g.t.Helper()
	for _, line := range lines {
		count, held, _ := strings.Cut(line+" ", " ")
		ticks, err := strconv.Atoi(count)
		check(g.t, err)
		ticks, skip = ticks-skip, max(0, skip-ticks)
		if ticks <= 0 {
			continue
		}
		axis := func(name string) int { return strings.Count(held, name+"=1 ") - strings.Count(held, name+"=-1 ") }
		g.steer(axis("x"), axis("y"))
		g.set(jumpWith, strings.Contains(held, "jump"))
		g.set(dash, strings.Contains(held, "dash"))
		g.wait(ticks)
	}
	g.steer(0, 0)
	g.set(jumpWith, false)
	g.set(dash, false)
}

// playFromTick0 is play for an attempt whose clock is waiting. Enter starts the clock, and is not recorded.
func (g *guest) playFromTick0(lines []string, jumpWith control) {
	g.t.Helper()
	g.session.PressKey(ebiten.KeyEnter)
	g.play(lines, 0, jumpWith)
	g.session.ReleaseKey(ebiten.KeyEnter)
}

// look returns the window's picture.
func (g *guest) look(name string) *image.RGBA {
	g.t.Helper()
	g.session.AdvanceFrame()
	if !g.session.WaitFrame() || !g.composite() {
		g.t.Fatalf("no frame: %v", g.session.Err())
	}
	picture := image.NewRGBA(g.screen.Bounds())
	g.screen.ReadPixels(picture.Pix)
	saveShot(g.t, name, picture)
	return picture
}

// expect runs updates until the game has printed its nth line with prefix, and returns the rest of it.
func (g *guest) expect(from *transcript, prefix string, n int) string {
	g.t.Helper()
	eventually(g.t, "the game to print "+prefix, func() bool {
		g.wait(1)
		return len(from.after(prefix)) >= n
	})
	return from.after(prefix)[n-1]
}

// export presses the button, and returns the path that the game prints.
func (g *guest) export() string {
	g.t.Helper()
	n := len(g.stdout.after("Exported "))
	g.tap(export)
	return g.expect(&g.stdout, "Exported ", n+1)
}

// exit runs updates until the game ends, and returns its exit status.
func (g *guest) exit() int {
	g.t.Helper()
	eventually(g.t, "the game to end", func() bool {
		g.session.AdvanceTicks(1)
		g.session.AdvanceFrame()
		return !g.session.WaitFrame()
	})
	g.closeSession()
	_ = g.process.Wait()
	return g.process.ProcessState.ExitCode()
}

func demoPath(t *testing.T, level string) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join(root, "replays", "demos", level+".json"))
	check(t, err)
	_, err = os.Stat(path)
	check(t, err)
	return path
}

func demo(t *testing.T, level string) replayFile {
	t.Helper()
	return readJSON[replayFile](t, demoPath(t, level))
}
