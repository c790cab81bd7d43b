// Package shell is the kit with no window: it wires the shared parts together, and
// decides at each update whether the game or a replay is on show.
package shell

import (
	"image"
	"io"
	"io/fs"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit/internal/controls"
	"example.com/oncemore/replay/kit/internal/viewer"
)

// firstWidth is the width of the layer until the window has been drawn, in dots.
const firstWidth = 320

// Config is a game, its command line, and its devices. kit.App explains the first few.
type Config[S any, W replay.World[W]] struct {
	Game     *replay.Game[S, W]
	Setup    S
	Bindings device.Bindings
	Sound    func(W)
	HasMenus bool

	Seed  *uint64           // of every attempt, or nil for random ones
	Watch *replay.Replay[S] // to open at the start

	Source         input.Source    // of the game's actions
	Device         controls.Device // of the kit's
	Stdout, Stderr io.Writer
}

// Shell is one run of a game.
type Shell[S any, W replay.World[W]] struct {
	Config[S, W]
	manager  *input.Manager
	in       *controls.Controls
	toasts   *ui.Toasts
	watchdog simulate.Watch

	// saves keeps an attempt's log and its replay in order, and a slow export never holds it back.
	saves, exports background.Queue
	loads          background.Group

	// These are set by Start.
	keeper *recording.Keeper[S, W]
	sender *lifecycle.Sender[S, W]
	data   storage.Folder
	page   web.Page // nil outside a browser

	status  web.Status // of the page, at this update
	focused bool
	updates int // that the game has had

	attempt  *attempt[S, W] // the latest, or nil
	attempts int            // begun so far
	// At most one of these covers the game.
	loading *loading
	viewer  *viewer.Viewer[S, W]
	// fragment is the link on show, which the page's address has for as long.
	fragment string
	incident func() // tells of the last run, at the first update
}

// New returns a shell that has touched no file yet.
func New[S any, W replay.World[W]](c Config[S, W]) *Shell[S, W] {
	return &Shell[S, W]{
		Config: c, manager: input.NewManager(c.Source, c.Game.Actions), in: controls.New(c.Device), toasts: ui.NewToasts(firstWidth, c.Stderr, func() {}),
	}
}

// Start opens the game's folders, and recovers what the last run has left there.
func (s *Shell[S, W]) Start(folders storage.Folders, page web.Page) {
	s.watchdog.Rest() // A disk may take its time.
	s.data, s.page = folders.Data, page
	archive := &recording.Archive[S, W]{
		Game: s.Game, Folders: folders.Replays, Detour: recording.Detour(page != nil), Title: func(S) string { return s.Game.Name },
	}
	s.keeper = recording.NewKeeper(archive, &s.saves, s.toasts.Warn)
	s.sender = &lifecycle.Sender[S, W]{
		Archive: archive, Queue: &s.exports, Toasts: s.toasts, Page: page, Stdout: s.Stdout,
		NoteHint: func() []ui.Phrase { return nil }, Answer: func(bool) {},
	}
	s.toasts.Warn("Replays last only as long as this page", folders.Refused)
	if page != nil {
		page.KeepKeys(boundKeys(s.Bindings))
	}
	if s.Watch != nil {
		s.watch(s.Watch, storage.File{})
	}
	s.incident = s.recoverAttempts()
}

func boundKeys(bindings device.Bindings) (names []string) {
	for _, b := range bindings {
		for _, key := range b.Keys {
			names = append(names, key.String())
		}
	}
	return names
}

// Update is one turn of the loop. It calls menus if the game has them, and it is their turn.
func (s *Shell[S, W]) Update(w controls.Window, focused bool, dropped fs.FS, menus func() error) error {
	if w.Size == (image.Point{}) {
		return nil // Nothing has been drawn, so there is no layout yet.
	}
	interrupted := s.poll(w, focused)
	s.takeIncoming(dropped)
	switch {
	case s.viewer != nil:
		return s.leaveViewer(s.viewer.Update())
	case s.loading != nil:
		s.updateLoading()
		return nil
	case s.answerInPlay(interrupted):
		return nil
	}
	s.updates++
	if s.HasMenus {
		return menus()
	}
	if s.Done() {
		return s.Begin(s.Setup)
	}
	s.Step()
	return nil
}

// poll reads the devices and the page, and reports whether the player has just been called away.
func (s *Shell[S, W]) poll(w controls.Window, focused bool) (interrupted bool) {
	if s.page != nil {
		s.status = s.page.Update()
		w.Unsafe = s.status.Unsafe
		s.in.Touch = s.in.Touch || s.status.Handheld && s.updates == 0
	}
	interrupted, s.focused = s.status.Interrupted || s.focused && !focused, focused
	s.manager.Poll()
	s.in.Poll(w)

	s.toasts.Width, s.toasts.Top = w.Safe().Max.X, w.Safe().Min.Y
	if s.viewer != nil {
		s.toasts.Top = s.viewer.Top()
	}
	s.saves.Collect()
	s.exports.Collect()
	s.loads.Collect()
	var press *image.Point
	if s.in.Pointer.Pressed {
		press = &s.in.Pointer.At
	}
	if s.toasts.Update(press, s.in.Pressed(controls.Back) || s.in.Pressed(controls.Play), s.gameHasWindow()) {
		s.in.LetGo()
	}
	return interrupted
}

// Close saves the attempt in play, and waits for every file to be written.
func (s *Shell[S, W]) Close() error {
	if s.keeper == nil {
		return nil
	}
	return s.Guard(replay.InUpdate, func() {
		s.loads.Cancel()
		s.keeper.Close()
		s.flush()
	})
}

// flush waits for the files that are being written, and tells what came of them.
func (s *Shell[S, W]) flush() {
	s.saves.Wait()
	s.exports.Wait()
	s.saves.Collect()
	s.exports.Collect()
}
