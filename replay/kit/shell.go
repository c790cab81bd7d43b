package kit

import (
	"cmp"
	"image"
	"io"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
	"example.com/oncemore/internal/shell/web"
	"example.com/oncemore/replay"
)

// recoveryWait is how long the game waits at its start for word of the last run, however slow the disk is.
const recoveryWait = time.Second

// shell is the kit with no window. It decides at each update whether the game or a replay is on show.
type shell[S any, W replay.World[W]] struct {
	*lifecycle.Lifecycle[S, W]
	app      App[S, W]
	options  options[S]
	hasMenus bool
	manager  *input.Manager
	in       *controls
	exporter *viewer.Exporter[S, W]
	loads    background.Group
	palette  *palette

	focused     bool
	recoveryFor int // updates still to wait
	updates     int // that the game has had

	attempt  *attempt[S, W] // the latest, or nil
	attempts int            // begun so far
	// At most one of these covers the game.
	loading *loading
	replay  *replayScreen[S, W]
	// borrowed is what the game gets back when they have gone, or nil.
	borrowed *gameSettings

	// ownRate is the tick rate to go back to after a replay that was taken over at its own, or 0.
	ownRate int
	liveErr error // from the game's Live, or ebiten.Termination from its Quits
}

// newShell returns a shell that has touched no file yet. source has the game's actions, and own the kit's.
func newShell[S any, W replay.World[W]](app App[S, W], o options[S], source input.Source, own buttons.Device, stdout, stderr io.Writer) (*shell[S, W], error) {
	s := &shell[S, W]{
		app: app, options: o, hasMenus: app.Menus != nil, manager: input.NewManager(source, app.Game.Actions),
		in: &controls{Buttons: buttons.New(own, actions), device: own}, palette: newPalette(app.Colours),
	}
	if app.Game.TPS != 0 {
		ebiten.SetTPS(app.Game.TPS)
	}
	s.Lifecycle = lifecycle.New(lifecycle.Config[S, W]{
		Game: app.Game, Name: app.Game.Name, Title: func(S) string { return app.Game.Name }, Stdout: stdout, Stderr: stderr,
		OnShow: s.onShow, Receive: s.receive, LinkGone: s.uncover,
	})
	return s, s.in.Bind(bindings())
}

// start opens the game's folders, and recovers what the last run has left there. shared and page may be nil.
func (s *shell[S, W]) start(folders storage.Folders, shared *storage.Folders, page web.Page) {
	s.OpenFolders(folders, page, s.in.Buttons)
	s.Toasts.Warn("Replays last only as long as this page", folders.Refused)
	s.exporter = viewer.NewExporter(s.Sender, s.in.Buttons, s.in)
	noteHint := s.Sender.NoteHint
	s.Sender.NoteHint = func() []ui.Phrase {
		if s.replay == nil { // In play, the note's key is the game's.
			return nil
		}
		return noteHint()
	}
	s.KeepKeys(s.app.Bindings)
	if s.options.watch != nil {
		s.watch(s.options.watch, storage.File{})
	}
	s.recoveryFor = ticksIn(recoveryWait, updateRate())
	if shared != nil {
		s.adopt(*shared, folders.Data)
	}
	s.Recover(s.afterRecovery)
}

// update is one turn of the loop. It calls menus if the game has them, and it is their turn.
func (s *shell[S, W]) update(w windowShape, focused bool, dropped fs.FS, menus func() error) error {
	if w.Size == (image.Point{}) {
		return nil // Nothing has been drawn, so there is no layout yet.
	}
	s.SetUpdateRate(updateRate())
	s.returnRate()
	defer s.handOver()
	s.PollPage()
	interrupted := s.Status.Interrupted || s.focused && !focused
	s.focused, w.Unsafe = focused, cmp.Or(s.Status.Unsafe, w.Unsafe)
	s.manager.Poll()
	s.in.poll(w)
	s.Toasts.Width, s.Toasts.Top = w.safe().Max.X, w.safe().Min.Y
	if s.replay != nil {
		s.Toasts.Top = s.replay.places.note.Max.Y
	}
	s.Collect(dropped, s.gameHasWindow())
	s.loads.Collect()

	switch {
	case s.replay != nil:
		return s.leaveReplay(s.replay.update())
	case s.loading != nil:
		s.updateLoading()
		return nil
	case s.awaitsRetry():
		return s.answerEnding()
	case s.updates == 0 && s.waitsToStart(), s.answerInPlay(interrupted):
		return nil
	}
	s.updates++
	switch {
	case s.hasMenus:
		err := menus()
		return cmp.Or(s.liveErr, err)
	case s.done():
		return s.beginNext()
	}
	s.step()
	return s.liveErr
}

// waitsToStart holds the game back while a link or the last run may yet take the window.
func (s *shell[S, W]) waitsToStart() bool {
	s.recoveryFor--
	return s.recoveryFor >= 0 || s.Receiving()
}

// onShow says what a crash is reported in.
func (s *shell[S, W]) onShow() (shown lifecycle.Shown[S, W]) {
	switch {
	case s.replay != nil:
		shown = lifecycle.Shown[S, W]{Scene: "a replay", Replay: s.replay.Subject.Replay(), Tick: s.replay.Tick(), Playback: s.replay.Playback()}
	case s.isGoingOn():
		shown.Scene = "play"
	case s.inAftermath():
		ended := s.attempt.ending.opened
		shown = lifecycle.Shown[S, W]{Scene: "an aftermath", Replay: ended.Replay, Tick: ended.Playback.Len(), Playback: ended.Playback}
	case s.updates > 0:
		shown.Scene = "a menu"
	}
	return shown
}

func (s *shell[S, W]) close() {
	s.loads.Cancel()
	s.SaveAndClose()
}
