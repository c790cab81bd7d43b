package editor

import (
	"errors"
	"image"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/ui"
)

// desktop stands in for the mouse, the keyboard and the window.
type desktop struct {
	mouse   image.Point // in the view
	buttons []ebiten.MouseButton
	keys    []ebiten.Key
	fresh   bool // the keys have just gone down
	wheel   float64
	typed   string
	bound   device.Bindings
}

func (d *desktop) Poll() (f input.Frame) {
	for b, name := range controls.Actions().Buttons {
		if slices.ContainsFunc(d.keys, func(k ebiten.Key) bool { return slices.Contains(d.bound[name].Keys, k) }) {
			f = f.WithButton(input.Button(b), true)
		}
	}
	return f
}

func (d *desktop) Pressed() device.Binding {
	if !d.fresh {
		return device.Binding{}
	}
	return device.Binding{Keys: d.keys}
}

func (d *desktop) Contacts() []device.Contact {
	if !slices.Contains(d.buttons, ebiten.MouseButtonLeft) {
		return nil
	}
	return []device.Contact{{Mouse: true, At: d.mouse}}
}

func (d *desktop) Bind(b device.Bindings) error {
	d.bound = b
	return nil
}

func (d *desktop) Held() device.Binding      { return device.Binding{Keys: d.keys, Mouse: d.buttons} }
func (d *desktop) Pointer() (int, int, bool) { return d.mouse.X, d.mouse.Y, false }
func (d *desktop) Wheel() float64            { return d.wheel }
func (d *desktop) Typed() string             { return d.typed }
func (*desktop) SetDeadZone(int)             {}
func (*desktop) UsingPad() bool              { return false }
func (*desktop) PadLost() bool               { return false }
func (*desktop) KeyName(ebiten.Key) string   { return "" }
func (*desktop) Focused() bool               { return true }
func (*desktop) Shape() layout.Window {
	return layout.Window{Size: layout.Bounds().Size(), Scale: 1}
}
func (*desktop) Play(sound.Effect) {}

// rig is the editor by itself, on a level's file.
type rig struct {
	*Editor
	desktop desktop
	scenes  scene.Stack
	saves   background.Queue
	file    storage.File
	// afterUpdate, if set, checks each update.
	afterUpdate func()
}

func newRig(t testing.TB, l level.Level, run *trace.Run) *rig {
	r := &rig{file: storage.File{Folder: &storage.Memory{}, Name: "mine.json"}}
	in := controls.New(&r.desktop, &r.desktop, &r.desktop)
	toasts := ui.NewToasts(io.Discard)
	workshop := &Workshop{
		In: in, Shelf: profile.NewShelf(r.file.Folder, &r.saves, toasts.Fail),
		Exporter: scene.NewExporter(in, &scene.Sender{Queue: &r.saves, Toasts: toasts, Stdout: io.Discard}, nil),
	}
	if err := errors.Join(in.Configure(nil, 0), r.file.Write(l.File(""))); err != nil {
		t.Fatal(err)
	}
	work, err := workshop.Shelf.Open(r.file)
	if err != nil {
		t.Fatal(err)
	}
	work.Last = run
	r.Editor = New(workshop, work, Exits{Try: func(*world.Start) scene.Change { return nil }})
	r.scenes.Apply(scene.Push(r.Editor))
	t.Cleanup(r.scenes.Clear)
	r.update()
	return r
}

// update never leaves the level alone for long enough to be checked, which would take seconds.
func (r *rig) update() {
	r.review.quiet = 0
	r.in.Poll()
	r.saves.Collect()
	r.workshop.Shelf.Update()
	r.scenes.Update()
	r.desktop.fresh, r.desktop.wheel, r.desktop.typed = false, 0, ""
	if r.afterUpdate != nil {
		r.afterUpdate()
	}
}

func (r *rig) key(keys ...ebiten.Key) {
	r.desktop.keys, r.desktop.fresh = keys, true
	r.update()
	r.desktop.keys = nil
	r.update()
}

func (r *rig) dragWith(button ebiten.MouseButton, places ...image.Point) {
	r.desktop.mouse = places[0]
	r.update()
	r.desktop.buttons = []ebiten.MouseButton{button}
	for _, at := range places {
		r.desktop.mouse = at
		r.update()
	}
	r.desktop.buttons = nil
	r.update()
}

func (r *rig) drag(places ...image.Point) { r.dragWith(ebiten.MouseButtonLeft, places...) }

// at returns the middle of a cell, in the view.
func (r *rig) at(x, y int) image.Point { return r.camera.ToView(pixelOf(image.Pt(x, y))) }

// click presses the button whose label is, or whose tip starts with, some words.
func (r *rig) click(t testing.TB, words string) {
	t.Helper()
	buttons := r.buttons()
	i := slices.IndexFunc(buttons, func(b button) bool { return b.label == words || strings.HasPrefix(b.tip, words) })
	if i < 0 {
		t.Fatalf("there is no button for %q", words)
	}
	r.drag(centreOf(buttons[i].area))
}

func (r *rig) answer(text string) {
	r.desktop.typed = text
	r.update()
	r.key(ebiten.KeyEnter)
}

// stored returns the file, once all saves are done.
func (r *rig) stored() string {
	r.update()
	r.saves.Wait()
	data, _ := r.file.Read()
	return string(data)
}
