package game

import (
	"context"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/play"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
)

// This file is the part of the map in which the player meets another run.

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

func (g *game) race(loaded *trace.LoadedReplay) scene.Change {
	return scene.WipeTo(func() scene.Scene { return g.live(g.against(loaded.Replay.Setup, loaded.Replay, play.GhostOf(loaded))) })
}

func (g *game) raceFor(setup world.Setup, m catalog.Medal) scene.Change {
	loaded := g.medalRun(setup, m)
	if loaded == nil {
		return nil
	}
	return scene.WipeTo(func() scene.Scene { return g.live(g.against(setup, loaded.Replay, play.GhostFor(m, loaded))) })
}

// lesson shows a stretch of the steady run, which is the one for bronze.
func (g *game) lesson(v visit, retry scene.Change) scene.Change {
	loaded := g.medalRun(*v.counted, catalog.Bronze)
	if loaded == nil {
		return nil
	}
	return scene.Blink(retryBlink, scene.Push(play.NewLesson(v.Visit, loaded, g.controls, retry)))
}

// medalRun simulates the run for a medal, which takes a millisecond or two. If that fails it says so, and returns nil.
func (g *game) medalRun(setup world.Setup, m catalog.Medal) (loaded *trace.LoadedReplay) {
	run, err := catalog.LadderOf(setup.Shipped).Replay(m, setup)
	if err == nil {
		loaded, err = trace.Load(context.Background(), run, nil)
	}
	g.Toasts.Warn("Cannot play the run for "+m.String(), err)
	return loaded
}
