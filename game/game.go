// Package game is Once More as it is played. It is only the wiring: it opens the
// window, makes the parts, and hands each scene those that it needs.
//
// It is part of the program, not a library: its exports may change in any release.
package game

import (
	"cmp"
	"image"
	"io"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/editor"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
)

// game is all the parts. No scene sees it: routes.go hands each scene its own few.
type game struct {
	host
	stdout, stderr io.Writer

	scenes      scene.Stack
	toasts      *ui.Toasts
	controls    *controls.Controls
	settings    *profile.SettingsStore
	records     *profile.Book
	archive     *recording.Archive[world.Setup, *world.World]
	keeper      *recording.Keeper[world.Setup, *world.World]
	exporter    *scene.Exporter
	newViewport scene.ViewportFactory
	workshop    *editor.Workshop

	// saves keeps an attempt's log and the files that follow from it in order.
	// Exports have a queue of their own, so that a slow one never holds the log back.
	saves, exports background.Queue
	incoming       background.Group // finds the reports that come from outside
	watchdog       simulate.Watch   // over each update and draw

	status    web.Status // of the page, at this update
	showsLink bool       // the scenes are those of the link in its address
	moves     int        // how often the player has changed the address

	seed       *uint64 // for every level, if the player chose one
	lastLevel  string  // the shipped level played last
	demosShown int
}

// start makes the parts, and opens the first scene.
func (g *game) start(h host, o Options) {
	g.host, g.seed = h, o.Seed
	g.toasts = ui.NewToasts(layout.Width, g.stderr, func() { h.sound.Play(sound.Refuse) })
	g.controls = controls.New(h.device, inPage{h.window, &g.status}, h.sound)
	if g.page != nil {
		g.page.WhenHidden(g.sound.Suspend)
	}
	g.toasts.Warn("Progress lasts only as long as this page", h.folders.Refused)
	g.archive = &recording.Archive[world.Setup, *world.World]{
		Game:    world.Game(),
		Folders: h.folders.Replays,
		Detour:  recording.Detour(h.page != nil),
		Title:   func(s world.Setup) string { return cmp.Or(s.Shipped, s.Level.Name) },
	}
	g.keeper = recording.NewKeeper(g.archive, &g.saves, g.toasts.Warn)
	g.exporter = scene.NewExporter(g.controls, scene.Sender{
		Archive: g.archive, Queue: &g.exports, Toasts: g.toasts, Page: h.page, Stdout: g.stdout, Site: o.Site,
	}, h.folders.Data)
	g.settings = profile.OpenSettings(h.folders.Config, &g.saves, g.toasts.Warn, g.applySettings)
	g.recoverAttempts() // Before the records are checked, since a record's run may be in a log.
	g.records = profile.OpenBook(h.levels, h.folders.Data, g.archive, &g.saves, g.toasts)
	g.workshop = &editor.Workshop{
		In: g.controls, Shelf: profile.NewShelf(h.folders.Levels, &g.saves, g.toasts.Fail),
		Typist: scene.Typist{In: g.controls, Page: h.page, Toasts: g.toasts}, Exporter: g.exporter,
	}
	g.newViewport = scene.NewViewportFactory(g.settings.Current, h.sound)

	g.scenes.Apply(scene.Blink(100, scene.Start(func() scene.Scene { return g.firstScene(o) })))
}

func (g *game) applySettings(s *profile.Settings) {
	g.toasts.Warn("Controls not set", g.controls.Configure(s.Bindings, s.DeadZone))
	g.sound.SetVolumes(s.Music, s.Effects)
	if g.page == nil {
		g.window.SetFullScreen(s.FullScreen)
		return
	}
	g.page.SetFullScreen(s.FullScreen)
	var bound []string
	for _, key := range g.controls.BoundKeys() {
		bound = append(bound, key.String())
	}
	g.page.KeepKeys(bound)
}

func (g *game) update() {
	g.pollPage()
	g.controls.Poll()
	g.followWindow()
	g.saves.Collect()
	g.workshop.Shelf.Update()
	g.exports.Collect()
	g.incoming.Collect()
	g.takeIncoming()

	before := g.scenes.Info()
	g.updateToasts(before.Playing)
	g.scenes.Update()
	now := g.scenes.Info()
	if now.Playing && !before.Playing {
		g.incoming.Cancel() // The player has moved on, and a viewer must not break into their play.
	}
	if now.Name != before.Name {
		g.controls.LetGo()
	}
	if g.page != nil {
		g.page.KeepShortcuts(now.Making)
	}
	g.controls.Offer(g.scenes.Prompts(), now.Steering)
	g.sound.Music(now.Tune)
	g.sound.Muffle(now.Muffled)
	if g.sound.Lost() {
		g.toasts.Notify("The sound has stopped", "Start the game again to get it back.")
	}
}

func (g *game) updateToasts(playing bool) {
	in, pointer := g.controls, g.controls.Pointer()
	var press *image.Point
	if pointer.Pressed {
		press = &pointer.At
	}
	if g.toasts.Update(press, in.Pressed(controls.Confirm) || in.Pressed(controls.Back) || pointer.Released, playing) {
		in.LetGo()
	}
}

func (g *game) draw(c canvas.Canvas) {
	g.scenes.Draw(c, g.controls.DrawPrompts)
	g.toasts.Draw(c)
}

// close saves the attempt in play, and waits for every file to be written.
func (g *game) close() {
	g.incoming.Cancel()
	g.scenes.Clear()
	g.keeper.Close()
	g.records.Close()
	g.settings.Close()
	g.workshop.Shelf.Close()
	g.flush()
	g.sound.Close()
}

func (g *game) flush() {
	g.saves.Wait()
	g.exports.Wait()
	g.saves.Collect()
	g.exports.Collect()
}
