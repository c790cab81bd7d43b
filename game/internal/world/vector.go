package world

import "example.com/oncemore/player"

// vector is a position or a move in pixels, or a speed in sub-pixels a tick.
type vector struct{ x, y int32 }

func (v vector) plus(o vector) vector { return vector{v.x + o.x, v.y + o.y} }

func (v vector) minus(o vector) vector { return vector{v.x - o.x, v.y - o.y} }

func (v vector) dot(o vector) int32 { return v.x*o.x + v.y*o.y }

// span returns the length of v along its longer axis.
func (v vector) span() int32 { return max(v.x, -v.x, v.y, -v.y) }

// position returns the top left corner of the player's box.
func (w *World) position() vector { return vector{w.Player.X, w.Player.Y} }

func (w *World) place(at vector) { w.Player.X, w.Player.Y = at.x, at.y }

// playerBox returns the player's box with its top left corner at a position.
func playerBox(at vector) player.Box {
	return player.Box{X: at.x, Y: at.y, W: player.Width, H: player.Height}
}
