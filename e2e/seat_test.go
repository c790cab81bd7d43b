//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/hajimehoshi/ebiten/v2"
)

// seat is a mouse and a keyboard at the game, an update at a time. One story can be told at a desktop and in a browser.
type seat interface {
	wait(updates int)
	// pointAt takes a pixel of the 320×180 view.
	pointAt(p image.Point)
	setButton(down bool)
	setKey(key ebiten.Key, down bool)
	picture(name string) image.Image
}

// deskSeat is at the native game.
type deskSeat struct{ *guest }

func (d deskSeat) pointAt(p image.Point) {
	scale := d.screen.Bounds().Dx() / 320
	d.session.MoveCursor(float64(p.X*scale), float64(p.Y*scale))
}

func (d deskSeat) setButton(down bool) {
	if down {
		d.session.PressMouseButton(ebiten.MouseButtonLeft)
	} else {
		d.session.ReleaseMouseButton(ebiten.MouseButtonLeft)
	}
}

func (d deskSeat) setKey(key ebiten.Key, down bool) { d.set(control{key: key}, down) }

func (d deskSeat) picture(name string) image.Image { return d.look("native-" + name) }

// webSeat is at a tab whose clock is stepped.
type webSeat struct {
	*tab
	mouse     input.DispatchMouseEventParams
	modifiers int64
}

// newWebSeat starts a browser with an empty profile.
func newWebSeat(t *testing.T) *webSeat {
	w := &webSeat{tab: newTab(t)}
	w.prepare(steppedClock)
	return w
}

func (w *webSeat) wait(updates int) { w.eval(fmt.Sprintf("step(%d)", updates)) }

// blind leaves out the drawing, which takes most of the time.
func (w *webSeat) blind(on bool) { w.eval(fmt.Sprint("window.blind = ", on)) }

// copy is the tab's, and keeps the clock going meanwhile.
func (w *webSeat) copy(do func()) string {
	w.t.Helper()
	return w.copyWhile(do, func() { w.wait(1) })
}

func (w *webSeat) sendMouse(kind input.DispatchMouseEventType) {
	w.mouse.Type = kind
	send(w.tab, input.DispatchMouseEvent, w.mouse)
}

func (w *webSeat) pointAt(p image.Point) {
	w.mouse.X, w.mouse.Y = float64(p.X), float64(p.Y)
	w.sendMouse(input.DispatchMouseEventTypeMouseMoved)
}

func (w *webSeat) setButton(down bool) {
	w.mouse.Button, w.mouse.ClickCount = input.MouseButtonLeft, 1
	if down {
		w.sendMouse(input.DispatchMouseEventTypeMousePressed)
		return
	}
	w.sendMouse(input.DispatchMouseEventTypeMouseReleased)
	w.mouse.Button, w.mouse.ClickCount = input.MouseButtonNone, 0
}

func (w *webSeat) setKey(key ebiten.Key, down bool) {
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Code: key.String(), Key: key.String()}
	if key >= ebiten.KeyA && key <= ebiten.KeyZ {
		event.Code, event.Key = "Key"+key.String(), strings.ToLower(key.String())
	}
	if key == ebiten.KeyControlLeft {
		const ctrl = 2
		event.Key, w.modifiers = "Control", w.modifiers^ctrl
	}
	if down {
		event.Type = input.DispatchKeyEventTypeRawKeyDown
	}
	event.Modifiers = w.modifiers
	send(w.tab, input.DispatchKeyEvent, event)
}

func (w *webSeat) picture(name string) image.Image { return w.look("browser-" + name) }

// user does at a seat what takes several events.
type user struct {
	seat
	t *testing.T
}

// drag with one point is a click.
func (u user) drag(points ...image.Point) {
	for i, p := range points {
		u.pointAt(p)
		u.wait(1)
		if i == 0 {
			u.setButton(true)
			u.wait(1)
		}
	}
	u.setButton(false)
	u.wait(2)
}

// choose clicks on what leads to another screen.
func (u user) choose(x, y int) {
	u.drag(image.Pt(x, y))
	u.wait(30)
}

// press taps some keys together.
func (u user) press(keys ...ebiten.Key) {
	for _, down := range []bool{true, false} {
		for _, key := range keys {
			u.setKey(key, down)
		}
		u.wait(1)
	}
	u.wait(14)
}

// play holds the default keys for some input lines, and then lets go.
func (u user) play(lines []string) {
	u.t.Helper()
	keys := map[string]ebiten.Key{
		"x=-1": ebiten.KeyArrowLeft, "x=1": ebiten.KeyArrowRight, "y=-1": ebiten.KeyArrowUp, "y=1": ebiten.KeyArrowDown,
		"jump": ebiten.KeySpace, "dash": ebiten.KeyX,
	}
	var held []string
	u.setKey(ebiten.KeyEnter, true) // It starts the clock, and is not recorded.
	for _, line := range append(lines, "0") {
		words := strings.Fields(line)
		for word, key := range keys {
			if down := slices.Contains(words, word); down != slices.Contains(held, word) {
				u.setKey(key, down)
			}
		}
		ticks, err := strconv.Atoi(words[0])
		check(u.t, err)
		held = words
		u.wait(ticks)
	}
	u.setKey(ebiten.KeyEnter, false)
}

// sees waits for a pixel of the view to have a colour.
func (u user) sees(what string, at image.Point, colour [3]uint32) {
	u.t.Helper()
	eventually(u.t, what, func() bool {
		u.wait(2)
		return colourAt(u.picture(strings.ReplaceAll(what, " ", "-")), at) == colour
	})
}
