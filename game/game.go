// Package game is Once More as it is played. It is only the wiring: it opens the
// window, makes the parts, and hands each scene those that it needs.
//
// It is part of the program, not a library: its exports may change in any release.
package game

import (
	"cmp"
	"io"
	"sync"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/editor"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
)

// roundButtonsHeight is how far down the picture those buttons reach on a small phone.
const roundButtonsHeight = 30

// game is all the parts. No scene sees it: routes.go hands each scene its own few.
type game struct {
	*lifecycle.Lifecycle[world.Setup, *world.World]
	host

	scenes      scene.Stack
	controls    *controls.Controls
	settings    *profile.SettingsStore
	records     *profile.Book
	profile     *profile.Profile // has the two above, and the workshop's levels
	exporter    *scene.Exporter
	newViewport scene.ViewportFactory
	workshop    *editor.Workshop

	// Each of these menus is made once, and so keeps its place.
	title, towerMap, library, myLevels, todaysCard func() scene.Scene
	// beforeToday is the title or the map, whichever led to the card of today's run.
	beforeToday func() scene.Scene

	offer        backupOffer
	askingToQuit scene.Scene // the dialog, once there has been one

	seed       *uint64 // for every level, if the player chose one
	lastLevel  string  // the shipped level that the map's cursor goes to: the one played last, or the one after an area
	demosShown int
	turn       int // of the scene on top at the last update
}

// newGame returns a game that has not started, and has touched no file or device.
func newGame(o Options, stdout, stderr io.Writer) *game {
	g := &game{seed: o.Seed}
	g.Lifecycle = lifecycle.New(lifecycle.Config[world.Setup, *world.World]{
		Game: world.Game(), Name: "Once More", Title: func(s world.Setup) string { return cmp.Or(s.Shipped, s.Level.Name) },
		Finder: catalog.Finder(), Site: o.Site, Stdout: stdout, Stderr: stderr,
		OnShow: g.onShow, Receive: g.receive, LinkGone: func() { g.scenes.Apply(goBack) },
	})
	g.scenes.OnPlace = g.ClearAddress
	g.title, g.towerMap = sync.OnceValue(g.newTitle), sync.OnceValue(g.newMap)
	g.library, g.myLevels = sync.OnceValue(g.newLibrary), sync.OnceValue(g.newMyLevels)
	g.todaysCard, g.beforeToday = sync.OnceValue(g.newTodaysCard), g.title
	return g
}

// start makes the parts, and opens the first scene.
func (g *game) start(h host, o Options) {
	g.host = h
	g.controls = controls.New(h.device, inPage{h.window, &g.Status}, h.sound)
	g.OpenFolders(h.folders, h.page, g.controls.Buttons)
	g.Toasts.Width, g.Toasts.OnFail = layout.Width, func() { h.sound.Play(sound.Refuse) }
	g.Toasts.Warn("Progress lasts only as long as this page", h.folders.Refused)
	if g.page != nil {
		g.page.WhenHidden(g.sound.Suspend)
	}
	g.exporter = scene.NewExporter(g.controls, g.Sender, h.folders.Data)
	g.settings = profile.OpenSettings(h.folders.Config, &g.Saves, g.Toasts.Warn, g.applySettings)
	g.Recover(g.afterRecovery) // Before the records are checked, since a record's run may be in a log.
	g.records = profile.OpenBook(h.levels, h.folders.Data, cmp.Or(h.folders.Roomy, h.folders.Data), g.Archive, &g.Saves, g.Toasts)
	g.workshop = &editor.Workshop{In: g.controls, Shelf: profile.NewShelf(h.folders.Levels, &g.Saves, g.Toasts.Fail), Exporter: g.exporter}
	g.profile = &profile.Profile{Book: g.records, Settings: g.settings, Shelf: g.workshop.Shelf, Replays: g.Archive}
	if g.page != nil {
		g.lookForEarlierGains()
	}
	if o.Restore != nil {
		g.restore(o.Restore)
	}
	g.newViewport = scene.NewViewportFactory(g.settings.Current, h.sound)

	g.scenes.Apply(scene.Blink(100, scene.Via(g.title, scene.Start(func() scene.Scene { return g.firstScene(o) }))))
}

func (g *game) applySettings(s *profile.Settings) {
	g.Toasts.Warn("Controls not set", g.controls.Configure(s.Bindings, s.DeadZone))
	g.controls.SetLeftHanded(s.LeftHanded)
	g.sound.SetVolumes(s.Music, s.Effects)
	g.KeepKeys(g.controls.RebindableBindings())
	if g.page == nil {
		g.window.SetFullScreen(s.FullScreen)
	} else {
		g.page.SetFullScreen(s.FullScreen)
	}
}

func (g *game) update() {
	g.PollPage()
	g.controls.Poll()
	g.followWindow()
	g.Collect(g.window.Dropped(), g.scenes.Info().Playing)
	g.profile.Update()
	g.guardUnsaved()

	before := g.scenes.Info()
	g.scenes.Update()
	now := g.scenes.Info()
	if now.Playing && !before.Playing {
		g.CancelIncoming() // The player has moved on, and a viewer must not break into their play.
	}
	if turn := g.scenes.Turn(); turn != g.turn || now.Name != before.Name {
		g.turn = turn
		g.controls.LetGo()
		g.Toasts.WithdrawPrompts()
	}
	if g.page != nil {
		g.page.KeepShortcuts(now.Making)
		g.offerBackup(now)
	}
	if now.Playback != nil && !now.ShowsNotices {
		g.Toasts.Warn("This replay is not shown as it was played", now.Playback.Err())
	}
	g.placeToasts(now)
	g.controls.TakesBack, g.controls.Floats = now.TakesBack, now.Floats
	g.controls.Offer(g.scenes.Top().Prompts(), now.Steering)
	g.sound.Music(now.Tune)
	g.sound.Muffle(now.Muffled)
	if g.Status.Silenced && g.controls.UsingPad() {
		g.Toasts.Notify("No sound yet", "The browser holds it back until a click, a tap or a key.")
	}
	if g.sound.Lost() {
		g.Toasts.Notify("The sound has stopped", "Start the game again to get it back.")
	}
}

// placeToasts keeps messages from covering a toolbar, or the round buttons for pause and retry.
func (g *game) placeToasts(now scene.Info) {
	g.Toasts.Top = now.Toolbar
	if now.Steering && g.controls.HasLayer() && !g.controls.HasDeck() {
		g.Toasts.Top = roundButtonsHeight
	}
}

func (g *game) draw(c canvas.Canvas) {
	g.scenes.Draw(c, g.controls.DrawPrompts)
	g.Toasts.Draw(c)
}

// close saves the attempt in play, and waits for every file to be written.
func (g *game) close() {
	g.scenes.Clear()
	g.profile.Close()
	g.SaveAndClose()
	g.printUnsaved()
	g.sound.Close()
}
