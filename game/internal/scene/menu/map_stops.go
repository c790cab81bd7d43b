package menu

import (
	"image"
	"math"
	"slices"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/render/tower"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/shell/pointer"
)

// This file is how arrows, a mouse and a finger choose a stop of the map.

// stops has the places at which the hero can stand: one for each level in the order of play, and then the sundial and the clock.
type stops []image.Point

func stopsFor(levels int) stops {
	return slices.Concat(tower.Stops[:levels], []image.Point{tower.SundialStop, tower.DialStop})
}

func (s stops) sundial() int { return len(s) - 2 }

func (s stops) clock() int { return len(s) - 1 }

// cheapest returns the first stop of the least cost.
func (s stops) cheapest(cost func(stop int) int) (best int) {
	for i := range s {
		if cost(i) < cost(best) {
			best = i
		}
	}
	return best
}

// towards returns the stop that an arrow leads to: the nearest within 45 degrees of its way. Past the last, it comes round from the other side.
func (s stops) towards(from int, way image.Point) int {
	// round is the length of a trip round the view. Left and right would rather go far than leave the floor.
	round, strayCost := layout.Height, 1
	if way.X != 0 {
		way.Y, round, strayCost = 0, layout.Width, 4
	}
	return s.cheapest(func(stop int) int {
		d := s[stop].Sub(s[from])
		along, stray := d.X*way.X+d.Y*way.Y, art.Abs(d.X*way.Y+d.Y*way.X)
		switch {
		case stop == from || along > 0 && stray > along:
			return math.MaxInt
		case along <= 0:
			along += round
		}
		return along + stray*strayCost
	})
}

// nearest returns the stop that is nearest to a point, and whether a mouse there is on it.
func (s stops) nearest(p image.Point) (stop int, on bool) {
	const above, reach = 4, 13 // A stop's middle is above its floor.
	distance := func(stop int) int {
		d := p.Sub(s[stop]).Add(image.Pt(0, above))
		return d.X*d.X + d.Y*d.Y
	}
	if d := p.Sub(tower.Dial); art.Within(d.X, d.Y, tower.DialRadius-2) {
		return s.clock(), true
	}
	stop = s.cheapest(distance)
	return stop, distance(stop) <= reach*reach
}

// restUpdates is how long a mouse that was heading for the card must rest before it chooses a stop.
const restUpdates = 7

// aim follows the mouse or a finger over the map.
type aim struct {
	last    image.Point // where the mouse was
	resting int         // the updates until the mouse chooses, or 0 if it has
	// These say where the press under way began. The card may have changed since.
	onCard, onCursor bool
}

// follow returns the stop that the pointer leaves the cursor on, and whether it asks to go in.
func (a *aim) follow(p pointer.Pointer, s stops, cursor int, card image.Rectangle) (to int, enter bool) {
	stop, on := s.nearest(p.At)
	if p.Finger { // A finger is too broad to hit a stop, so the nearest will do.
		on = p.From.In(layout.Bounds())
	}
	if p.Pressed {
		a.onCard = p.At.In(card)
		a.onCursor = on && (stop == cursor || !p.Finger)
	}
	switch {
	case p.Wheel != 0:
		return scene.Wrap(min(cursor, s.sundial()-1)+p.Wheel, s.sundial()), false
	case a.onCard && (p.Down || p.Released):
		return cursor, p.Clicks(card)
	case p.Released:
		return cursor, a.onCursor && on && stop == cursor && (!p.Finger || !p.Dragged())
	case p.Finger && p.Down && on, !p.Finger && a.mouseChooses(p) && on:
		return stop, false
	default:
		return cursor, false
	}
}

// mouseChooses makes a mouse that moves left wait, so that it can cross other stops on its way to a medal on the card.
func (a *aim) mouseChooses(p pointer.Pointer) bool {
	switch {
	case p.Pressed:
		a.resting = 1
	case p.Moved && !p.Down && (p.At.X < a.last.X || p.At.X == a.last.X && a.resting > 0):
		a.resting = restUpdates
	case p.Moved && !p.Down:
		a.resting = 1
	case a.resting == 0:
		return false
	}
	a.last = p.At
	a.resting--
	return a.resting == 0
}
