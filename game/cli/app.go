package cli

import (
	"fmt"
	"sync"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/command"
)

// app is this game, as the common commands know it.
type app = command.App[world.Setup, *world.World]

func newApp() app {
	return app{
		Game:       world.Game(),
		Finder:     catalog.Finder(),
		Decode:     world.Decode,
		LoadLevel:  loadLevel,
		LevelLinks: &command.LevelLinks[world.Setup]{Read: readPlayable, Link: linkToLevel, File: func(s world.Setup) []byte { return s.Level.File("") }},
		Today:      newShippedLevels().today,
		OnLevel:    onLevel,
		Under:      world.Setup.Under,
		After:      world.Following,
		Affordable: affordable,
		Shrink:     shrink,
		FromFlag:   fromLastFlag,
		Entities:   entities,
		Redraw:     filmEnd,
		Levels:     triageLevels(),
	}
}

// affordable counts each earlier self as a world of its own.
func affordable(ticks int, s world.Setup) int {
	return world.Affordable(ticks, len(s.Level.Entities)) / (1 + len(s.Earlier))
}

// shippedLevels loads each level once, when it is first needed.
type shippedLevels map[string]func() (world.Setup, error)

func newShippedLevels() shippedLevels {
	levels := shippedLevels{}
	for _, name := range catalog.Names() {
		levels[name] = sync.OnceValues(func() (world.Setup, error) { return catalog.Load(name) })
	}
	return levels
}

// today returns the current version of a replay's setup. The level's name comes from
// an untrusted file, so it is only looked up among the shipped levels, and never
// opened as a path.
func (levels shippedLevels) today(recorded world.Setup) (today world.Setup, own bool, err error) {
	if recorded.Shipped == "" {
		today = world.SetupOf(recorded.Level)
		if daily.IsTwisted(recorded.Tuning) { // That tuning is as much a part of a day's run as its level.
			today.Tuning = recorded.Tuning
		}
		return today, true, nil
	}
	load := levels[recorded.Shipped]
	if load == nil {
		return world.Setup{}, false, fmt.Errorf("this build has no level %.60q: name one with --level", recorded.Shipped)
	}
	today, err = load()
	return today, false, err
}

// onLevel keeps an attempt's earlier selves and its start, even if the checkpoint that was there has gone.
func onLevel(recorded, today world.Setup) world.Setup {
	today.Start, today.Earlier = recorded.Start, recorded.Earlier
	return today
}

func entities(w *world.World) (list []command.Entity) {
	phases := [...]string{world.Resting: "resting", world.Warning: "warning", world.Active: "active", world.Gone: "gone", world.Helping: "helping"}
	for i, e := range w.Entities {
		spec := w.Spec(i)
		list = append(list, command.Entity{
			Kind: string(spec.Kind), Cell: spec.Cell().String(), X: e.Box.X, Y: e.Box.Y, Phase: phases[e.Phase],
		})
	}
	return list
}
