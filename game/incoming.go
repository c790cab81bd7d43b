package game

import (
	"context"
	"errors"
	"io/fs"

	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/exporting"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
)

// page is the web page around the game.
type page interface {
	exporting.Page
	// Choose asks the player for a file, which then comes from Incoming.
	Choose()
	// Incoming returns a chosen file or a followed link, if one has come.
	Incoming() (incomingReplay, bool)
}

// incomingReplay is a replay from outside the game that has not been read yet.
type incomingReplay struct {
	name string
	read func() (*world.Replay, error)
}

func (g *game) takeIncoming() {
	if files := g.window.Dropped(); files != nil {
		g.openIncoming(func() (incomingReplay, error) { return firstFile(files) })
	}
	if g.page == nil {
		return
	}
	r, arrived := g.page.Incoming()
	if arrived {
		g.openIncoming(func() (incomingReplay, error) { return r, nil })
	}
}

// openIncoming finds and loads a replay in the background, in place of any that
// is still loading, and then shows it. If that fails, the game says why and goes on.
func (g *game) openIncoming(find func() (incomingReplay, error)) {
	g.incoming.Cancel()
	g.incoming.Go(func(ctx context.Context) func() {
		var loaded *trace.LoadedReplay
		r, err := find()
		if err == nil {
			loaded, err = trace.Open(ctx, r.name, r.read)
		}
		if err != nil {
			return func() { g.toasts.Fail(trace.CannotOpen, err) }
		}
		watch := func() scene.Scene { return g.watch(loaded, scene.WipeTo(g.title)) }
		return func() { g.scenes.Apply(scene.WipeTo(watch)) }
	})
}

// firstFile returns the first file of a drop. Even listing them blocks in a browser.
func firstFile(files fs.FS) (incomingReplay, error) {
	var name string
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		name = path
		return fs.SkipAll
	})
	if err == nil && name == "" {
		err = errors.New("there is no file in what was dropped")
	}
	return incomingReplay{name, func() (*world.Replay, error) { return trace.ReadFile(files, name) }}, err
}
