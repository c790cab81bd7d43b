// Package game is Once More as it is played: the window, and the scenes in it.
package game

import (
	"io"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
)

// scene is one screen of the game.
type scene interface {
	Update()
	Draw(canvas.Canvas)
}

// wipeTicks is the length of each half of a wipe between two scenes.
const wipeTicks = 10

// game is what the scenes share. It knows the machine only through host, so it
// runs with no display too.
type game struct {
	host
	input    *input.Manager
	settings *store.Settings
	bindings device.Bindings // all of them, as they are now
	progress *store.Progress
	seed     *uint64 // for every level, if the player chose one

	// saves keeps the attempt's log and the files that follow from it, in order.
	// errands has all else, so that a slow one never holds the log back.
	saves, errands store.Queue
	log            *store.Log
	lastExport     store.File // the errands' own
	exported       bool

	scene   scene
	next    func() scene // shown once the wipe has closed
	wipe    int          // from 0, open, to wipeTicks
	attempt *attempt     // the latest
	tick    int
	demos   int // shown so far
	toasts  []toast
	warned  map[string]bool
	held    [buttons]int // updates for which each has been down
	focused bool
	blurred bool // the focus went during this update
	quit    bool
}

// host is the machine that the game runs on.
type host struct {
	controls controls
	window   window
	store    *store.Store
	sound    *sound.Mixer
	page     page // nil outside a browser

	stdout, stderr io.Writer
}

func newGame(h host, o Options) *game {
	g := &game{host: h, seed: o.Seed, log: h.store.NewLog(), warned: map[string]bool{}}
	g.input = input.NewManager(h.controls, world.Actions())
	var err error
	g.settings, err = g.store.LoadSettings()
	g.warn("Settings not loaded", err)
	g.progress, err = g.store.LoadProgress()
	g.warn("Progress not loaded", err)
	g.applySettings()
	g.recoverAttempts()

	g.wipe = wipeTicks
	if o.Level != nil {
		g.scene = g.enter(*o.Level, o.LevelFile).retry()
	} else {
		g.scene = newTitle(g)
	}
	if o.Watch != nil {
		reel, err := newReel(o.Watch)
		if g.warn("Cannot open the replay", err); err == nil {
			g.scene = g.watch(reel, g.toTitle)
		}
	}
	return g
}

func (g *game) update() {
	g.tick++
	g.poll()
	g.saves.Collect()
	g.errands.Collect()
	g.takeArrivals()
	g.updateToasts()

	if g.next == nil {
		g.wipe = max(0, g.wipe-1)
		g.scene.Update()
	} else if g.wipe++; g.wipe >= wipeTicks {
		next := g.next
		g.wipe, g.next = wipeTicks, nil
		g.scene = next()
	}
}

func (g *game) draw(c canvas.Canvas) {
	g.scene.Draw(c)
	if g.wipe > 0 {
		render.Wipe(c, g.wipe*100/wipeTicks, g.next != nil)
	}
	g.drawToasts(c)
}

// wipeTo changes the scene behind a wipe. The scene is made once the wipe has
// closed, since making one may start a recording.
func (g *game) wipeTo(next func() scene) { g.next = next }

func (g *game) toTitle() { g.wipeTo(func() scene { return newTitle(g) }) }

// newView returns a view of w that follows the player's settings.
func (g *game) newView(w *world.World) *render.View {
	v := render.NewView(w)
	g.tune(v)
	return v
}

func (g *game) tune(v *render.View) { v.Shake, v.Flashes = g.settings.Shake, g.settings.Flashes }

// close saves the attempt in play, and waits for every file to be written.
func (g *game) close() {
	g.abandon()
	g.flush()
	g.log.Close()
	g.sound.Close()
}

func (g *game) flush() {
	g.saves.Wait()
	g.errands.Wait()
	g.saves.Collect()
	g.errands.Collect()
}
