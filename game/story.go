package game

import (
	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/story"
)

// This file says when the scenes of the story are shown.

// play is where the title's Play leads: for a new player, through the opening into the first level.
func (g *game) play() scene.Scene {
	levels := g.records.Standings()
	if levels.Totals().Won > 0 || g.records.HasSeen(profile.Opening) {
		return g.toMap()
	}
	first := func() scene.Scene { return g.live(g.enter(levels[0].Setup)) }
	return g.cutscene(profile.Opening, scene.Wipe(scene.Via(g.towerMap, scene.Start(first))))
}

// toMap first shows what is left of the story's end, so that no way out of the last level misses it.
func (g *game) toMap() scene.Scene {
	return g.cutscenes(g.records.Due(profile.Ending, profile.Credits), g.towerMap)
}

// after returns what follows a win in the named level. After the player's first win and between two areas,
// that is the map, which shows what they have mended, with its cursor on the next level.
func (g *game) after(level string) scene.Scene {
	next, sameArea := g.records.After(level)
	if sameArea && g.records.Standings().Totals().Won > 1 {
		return g.live(g.enter(next))
	}
	g.lastLevel = next.Shipped
	return g.toMap()
}

// climax returns the scene that a win in the named level has just earned, or nil. It goes back to the results.
func (g *game) climax(level string) scene.Change {
	var due []profile.Cutscene
	switch {
	case catalog.IsFinale(level):
		due = g.records.Due(profile.Ending)
	case catalog.IsHard(level):
		due = g.records.Due(profile.LastScene)
	}
	if len(due) == 0 {
		return nil
	}
	return scene.Wipe(func(s *scene.Stack) { // Making the scene paints it, which is too slow to do while the bell rings.
		s.Apply(scene.Push(g.cutscene(due[0], scene.Wipe(scene.Pop()))))
	})
}

// storyAgain shows every scene that the player has come to, and then the map.
func (g *game) storyAgain() scene.Change {
	return scene.WipeTo(func() scene.Scene { return g.cutscenes(g.records.Earned(), g.towerMap) })
}

func (g *game) cutscenes(list []profile.Cutscene, then func() scene.Scene) scene.Scene {
	if len(list) == 0 {
		return then()
	}
	return g.cutscene(list[0], scene.WipeTo(func() scene.Scene { return g.cutscenes(list[1:], then) }))
}

// cutscene returns a scene that counts as seen only when it is over or skipped, so that closing the game does not lose it.
func (g *game) cutscene(c profile.Cutscene, then scene.Change) scene.Scene {
	done := func(s *scene.Stack) {
		g.records.MarkSeen(c)
		s.Apply(then)
	}
	switch c {
	case profile.Opening:
		return story.NewOpening(g.controls, g.settings.Current, done)
	case profile.Ending:
		return story.NewEnding(g.controls, g.settings.Current, done)
	case profile.Credits:
		return story.NewCredits(g.records.Standings(), story.Footage{Archive: g.Archive, BestRuns: g.records.BestRuns}, g.controls, g.newViewport, done)
	default:
		return story.NewLastScene(g.records.Standings().Totals(), g.controls, g.settings.Current, done)
	}
}
