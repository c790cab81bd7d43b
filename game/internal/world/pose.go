package world

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// Pose is what the player is seen to be doing.
type Pose uint8

// The poses.
const (
	Idle Pose = iota
	Running
	Rising
	Falling
	Sliding
	Dashing
)

// Figure is all that is needed to draw the player, or a ghost of them.
type Figure struct {
	X, Y    int32 // the top left corner of the player's box
	Pose    Pose
	Left    bool // facing left
	CanDash bool
}

// Cell returns the cell of the player's middle, or the lowest one above it.
func (w *World) Cell() level.Cell {
	return level.Cell{X: (w.Player.X + player.Width/2) / cell, Y: min(w.fixed.rows-1, (w.Player.Y+player.Height/2)/cell)}
}

// Figure returns how the player looks on this tick.
func (w *World) Figure() Figure {
	p := &w.Player
	f := Figure{X: p.X, Y: p.Y, Left: p.Facing < 0, CanDash: p.CanDash}
	switch {
	case p.Dash > 0:
		f.Pose = Dashing
	case p.Sliding:
		f.Pose = Sliding
	case p.Grounded && p.SpeedX == 0:
		f.Pose = Idle
	case p.Grounded:
		f.Pose = Running
	case p.SpeedY < 0:
		f.Pose = Rising
	default:
		f.Pose = Falling
	}
	return f
}

// Gaze returns -1 for a player who stands still and holds up, 1 for down, and otherwise 0. Only the camera reads it.
func (w *World) Gaze() int {
	if w.Fate != Alive || w.Figure().Pose != Idle {
		return 0
	}
	return int(max(-1, min(1, w.gaze/(input.Full/2))))
}

// PackedFigure is a Figure in 32 bits. The level's size limit keeps x and y within theirs.
type PackedFigure uint32

const (
	xBits    = 13
	yBits    = 12
	poseBits = 3

	yShift     = xBits
	poseShift  = yShift + yBits
	leftBit    = 1 << (poseShift + poseBits)
	canDashBit = leftBit << 1
)

// Pack returns f for keeping.
func (f Figure) Pack() PackedFigure {
	packed := PackedFigure(f.X) | PackedFigure(f.Y)<<yShift | PackedFigure(f.Pose)<<poseShift
	if f.Left {
		packed |= leftBit
	}
	if f.CanDash {
		packed |= canDashBit
	}
	return packed
}

// Unpack undoes Pack.
func (p PackedFigure) Unpack() Figure {
	return Figure{
		X:       int32(p & (1<<xBits - 1)),
		Y:       int32(p >> yShift & (1<<yBits - 1)),
		Pose:    Pose(p >> poseShift & (1<<poseBits - 1)),
		Left:    p&leftBit != 0,
		CanDash: p&canDashBit != 0,
	}
}
