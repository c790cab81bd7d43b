package kit

import (
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
	"example.com/oncemore/replay"
)

// kite sinks until it lands at tick 400. Each tug lifts it for ten ticks more, and the fifth wins.
type kite struct {
	keys         input.Tracker
	height, tugs int
	hand         image.Point
	hidden       int  `replay:"-"` // ticks, which State leaves out
	busy         bool `replay:"-"` // whether it cannot be copied
}

func (k *kite) Step(f input.Frame) {
	k.keys.Step(f)
	k.hidden++
	k.height, k.hand = k.height-1, f.At(0)
	if k.keys.Pressed(0) || k.keys.Clicked(0) {
		k.height, k.tugs = k.height+10, k.tugs+1
	}
}

func (k *kite) State(s *replay.State) { s.Reflect("", k) }

// These plant a wrong Clone.
var forgetTugs, forgetHidden bool

func (k *kite) Clone() *kite {
	if k.busy {
		panic(replay.ErrNoClone)
	}
	c := *k
	if forgetTugs {
		c.tugs = 0
	}
	if forgetHidden {
		c.hidden = 0
	}
	return &c
}

func (k *kite) Ending() replay.Ending {
	switch {
	case k.tugs == 5:
		return replay.Ending{Kind: replay.Goal}
	case k.height == 0:
		return replay.Ending{Kind: replay.Death, Cause: "the ground"}
	}
	return replay.Ending{}
}

var (
	kiteScreen = image.Pt(320, 240)
	kites      = &replay.Game[int, *kite]{
		Name: "kite", Rules: 1, Actions: input.Actions{Buttons: []string{"tug"}, Axes: []string{"lean"}, Pointers: []string{"hand"}, Screen: kiteScreen},
		Start: func(height int, _ uint64, _ int) (*kite, error) { return &kite{height: height}, nil },
	}

	desktop   = windowShape{Size: image.Pt(960, 720), Scale: 1, Screen: kiteScreen}
	portrait  = windowShape{Size: image.Pt(390, 844).Mul(2), Scale: 2, Screen: kiteScreen, Unsafe: web.Sides{Top: 47, Bottom: 34}}
	landscape = windowShape{Size: image.Pt(844, 390).Mul(2), Scale: 2, Screen: kiteScreen, Unsafe: web.Sides{Left: 47, Right: 47, Bottom: 21}}
)

// hardware is a keyboard, a mouse and one finger.
type hardware struct {
	held, pressed []ebiten.Key
	finger        *image.Point // on the game's screen
	touched       bool
	typed         string
	mouse         image.Point
	clicking      bool
	wheel         float64
}

// source reads the hardware through some bindings, as a device.Source does.
type source struct {
	*hardware
	actions  input.Actions
	bindings device.Bindings
}

func (s *source) Poll() (f input.Frame) {
	for b, name := range s.actions.Buttons {
		f = f.WithButton(input.Button(b), slices.ContainsFunc(s.bindings[name].Keys, func(k ebiten.Key) bool { return slices.Contains(s.held, k) }))
	}
	if s.finger != nil {
		f = f.WithPointer(0, *s.finger, true)
	}
	return f
}

func (s *source) Bind(b device.Bindings) error {
	s.bindings = b
	return nil
}

func (h *hardware) Contacts() []device.Contact {
	if h.clicking {
		return []device.Contact{{Mouse: true, At: h.mouse}}
	}
	if h.finger == nil {
		return nil
	}
	return []device.Contact{{At: *h.finger}}
}

func (h *hardware) Pressed() device.Binding        { return device.Binding{Keys: h.pressed, Touch: h.touched} }
func (h *hardware) Typed() string                  { return h.typed }
func (h *hardware) Pointer() (x, y int, down bool) { return h.mouse.X, h.mouse.Y, h.clicking }
func (h *hardware) Held() device.Binding           { return device.Binding{Keys: h.held} }
func (*hardware) KeyName(ebiten.Key) string        { return "" }
func (*hardware) UsingPad() bool                   { return false }
func (h *hardware) Wheel() float64                 { return h.wheel }

