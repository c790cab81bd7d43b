package game

import (
	"strings"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/editor"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
)

// This file has the routes of making levels.

func (g *game) newMyLevels() scene.Scene {
	exits := editor.ListExits{
		Title: scene.WipeTo(g.title),
		Edit: func(work *profile.Work) scene.Change {
			return scene.WipeTo(func() scene.Scene { return g.edit(work) })
		},
		Play: func(work *profile.Work) scene.Change {
			return scene.WipeTo(func() scene.Scene {
				if catalog.CheckPlayable(world.SetupOf(work.Level())) != nil {
					return g.edit(work) // It says what is missing.
				}
				return g.live(g.visitOwn(work))
			})
		},
	}
	if g.page != nil {
		exits.ChooseFile = g.page.Choose
	}
	return editor.NewList(g.workshop, g.levels, g.Toasts, exits)
}

// visitOwn begins a visit to one of the player's levels, which keeps its runs.
func (g *game) visitOwn(work *profile.Work) visit {
	v := g.newVisit(world.SetupOf(work.Level()), work.Seed, world.Rules)
	v.edit = scene.WipeTo(func() scene.Scene { return g.edit(work) })
	v.KeepRunsIn(work)
	return v
}

func (g *game) edit(work *profile.Work) scene.Scene {
	work.Seed = g.seedOr(work.Seed)
	try := func(from *world.Start) scene.Change {
		return scene.Blink(retryBlink, scene.Start(func() scene.Scene {
			v := g.visitOwn(work)
			v.BeginAt(from)
			v.edit, v.tried = scene.Blink(retryBlink, scene.Return()), true
			return g.live(v)
		}))
	}
	exits := editor.Exits{Try: try, MyLevels: scene.WipeTo(g.myLevels)}
	if from := g.scenes.Place(); from.Depth == scene.InList && from != editor.ListPlace {
		exits.Lists = []scene.Item{scene.Exit(from.Name, scene.Wipe(scene.Back()))}
	}
	return editor.New(g.workshop, work, exits)
}

// editCopy opens a level as one of the player's own, with the inputs of any replay as its trail.
func (g *game) editCopy(l level.Level, r *world.Replay) scene.Scene {
	work := g.workshop.Shelf.New(l)
	if r != nil {
		work.Last, work.Seed = trace.RunOf(r), r.Seed
	}
	return g.edit(work)
}

func (g *game) toCopy(r *world.Replay) scene.Change {
	return scene.WipeTo(func() scene.Scene { return g.editCopy(r.Setup.Level, r) })
}

func (g *game) editAsAsked(asked Edit) scene.Scene {
	if asked.Copy != nil {
		return g.editCopy(*asked.Copy, asked.Trail)
	}
	if asked.File == "" {
		return g.myLevels()
	}
	if asked.New {
		return g.edit(g.workshop.Shelf.Create(storage.OnDisk(asked.File)))
	}
	work, err := g.workshop.Shelf.Open(storage.OnDisk(asked.File))
	if err != nil {
		g.Toasts.Fail("Cannot open the level", err)
		return g.myLevels()
	}
	return g.edit(work)
}

// openLevel plays a level that has come from outside. It goes to the editor if it is
// only a draft, or if it is a file and the player is at their own levels.
func (g *game) openLevel(c catalog.Contents, byLink bool) func() scene.Scene {
	if c.Dropped != nil {
		g.Toasts.Notify("The link has no time to beat", c.Dropped.Error())
	}
	if catalog.CheckPlayable(*c.Level) != nil || !byLink && c.ToBeat == nil && g.scenes.Info().Making {
		return func() scene.Scene {
			work := g.workshop.Shelf.New(c.Level.Level)
			work.Save()
			return g.edit(work)
		}
	}
	return func() scene.Scene {
		if !byLink {
			g.SetAddress(func(base string) (string, error) { return catalog.LevelLink(base, c.Level.Level, c.ToBeat) })
		}
		return g.live(g.enterToBeat(*c.Level, c.ToBeat))
	}
}

// keepLevels adds levels that have come together to the player's own, and lists them.
func (g *game) keepLevels(levels []level.Level) scene.Scene {
	for _, l := range levels {
		g.workshop.Shelf.New(l).Save()
	}
	g.Toasts.Notify(plain.Count(len(levels), "level")+" added", "They are in My levels.")
	return g.myLevels()
}

// warnOfMistakes helps a level maker who edits the file by hand, and plays it between edits.
func (g *game) warnOfMistakes(l level.Level) {
	start, err := world.New(world.SetupOf(l), 0, world.Rules)
	if err != nil {
		return
	}
	var words []string
	for _, w := range check.Mistakes(start) {
		words = append(words, w.String())
	}
	if words != nil {
		g.Toasts.Notify("Warning", strings.Join(words, "; "))
	}
}
