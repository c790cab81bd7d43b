package game

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
)

// The windows that a pointer is tried in. The phone has a notch and a home bar.
var (
	desktop   = layout.Window{Size: image.Pt(960, 540), Scale: 1}
	landscape = layout.Window{Size: image.Pt(844, 390).Mul(2), Scale: 2, Unsafe: web.Sides{Left: 47, Right: 47, Bottom: 21}}
	portrait  = layout.Window{Size: image.Pt(390, 844).Mul(2), Scale: 2, Unsafe: web.Sides{Top: 47, Bottom: 34}}
)

// hand plays with the mouse alone on a desktop, and with fingers alone on a phone. Its places are in the window.
type hand struct {
	*rig
	mouse bool
}

func (r *rig) handIn(w layout.Window) hand {
	r.machine.shape = w
	r.wait(1)
	if w != desktop {
		r.controls.ExpectTouch()
	}
	r.wait(1)
	return hand{r, w == desktop}
}

func eachHand(t *testing.T, test func(t *testing.T, w layout.Window)) {
	t.Run("mouse", func(t *testing.T) { test(t, desktop) })
	t.Run("landscape", func(t *testing.T) { test(t, landscape) })
	t.Run("portrait", func(t *testing.T) { test(t, portrait) })
}

// put puts a finger down, or moves it. No update runs.
func (h hand) put(finger ebiten.TouchID, at image.Point) {
	m := h.machine
	isNew := !slices.ContainsFunc(m.contacts, func(c device.Contact) bool { return c.ID == finger })
	h.lift(finger)
	m.contacts = append(m.contacts, device.Contact{ID: finger, Mouse: h.mouse, At: at})
	if h.mouse {
		m.mouse = at
	}
	if isNew && h.mouse {
		m.pressed.Mouse = []ebiten.MouseButton{ebiten.MouseButtonLeft}
	} else if isNew {
		m.pressed.Touch = true
	}
}

func (h hand) lift(finger ebiten.TouchID) {
	h.machine.contacts = slices.DeleteFunc(h.machine.contacts, func(c device.Contact) bool { return c.ID == finger })
}

// drag goes down at the first place, moves through the others, and lets go.
func (h hand) drag(places ...image.Point) {
	for _, at := range places {
		h.put(0, at)
		h.wait(1)
	}
	h.lift(0)
	h.wait(1)
}

func (h hand) inView(x, y int) image.Point {
	return layout.Middle(h.controls.Layout().FromView(image.Rect(x, y, x+1, y+1)))
}

func (h hand) inLayer(r image.Rectangle) image.Point {
	return layout.Middle(h.controls.Layout().FromLayer(r))
}

// prompts returns the targets of the prompts on offer, with their places in the window.
func (h hand) prompts() []ui.Target {
	toWindow, targets := h.controls.Layout().FromView, h.controls.Bar().Targets()
	if h.controls.HasDeck() {
		toWindow = h.controls.Layout().FromLayer
	}
	for i := range targets {
		targets[i].Area = toWindow(targets[i].Area)
	}
	return targets
}

// scrollToTheEnd pulls a menu up, if it has more rows than it shows.
func (h hand) scrollToTheEnd() {
	for range 3 {
		h.drag(h.inView(70, 120), h.inView(70, 90), h.inView(70, 0))
	}
}

func (r *rig) layer() canvas.Image {
	c := canvas.Image{RGBA: image.NewRGBA(r.controls.Layout().Layer)}
	r.controls.DrawLayer(c)
	return c
}

// find returns where some words are written, below the picture or else lowest in it.
func (h hand) find(words string) image.Point {
	h.t.Helper()
	at, found := shelltest.FindText(h.layer().RGBA, ui.Text, words)
	if found {
		return h.inLayer(image.Rectangle{at, at})
	}
	picture := h.picture()
	for _, font := range []*ui.Font{ui.Text, ui.Small} {
		here, isHere := shelltest.FindText(picture.RGBA, font, words)
		if isHere && here.Y > at.Y {
			at, found = here, true
		}
	}
	if !found {
		h.t.Fatalf("%s does not show %q", h.scenes.Info().Name, words)
	}
	return h.inView(at.X, at.Y)
}

// click clicks or taps on each of the words in turn, and waits for what they lead to.
func (h hand) click(words ...string) {
	h.t.Helper()
	for _, w := range words {
		h.drag(h.find(w))
		h.settle()
	}
}

// pause needs the mouse to move first, which brings its button.
func (h hand) pause() {
	h.machine.mouse.X += map[bool]int{true: 1}[h.mouse]
	h.wait(1)
	h.drag(h.inLayer(h.controls.Layout().Thumbs().Pause))
}

// play holds what a script says, with the stick and the jump button, and then lets go.
func (h hand) play(script string) {
	h.t.Helper()
	h.in("live play")
	l := h.controls.Layout()
	centre := h.inLayer(l.Thumbs().Stick)
	h.put(1, centre)
	h.wait(1)
	for _, f := range worldtest.Frames(h.t, "%s", script) {
		lean := image.Pt(int(f.Axis(world.X)), int(f.Axis(world.Y))).Mul(8 * l.Dot).Div(100)
		h.put(1, centre.Add(lean))
		h.holdJump(f.Held(world.Jump))
		if h.scenes.Info().Playing {
			h.wait(1)
		}
	}
	h.lift(1)
	h.holdJump(false)
}

func (h hand) holdJump(held bool) {
	h.machine.mouseButtons = nil
	switch {
	case !held:
		h.lift(2)
	case h.mouse:
		h.machine.mouseButtons = []ebiten.MouseButton{ebiten.MouseButtonRight}
	default:
		h.put(2, h.inLayer(h.controls.Layout().Thumbs().Jump))
	}
}
