package cli

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
)

// This file puts the answers of check into words.

func printAnswer(to io.Writer, label, format string, args ...any) {
	fmt.Fprintf(to, "  %-9s %s\n", label, plain.Text(fmt.Sprintf(format, args...)))
}

func printFinding(to io.Writer, f check.Finding, path string) {
	if path != "" {
		path = ": " + path
	}
	lives := ""
	if len(f.Earlier) > 0 {
		lives = fmt.Sprintf(" in %d lives", len(f.Earlier)+1)
	}
	printAnswer(to, string(f.Kind), "%s, after %.1f s%s%s", describeFinding(f), float64(f.Ticks())/world.TicksPerSecond, lives, path)
}

func describeFinding(f check.Finding) string {
	switch f.Kind {
	case check.Cog:
		return "a win with every cog"
	case check.Shortcut:
		return fmt.Sprintf("a win that %s at %v", f.Skips(), f.Place)
	case check.Stuck:
		return fmt.Sprintf("a trap at %v, with no way found to win or to die", f.Place)
	case check.Nearest:
		return fmt.Sprintf("a run to %v, the nearest to the goal that the search stood", f.Place)
	default:
		return "a careful win"
	}
}

func printTightest(to io.Writer, m *route.Timing) {
	if m == nil || m.Window >= route.MaxWindow {
		printAnswer(to, "tightest", "every window of the win is %d ticks or more", route.MaxWindow)
		return
	}
	printAnswer(to, "tightest", "a window of %s at %v, tick %d of the win: %s", plain.Count(m.Window, "tick"), m.Cell, m.Tick(), m.Words())
}

func printSummary(to io.Writer, v *levelVerdict, found check.Result) {
	if tried := found.Tried; tried != nil {
		end := ", and stopped at its budget"
		if tried.Exhausted {
			end = ""
		}
		printAnswer(to, "selves", "no win was found in one life or in more: %v%s", tried, end)
	}
	if found.OutOfBudget {
		printAnswer(to, "budget", "the search stopped at its budget, after %d steps, so parts of the level are unchecked", found.Steps)
	}
	parts := []string{v.Status, "no trap found"}
	if n := found.Count(check.Stuck); n > 0 {
		parts[1] = plain.Count(n, "trap")
	}
	if n := found.Count(check.Shortcut); n > 0 {
		parts = append(parts, plain.Count(n, "shortcut"))
	}
	fmt.Fprintf(to, "%s: %s\n", plain.Text(v.File), strings.Join(parts, "; "))
}

// drawShortcut returns the rows of the level around a shortcut's gate, with its route.
func drawShortcut(start *world.World, f check.Finding) string {
	const halfWidth, leastHalfHeight, mostHalfHeight = 32, 4, 16
	l, marks := start.Level(), map[level.Cell]byte{}
	var gates image.Rectangle
	for _, i := range f.Gates {
		e := start.Spec(i)
		gates = gates.Union(image.Rect(0, 0, int(e.Width), int(e.Height)).Add(draft.PointOf(e.Cell())))
		for n := range e.Width * e.Height {
			marks[level.Cell{X: e.X + n%e.Width, Y: e.Y + n/e.Width}] = 'H'
		}
	}
	middle := gates.Min.Add(gates.Size().Div(2))
	around := func(halfHeight int) image.Rectangle {
		return image.Rect(-halfWidth, -halfHeight, halfWidth, halfHeight).Add(middle)
	}
	shown, w := around(leastHalfHeight), route.Play(start, f.Frames[:f.Passing.First])
	for _, frame := range f.Frames[f.Passing.First:f.Passing.Last] {
		w.Step(frame)
		at := w.Cell()
		marks[at] = cmp.Or(marks[at], 'o')
		if p := draft.PointOf(at); p.In(around(mostHalfHeight)) {
			shown = shown.Union(image.Rect(p.X, p.Y-1, p.X+1, p.Y+2))
		}
	}
	columns, rows := l.Size()
	shown = shown.Intersect(image.Rect(0, 0, int(columns), int(rows)))
	var text strings.Builder
	fmt.Fprintf(&text, "%12sThe route is o, and what it avoids is H. The first column is %d.\n", "", shown.Min.X)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		row := []byte(strings.ReplaceAll(l.Rows[y][shown.Min.X:shown.Max.X], string(level.Empty), " "))
		for x := range row {
			if mark, ok := marks[draft.CellOf(image.Pt(shown.Min.X+x, y))]; ok {
				row[x] = mark
			}
		}
		fmt.Fprintln(&text, strings.TrimRight(fmt.Sprintf("%10d  %s", y, row), " "))
	}
	return text.String()
}
