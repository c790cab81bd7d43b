package coach

import (
	"cmp"
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// maxMove is the most ticks by which a change of input is moved.
const maxMove = 20

// The costs of the kinds of edit; the cheapest is tried first. Bad timing is the
// likeliest cause of a death, so moving a press by a few ticks costs least.
const (
	dropCost  = 12
	aimCost   = 12
	jumpCost  = 14
	steerCost = 18
	dashCost  = 22
	waitCost  = 26

	// followUpCost is added when an edit also needs a new move after the recorded frames.
	// If it were low, an edit that only delays the death by a tick would be reported as
	// the fix, when it is the new move that saves the player.
	followUpCost = 32
	// landingCost is for each landing between an edit and the death. A tiny change
	// long before may well survive, but says little about the mistake.
	landingCost = 4
)

// Lengths, in ticks.
const (
	addWithin     = 100 // how long before the death a new move may come
	fullJump      = 24
	dashHold      = 9
	likeliestLead = 10 // how long before the death a missing move most likely belonged
	toTheEnd      = lookback + Horizon
)

// edits lists every candidate, the smallest first.
func (f *fatalRun) edits() []edit {
	list := make([]edit, 0, 2048)
	landings := 0
	for i := len(f.frames) - 1; i >= 0; i-- {
		if f.happened(i, world.Landed) && i < len(f.frames)-likeliestLead {
			landings++
		}
		first := len(list)
		list = f.appendMoves(list, i)
		for _, c := range [...]control{jumpControl, dashControl} {
			if f.pressed(i, c.button()) {
				list = f.appendPressEdits(list, c, i)
			}
		}
		if len(f.frames)-i <= addWithin || f.worlds[i].Player.Grounded && f.airborneSoonAfter(i) {
			list = f.appendAdditions(list, i)
		}
		for n := first; n < len(list); n++ {
			list[n].cost += landings * landingCost
		}
	}
	list = slices.DeleteFunc(list, func(e edit) bool { return e.from < 0 })
	distance := func(e edit) int32 { return abs(int32(len(f.frames) - likeliestLead - e.at)) }
	slices.SortStableFunc(list, func(a, b edit) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(distance(a), distance(b)))
	})
	return list
}

// airborneSoonAfter reports whether the player leaves the ground for the last time
// within a second of i.
func (f *fatalRun) airborneSoonAfter(i int) bool {
	for _, w := range f.worlds[min(i+60, len(f.frames)):] {
		if w.Player.Grounded {
			return false
		}
	}
	return true
}

// heldRange returns the indexes around i over which c keeps its value. A value that is
// still held at the death is taken to last to the end of the trial.
func (f *fatalRun) heldRange(c control, i int) (from, to int) {
	value := c.get(f.frames[i])
	from, to = i, i
	for from > 0 && c.get(f.frames[from-1]) == value {
		from--
	}
	for to < len(f.frames) && c.get(f.frames[to]) == value {
		to++
	}
	if to == len(f.frames) {
		return from, toTheEnd
	}
	return from, to
}

// appendMoves adds the edits that shift the change of input at i earlier or later:
// each control alone, and then all of them together.
func (f *fatalRun) appendMoves(list []edit, i int) []edit {
	var changed []control
	for c := range controlCount {
		if i > 0 && c.get(f.frames[i]) != c.get(f.frames[i-1]) {
			changed = append(changed, c)
		}
	}
	// Releasing dash has no effect on play, so it is not worth moving.
	changed = slices.DeleteFunc(changed, func(c control) bool { return c == dashControl && c.get(f.frames[i]) == 0 })
	for n := range changed {
		list = f.appendMove(list, i, changed[n:n+1])
	}
	if len(changed) > 1 {
		list = f.appendMove(list, i, changed)
	}
	return list
}

func (f *fatalRun) appendMove(list []edit, i int, changed []control) []edit {
	// A move stops short of the neighbouring changes, or it would undo one.
	earliest, latest := -maxMove, maxMove
	for _, c := range changed {
		before, _ := f.heldRange(c, i-1)
		_, after := f.heldRange(c, i)
		if c.isButton() {
			before, after = before+1, after-1
		}
		earliest, latest = max(earliest, before-i), min(latest, after-i)
	}
	for by := earliest; by <= latest; by++ {
		e := edit{kind: move, cost: max(by, -by) + len(changed) - 1, from: min(i, i+by), control: changed[0], at: i, by: by, combined: len(changed) > 1}
		for _, c := range changed {
			if by < 0 {
				e.overrides = append(e.overrides, override{c, c.get(f.frames[i]), i + by, i})
			} else {
				e.overrides = append(e.overrides, override{c, c.get(f.frames[i-1]), i, i + by})
			}
		}
		if by != 0 {
			list = append(list, e)
		}
	}
	return list
}

