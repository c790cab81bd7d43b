package coach

import (
	"cmp"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
)

// The costs of the kinds of edit; the cheapest is tried first. Losing one's nerve and
// bad timing are the likeliest causes of a death. Each tick that a press moves adds 1.
const (
	keepCost    = 1
	climbCost   = 12
	buttonCost  = 3 // for shifting a press or a release
	axisCost    = 8
	dropCost    = 14
	aimCost     = 14
	jumpCost    = 14
	steerCost   = 18
	dashCost    = 24
	waitCost    = 26
	replaceCost = 80
	// invitedDashCost is for where the level asks for a dash, by a sign or by giving it back.
	invitedDashCost = 12
	// landingCost is for each landing between an edit and the death. A tiny change
	// long before may well get on, but says little about the mistake.
	landingCost = 6
)

// Lengths, in ticks.
const (
	maxShift      = 20  // the furthest that a change of input is shifted
	addWithin     = 100 // how long before the death a new move may come, or before the last take-off
	addEvery      = 3   // between two tries of a new move; no window that a person could hit is missed
	likeliestLead = 10  // how long before the death a missing move most likely belonged
	longestWait   = 150
)

// editsAt lists the candidates that are about frames[i].
func (f *fatalRun) editsAt(i int) []edit {
	list := f.retimings(i)
	for _, c := range [...]route.Controls{route.Jump, route.Dash} {
		if f.pressed(i, c) {
			list = append(list, f.pressEdits(c, i)...)
		}
	}
	if left := len(f.frames) - i; left%addEvery == 1 && (left <= addWithin || f.isLastFlightNear(i)) {
		list = append(list, f.additions(i)...)
	}
	landings := 0
	for later := i; later < len(f.frames)-likeliestLead; later++ {
		if f.happened(later, world.Landed) || bounces(f.worlds[later+1]) {
			landings++
		}
	}
	for n := range list {
		list[n].cost += landings * landingCost
	}
	return list
}

// sortEdits orders edits by cost, and then by how near they are to the likeliest time.
func (f *fatalRun) sortEdits(list []edit) {
	distance := func(e edit) int32 { return abs(int32(len(f.frames) - likeliestLead - e.at)) }
	slices.SortStableFunc(list, func(a, b edit) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(distance(a), distance(b)))
	})
}

// favourSteering puts first the plainest way to stop short: holding another direction to the end.
func (f *fatalRun) favourSteering(list []edit) {
	for i, e := range list {
		if e.kind == steer && e.lasts == toTheEnd {
			list[i].cost -= steerCost
		}
	}
	f.sortEdits(list)
}

// isLastFlightNear reports whether the player leaves the ground for the last time within a second of i, or has done.
func (f *fatalRun) isLastFlightNear(i int) bool {
	return !slices.ContainsFunc(f.worlds[min(i+60, len(f.frames)):], func(w *world.World) bool { return w.Player.Grounded })
}

// retimings lists the edits that undo or move the change of input at i: each control alone, and then all together.
func (f *fatalRun) retimings(i int) (list []edit) {
	var changed []route.Controls
	before, after := f.heldBefore(i), f.frames[i]
	move := route.MoveBetween(i, before, after)
	for _, c := range route.EachControl {
		// Releasing dash has no effect on play.
		if i > 0 && move.Controls.Has(c) && (c != route.Dash || move.Presses(c)) {
			changed = append(changed, c)
		}
	}
	if x := sign(route.Steer.Get(before)); x != 0 && x != sign(route.Steer.Get(after)) {
		cost := keepCost + int(x*sign(route.Steer.Get(after))) // Turning back is the likelier mistake.
		list = append(list, edit{kind: keep, cost: cost, at: i, x: x})
		if before.Held(world.Jump) && !after.Held(world.Jump) {
			list = append(list, edit{kind: keep, cost: cost + 2, at: i, x: x, andJump: true})
		}
	}
	for _, c := range changed {
		if c == route.Aim { // It only aims a dash, and there are edits for that.
			continue
		}
		cost := axisCost
		if c.Has(route.Buttons) {
			cost = buttonCost
		}
		list = appendShifts(list, edit{kind: retime, cost: cost, at: i, control: c})
	}
	if len(changed) > 1 {
		list = appendShifts(list, edit{kind: retime, cost: buttonCost + 1, at: i, control: changed[0], together: true})
	}
	return list
}

