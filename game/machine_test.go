package game

import (
	"image"
	"image/color"
	"io/fs"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/report"
)

// machine stands in for the keyboard, a pad, the window and the speaker.
type machine struct {
	// frame is held as it is. keys and stick go through the bindings and the dead zone.
	frame input.Frame
	keys  []ebiten.Key
	stick int32 // its lean to the right, in percent

	pressed   device.Binding
	typed     string
	pointer   image.Point
	clicking  bool
	padInUse  bool
	padLost   bool
	unfocused bool
	dropped   fs.FS

	bindings device.Bindings
	deadZone int
	tune     string
	muffled  bool
}

func (m *machine) Poll() input.Frame {
	f, actions := m.frame, controls.Actions()
	held := func(action string) bool {
		return slices.ContainsFunc(m.keys, func(k ebiten.Key) bool { return slices.Contains(m.bindings[action].Keys, k) })
	}
	for b, name := range actions.Buttons {
		if held(name) {
			f = f.WithButton(input.Button(b), true)
		}
	}
	if int(m.stick) > m.deadZone {
		f = f.WithAxis(world.X, m.stick)
	}
	return f
}

func (m *machine) Bind(b device.Bindings) error {
	m.bindings = b
	_, err := device.New(controls.Actions(), b) // The real device says whether they are valid.
	return err
}

func (m *machine) SetDeadZone(percent int)   { m.deadZone = percent }
func (m *machine) UsingPad() bool            { return m.padInUse }
func (m *machine) PadLost() bool             { return m.padLost }
func (m *machine) Pressed() device.Binding   { return m.pressed }
func (m *machine) Typed() string             { return m.typed }
func (m *machine) Pointer() (int, int, bool) { return m.pointer.X, m.pointer.Y, m.clicking }
func (*machine) KeyName(ebiten.Key) string   { return "" }

func (m *machine) Focused() bool             { return !m.unfocused }
func (*machine) SetFullScreen(bool)          {}
func (m *machine) Dropped() fs.FS            { return m.dropped }
func (*machine) ToView(x, y int) image.Point { return image.Pt(x, y) }

func (*machine) Play(sound.Effect)   {}
func (m *machine) Music(tune string) { m.tune = tune }
func (m *machine) Muffle(on bool)    { m.muffled = on }
func (*machine) SetVolumes(_, _ int) {}
func (*machine) Close()              {}

// browser stands in for the web page.
type browser struct {
	downloads map[string][]byte
	clipboard string
	incoming  []report.File
}

// Download saves a second file of one name under another, as browsers do.
func (b *browser) Download(name string, data []byte) {
	for b.downloads[name] != nil {
		name += " (1)"
	}
	b.downloads[name] = data
}

func (*browser) Address() string    { return "http://localhost/" }
func (b *browser) Copy(text string) { b.clipboard = text }
func (*browser) Choose()            {}

func (b *browser) Incoming() (next report.File, arrived bool) {
	if len(b.incoming) == 0 {
		return next, false
	}
	next, b.incoming = b.incoming[0], b.incoming[1:]
	return next, true
}

// nowhere is a canvas that draws nothing.
type nowhere struct{}

func (nowhere) Fill(image.Rectangle, color.NRGBA)              {}
func (nowhere) Draw(*canvas.Sprite, image.Point)               {}
func (nowhere) Stamp(*canvas.Sprite, image.Point, color.NRGBA) {}
