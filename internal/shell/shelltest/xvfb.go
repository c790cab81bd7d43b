//go:build e2e

package shelltest

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// StartXvfb starts an X server, and returns its value for DISPLAY.
func StartXvfb() (display string, stop func(), err error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset")
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return "", nil, err
	}
	stop = func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		stop()
		return "", nil, fmt.Errorf("reading Xvfb's display: %w", err)
	}
	return ":" + strings.TrimSpace(number), stop, nil
}

// RunUnderXvfb starts Xvfb and runs the tests inside a hidden game's Update, where
// Ebitengine can draw and read pixels. It returns the exit status.
func RunUnderXvfb(m *testing.M) int {
	display, stop, err := StartXvfb()
	if err != nil {
		return fail(err)
	}
	defer stop()
	if err := os.Setenv("DISPLAY", display); err != nil {
		return fail(err)
	}
	game := &testGame{m: m}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(game); err != nil {
		return fail(err)
	}
	return game.status
}

func fail(err error) int {
	fmt.Fprintln(os.Stderr, "these tests need Xvfb and software OpenGL, which .ci/run installs:", err)
	return 1
}

type testGame struct {
	m      *testing.M
	status int
}

func (g *testGame) Update() error {
	g.status = g.m.Run()
	return ebiten.Termination
}

func (*testGame) Draw(*ebiten.Image) {}

func (*testGame) Layout(width, height int) (int, int) { return width, height }
