package game

import (
	"image"
	"image/color"
	"io/fs"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/web"
)

// machine stands in for the devices, the window and the speaker.
type machine struct {
	played []sound.Effect
	// frame is held as it is. The others go through the bindings and the dead zone.
	frame        input.Frame
	keys         []ebiten.Key
	mouseButtons []ebiten.MouseButton
	stick        int32 // its lean to the right, in percent

	pressed    device.Binding
	typed      string
	mouse      image.Point
	contacts   []device.Contact
	wheel      float64
	shape      layout.Window
	fullScreen bool
	keyNames   map[ebiten.Key]string
	padInUse   bool
	padLost    bool
	unfocused  bool
	dropped    fs.FS
	closing    bool

	bindings device.Bindings
	deadZone int
	tune     string
	muffled  bool
}

func (m *machine) Poll() input.Frame {
	f, actions := m.frame, controls.Actions()
	held := func(action string) bool {
		bound := m.bindings[action]
		return slices.ContainsFunc(m.keys, func(k ebiten.Key) bool { return slices.Contains(bound.Keys, k) }) ||
			slices.ContainsFunc(m.mouseButtons, func(b ebiten.MouseButton) bool { return slices.Contains(bound.Mouse, b) })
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

func (m *machine) SetDeadZone(percent int)     { m.deadZone = percent }
func (m *machine) UsingPad() bool              { return m.padInUse }
func (m *machine) PadLost() bool               { return m.padLost }
func (m *machine) Pressed() device.Binding     { return m.pressed }
func (m *machine) Held() device.Binding        { return device.Binding{Keys: m.keys, Mouse: m.mouseButtons} }
func (m *machine) Typed() string               { return m.typed }
func (m *machine) Pointer() (int, int, bool)   { return m.mouse.X, m.mouse.Y, false }
func (m *machine) Contacts() []device.Contact  { return m.contacts }
func (m *machine) Wheel() float64              { return m.wheel }
func (m *machine) KeyName(k ebiten.Key) string { return m.keyNames[k] }

func (m *machine) Focused() bool         { return !m.unfocused }
func (m *machine) SetFullScreen(on bool) { m.fullScreen = on }
func (m *machine) FullScreen() bool      { return m.fullScreen }
func (m *machine) Dropped() fs.FS        { return m.dropped }
func (m *machine) Shape() layout.Window  { return m.shape }

func (m *machine) AskedToClose(stayOpen bool) (asked bool) {
	asked, m.closing = m.closing && stayOpen, m.closing && !stayOpen
	return asked
}

func (m *machine) Play(e sound.Effect) { m.played = append(m.played, e) }
func (m *machine) Music(tune string)   { m.tune = tune }
func (m *machine) Muffle(on bool)      { m.muffled = on }
func (*machine) SetVolumes(_, _ int)   {}
func (*machine) Suspend(bool)          {}
func (*machine) Lost() bool            { return false }
func (*machine) Close()                {}

// browser stands in for the web page.
type browser struct {
	status    web.Status
	downloads map[string][]byte
	clipboard string
	noCopying bool
	fragment  string
	history   []string // the earlier fragments that the game has kept
	keptKeys  []string
	field     *string // while it is on the page

	askedToLast, warnsOnLeaving bool
}

func (b *browser) Update() web.Status {
	now := b.status
	b.status.Interrupted, b.status.Chosen, b.status.Fragment = false, nil, nil
	return now
}

// goTo changes the address, as pasting a link or going back does.
func (b *browser) goTo(fragment string) {
	if fragment != b.fragment {
		b.fragment, b.status.Fragment = fragment, &fragment
	}
}

func (b *browser) SetFragment(fragment string, keepOld bool) {
	if b.status.Fragment != nil {
		return
	}
	if keepOld {
		b.history = append(b.history, b.fragment)
	}
	b.fragment = fragment
}

// Download saves a second file of one name under another, as browsers do.
func (b *browser) Download(name string, data []byte) {
	for b.downloads[name] != nil {
		name += " (1)"
	}
	b.downloads[name] = data
}

func (b *browser) StartCopy() func(func() string) bool {
	return func(makeText func() string) bool {
		text := makeText()
		if b.noCopying || text == "" {
			return false
		}
		b.clipboard = text
		return true
	}
}

func (b *browser) ShowField(f web.Field, _ image.Rectangle) string {
	if b.field == nil {
		b.field = &f.First
	}
	return *b.field
}

func (b *browser) AskToLast()              { b.askedToLast = true }
func (b *browser) WarnOnLeaving(on bool)   { b.warnsOnLeaving = on }
func (b *browser) HideField()              { b.field = nil }
func (b *browser) SetFullScreen(on bool)   { b.status.FullScreen = on }
func (b *browser) Address() string         { return "http://localhost/" }
func (*browser) WhenHidden(func(bool))     {}
func (b *browser) KeepKeys(names []string) { b.keptKeys = names }
func (*browser) KeepShortcuts(bool)        {}
func (*browser) Choose()                   {}

// nowhere is a canvas that draws nothing.
type nowhere struct{}

func (nowhere) Bounds() image.Rectangle                        { return layout.Bounds() }
func (nowhere) Fill(image.Rectangle, color.NRGBA)              {}
func (nowhere) Draw(*canvas.Sprite, image.Point)               {}
func (nowhere) Stamp(*canvas.Sprite, image.Point, color.NRGBA) {}