// rig is a game on a machine with no display.
type rig struct {
	*shell[int, *kite]
	hardware
	t       *testing.T
	window  windowShape
	blurred bool
	dropped fs.FS
	menus   func() error
	folders storage.Folders
	shared  *storage.Folders
	printed strings.Builder
	lived   int // ticks
	change  func(*kiteApp)
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func newFolders() storage.Folders {
	return storage.Folders{Data: &storage.Memory{}, Replays: []storage.Folder{&storage.Memory{}}}
}

// start runs a game in which tug is on the keys given.
func start(t *testing.T, window windowShape, folders storage.Folders, tug ...ebiten.Key) *rig {
	r := newRig(t, window, folders, tug...)
	r.Saves.Wait()
	return r
}

// newRig is start with no wait for the recovery.
func newRig(t *testing.T, window windowShape, folders storage.Folders, tug ...ebiten.Key) *rig {
	return (&rig{t: t, window: window, folders: folders}).open(tug...)
}

type kiteApp = App[int, *kite]

// playAs is play for an App that change has changed.
func playAs(t *testing.T, change func(*kiteApp)) *rig {
	r := (&rig{t: t, window: desktop, folders: newFolders(), change: change}).open(ebiten.KeySpace)
	r.Saves.Wait()
	return r.wait(1)
}

func (r *rig) open(tug ...ebiten.Key) *rig {
	bindings := device.Bindings{"tug": {Keys: tug}}
	app := kiteApp{Game: new(*kites), Setup: 400, Bindings: bindings, Live: func(*kite) error {
		r.lived++
		return nil
	}}
	if r.change != nil {
		r.change(&app)
	}
	r.t.Cleanup(func() { ebiten.SetTPS(ebiten.DefaultTPS) })
	own := &source{hardware: &r.hardware, actions: input.Actions{Buttons: buttons.Names(actions)}}
	var err error
	r.shell, err = newShell(app, options[int]{}, &source{&r.hardware, kites.Actions, bindings}, own, &r.printed, &r.printed)
	r.must(err)
	r.Start(func() { r.start(r.folders, r.shared, nil) })
	return r
}

func play(t *testing.T) *rig { return start(t, desktop, newFolders(), ebiten.KeySpace).wait(1) }

// wait runs so many updates, and lets the background keep up with each.
func (r *rig) wait(updates int) *rig {
	r.t.Helper()
	for range updates {
		if err := r.update(r.window, !r.blurred, r.dropped, r.menus); err != nil {
			r.t.Fatal(err)
		}
		r.pressed, r.touched, r.typed, r.dropped = nil, false, "", nil
		r.loads.Wait()
		r.Flush()
	}
	return r
}

// tap takes two updates for each key.
func (r *rig) tap(keys ...ebiten.Key) *rig {
	r.t.Helper()
	for _, key := range keys {
		r.held, r.pressed = []ebiten.Key{key}, []ebiten.Key{key}
		r.wait(1)
		r.held = nil
		r.wait(1)
	}
	return r
}

// onScreen returns where a dot of the layer is on the game's screen.
func (r *rig) onScreen(dot image.Point) image.Point {
	usual := r.window.fit(r.window.layer())
	at := dot.Mul(r.window.dot()).Sub(usual.Min)
	return image.Pt(at.X*kiteScreen.X/usual.Dx(), at.Y*kiteScreen.Y/usual.Dy())
}

// touch puts a finger on a dot of the layer, and lifts it.
func (r *rig) touch(dot image.Point) *rig {
	r.t.Helper()
	r.finger, r.touched = new(r.onScreen(dot)), true
	r.wait(1)
	r.finger = nil
	return r.wait(1)
}

func (r *rig) touchPrompt(b input.Button) *rig {
	r.t.Helper()
	i := slices.IndexFunc(r.in.bar.Targets(), func(t ui.Target) bool { return t.Button == b })
	if i < 0 {
		r.t.Fatalf("there is no prompt for %s", buttons.Names(actions)[b])
	}
	return r.touch(middle(r.in.bar.Targets()[i].Area))
}

// shown returns the world that the game is asked to draw, if there is one.
func (r *rig) shown() (w *kite, drawn bool) {
	r.drawWorld(func(k *kite) { w, drawn = k, true })
	return w, drawn
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// die waits until the grace after a death is over.
func (r *rig) die() *rig {
	r.t.Helper()
	return r.wait(r.world().height + 40)
}

// stored returns the replays in a part of the game's folder, which must all be exact.
func (r *rig) stored(dir string) (replays []*replay.Replay[int]) {
	r.t.Helper()
	for _, name := range r.folders.Replays[0].List(dir) {
		stored, err := storage.Parse(storage.File{Folder: r.folders.Replays[0], Name: name}, kites.Decode)
		if err != nil {
			r.t.Fatal(err)
		}
		if result, err := kites.Verify(stored); err != nil || !result.Exact() {
			r.t.Fatalf("%s gives %+v, %v", name, result, err)
		}
		replays = append(replays, stored)
	}
	return replays
}
