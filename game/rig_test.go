package game

import (
	"bytes"
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/schematest"
)

// machine stands in for the keyboard, the pads and the window.
type machine struct {
	frame     input.Frame
	pressed   device.Binding
	typed     string
	pointer   image.Point
	clicking  bool
	padInUse  bool
	padLost   bool
	unfocused bool
	dropped   fs.FS
}

func (m *machine) Poll() input.Frame         { return m.frame }
func (*machine) Bind(device.Bindings) error  { return nil }
func (*machine) SetDeadZone(int)             {}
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

// rig is the whole game, with no display.
type rig struct {
	*game
	t        testing.TB
	machine  *machine
	out, err bytes.Buffer
}

func inMemory() *store.Store {
	return &store.Store{Config: &store.Memory{}, Data: &store.Memory{}, Replays: &store.Memory{}}
}

func putSettings(t testing.TB, s *store.Store, text string) {
	if err := s.Config.Write("settings.json", []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func putReplay(t testing.TB, s *store.Store, name, text string) {
	if err := s.Replays.Write(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

// quietPage is a web page on which nothing arrives.
type quietPage struct{ page }

func (quietPage) Arrived() (arrival, bool) { return arrival{}, false }

func start(t testing.TB, s *store.Store, o Options) *rig { return startOn(t, s, nil, o) }

func startInBrowser(t testing.TB, s *store.Store, o Options) *rig {
	return startOn(t, s, quietPage{}, o)
}

func startOn(t testing.TB, s *store.Store, p page, o Options) *rig {
	r := &rig{t: t, machine: &machine{}}
	r.game = newGame(host{controls: r.machine, window: r.machine, store: s, sound: sound.Silent(), page: p, stdout: &r.out, stderr: &r.err}, o)
	t.Cleanup(func() {
		r.close()
		r.checkSchema()
	})
	return r
}

var replaySchema schematest.Schema

// checkSchema holds every replay that the game has written against the schema.
func (r *rig) checkSchema() {
	if replaySchema.Schema == nil {
		replaySchema = schematest.Load(r.t, "..", "replay")
	}
	for _, file := range r.store.Files() {
		data, _ := file.Read()
		if err := replaySchema.Check(data); err != nil && file.Path() != junk {
			r.t.Errorf("%s: %v", file.Path(), err)
		}
	}
}

// junk is a file that a test, and not the game, puts among the replays.
const junk = "junk.json"

// yard has spikes 36 ticks to the right of the spawn, and the goal beyond them.
const yard = `
	....................
	....................
	....................
	....................
	...............G....
	.P......^^.....G....
	####################`

const (
	intoSpikes = "36 x=1"
	overSpikes = "24 x=1, 20 x=1 jump, 40 x=1"
)

func inYard(t testing.TB) *rig {
	return start(t, inMemory(), Options{Level: new(worldtest.Setup(t, yard)), Seed: new(uint64(1))})
}

// seededDemo is the shipped run of a level in which the seed matters.
func seededDemo(t testing.TB) *world.Replay {
	return worldtest.Kept(t, "demos")["08-line-of-fire.json"]
}

func inLevelOf(t testing.TB, s *store.Store, demo *world.Replay) *rig {
	return start(t, s, Options{Level: &demo.Setup, Seed: &demo.Seed})
}

// hold runs updates with f held. What lasts one update is then over.
func (r *rig) hold(f input.Frame, updates int) {
	m := r.machine
	for range updates {
		m.frame = f
		r.flush() // So that no picture depends on the speed of the background.
		r.update()
		m.pressed, m.typed, m.padLost, m.dropped = device.Binding{}, "", false, nil
	}
}

func (r *rig) wait(updates int) { r.hold(input.Frame{}, updates) }

// tap presses each button for an update, and releases it for one.
func (r *rig) tap(buttons ...input.Button) {
	for _, b := range buttons {
		r.press(b)
		r.wait(1)
	}
}

func (r *rig) press(b input.Button) { r.hold(input.Frame{}.WithButton(b, true), 1) }

// choose taps buttons, and waits for background work and the wipe.
func (r *rig) choose(buttons ...input.Button) {
	r.tap(buttons...)
	r.settle()
}

func (r *rig) settle() {
	for range 3 { // One errand may start another.
		r.flush()
		r.wait(wipeTicks)
	}
}

// feed gives the attempt in play one frame for each of its ticks, at whatever speed.
func (r *rig) feed(frames []input.Frame) {
	a := r.attempt
	for _, f := range frames {
		for tick := a.rec.Ticks(); a.rec.Ticks() == tick && a.final == nil; {
			sceneOf[*play](r)
			r.hold(f, 1)
		}
	}
}

func (r *rig) script(lines string) { r.feed(worldtest.Frames(r.t, "%s", lines)) }

// sceneOf fails the test unless the scene is a T.
func sceneOf[T scene](r *rig) T {
	r.t.Helper()
	s, ok := r.scene.(T)
	if !ok {
		r.t.Fatalf("the scene is %T, want %T", r.scene, s)
	}
	return s
}

func (r *rig) picture() canvas.Image {
	c := canvas.NewImage()
	r.draw(c)
	return c
}

// exportNow presses export, and returns the file once it has verified.
func (r *rig) exportNow() *world.Replay {
	r.t.Helper()
	r.press(export)
	r.flush()
	saved, err := r.lastExport.Load()
	if err != nil {
		r.t.Fatal(err)
	}
	r.mustBeExact(saved)
	return saved
}

func (r *rig) mustBeExact(saved *world.Replay) {
	r.t.Helper()
	result, err := world.Game().Verify(saved)
	if err != nil || result.Divergence != nil || result.Edited {
		r.t.Fatalf("the replay is not exact: %+v, %v", result, err)
	}
}

// says fails the test unless a message on screen has text.
func (r *rig) says(text string) {
	r.t.Helper()
	if !slices.ContainsFunc(r.toasts, func(t toast) bool {
		return strings.Contains(t.heading+" "+strings.Join(t.lines, " "), text)
	}) {
		r.t.Errorf("no message has %q: %v", text, r.toasts)
	}
}
