package world

import "example.com/oncemore/player"

// stride is the most pixels that the player goes between two looks at what they touch.
// No hazard is faster than that either, and both together are less than it takes to get
// from one side of the thinnest hazard to the other. A dash needs only one look.
const stride = 4

// way is the straight line that the player has moved along in a tick.
type way struct {
	from, by vector
	looks    int32
}

// at returns the place of the nth look, from 1. The last is at the end.
func (y way) at(n int32) vector {
	return y.from.plus(vector{y.by.x * n / y.looks, y.by.y * n / y.looks})
}

func (w *World) wayBetween(from, to vector) way {
	y := way{from, to.minus(from), 1}
	if w.fixed.rules.touchesOnTheWay && y.by.span() > stride {
		y.looks = (y.by.span() + stride - 1) / stride
	}
	return y
}

// touch lets the player, who began the tick at from, meet entities and tiles.
// One who dies on the way stays there, for the replay to show.
func (w *World) touch(from vector) {
	to := w.position()
	falling := w.Player.SpeedY > 0 && !w.Player.Grounded
	if w.fixed.rules.touchesOnTheWay && to.minus(from).span() > stride {
		w.touchOnTheWay(w.wayBetween(from, to), falling)
		if w.Fate.Dead() {
			return
		}
		w.place(to)
	}
	w.falling = falling
	w.touchHere()
}

// touchOnTheWay makes all the looks but the last.
func (w *World) touchOnTheWay(way way, falling bool) {
	if w.fixed.rules.goalWinsTies && w.reachesGoal(way) {
		w.win()
	}
	for n := int32(1); n < way.looks && !w.Fate.Dead(); n++ {
		w.place(way.at(n))
		w.falling = falling || way.by.y > w.shoved.y // A landing is still to come.
		w.touchHere()
	}
}

func (w *World) touchHere() {
	b := w.Player.Box()
	under, reach := w.fixed.under(b), player.Box{X: b.X - 1, Y: b.Y - 1, W: b.W + 2, H: b.H + 2}
	if under&wins != 0 && w.fixed.rules.goalWinsTies {
		w.win()
	}
	if under&byIdle != 0 {
		w.touchIdle(reach)
	}
	for _, i := range w.fixed.roaming {
		if w.Entities[i].Box.Overlaps(reach) {
			w.touchEntity(int(i))
		}
	}
	if under&(wins|spiked) != 0 || b.Y >= w.fixed.rows*cell {
		w.touchTiles(under)
	}
}

func (w *World) reachesGoal(y way) bool {
	for n := int32(1); n < y.looks; n++ {
		if w.fixed.isGoal(playerBox(y.at(n))) {
			return true
		}
	}
	return w.fixed.isGoal(playerBox(y.from.plus(y.by)))
}

func (w *World) touchIdle(reach player.Box) {
	for _, i := range w.fixed.districts.near(w.Player.Box()) {
		if w.Entities[i].Box.Overlaps(reach) {
			w.touchEntity(int(i))
			if w.Entities[i].Phase != Resting {
				w.awake.add(int(i))
			}
		}
	}
}

func (w *World) touchEntity(i int) {
	e := &w.Entities[i]
	w.fixed.behaviours[i].touch(w, e)
	if w.Deadly(i) && e.Box.Overlaps(w.Player.HurtBox()) {
		w.kill(Fate(w.Kind(i).Death.Fate), w.Spec(i).Cell())
	}
}

// launch throws the player, at speeds in pixels a second.
func (w *World) launch(speedX, speedY int32) {
	if w.fixed.rules.launchesBeatJumps {
		w.Player.Throw(speedX, speedY, w.Tuning())
	} else {
		w.Player.Launch(speedX, speedY, w.Tuning())
	}
}
