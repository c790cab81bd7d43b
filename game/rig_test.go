package game

import (
	"bytes"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
	"example.com/oncemore/internal/shell/web"
)

// The scenes' buttons, under the short names that tests use.
const (
	retry, view, note, pause   = controls.Retry, controls.View, controls.Note, controls.Pause
	up, down, left, right      = controls.Up, controls.Down, controls.Left, controls.Right
	confirm, back              = controls.Confirm, controls.Back
	reverse, overlay, takeOver = viewer.Reverse, viewer.Overlay, viewer.TakeOver
	previousMark, nextMark     = controls.Previous, controls.Next
	first, last                = buttons.First, buttons.Last
	enter, erase, cancel       = controls.Enter, controls.Erase, controls.Cancel
	export, share              = controls.Export, controls.Share
)

// rig is the whole game, with no display. Tests know it as a player does: by
// what it shows, plays, prints and stores.
type rig struct {
	*game
	t        testing.TB
	machine  *machine
	out, err bytes.Buffer
	updates  int
	// lagging lets updates run ahead of background work, which they otherwise wait for.
	lagging bool
}

func inMemory() storage.Folders {
	return storage.Folders{Config: &storage.Memory{}, Data: &storage.Memory{}, Levels: &storage.Memory{}, Replays: []storage.Folder{&storage.Memory{}}}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func putSettings(t testing.TB, f storage.Folders, text string) {
	must(t, f.Config.Write("settings.json", []byte(text)))
}

func putReplay(t testing.TB, f storage.Folders, name, text string) {
	must(t, f.Replays[0].Write(name, []byte(text)))
}

func fileOf(t testing.TB, r *world.Replay) string {
	data, err := world.Game().Encode(r)
	must(t, err)
	return string(data)
}

var shippedLevels = sync.OnceValues(catalog.All)

func start(t testing.TB, f storage.Folders, o Options) *rig { return startOn(t, host{folders: f}, o) }

func startInBrowser(t testing.TB, f storage.Folders, o Options) *rig {
	return startOn(t, host{folders: f, page: &browser{status: web.Status{Lasting: true}, downloads: map[string][]byte{}}}, o)
}

// startOn fills in the rest of h, and closes the game when the test ends.
func startOn(t testing.TB, h host, o Options) *rig {
	r := launch(t, h, o)
	t.Cleanup(func() {
		r.close()
		r.checkSchema()
	})
	return r
}

// testNoon is the time, unless a test brings its own clock.
var testNoon = time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)

func launch(t testing.TB, h host, o Options) *rig {
	r := &rig{t: t, machine: &machine{shape: desktop}}
	h.device, h.window, h.sound = r.machine, r.machine, r.machine
	if h.levels == nil {
		var err error
		h.levels, err = shippedLevels()
		must(t, err)
	}
	if h.now == nil {
		h.now = func() time.Time { return testNoon }
	}
	r.game = newGame(o, &r.out, &r.err)
	r.Start(func() { r.start(h, o) })
	r.Sender.Clipboard = func(string) error { return errors.ErrUnsupported } // The real one is the user's.
	if o.Watch != nil {
		r.wait(2) // One update starts the load, and the next ends it.
	}
	return r
}

var replaySchema reportstest.Schema