// appendPressEdits adds the edits of the button press at i: leave it out, shift the
// press and its release together, or aim a dash another way.
func (f *fatalRun) appendPressEdits(list []edit, c control, i int) []edit {
	_, end := f.heldRange(c, i)
	without := override{c, 0, i, end}
	list = append(list, edit{kind: drop, cost: dropCost, from: i, control: c, at: i, overrides: []override{without}})
	x, y := xControl.get(f.frames[i]), yControl.get(f.frames[i])
	for by := -maxMove; by <= maxMove; by++ {
		if by == 0 || i+by < 0 {
			continue
		}
		e := edit{kind: move, cost: max(by, -by), from: min(i, i+by), control: c, at: i, by: by, overrides: []override{without}}
		f.addPress(&e, i+by, end-i)
		if c == dashControl {
			e.overrides = append(e.overrides, holdDirection(x, y, i+by, min(end-i, dashHold))...)
		}
		list = append(list, e)
	}
	if c != dashControl {
		return list
	}
	for _, d := range directions() {
		if d[0] != sign(x) || d[1] != sign(y) {
			overrides := holdDirection(d[0]*input.Full, d[1]*input.Full, i, dashHold)
			list = append(list, edit{kind: aim, cost: aimCost, from: i, control: c, at: i, x: d[0], y: d[1], overrides: overrides})
		}
	}
	return list
}

// addPress adds a press of e's button at i, releasing it first if it is down.
func (f *fatalRun) addPress(e *edit, i, ticks int) {
	if i > 0 && i <= len(f.frames) && e.control.get(f.frames[i-1]) != 0 {
		e.overrides, e.from = append(e.overrides, override{e.control, 0, i - 1, i}), min(e.from, i-1)
	}
	e.overrides = append(e.overrides, override{e.control, 1, i, i + ticks})
}

// appendAdditions adds the edits that insert a jump, a dash, a direction or a wait at
// i. To keep the search small, only jumps are tried on every tick.
func (f *fatalRun) appendAdditions(list []edit, i int) []edit {
	p, ticksLeft := &f.worlds[i].Player, len(f.frames)-i
	for n, ticks := range [...]int{fullJump, 4} {
		e := edit{kind: add, cost: jumpCost + n, from: i, control: jumpControl, at: i, by: ticks}
		f.addPress(&e, i, ticks)
		list = append(list, e)
	}
	if p.CanDash && ticksLeft%3 == 1 {
		for _, d := range directions() {
			e := edit{kind: add, cost: dashCost, from: i, control: dashControl, at: i, x: d[0], y: d[1]}
			f.addPress(&e, i, dashHold)
			e.overrides = append(e.overrides, holdDirection(d[0]*input.Full, d[1]*input.Full, i, dashHold)...)
			list = append(list, e)
		}
	}
	for x := int32(-1); x <= 1 && ticksLeft%3 == 0; x++ {
		if x*input.Full == xControl.get(f.frames[i]) {
			continue
		}
		for n, ticks := range [...]int{6, 14, toTheEnd} {
			if ticks < ticksLeft || ticks == toTheEnd {
				overrides := []override{{xControl, x * input.Full, i, i + min(ticks, ticksLeft)}}
				list = append(list, edit{kind: steer, cost: steerCost + n, from: i, at: i, by: ticks, x: x, overrides: overrides})
			}
		}
	}
	if p.Grounded && f.frames[i] != (input.Frame{}) && ticksLeft%12 == 0 {
		for ticks := 6; ticks <= Horizon-12; ticks += 6 {
			list = append(list, edit{kind: wait, cost: waitCost + ticks/6, from: i, at: i, by: ticks, idleTicks: ticks})
		}
	}
	return list
}

func holdDirection(x, y int32, from, ticks int) []override {
	return []override{{xControl, x, from, from + ticks}, {yControl, y, from, from + ticks}}
}

// directions lists the eight directions of a dash, the most useful first.
func directions() [8][2]int32 {
	return [...][2]int32{{1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {0, -1}, {1, 1}, {-1, 1}, {0, 1}}
}