// appendShifts adds e for each number of ticks that it may be shifted by. Beyond the first few, it skips some.
func appendShifts(list []edit, e edit) []edit {
	for by := 1; by <= maxShift; by += min(1+by/3, addEvery) {
		for _, way := range [...]int{-1, 1} {
			moved := e.later(way * by)
			moved.cost += by
			list = append(list, moved)
		}
	}
	return list
}

// pressEdits lists the edits of the press at i: leave it out, shift it, or aim a dash another way.
func (f *fatalRun) pressEdits(c route.Controls, i int) []edit {
	list := appendShifts([]edit{{kind: drop, cost: dropCost, at: i, control: c}}, edit{kind: shift, cost: buttonCost, at: i, control: c})
	for _, d := range directions() {
		if c == route.Dash && (d.X != sign(route.Steer.Get(f.frames[i])) || d.Y != sign(route.Aim.Get(f.frames[i]))) {
			list = append(list, edit{kind: aim, cost: aimCost, at: i, control: c, x: d.X, y: d.Y})
		}
	}
	return list
}

// additions lists the edits that put in a jump, a dash, a direction or a wait at i.
func (f *fatalRun) additions(i int) []edit {
	p, held := &f.worlds[i].Player, sign(route.Steer.Get(f.frames[i]))
	list := []edit{
		{kind: jump, cost: jumpCost, at: i, control: route.Jump, lasts: fullJump},
		{kind: jump, cost: jumpCost + 1, at: i, control: route.Jump, lasts: tapJump},
	}
	for x := int32(-1); x <= 1; x++ {
		if x == held {
			continue
		}
		list = append(list,
			edit{kind: steer, cost: steerCost, at: i, lasts: toTheEnd, x: x},
			edit{kind: steer, cost: steerCost + 2, at: i, lasts: 16, x: x},
			edit{kind: steer, cost: steerCost + 3, at: i, lasts: 7, x: x})
		if x != 0 {
			list = append(list, edit{kind: jump, cost: jumpCost + 8, at: i, control: route.Jump, lasts: fullJump, x: x, steers: true})
		}
	}
	if p.CanDash {
		cost := f.dashCostAt(i)
		for n, d := range directions() {
			list = append(list, edit{kind: dash, cost: cost + n/2, at: i, control: route.Dash, x: d.X, y: d.Y})
		}
	}
	if p.Sliding || p.WallJump > 0 {
		list = append(list, edit{kind: climb, cost: climbCost, at: i, control: route.Jump, by: 2})
	}
	leapCost := dashCost + 2
	if signAsksForDash(f.worlds[i]) {
		leapCost = jumpCost + 4
	}
	for y := int32(-1); y <= 0 && p.Grounded; y++ {
		list = append(list, edit{kind: leap, cost: leapCost, at: i, control: route.Jump, lasts: fullJump, x: p.Facing, y: y, steers: held != p.Facing})
	}
	if p.Grounded && held != 0 && (len(f.frames)-i)%(4*addEvery) == 1 {
		for ticks := 8; ticks <= longestWait; ticks += 8 {
			list = append(list, edit{kind: wait, cost: waitCost + ticks/8, at: i, by: ticks})
		}
	}
	return list
}

// dashCostAt is low where a dash is the level's intended move.
func (f *fatalRun) dashCostAt(i int) int {
	w := f.worlds[i]
	switch {
	case f.lastBoost(i) != nil || f.hasJumped(i) && signAsksForDash(w):
		return invitedDashCost
	case w.Player.Grounded || f.hasJumped(i):
		return dashCost
	default: // It would rescue a player who has run off an edge, where a jump was meant.
		return dashCost + 10
	}
}

func signAsksForDash(w *world.World) bool {
	const signReach = 30 // cells; a sign this near was on screen a moment ago
	at := route.Place(&w.Player)
	return slices.ContainsFunc(w.Level().Signs, func(s level.Sign) bool {
		return abs(s.X-at.X) <= signReach && abs(s.Y-at.Y) <= signReach && strings.Contains(s.Text, "{dash}")
	})
}

// directions lists the directions of a dash, the most useful first.
func directions() [8]level.Cell {
	return [...]level.Cell{{X: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {Y: -1}, {Y: 1}, {X: 1, Y: 1}, {X: -1, Y: 1}}
}
