package game

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/link"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/exporting"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/internal/report"
)

// page is the web page around the game.
type page interface {
	exporting.Page
	// Choose asks the player for a file, which then comes from Incoming.
	Choose()
	// Incoming returns a chosen file or a followed link, if one has come.
	Incoming() (report.File, bool)
}

func (g *game) takeIncoming() {
	if drop := g.window.Dropped(); drop != nil {
		g.openIncoming(func() ([]report.File, error) { return link.Finder().Dropped(drop) })
	}
	if g.page == nil {
		return
	}
	file, arrived := g.page.Incoming()
	if arrived {
		g.openIncoming(func() ([]report.File, error) { return []report.File{file}, nil })
	}
}

// openIncoming looks through files in the background, in place of any that came
// before, since even listing them blocks in a browser. If there is nothing to
// show, the game says why and goes on.
func (g *game) openIncoming(list func() ([]report.File, error)) {
	g.incoming.Cancel()
	g.incoming.Go(func(context.Context) func() {
		files, err := list()
		reports, skipped := report.Gather(files)
		switch {
		case err != nil:
			return g.refuse(err)
		case len(files) == 0:
			return g.refuse(errors.New("there is no file in what was dropped"))
		case len(reports) == 0:
			return g.refuse(fmt.Errorf("there is no report in %s", listNames(skipped)))
		case len(reports) == 1:
			return g.readIncoming(trace.Received(reports[0]), skipped)
		}
		return func() {
			g.scenes.Apply(scene.WipeTo(func() scene.Scene { return g.received(slices.Concat(reports, skipped)) }))
		}
	})
}

// readIncoming runs in the background. It reads a lone report before any scene is
// left, so that a wrong file costs the player nothing.
func (g *game) readIncoming(source trace.Source, skipped []report.Report) (then func()) {
	r, err := source.Read()
	if err != nil {
		return g.refuse(fmt.Errorf("%s: %w", source.Name, err))
	}
	return func() {
		if len(skipped) > 0 {
			g.toasts.Notify("Skipped "+plain.Count(len(skipped), "other file"), listNames(skipped))
		}
		g.scenes.Apply(scene.WipeTo(func() scene.Scene { return g.watch(trace.Ready(source.Name, r), scene.WipeTo(g.title)) }))
	}
}

func (g *game) refuse(err error) (then func()) {
	return func() { g.toasts.Fail(trace.CannotOpen, err) }
}

func listNames(reports []report.Report) string {
	var names []string
	for _, r := range reports {
		names = append(names, r.Name)
	}
	return strings.Join(names, ", ")
}
