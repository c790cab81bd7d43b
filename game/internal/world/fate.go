package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/replay"
)

// Fate is what has become of the player.
type Fate int32

// The fates. Their numbers are part of the state. Higher numbers are deaths by an entity, and are in its row of
// level.Kinds.
const (
	Alive Fate = iota
	Won
	Spiked
	Fell
	Crushed
)

// Dead reports whether f is a death.
func (f Fate) Dead() bool { return f > Won }

// Cause returns the word that files have for a death, or "" for other fates.
func (f Fate) Cause() string { return f.describe().Cause }

// Words returns f as a player would say it, or "" while the attempt goes on.
func (f Fate) Words() string { return f.describe().Words }

func (f Fate) describe() level.Death {
	switch f {
	case Alive:
	case Won:
		return level.Death{Words: "Rang the bell"}
	case Spiked:
		return level.Death{Cause: "spikes", Words: "Hit the spikes"}
	case Fell:
		return level.Death{Cause: "pit", Words: "Fell into the pit"}
	case Crushed:
		return level.Death{Cause: "crushed", Words: "Crushed"}
	default:
		for _, kind := range level.Kinds() {
			if Fate(kind.Death.Fate) == f {
				return kind.Death
			}
		}
	}
	return level.Death{}
}

// Ending implements replay.World.
func (w *World) Ending() replay.Ending {
	switch w.Fate {
	case Alive:
		return replay.Ending{}
	case Won:
		return replay.Ending{Kind: replay.Goal}
	default:
		return replay.Ending{Kind: replay.Death, Cause: w.Fate.Cause(), Place: w.Hazard.String()}
	}
}

// kill ends the attempt. Of two deaths in one tick the first counts.
func (w *World) kill(fate Fate, hazard level.Cell) {
	if w.Fate == Alive {
		w.Fate, w.Hazard = fate, hazard
		w.emit(Died, w.Player.Box())
	}
}

func (w *World) win() {
	if w.Fate == Alive {
		w.Fate = Won
		w.emit(Finished, w.Player.Box())
	}
}
