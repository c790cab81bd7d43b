package check

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// A shortcut is a win that never passes through a gate, or never stands on a bridge. A gate that a win
// with every cog cannot avoid is there to guard a cog, and so it has no shortcut.

// shortcutPatience is short, since most gates have no way round, and each such search runs to its end.
const shortcutPatience = 2

// findShortcuts looks for a way round each barrier.
func (c *checker) findShortcuts(survey *route.Survey) {
	wins, cogWin := [][]input.Frame{c.result.Run(Win), survey.Win}, c.result.Run(Cog)
	hasSteps := c.allowStage()
	for _, gates := range barriers(c.start) {
		if !hasSteps() {
			return
		}
		detour := Detour{Start: c.start, Avoid: gates, Along: wins, Patience: shortcutPatience, Spent: c.spend}
		win := detour.Find()
		if win == nil {
			continue
		}
		detour.Cogs, detour.Along = true, [][]input.Frame{cogWin, win}
		if cogWin == nil || detour.Find() != nil {
			gate := c.start.Spec(gates[0])
			c.add(Finding{Kind: Shortcut, Place: gate.Cell(), Frames: win, Gates: gates, Bridge: gate.Bridge})
		}
	}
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
	shut := d.withGatesAtRest()
	measure := func(to ...level.Cell) *route.Distances {
		columns, rows := shut.Level().Size()
		d.Spent(int(columns * rows)) // A cell takes about as long as a step.
		return route.MeasureDistancesTo(shut, to)
	}
	isWalledOffCog := func(e level.Entity) bool { return e.Kind == level.Cog && measure(e.Cell()).IsWalledOff() }
	toGoal := measure(shut.Level().Find(level.Goal)...)
	if toGoal.IsWalledOff() || d.Cogs && slices.ContainsFunc(shut.Level().Entities, isWalledOffCog) {
		return nil
	}
	return route.NewSurvey(d.Start, route.Options{
		AnyWin: true, Avoid: d.Avoid, Cogs: d.Cogs, From: d.Along, ToGoal: toGoal, Patience: d.Patience, Spent: d.Spent,
		Costs: route.SwiftCosts(100), // A way round may be a race against the gate.
	}).Win
}

// withGatesAtRest returns the start of a level that has solid cells for the gates to avoid, and nothing for the bridges.
func (d Detour) withGatesAtRest() *world.World {
	l := *d.Start.Level()
	l.Rows, l.Entities = slices.Clone(l.Rows), nil
	for i := range d.Start.Entities {
		switch e := d.Start.Spec(i); {
		case !slices.Contains(d.Avoid, i):
			l.Entities = append(l.Entities, *e)
		case !e.Bridge:
			fill(&l, e)
		}
	}
	shut, err := world.New(world.Setup{Level: l, Tuning: *d.Start.Tuning()}, 0, world.Rules)
	if err != nil { // The distances are only a guide.
		return d.Start
	}
	return shut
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
