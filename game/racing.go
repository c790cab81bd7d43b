package game

import (
	"context"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/play"
	"example.com/oncemore/game/internal/scene/viewer"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
)

// This file has the routes on which the player meets another run.

// against begins a visit on equal terms with a run: with its seed, and under its rules.
func (g *game) against(setup world.Setup, run *world.Replay, rival play.Rival) visit {
	v := g.newVisit(setup, run.Seed, run.Build.Rules)
	v.Race(rival)
	return v
}

// enterToBeat begins a visit to a level, with a run as the time to beat unless that is nil.
func (g *game) enterToBeat(setup world.Setup, run *world.Replay) visit {
	if run == nil {
		return g.enter(setup)
	}
	return g.against(setup, run, play.TimeToBeat(run))
}

// raceSuffix turns the link to a replay into the address of a race against it. A link's letters end at the slash, so every command still reads it.
const raceSuffix = "/race"

// IsRaceLink reports whether a text ends in the link to a race.
func IsRaceLink(text string) bool {
	return strings.Contains(text, "#") && strings.HasSuffix(strings.TrimSpace(text), raceSuffix)
}

// startRace begins a race against a ghost.
func (g *game) startRace(loaded *trace.LoadedReplay) scene.Scene {
	rival := play.GhostOf(loaded)
	if m := g.medalOf(loaded.Replay); m != catalog.NoMedal {
		rival = play.GhostFor(m, loaded)
	}
	if date, ok := g.dayNearToday(loaded.Replay); ok {
		v := g.enterDay(date, true)
		v.Race(rival)
		return g.live(v)
	}
	return g.live(g.against(loaded.Replay.Setup, loaded.Replay, rival))
}

// race leads to a race, and puts that in the page's address.
func (g *game) race(loaded *trace.LoadedReplay) scene.Change {
	linkTo := g.Sender.LinkTo(loaded.Replay)
	return scene.WipeTo(func() scene.Scene {
		g.SetAddress(func(base string) (string, error) {
			link, err := linkTo(base)
			return link + raceSuffix, err
		})
		return g.startRace(loaded)
	})
}

// resumeRace loads the run of a race that has come as a link.
func (g *game) resumeRace(source trace.Source) scene.Scene {
	toRace := func(loaded *trace.LoadedReplay) scene.Change {
		return scene.Blink(100, scene.Start(func() scene.Scene { return g.startRace(loaded) }))
	}
	return viewer.NewLoading(source, g.controls, g.Toasts, viewer.LoadingExits{Loaded: toRace, Back: goBack})
}

func (g *game) raceFor(setup world.Setup, m catalog.Medal) scene.Change {
	loaded := g.medalRun(setup, m)
	if loaded == nil {
		return nil
	}
	return g.race(loaded)
}

// medalOf returns the medal whose scripted run r is, if any. A run that somebody has played has a date.
func (g *game) medalOf(r *world.Replay) catalog.Medal {
	if r.Date == "" && r.Setup.Start == nil && g.records.Counts(r.Setup, r.Build.Rules) {
		for m, run := range catalog.LadderOf(r.Setup.Shipped) {
			if run.Seed == r.Seed && slices.Equal(run.Frames, r.Frames) && slices.EqualFunc(run.Earlier, r.Setup.Earlier, slices.Equal) {
				return m
			}
		}
	}
	return catalog.NoMedal
}

// lesson shows a stretch of the steady run, which is the one for bronze.
func (g *game) lesson(v visit, retry scene.Change) scene.Change {
	win := g.medalRun(*v.counted, catalog.Bronze)
	if win == nil {
		return nil
	}
	var lives []*trace.LoadedReplay
	for i, frames := range win.Replay.Setup.Earlier {
		life := g.scripted(world.Game().Run(win.Replay.Setup.Before(i), win.Replay.Seed, frames))
		if life == nil {
			return nil
		}
		lives = append(lives, life)
	}
	return scene.Blink(retryBlink, scene.Push(play.NewLesson(v.Visit, append(lives, win), g.controls, retry)))
}

// medalRun returns the run for a medal, or nil.
func (g *game) medalRun(setup world.Setup, m catalog.Medal) *trace.LoadedReplay {
	return g.scripted(catalog.LadderOf(setup.Shipped).Replay(m, setup))
}

// scripted loads a run that is built into the game, which takes a millisecond or two. If that fails it says so, and returns nil.
func (g *game) scripted(run *world.Replay, err error) (loaded *trace.LoadedReplay) {
	if err == nil {
		loaded, err = trace.Load(context.Background(), run, nil)
	}
	g.Toasts.Warn("Cannot play the scripted run", err)
	return loaded
}
