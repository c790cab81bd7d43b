package world

import "example.com/oncemore/player"

// leastNudge is how many pixels a squeezed player slips aside under any rules, rather than be crushed.
const leastNudge = 2

// movePlatformsTogether moves every platform, and then finds the player a place among them.
func (w *World) movePlatformsTogether() (crusher *platform) {
	from := w.position()
	around := w.Player.Box()
	around = player.Box{X: around.X - cell, Y: around.Y - cell, W: around.W + 2*cell, H: around.H + 2*cell}
	near := false
	for i, p := range w.fixed.platforms {
		e := &w.Entities[i]
		var by vector
		if w.fixed.obstacles.stopPaths {
			by = p.advanceUpToGates(w, e)
		} else {
			by = p.advance(e)
		}
		e.Box, e.movedX, e.movedY = e.Box.Moved(by.x, by.y), int8(by.x), int8(by.y)
		near = near || e.Box.Overlaps(around)
	}
	if !near {
		w.ride(noPlatform)
		return nil
	}
	carrier := w.carrier()
	if carrier != noPlatform {
		w.Player.Shove(int32(w.Entities[carrier].movedX), int32(w.Entities[carrier].movedY), stillSolids{w})
	}
	blocked := w.pushClear(from)
	if w.Solid(w.Player.Box()) && !w.nudge(w.position(), w.position().plus(blocked), from) {
		return w.fixed.platforms[w.platformIn(w.Player.Box())]
	}
	if w.Player.Y < from.y && !w.Player.Grounded {
		w.catch()
	}
	w.ride(carrier)
	return nil
}

const noPlatform = noEntity

// platformIn returns the index of a platform that overlaps b, or noPlatform.
func (w *World) platformIn(b player.Box) int32 { return w.firstIn(b, &w.fixed.platformSet) }

// before returns the box of a platform as it was when the tick began.
func (e *Entity) before() player.Box { return e.Box.Moved(-int32(e.movedX), -int32(e.movedY)) }

// pushClear has each platform that overlaps the player push them out, and returns
// the part of the last push that a wall or a floor has stopped.
func (w *World) pushClear(from vector) (blocked vector) {
	for range 2 { // A platform may push the player into another that has had its turn.
		for i := range w.fixed.platforms {
			if e := &w.Entities[i]; e.Box.Overlaps(w.Player.Box()) {
				push := wayOut(w.Player.Box(), e.Box, playerBox(from), e.before())
				wanted := w.position().plus(push)
				w.Player.Shove(push.x, push.y, stillSolids{w})
				blocked = wanted.minus(w.position())
			}
		}
	}
	return blocked
}

// wayOut returns the shortest move that takes b out of solid, to a side that it was on before.
func wayOut(b, solid, bBefore, solidBefore player.Box) (out vector) {
	consider := func(wasThere bool, move vector) {
		if wasThere && (out == vector{} || move.span() < out.span()) {
			out = move
		}
	}
	consider(bBefore.Bottom() <= solidBefore.Y, vector{0, solid.Y - b.Bottom()})
	consider(bBefore.Right() <= solidBefore.X, vector{solid.X - b.Right(), 0})
	consider(bBefore.X >= solidBefore.Right(), vector{solid.Right() - b.X, 0})
	consider(bBefore.Y >= solidBefore.Bottom(), vector{0, solid.Bottom() - b.Y})
	return out
}

// nudge moves the player to a free position near the first of places that has one. It tries sideways first, so that
// the player drops through a one-way platform only if they must.
func (w *World) nudge(places ...vector) (found bool) {
	reach := int32(leastNudge)
	if w.fixed.rules.squeezesRoundCorners {
		reach = max(reach, w.Tuning().CornerPixels)
	}
	offsets := []int32{0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6, -7, 7}[:2*reach+1] // The tuning allows no more.
	for _, place := range places {
		for _, dy := range offsets {
			for _, dx := range offsets {
				if at := place.plus(vector{dx, dy}); !w.Solid(playerBox(at)) {
					w.place(at)
					return true
				}
			}
		}
	}
	return false
}

// stillSolids is a player.Room with no platforms in it.
type stillSolids struct{ *World }

func (s stillSolids) Solid(b player.Box) bool { return s.fixed.Solid(b) || s.stillSolid(b) }

func (s stillSolids) Floor(b player.Box) bool {
	return s.fixed.Floor(b) || s.stillSolid(soles(b)) || s.BodyUnder(b) >= 0
}
