package coach

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// distances is each cell's breadth-first distance from the goal, through open cells.
// It ignores gravity, so it is only a rough guide.
type distances struct {
	columns, rows int32
	values        []int32 // row by row: 1 at the goal, and 0 where the goal cannot be reached
}

func measureDistances(l *level.Level) distances {
	var d distances
	d.columns, d.rows = l.Size()
	d.values = make([]int32, d.columns*d.rows)
	queue := l.Find(level.Goal)
	for _, c := range queue {
		d.values[c.Y*d.columns+c.X] = 1
	}
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, way := range [...]level.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			c := level.Cell{X: from.X + way.X, Y: from.Y + way.Y}
			if c.Y < d.rows && l.At(c.X, c.Y) != level.Solid && d.values[c.Y*d.columns+c.X] == 0 {
				d.values[c.Y*d.columns+c.X] = d.values[from.Y*d.columns+from.X] + 1
				queue = append(queue, c)
			}
		}
	}
	return d
}

// at returns the distance of a player whose top left is at pixel x, y.
func (d distances) at(x, y int32) int32 {
	column, row := (x+player.Width/2)/level.CellSize, (y+player.Height/2)/level.CellSize
	return d.values[min(row, d.rows-1)*d.columns+min(column, d.columns-1)]
}
