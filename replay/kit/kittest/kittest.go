// Package kittest tests the drawing of a game that is made with package kit. It needs no display.
package kittest

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit"
	"example.com/oncemore/replay/kit/internal/offscreen"
)

// CheckDraw stops at the first of these limits.
const (
	maxWorlds = 5000
	maxMemory = 128 << 20
)

// CheckDraw draws worlds from random play, and from the replays in paths, each of which is a folder, a file
// or a zip. It draws them as the viewer does when a report is opened: out of order, and with no live play
// before, so that neither Sound nor Menus has run. It fails t
//
//   - with the tick and the stack, if Draw panics or hangs;
//   - with the tick and the field, if Draw changes what the world's State reports.
//
// It draws the end of each attempt or its aftermath, and then ever more of the ticks between, up to 5,000 worlds. It stops sooner
// once the heap has grown by 128 MiB, as Ebitengine keeps every drawing call until there is a display.
//
// Nothing is rendered. A Draw that reads pixels or the monitor is tried only up to that call, and t is skipped if every one does.
func CheckDraw[S any, W replay.World[W]](t testing.TB, app kit.App[S, W], paths ...string) {
	t.Helper()
	if app.Game == nil || app.Draw == nil || app.Width < 1 || app.Height < 1 {
		t.Errorf("a kit.App needs a Game, a Draw, a Width and a Height")
		return
	}
	attempts, err := openAttempts(app, paths)
	if err != nil {
		t.Errorf("%v", err)
		return
	}
	screen := &offscreen.Screen{Width: app.Width, Height: app.Height, Memory: maxMemory}
	var whole, partial int
	for a, tick := range spread(attempts) {
		err := drawTick(app, screen, a, tick)
		switch {
		case errors.Is(err, offscreen.ErrNeedsDisplay):
			partial++
		case err == nil:
			whole++
		case !errors.Is(err, offscreen.ErrFull):
			t.Errorf("%s: tick %d: %v", a.name, tick, err)
			return
		}
		if whole+partial == maxWorlds || errors.Is(err, offscreen.ErrFull) {
			break
		}
	}
	switch {
	case whole == 0:
		t.Skipf("no world was drawn to its end: %v", offscreen.ErrNeedsDisplay)
	case partial > 0:
		t.Logf("drew %s, and a part of %d more: %v", plain.Count(whole, "world"), partial, offscreen.ErrNeedsDisplay)
	default:
		t.Logf("drew %s", plain.Count(whole, "world"))
	}
}

func drawTick[S any, W replay.World[W]](app kit.App[S, W], screen *offscreen.Screen, a attempt[S, W], tick int) error {
	p := a.Playback
	if tick > p.Len() {
		p = p.Fork() // The aftermath changes its world.
	}
	p.Seek(tick)
	if err := p.Err(); err != nil {
		return err
	}
	crash, err := simulate.Drawing(app.Game, a.Opened, simulate.Options{}, func() error {
		w := p.World()
		for range tick - p.Tick() {
			w.Step(a.resting)
		}
		before := replay.Fields(w)
		err := screen.Draw(func(picture *ebiten.Image) { app.Draw(picture, w) })
		if change := plain.FirstChange(before, replay.Fields(w)); change != "" {
			return fmt.Errorf("drawing changes the world, in %s: do that in Step, or on a copy", change)
		}
		return err
	})
	if crash != nil {
		return describeCrash(*crash)
	}
	return err
}

func describeCrash(crash replay.Outcome) error {
	text := "drawing panics: " + crash.Message
	if crash.Hung() {
		text = "drawing does not return"
	}
	for _, call := range crash.Stack {
		if strings.Contains(call, "/kittest.drawTick") {
			break // The remaining calls are not the game's.
		}
		text += "\n\t" + call
	}
	return errors.New(text)
}
