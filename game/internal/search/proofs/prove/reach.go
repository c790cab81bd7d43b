package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// technique is a way over an obstacle, as a family of scripts. All hold right.
type technique struct {
	name     string
	jumpHold int  // ticks
	dashes   bool // at some tick after the take-off
	x, y     int32
	thrower  level.Entity // at the edge, if it has a kind
}

// wholeJump outlasts any flight. Gravity is lighter near the top of an arc while jump is held, even after a dash.
const wholeJump = 200

var techniques = []technique{
	{name: "Tap jump (4 ticks)", jumpHold: 4},
	{name: "Full jump", jumpHold: wholeJump},
	{name: "Jump, level dash", jumpHold: wholeJump, dashes: true, x: 1},
	{name: "Jump, diagonal dash", jumpHold: wholeJump, dashes: true, x: 1, y: -1},
	{name: "Jump, up dash", jumpHold: wholeJump, dashes: true, y: -1},
	{name: "Spring", thrower: spring(level.Up)},
	{name: "Spring, diagonal dash", thrower: spring(level.Up), dashes: true, x: 1, y: -1},
	{name: "Side spring", thrower: spring(level.Right)},
	{name: "Side spring, diagonal dash", thrower: spring(level.Right), dashes: true, x: 1, y: -1},
	{name: "Beetle bounce", jumpHold: wholeJump, thrower: level.Entity{Kind: level.Beetle, Facing: level.Right, Speed: 1, Respawn: 150}},
}

func spring(facing level.Direction) level.Entity {
	return level.Entity{Kind: level.Spring, Facing: facing, Speed: 290}
}

// columns are the windows that the table gives sizes for.
var columns = [...]int{8, 4, 1}

func reachCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "reach",
		Short: "Measure the ledges, gaps and shafts that the player can pass, as Markdown tables",
		Args:  cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			out := cmd.OutOrStdout()
			fmt.Fprintln(out, "| Cells, at a window of 8+ / 4+ / any | Ledge | Gap | Spikes |\n|---|---|---|---|")
			for _, t := range techniques {
				fmt.Fprintf(out, "| %s | %s | %s | %s |\n", t.name, t.largest(ledge), t.largest(gap), t.largest(spikes))
			}
			printClimbs(out)
		},
	}
}

// largest returns the largest size of an obstacle for each of the columns.
func (t technique) largest(o obstacle) string {
	var sizes [len(columns)]int32
	for size, misses := int32(1), 0; misses < 3 && size < largestSize; size++ {
		window := t.widest(o(size))
		for i, minWindow := range columns {
			if window >= minWindow {
				sizes[i] = size
			}
		}
		misses++
		if window > 0 {
			misses = 0
		}
	}
	return fmt.Sprintf("%d / %d / %d", sizes[0], sizes[1], sizes[2])
}

// widest tries the technique's scripts, and returns the best one's tightest window.
func (t technique) widest(c course) int {
	start, best := c.start(t.thrower), 0
	jumps, dashes := 1, 1
	if t.jumpHold > 0 {
		jumps = 75
	}
	if t.dashes {
		dashes = 110
	}
	wins := 0
	for jump := range jumps {
		for dash := range dashes {
			frames := t.script(jump+1, dash+1)
			if t.dashes && dash <= jump || !crosses(start, frames) {
				continue
			}
			wins++
			best = max(best, proofs.TightestWindow(start, frames))
			if t.dashes && best >= columns[0] {
				return best
			}
		}
	}
	if t.jumpHold > 0 {
		return min(best, wins) // The measure would let a tap that comes early be held for longer.
	}
	return best
}

func (t technique) script(jump, dash int) []input.Frame {
	right := input.Frame{}.WithAxis(world.X, input.Full)
	frames := slices.Repeat([]input.Frame{right}, 400)
	frames[0] = input.Frame{} // A side spring throws only a player who is not leaving it.
	for i := jump; i < jump+t.jumpHold; i++ {
		frames[i] = right.WithButton(world.Jump, true)
	}
	for i := dash; t.dashes && i < dash+6; i++ {
		frames[i] = frames[i].WithButton(world.Dash, true).WithAxis(world.X, t.x*input.Full).WithAxis(world.Y, t.y*input.Full)
	}
	return frames
}

// crosses reports whether frames win with no jump off the obstacle's wall.
func crosses(start *world.World, frames []input.Frame) bool {
	w := start.Clone()
	for i := 0; i < len(frames) && w.Fate == world.Alive && w.Player.WallJump*w.Player.Facing >= 0; i++ {
		w.Step(frames[i])
	}
	return w.Fate == world.Won
}

// printClimbs gives the tightest window of a steady run up each size of shaft and wall.
func printClimbs(out io.Writer) {
	fmt.Fprintln(out, "\n| Window, by size in cells | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 |\n|---|---|---|---|---|---|---|---|---|---|---|---|")
	for _, row := range []struct {
		name   string
		build  obstacle
		noDash bool
	}{
		{"Shaft this wide and 20 high, no dash", shaft, true},
		{"Single wall this high, no dash", ledge, true},
		{"Single wall this high, any moves", ledge, false},
	} {
		fmt.Fprintf(out, "| %s |", row.name)
		for size := int32(2); size <= 12; size++ {
			start, window := row.build(size).start(level.Entity{}), "no"
			if frames := route.NewSurvey(start, route.Options{NoDash: row.noDash, Thorough: true}).Steady(6); frames != nil {
				window = strconv.Itoa(proofs.TightestWindow(start, frames))
			}
			fmt.Fprintf(out, " %s |", window)
		}
		fmt.Fprintln(out)
	}
}