// checkSchema checks every replay that the game has written against the schema.
func (r *rig) checkSchema() {
	if replaySchema.Schema == nil {
		replaySchema = reportstest.LoadSchema(r.t, "..", "replay")
	}
	for _, file := range r.Archive.Files() {
		data, _ := file.Read()
		if err := replaySchema.Check(data); err != nil && file.Name != junk {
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

// The lengths of things that tests wait out, in updates.
const (
	burst   = 26  // a death, before its replay
	bell    = 90  // a win, before its film
	countIn = 91  // from taking over to having control
	idle    = 600 // the title, before a demo
)

func inYard(t testing.TB) *rig { return inYardWith(t, inMemory()) }

func inYardWith(t testing.TB, f storage.Folders) *rig {
	return start(t, f, Options{Level: new(worldtest.Setup(t, yard)), Seed: new(uint64(1))})
}

// seededDemo is the shipped run of a level in which the seed matters.
func seededDemo(t testing.TB) *world.Replay {
	return worldtest.Demo(t, "08-line-of-fire")
}

func inLevelOf(t testing.TB, f storage.Folders, demo *world.Replay) *rig {
	return start(t, f, Options{Level: &demo.Setup, Seed: &demo.Seed})
}

// hold runs updates with f held. What lasts one update is then over.
func (r *rig) hold(f input.Frame, updates int) {
	m := r.machine
	for range updates {
		if !r.lagging {
			r.scenes.Wait()
			r.Flush()
		}
		m.frame = f
		r.update()
		r.updates++
		m.pressed, m.typed, m.padLost, m.dropped, m.wheel = device.Binding{}, "", false, nil, 0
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

// choose taps buttons, and waits for what they lead to.
func (r *rig) choose(buttons ...input.Button) {
	r.tap(buttons...)
	r.settle()
}

// toMap chooses Play on the title, as a player who has seen the opening.
func (r *rig) toMap() {
	r.records.MarkSeen(profile.Opening)
	r.choose(confirm)
}

// settle waits for a load, and for both halves of a wipe.
func (r *rig) settle() { r.wait(3 * scene.WipeUpdates) }

// recorded returns the frames of the attempt in play.
func (r *rig) recorded() []input.Frame {
	if a := r.Keeper.InPlay(); a != nil {
		return a.Replay().Frames
	}
	return nil
}

// feed gives the attempt in play one frame for each of its ticks, at whatever speed, until it ends.
func (r *rig) feed(frames []input.Frame) {
	r.t.Helper()
	r.in("live play")
	attempt := r.Keeper.InPlay()
	for begin := attempt.Ticks(); r.scenes.Info().Playing && attempt.Ticks()-begin < len(frames); {
		tick := attempt.Ticks()
		r.hold(frames[tick-begin].WithButton(enter, tick == 0), 1) // Enter starts a first attempt, and is not recorded.
	}
}

// playAs plays a run, after dying as each of its earlier selves did.
func (r *rig) playAs(run *world.Replay) {
	r.t.Helper()
	for _, frames := range run.Setup.Earlier {
		r.feed(frames)
		r.in("the death replay")
		r.tap(retry)
	}
	r.feed(run.Frames)
}

func (r *rig) script(lines string) { r.feed(worldtest.Frames(r.t, "%s", lines)) }

// in fails the test unless the named scene is on top.
func (r *rig) in(name string) scene.Info {
	r.t.Helper()
	info := r.scenes.Info()
	if info.Name != name {
		r.t.Fatalf("the scene is %s, want %s", info.Name, name)
	}
	return info
}

func (r *rig) picture() canvas.Image {
	c := canvas.NewImage(layout.Bounds())
	r.draw(c)
	return c
}

// reads reports whether text is on screen, in one of the fonts.
func (r *rig) reads(text string) bool {
	screen := r.picture()
	return shelltest.HasText(screen.RGBA, ui.Text, text) || shelltest.HasText(screen.RGBA, ui.Small, text)
}

// shows fails the test unless each text is on screen.
func (r *rig) shows(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !r.reads(text) {
			r.t.Errorf("%s does not show %q", r.scenes.Info().Name, text)
		}
	}
}

// complains fails the test unless a message with heading is on screen, and was printed with detail.
func (r *rig) complains(heading, detail string) {
	r.t.Helper()
	r.shows(heading)
	for line := range strings.Lines(r.err.String()) {
		if strings.HasPrefix(line, heading+": ") && strings.Contains(line, detail) {
			return
		}
	}
	r.t.Errorf("%q was not printed with %q, in:\n%s", heading, detail, r.err.String())
}

// lastExportPath returns the file that the game last said it had exported.
func (r *rig) lastExportPath() string {
	printed := strings.Split(r.out.String(), "Exported ")
	path, _, _ := strings.Cut(printed[len(printed)-1], "\n")
	return path
}

func (r *rig) lastExport() *world.Replay {
	r.t.Helper()
	for _, file := range r.Archive.Files() {
		if file.Path() == r.lastExportPath() {
			return r.load(file)
		}
	}
	r.t.Fatalf("there is no export, after printing:\n%s%s", r.out.String(), r.err.String())
	return nil
}

// exportNow presses export, and returns the file.
func (r *rig) exportNow() *world.Replay {
	r.t.Helper()
	r.press(export)
	r.Flush()
	return r.lastExport()
}

// load fails the test unless the file is exact.
func (r *rig) load(file storage.File) *world.Replay {
	r.t.Helper()
	saved, err := r.Archive.Load(file)
	must(r.t, err)
	result, err := world.Game().Verify(saved)
	if err != nil || result.Divergence != nil || result.Edited {
		r.t.Fatalf("%s is not exact: %+v, %v", file.Path(), result, err)
	}
	return saved
}
