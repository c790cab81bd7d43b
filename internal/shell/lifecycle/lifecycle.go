// Package lifecycle is what any game needs around its loop, so that no attempt is lost: queues
// for saving, a guard against crashes, recovery, reports that come in, and exports that go out.
package lifecycle

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"

	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
	"example.com/oncemore/replay"
)

// retryUpdates is the number of updates between two tries of attempts that could not be saved.
const retryUpdates = 120

// Config describes a game. Its functions are called on the game's goroutine, unless they say otherwise.
type Config[S any, W replay.World[W]] struct {
	Game *replay.Game[S, W]
	// Name is the game's, as people write it.
	Name string
	// Title names a setup in the names of its files. It is called in the background.
	Title func(S) string
	// Finder knows the game's links, and Site is where its web build is served, if that is known.
	Finder report.Finder
	Site   string

	// OnShow says what a crash should be reported in.
	OnShow func() Shown[S, W]
	// Receive reads reports that have come from outside, in the background. It returns
	// the function that shows them, or why it cannot.
	Receive func(Arrival) (show func(), err error)
	// LinkGone is called when the link on show has gone from the page's address.
	LinkGone func()

	Stdout, Stderr io.Writer
}

// Lifecycle is one run of a game.
type Lifecycle[S any, W replay.World[W]] struct {
	Config[S, W]
	Toasts *ui.Toasts

	// Saves keeps an attempt's log and the files that follow from it in order.
	// Exports have a queue of their own, so that a slow one never holds the log back.
	Saves, Exports background.Queue

	// These are set by OpenFolders.
	Page    web.Page // nil outside a browser
	Archive *recording.Archive[S, W]
	Keeper  *recording.Keeper[S, W]
	Sender  *Sender[S, W]
	// Status is that of the page, at this update.
	Status web.Status

	in       *buttons.Buttons
	data     storage.Folder
	incoming incoming
	address  address
	watchdog simulate.Watch
	clock    ui.Clock
	updates  int // since the last retry
	started  bool
	crash    error

	heldFragment *string // a change of address that waits for a text box to close
}

// New returns a lifecycle that has touched no file yet. Its Guard works already.
func New[S any, W replay.World[W]](c Config[S, W]) *Lifecycle[S, W] {
	return &Lifecycle[S, W]{Config: c, Toasts: ui.NewToasts(c.Stderr)}
}

// Start calls start, the first time only. Call it in each update, so that no file or device is touched until
// there is a window. start may take as long as a disk or a sound device needs, without being reported as a hang.
func (l *Lifecycle[S, W]) Start(start func()) {
	if !l.started {
		l.watchdog.Rest()
		start()
		l.started = true
	}
}

// Started reports whether Start has returned.
func (l *Lifecycle[S, W]) Started() bool { return l.started }

// OpenFolders starts to keep attempts in the game's folders. page is nil outside a browser.
func (l *Lifecycle[S, W]) OpenFolders(folders storage.Folders, page web.Page, in *buttons.Buttons) {
	l.data, l.Page, l.in = folders.Data, page, in
	l.Toasts.Lit, l.Toasts.Accept = in.Lit, buttons.Accept
	l.Archive = &recording.Archive[S, W]{
		Game: l.Game, Folders: folders.Replays, Lock: storage.Lock{Folder: folders.Data, Name: "replays"},
		Detour: recording.Detour(page != nil), Title: l.Title,
	}
	l.Exports.Do(func() func() {
		folders.Sweep()
		return nil
	})
	l.Keeper = recording.NewKeeper(l.Archive, &l.Saves, l.Toasts.Warn)
	l.Sender = &Sender[S, W]{Archive: l.Archive, Queue: &l.Exports, Toasts: l.Toasts, Page: page, Stdout: l.Stdout, Finder: l.Finder, Site: l.Site, Clipboard: copyOnDesktop}
}

// KeepKeys sends the keys of these bindings to the game, even where a browser has a shortcut for them.
func (l *Lifecycle[S, W]) KeepKeys(bindings device.Bindings) {
	if l.Page == nil {
		return
	}
	var names []string
	for _, b := range bindings {
		for _, key := range b.Keys {
			names = append(names, key.String())
		}
	}
	l.Page.KeepKeys(names)
}

// SetUpdateRate is for a game that does not update 60 times a second. Messages and double-clicks then last as long as in one that does.
func (l *Lifecycle[S, W]) SetUpdateRate(rate int) {
	l.clock.Rate, l.Toasts.Clock.Rate, l.in.Clock.Rate = rate, rate, rate
}

// PollPage reads the page's Status. Call it first in each update.
func (l *Lifecycle[S, W]) PollPage() {
	if l.Page == nil {
		return
	}
	wasHandheld := l.Status.Handheld
	l.Status = l.Page.Update()
	if l.Status.Handheld && !wasHandheld {
		l.in.ExpectTouch()
	}
	if l.Status.Trouble != "" {
		l.Toasts.Fail("The browser refused", errors.New(l.Status.Trouble))
	}
}

// Collect takes in what the background has finished and what has come from outside, and
// lets the toasts age. Call it once the buttons have been polled. dropped may be nil.
func (l *Lifecycle[S, W]) Collect(dropped fs.FS, playing bool) {
	l.collectIncoming(dropped) // First, so that the end of recovery knows of a link.
	l.Saves.Collect()
	l.Exports.Collect()
	l.updates += l.clock.Update()
	if l.updates >= retryUpdates {
		l.updates = 0
		l.Keeper.Retry()
	}

	p := l.in.Pointer()
	var press *image.Point
	if p.Pressed {
		press = &p.At
	}
	if l.Toasts.Update(press, l.in.Pressed(buttons.Confirm) || l.in.Pressed(buttons.Back) || p.Released, playing) {
		l.in.LetGo()
	}
	if l.in.Chose(buttons.Accept) {
		l.Toasts.AcceptOffer()
	}
	l.in.Overlay(l.Toasts.Targets())
}

// Flush waits for the files that are being written, and tells what came of them. It also waits for any
// that are still wanted from outside, which the next Collect shows.
func (l *Lifecycle[S, W]) Flush() {
	if l.Receiving() {
		l.incoming.jobs.Wait()
	}
	l.address.making.Wait()
	l.Saves.Wait()
	l.Exports.Wait()
	l.Saves.Collect()
	l.Exports.Collect()
}

// SaveAndClose saves the attempt in play, and waits for every file to be written.
func (l *Lifecycle[S, W]) SaveAndClose() {
	l.CancelIncoming()
	l.Keeper.Close()
	l.Flush()
	releaseCrashOutput()
}

// ErrNoWindow is the cause of the error from End when no window could be opened.
var ErrNoWindow = errors.New("no window could be opened")

// End returns the error that the game ends with, once its window has closed with windowErr.
// closeGame leads to SaveAndClose. It is not called for a game that never started.
func (l *Lifecycle[S, W]) End(closeGame func(), windowErr error) error {
	if l.started {
		return cmp.Or(l.crash, l.guard(replay.InUpdate, closeGame), windowErr)
	}
	if windowErr != nil {
		return fmt.Errorf("%w: %w", ErrNoWindow, windowErr)
	}
	return l.crash
}
