package render

import (
	"image"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/player"
)

// A gap of fewer cells than this has no room for the player.
const (
	playerColumns = (player.Width + cell - 1) / cell
	playerRows    = (player.Height + cell - 1) / cell
)

// crushingSides returns the faces of a platform that arrive at a stop with no room for
// the player between them and rock. It leaves out a ferry's docking and a lift's landing:
// a warning on every platform would say nothing. Rectangles here are in cells.
func crushingSides(l *level.Level, spec *level.Entity) sides {
	at := func(stop level.Cell) image.Rectangle {
		return art.Rect(int(stop.X), int(stop.Y), int(spec.Width), int(spec.Height))
	}
	var found sides
	start := at(spec.Cell())
	last, swept := start, start
	for _, stop := range spec.Path {
		next := at(stop)
		found |= crushingOnArrival(l, last, next)
		if !spec.Loop {
			found |= crushingOnArrival(l, next, last)
		}
		last, swept = next, swept.Union(next)
	}
	if spec.Loop {
		found |= crushingOnArrival(l, last, start)
	}
	if isLift := spec.Height == 1 && found&topSide == 0; isLift || staysInShaft(l, start.Size(), swept) {
		found &^= bottomSide
	}
	return found
}

// crushingOnArrival returns the faces that crush at the end of one leg of a path.
func crushingOnArrival(l *level.Level, from, to image.Rectangle) (found sides) {
	way := to.Min.Sub(from.Min)
	if way.Y < 0 && hasRock(l, art.Rect(to.Min.X, to.Min.Y-playerRows, to.Dx(), playerRows)) {
		found |= topSide
	}
	if way.Y > 0 && hasRock(l, art.Rect(to.Min.X, to.Max.Y, to.Dx(), playerRows)) {
		found |= bottomSide
	}
	if way.X < 0 && pinsToWall(l, to, to.Min.X, to.Min.X-playerColumns) {
		found |= leftSide
	}
	if way.X > 0 && pinsToWall(l, to, to.Max.X-1, to.Max.X) {
		found |= rightSide
	}
	return found
}

// pinsToWall reports whether a platform's column face meets rock in the columns from ahead,
// other than to dock. With no floor there to be caught on, only a thick platform and a
// wall that rises above it make a trap.
func pinsToWall(l *level.Level, platform image.Rectangle, face, ahead int) bool {
	if !hasRock(l, art.Rect(ahead, platform.Min.Y, playerColumns, platform.Dy())) {
		return false
	}
	floor := hasRock(l, art.Rect(face, platform.Max.Y, 1, 1))
	highWall := hasRock(l, art.Rect(ahead, platform.Min.Y-1, playerColumns, 1))
	return floor || highWall && platform.Dy() > 1
}

// staysInShaft reports whether a platform only goes up and down, between walls that keep
// the player from ever getting under it. swept covers it at all its stops.
func staysInShaft(l *level.Level, size image.Point, swept image.Rectangle) bool {
	if swept.Dx() != size.X {
		return false
	}
	for y := swept.Min.Y + size.Y; y < swept.Max.Y; y++ {
		if !hasRock(l, art.Rect(swept.Min.X-1, y, 1, 1)) || !hasRock(l, art.Rect(swept.Max.X, y, 1, 1)) {
			return false
		}
	}
	return true
}

// hasRock reports whether any of the cells is solid. As in [level.Level.At], there is rock past the level's sides and top.
func hasRock(l *level.Level, cells image.Rectangle) bool {
	columns, rows := l.Size()
	if cells.Min.X < 0 || cells.Max.X > int(columns) || cells.Min.Y < 0 {
		return true
	}
	for y := cells.Min.Y; y < min(cells.Max.Y, int(rows)); y++ {
		if strings.IndexByte(l.Rows[y][cells.Min.X:cells.Max.X], byte(level.Solid)) >= 0 {
			return true
		}
	}
	return false
}
