package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// maxSampleGap is the most pixels that the player moves between two tests of what they touch. No hazard moves further
// in a tick, and the two together cannot cross the thinnest hazard. A dash needs only one test.
const maxSampleGap = 4

// sweep is the straight line that the player has moved along in a tick.
type sweep struct {
	from, by vector
	samples  int32
}

// at returns the position of the nth sample, from 1. The last is at the end of the sweep.
func (s sweep) at(n int32) vector {
	return s.from.plus(vector{s.by.x * n / s.samples, s.by.y * n / s.samples})
}

func (w *World) sweepBetween(from, to vector) sweep {
	s := sweep{from, to.minus(from), 1}
	if w.fixed.rules.touchesOnTheWay && s.by.span() > maxSampleGap {
		s.samples = (s.by.span() + maxSampleGap - 1) / maxSampleGap
	}
	return s
}

// touch lets the player meet entities and tiles, along the way from where they began the tick. A player who dies on
// the way stays there, for the replay to show.
func (w *World) touch(from vector) {
	to := w.position()
	falling := w.Player.SpeedY > 0 && !w.Player.Grounded
	if w.fixed.rules.touchesOnTheWay && to.minus(from).span() > maxSampleGap {
		w.touchOnTheWay(w.sweepBetween(from, to), falling)
		if w.Fate.Dead() {
			return
		}
		w.place(to)
	}
	if under := w.fixed.under(w.Player.Box()); under&(byTouchable|ends) != 0 {
		w.touchHere(under, falling)
	}
}

// touchOnTheWay tests every sample but the last.
func (w *World) touchOnTheWay(path sweep, falling bool) {
	if w.fixed.rules.goalWinsTies && w.reachesGoal(path) {
		w.win()
	}
	for n := int32(1); n < path.samples && !w.Fate.Dead(); n++ {
		w.place(path.at(n))
		willLand := path.by.y > w.shoved.y
		w.touchHere(w.fixed.under(w.Player.Box()), falling || willLand)
	}
}

func (w *World) touchHere(under traits, falling bool) {
	b := w.Player.Box()
	w.falling = falling
	if under&wins != 0 && w.fixed.rules.goalWinsTies {
		w.win()
	}
	if under&byTouchable != 0 {
		reach := player.Box{X: b.X - 1, Y: b.Y - 1, W: b.W + 2, H: b.H + 2}
		for i := range w.overlapping(reach, &w.fixed.touchable) {
			w.touchEntity(i)
		}
	}
	if under&ends != 0 {
		w.touchTiles(under)
	}
}

func (w *World) reachesGoal(s sweep) bool {
	for n := int32(1); n < s.samples; n++ {
		if w.fixed.isGoal(playerBox(s.at(n))) {
			return true
		}
	}
	return w.fixed.isGoal(playerBox(s.from.plus(s.by)))
}

func (w *World) touchEntity(i int) {
	e := &w.Entities[i]
	w.fixed.behaviours[i].touch(w, e)
	if w.fixed.idle.has(i) {
		w.refresh(i)
	}
	if w.Deadly(i) && e.Box.Overlaps(w.Player.HurtBox()) {
		w.kill(Fate(w.Kind(i).Death.Fate), w.placeOfEntity(i))
	}
}

// placeOfEntity returns the place of a death by Entities[i].
func (w *World) placeOfEntity(i int) level.Cell {
	if w.Spec(i).Kind == level.Echo && w.fixed.rules.echoesKillInPlace {
		return w.stretch()
	}
	return w.Spec(i).Cell()
}

// PlaceOfDeath is Hazard as today's rules name it. An echo goes wherever the player does, so its mirror, which rules 2
// stores, says nothing of where they were caught.
func (w *World) PlaceOfDeath() level.Cell {
	if w.Fate > Crushed && w.Fate.Cause() == string(level.Echo) {
		return w.stretch()
	}
	return w.Hazard
}

// stretch returns the first cell of the stretch of a row that the player is in.
func (w *World) stretch() level.Cell {
	at := w.Cell()
	at.X -= at.X % maxStretch
	return at
}

// launch throws the player, at speeds in pixels a second.
func (w *World) launch(speedX, speedY int32) {
	if w.fixed.rules.launchesBeatJumps {
		w.Player.Throw(speedX, speedY, w.Tuning())
	} else {
		w.Player.Launch(speedX, speedY, w.Tuning())
	}
}
