package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
)

func (g *game) takeIncoming() {
	if drop := g.window.Dropped(); drop != nil {
		g.openIncoming(func() ([]report.File, error) { return catalog.Finder().Dropped(drop) }, "")
	}
	if chosen := g.status.Chosen; chosen != nil {
		g.openIncoming(func() ([]report.File, error) { return []report.File{*chosen}, nil }, "")
	}
	if fragment := g.status.Fragment; fragment != nil {
		g.followAddress(*fragment)
	}
}

// followAddress opens the link in the page's address, or leaves the one that has gone from it.
func (g *game) followAddress(fragment string) {
	g.moves++
	g.incoming.Cancel()
	if report.StartsLink(fragment) {
		g.openIncoming(func() ([]report.File, error) { return []report.File{catalog.Finder().Link(fragment)}, nil }, fragment)
	} else if g.showsLink {
		g.scenes.Apply(scene.WipeTo(g.title))
	}
}

// show leaves every scene for what has come. If that was by a link, the address has it for as long as it is on show.
func (g *game) show(next func() scene.Scene, fragment string) {
	if fragment == "" {
		g.scenes.Apply(scene.WipeTo(next))
		return
	}
	move := g.moves
	opened := scene.Start(func() scene.Scene {
		g.showsLink = true
		return next()
	})
	g.scenes.Apply(scene.Wipe(scene.Until(opened, func() {
		g.showsLink = false
		if g.moves == move { // Otherwise the same link may be there afresh, about to open again.
			g.page.Forget(fragment, true)
		}
	})))
}

// openIncoming looks through files in the background, in place of any that came
// before, since even listing them blocks in a browser. If there is nothing to
// show, the game says why and goes on.
func (g *game) openIncoming(list func() ([]report.File, error), fragment string) {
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
			return g.readIncoming(reports[0], skipped, fragment)
		}
		levels, err := onlyLevels(reports)
		switch {
		case err != nil:
			return g.refuse(err)
		case levels != nil:
			return func() { g.show(func() scene.Scene { return g.keepLevels(levels) }, fragment) }
		}
		return func() {
			g.show(func() scene.Scene { return g.received(slices.Concat(reports, skipped)) }, fragment)
		}
	})
}

// onlyLevels runs in the background. It returns nil unless every report is a level.
func onlyLevels(reports []report.Report) (levels []level.Level, _ error) {
	const most = 100
	for _, r := range reports {
		c, err := report.Read(r, catalog.ReadReport)
		switch {
		case c.Level == nil:
			return nil, nil
		case err != nil:
			return nil, fmt.Errorf("%s: %w", r.Name, err)
		case len(levels) == most:
			return nil, fmt.Errorf("that is more than the limit of %d levels at once", most)
		}
		c.Level.Level.Name = cmp.Or(c.Level.Level.Name, catalog.NameOfFile(r.Name))
		levels = append(levels, c.Level.Level)
	}
	return levels, nil
}

// readIncoming runs in the background. It reads a lone report before any scene is
// left, so that a wrong file costs the player nothing.
func (g *game) readIncoming(lone report.Report, skipped []report.Report, fragment string) (then func()) {
	contents, err := report.Read(lone, catalog.ReadReport)
	if err != nil && fragment != "" {
		return func() {
			g.page.Forget(fragment, false)
			g.toasts.Fail("Cannot open the link", err)
		}
	}
	if err != nil {
		return g.refuse(fmt.Errorf("%s: %w", lone.Name, err))
	}
	return func() {
		if len(skipped) > 0 {
			g.toasts.Notify("Skipped "+plain.Count(len(skipped), "other file"), listNames(skipped))
		}
		if contents.Level != nil {
			contents.Level.Level.Name = cmp.Or(contents.Level.Level.Name, catalog.NameOfFile(lone.Name))
			g.show(g.openLevel(contents, fragment != ""), fragment)
			return
		}
		g.show(func() scene.Scene { return g.watch(trace.Ready(lone.Name, contents.Replay), scene.WipeTo(g.title)) }, fragment)
	}
}

func (g *game) refuse(err error) (then func()) {
	return func() { g.toasts.Fail("Cannot open the file", err) }
}

func listNames(reports []report.Report) string {
	var names []string
	for _, r := range reports {
		names = append(names, r.Name)
	}
	return strings.Join(names, ", ")
}
