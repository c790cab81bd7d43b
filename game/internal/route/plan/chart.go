package main

import (
	"fmt"
	"io"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/route"
	"example.com/oncemore/game/internal/world"
)

// bandColumns is how much of a long level goes on one line, or across a picture.
const bandColumns = 120

const legend = `M platform, C crumble, S spring, R refill, @ cog, X saw, B beetle, T turret, O rock, : their paths
o run, * dash, w wait, 1-5 tightest moves, ! where it ends short of the goal; all at the player's feet`

var glyphs = map[level.Kind]byte{
	level.Platform: 'M', level.Crumble: 'C', level.Spring: 'S', level.Refill: 'R', level.Cog: '@', level.Checkpoint: 'F',
	level.Saw: 'X', level.Beetle: 'B', level.Turret: 'T', level.Rock: 'O',
}

// chart is a level as text.
type chart [][]byte

func newChart(r run) chart {
	l := r.start.Level()
	var c chart
	for _, row := range l.Rows {
		c = append(c, []byte(row))
	}
	for i := range l.Entities {
		route.Sweep(&l.Entities[i], func(x, y int32) { c.put(level.Cell{X: x, Y: y}, ':', ".") })
	}
	for _, e := range l.Entities {
		for i := range max(1, e.Width) * max(1, e.Height) {
			c.put(level.Cell{X: e.X + i%max(1, e.Width), Y: e.Y + i/max(1, e.Width)}, glyphs[e.Kind], "")
		}
	}
	r.each(func(w *world.World) {
		switch at := route.Place(&w.Player); w.Figure().Pose {
		case world.Dashing:
			c.put(at, '*', ".:o")
		case world.Idle:
			c.put(at, 'w', ".:o")
		default:
			c.put(at, 'o', ".:")
		}
	})
	for i, m := range r.tight(tightMoves) {
		c.put(m.Cell, byte('1'+i), ".:o*w")
	}
	if at := route.Place(&r.end.Player); r.end.Tick > 0 && r.end.Fate != world.Won {
		c.put(level.Cell{X: at.X, Y: min(at.Y, int32(len(c)-1))}, '!', "")
	}
	return c
}

// put draws a glyph over one of those in over, or over any if that is empty.
func (c chart) put(at level.Cell, glyph byte, over string) {
	if int(at.Y) < len(c) && int(at.X) < len(c[0]) && (over == "" || strings.IndexByte(over, c[at.Y][at.X]) >= 0) {
		c[at.Y][at.X] = glyph
	}
}

func (c chart) print(out io.Writer, left, right int32) {
	for ; left < right; left += bandColumns {
		end := min(left+bandColumns, right)
		tens, ones := strings.Repeat(" ", int((10-left%10)%10)), ""
		for x := left; x < end; x++ {
			if x%10 == 0 {
				tens += fmt.Sprintf("%-10d", x)
			}
			ones += fmt.Sprint(x % 10)
		}
		fmt.Fprintf(out, "\n    %s\n    %s\n", strings.TrimRight(tens, " "), ones)
		for y, row := range c {
			fmt.Fprintf(out, "%3d %s\n", y, row[left:end])
		}
	}
	fmt.Fprintln(out, legend)
}
