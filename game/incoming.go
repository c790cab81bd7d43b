package game

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/shell/lifecycle"
)

// receive runs in the background. It reads a lone report before any scene is left, so that a wrong file costs the player nothing.
func (g *game) receive(a lifecycle.Arrival) (show func(), _ error) {
	if len(a.Reports) > 1 {
		levels, err := onlyLevels(a.Reports)
		if levels != nil {
			return func() { g.show(a, func() scene.Scene { return g.keepLevels(levels) }) }, nil
		}
		return func() { g.show(a, func() scene.Scene { return g.received(slices.Concat(a.Reports, a.Skipped)) }) }, err
	}
	lone := a.Reports[0]
	contents, err := report.Read(lone, catalog.ReadReport)
	if contents.Backup != nil {
		return g.receiveBackup(a, contents.Backup)
	}
	if err != nil {
		return nil, a.About(lone, err)
	}
	return func() {
		if len(a.Skipped) > 0 {
			g.Toasts.Notify("Skipped "+plain.Count(len(a.Skipped), "other file"), a.SkippedNames())
		}
		if contents.Level != nil {
			contents.Level.Level.Name = cmp.Or(contents.Level.Level.Name, catalog.NameOfFile(lone.Name))
			g.show(a, g.openLevel(contents, a.ByLink()))
			return
		}
		source, open := trace.Ready(lone.Name, contents.Replay), g.watch
		if a.LinkEndsWith(raceSuffix) {
			open = g.resumeRace
		}
		g.show(a, func() scene.Scene { return open(source) })
	}, nil
}

// show leaves every scene for what has come.
func (g *game) show(a lifecycle.Arrival, next func() scene.Scene) {
	g.Showing(a)
	g.scenes.Apply(scene.WipeTo(next))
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
