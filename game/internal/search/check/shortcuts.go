package check

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// A shortcut is a win that never passes through a gate, or never stands on a bridge. A gate that is there to
// guard a cog or to pen a hazard has no shortcut, and nor has one that an earlier life of the win uses.

// shortcutPatience is short, since most gates have no way round, and each such search runs to its end.
const shortcutPatience = 2

// MostDrawn bounds the shortcuts whose routes are drawn. A level may have hundreds of gates that no win needs.
const MostDrawn = 8

// findShortcuts looks for a way round each barrier.
func (c *checker) findShortcuts(survey *route.Survey) {
	wins, all, hasSteps := [][]input.Frame{c.result.Run(Win).Frames, survey.Win}, barriers(c.start), c.allowStage()
	for _, gates := range all {
		if !hasSteps() {
			return
		}
		detour := Detour{Start: c.start, Avoid: gates, Along: wins, Patience: shortcutPatience, Spent: c.spend}
		if c.isUsedBySelves(gates, c.start.Earlier()) || detour.isPen() {
			continue
		}
		win := detour.Find()
		if win == nil || c.guardsACog(detour, win, all) {
			continue
		}
		if !slices.Equal(win, wins[0]) && c.result.Count(Shortcut) < MostDrawn {
			win = c.steadier(win, gates)
		}
		gate := c.start.Spec(gates[0])
		c.add(Finding{Kind: Shortcut, Place: gate.Cell(), Lives: c.lastLife(win), Gates: gates, Bridge: gate.Bridge, Passing: passing(c.start, win, gates, slices.Concat(all...), survey.ToGoal)})
	}
}

// steadier returns a steady run that avoids the same gates as a win, or else that win. A random win is hard to read as a drawing.
func (c *checker) steadier(win []input.Frame, gates route.Gates) []input.Frame {
	if steady := route.NewSurvey(c.start, route.Options{Avoid: gates, From: [][]input.Frame{win}, Spent: c.spend}).Steady(0); steady != nil {
		return steady
	}
	return win
}

// guardsACog reports whether what a detour's win avoids is a way to a cog: the only one, or one of the doors of its room.
func (c *checker) guardsACog(d Detour, win []input.Frame, all []route.Gates) bool {
	if _, cogs := c.start.Cogs(); cogs == 0 {
		return false
	}
	var others route.Gates // that the win leaves alone too
	for _, gates := range all {
		if gates[0] != d.Avoid[0] && !gates.UsedIn(c.start, win) {
			others = append(others, gates...)
		}
		c.spend(len(win))
	}
	wallsOffCogs := func(besides route.Gates) bool {
		return d.cogsWalledOff(slices.Concat(besides, d.Avoid)) > d.cogsWalledOff(besides)
	}
	if wallsOffCogs(nil) || others != nil && wallsOffCogs(others) {
		return true
	}
	cogWin := c.result.Run(Cog)
	d.Start, d.Cogs, d.Along = c.beside(cogWin.Earlier), true, [][]input.Frame{cogWin.Frames, win}
	return cogWin.Frames != nil && (c.isUsedBySelves(d.Avoid, cogWin.Earlier) || d.Find() == nil)
}

// passing returns the ticks of a win that show how it gets by some gates: from a while before it is as near the goal
// as they are, until it is nearer.
func passing(start *world.World, win []input.Frame, gates, all route.Gates, toGoal *route.Distances) trace.Span {
	const before, after, trim = 200, 40, 20
	nearest, furthest := route.WalledOff, 0
	for _, i := range gates {
		g := start.Spec(i)
		for n := range g.Width * (g.Height + 1) { // The row above is where a bridge is walked.
			if d := toGoal.Of(level.Cell{X: g.X + n%g.Width, Y: g.Y - 1 + n/g.Width}); d < route.WalledOff && (!g.Bridge || n < g.Width) {
				nearest, furthest = min(nearest, d), max(furthest, d)
			}
		}
	}
	tickWithin := func(distance int) int {
		w := start.Clone()
		for w.Fate == world.Alive && toGoal.Of(w.Cell()) >= distance {
			w.Step(win[w.Tick])
		}
		return int(w.Tick)
	}
	last := tickWithin(nearest)
	reached := min(last, tickWithin(furthest))
	first := max(0, reached-before)
	for all.UsedIn(route.Play(start, win[:first]), win[first:reached]) { // A route through an earlier gate would seem to accuse that one.
		first = min(reached, first+trim)
	}
	return trace.Span{First: first, Last: min(len(win), last+after)}
}

