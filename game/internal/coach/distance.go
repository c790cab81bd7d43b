package coach

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// distances is how far each cell is from the goal, through open cells and as
// the crow flies round corners. It knows nothing of gravity, so it is only a guide.
type distances struct {
	columns, rows int32
	steps         []int32 // from 1 at the goal; 0 where it cannot be reached
}

func measureDistances(l *level.Level) distances {
	var d distances
	d.columns, d.rows = l.Size()
	d.steps = make([]int32, d.columns*d.rows)
	queue := l.Find(level.Goal)
	for _, c := range queue {
		d.steps[c.Y*d.columns+c.X] = 1
	}
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, way := range [...]level.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			c := level.Cell{X: from.X + way.X, Y: from.Y + way.Y}
			if c.Y < d.rows && l.At(c.X, c.Y) != level.Solid && d.steps[c.Y*d.columns+c.X] == 0 {
				d.steps[c.Y*d.columns+c.X] = d.steps[from.Y*d.columns+from.X] + 1
				queue = append(queue, c)
			}
		}
	}
	return d
}

// at returns the distance of a player whose box starts at x, y.
func (d distances) at(x, y int32) int32 {
	column, row := (x+player.Width/2)/level.CellSize, (y+player.Height/2)/level.CellSize
	return d.steps[min(row, d.rows-1)*d.columns+min(column, d.columns-1)]
}
