package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/replay"
)

// Fate is what has become of the player.
type Fate int32

// The fates. Their numbers are part of the state, so new ones go at the end.
const (
	Alive Fate = iota
	Won
	Spiked
	Fell
	Crushed
	Sawn
	Bitten
	Shot
	Struck
)

// Dead reports whether f is a death.
func (f Fate) Dead() bool { return f > Won }

// Cause returns the word that files have for a death, or "" for other fates.
func (f Fate) Cause() string {
	return [...]string{
		Spiked: "spikes", Fell: "pit", Crushed: "crushed", Sawn: "saw", Bitten: "beetle", Shot: "shot", Struck: "rock",
	}[f]
}

// Words returns f as a player would say it, or "" while the attempt goes on.
func (f Fate) Words() string {
	return [...]string{
		Won:     "Rang the bell",
		Spiked:  "Hit the spikes",
		Fell:    "Fell into the pit",
		Crushed: "Crushed",
		Sawn:    "Caught by a saw",
		Bitten:  "Nipped by a beetle",
		Shot:    "Shot by a turret",
		Struck:  "Hit by a rock",
	}[f]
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