// barriers returns the gates that have a plate. Those that work as one are together.
func barriers(w *world.World) (all []route.Gates) {
	placed := map[int]bool{}
	var gather func(gates route.Gates, i int) route.Gates
	gather = func(gates route.Gates, i int) route.Gates {
		gates, placed[i] = append(gates, i), true
		for j := range w.Entities {
			if !placed[j] && w.Spec(j).Kind == level.Gate && workAsOne(w.Level(), w.Spec(i), w.Spec(j)) {
				gates = gather(gates, j)
			}
		}
		return gates
	}
	for i := range w.Entities {
		if spec := w.Spec(i); spec.Kind == level.Gate && !placed[i] && hasOnCircuit(w.Level(), level.Plate, spec.Circuit) {
			all = append(all, gather(nil, i))
		}
	}
	return all
}

// workAsOne reports whether two gates of a circuit touch, or two bridges are stepping stones over the same gap.
func workAsOne(l *level.Level, a, b *level.Entity) bool {
	const longestStep = 12 // cells
	left, right := min(a.X+a.Width, b.X+b.Width), max(a.X, b.X)
	apart := max(right-left, max(a.Y, b.Y)-min(a.Y+a.Height, b.Y+b.Height))
	if a.Circuit != b.Circuit || a.Bridge != b.Bridge || apart > 0 && !a.Bridge || apart > longestStep {
		return false
	}
	for x := left; x < right; x++ {
		for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
			if l.At(x, y).IsFloor() {
				return false
			}
		}
	}
	return true
}

// Detour is a search for a win that does without something that the usual wins use.
type Detour struct {
	// Start is at tick 0. To do without an echo or a plate, leave that out of its level.
	Start *world.World
	Avoid route.Gates
	Cogs  bool
	// Along has the usual wins. The search follows each as far as it can.
	Along    [][]input.Frame
	Patience int // as in route.Options
	Spent    func(steps int)
}

// Find returns a win, or nil.
func (d Detour) Find() []input.Frame {
	for _, run := range d.Along {
		end := route.Play(d.Start, run)
		d.Spent(len(run))
		if taken, all := end.Cogs(); end.Fate == world.Won && (!d.Cogs || taken == all) && !d.Avoid.UsedIn(d.Start, run) {
			return run
		}
	}
	shut := d.withAtRest(d.Avoid)
	if !slices.ContainsFunc(shut.Find(level.Goal), d.passages(shut)) {
		return nil
	}
	return route.NewSurvey(d.Start, route.Options{
		AnyWin: true, Avoid: d.Avoid, Cogs: d.Cogs, From: d.Along, ToGoal: d.distancesIn(shut), Patience: d.Patience, Spent: d.Spent,
		Costs: route.SwiftCosts(100), // A way round may be a race against the gate.
	}).Win
}

func (d Detour) passages(l *level.Level) (leadTo func(level.Cell) bool) {
	const cellsPerStep = 4
	columns, rows := l.Size()
	d.Spent(int(columns * rows / cellsPerStep))
	return route.Passages(l)
}

// cogsWalledOff counts the cogs that no passage leads to while some gates stay shut.
func (d Detour) cogsWalledOff(gates route.Gates) (n int) {
	shut := d.withAtRest(gates)
	leadTo := d.passages(shut)
	for _, e := range shut.Entities {
		if e.Kind == level.Cog && !leadTo(e.Cell()) {
			n++
		}
	}
	return n
}

// withAtRest returns the level with solid cells in place of some gates, and nothing in place of some bridges.
func (d Detour) withAtRest(gates route.Gates) *level.Level {
	l := *d.Start.Level()
	l.Rows, l.Entities = slices.Clone(l.Rows), nil
	for i := range d.Start.Entities {
		switch e := d.Start.Spec(i); {
		case !slices.Contains(gates, i):
			l.Entities = append(l.Entities, *e)
		case !e.Bridge:
			fill(&l, e)
		}
	}
	return &l
}

// fill makes the cells of an entity solid. It spares the goal, which the level must have.
func fill(l *level.Level, e *level.Entity) {
	columns, rows := l.Size()
	for y := e.Y; y < min(e.Y+e.Height, rows); y++ {
		row := []byte(l.Rows[y])
		for x := e.X; x < min(e.X+e.Width, columns); x++ {
			if level.Tile(row[x]) != level.Goal {
				row[x] = byte(level.Solid)
			}
		}
		l.Rows[y] = string(row)
	}
}
