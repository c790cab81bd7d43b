package coach

import (
	"cmp"
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// The costs of the kinds of edit. A slip of timing is the likeliest cause of a
// death, so moving a press by a few ticks comes before all else.
const (
	maxMove   = 20
	dropCost  = 12
	aimCost   = 12
	jumpCost  = 14
	steerCost = 18
	dashCost  = 22
	waitCost  = 26

	// sequelCost is for a further move after the recorded frames. It is high, or
	// any edit that puts the death off by a tick would take the credit for that move.
	sequelCost = 32
	// landingCost is for each landing between an edit and the death. A tiny change
	// long before may well survive, but says little about the mistake.
	landingCost = 4
)

// Lengths, in ticks.
const (
	nearby   = 100 // how long before the death a new move may come
	fullJump = 24
	dashHold = 9
	inTime   = 10 // before the death, the likeliest time for a move that was not made
	toTheEnd = lookback + Horizon
)

// edits lists every candidate, the smallest first.
func (f *fatalRun) edits() []edit {
	list := make([]edit, 0, 2048)
	landings := 0
	for i := len(f.frames) - 1; i >= 0; i-- {
		if f.happened(i, world.Landed) && i < len(f.frames)-inTime {
			landings++
		}
		first := len(list)
		list = f.appendMoves(list, i)
		for _, t := range [...]track{jumpTrack, dashTrack} {
			if f.pressed(i, t.button()) {
				list = f.appendPressEdits(list, t, i)
			}
		}
		if len(f.frames)-i <= nearby || f.worlds[i].Player.Grounded && f.airborneSoonAfter(i) {
			list = f.appendAdditions(list, i)
		}
		for n := first; n < len(list); n++ {
			list[n].cost += landings * landingCost
		}
	}
	list = slices.DeleteFunc(list, func(e edit) bool { return e.from < 0 })
	distance := func(e edit) int32 { return abs(int32(len(f.frames) - inTime - e.at)) }
	slices.SortStableFunc(list, func(a, b edit) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(distance(a), distance(b)))
	})
	return list
}

// airborneSoonAfter reports whether the last flight begins within a second of i.
func (f *fatalRun) airborneSoonAfter(i int) bool {
	for _, w := range f.worlds[min(i+60, len(f.frames)):] {
		if w.Player.Grounded {
			return false
		}
	}
	return true
}

// run returns the times around i through which t keeps its value. One that is
// still held at the death runs on to the end.
func (f *fatalRun) run(t track, i int) (from, to int) {
	value := t.get(f.frames[i])
	from, to = i, i
	for from > 0 && t.get(f.frames[from-1]) == value {
		from--
	}
	for to < len(f.frames) && t.get(f.frames[to]) == value {
		to++
	}
	if to == len(f.frames) {
		return from, toTheEnd
	}
	return from, to
}

// appendMoves moves what changes at i: each track alone, and then all together.
func (f *fatalRun) appendMoves(list []edit, i int) []edit {
	var changed []track
	for t := range tracks {
		if i > 0 && t.get(f.frames[i]) != t.get(f.frames[i-1]) {
			changed = append(changed, t)
		}
	}
	// Letting go of dash means nothing, so it neither moves alone nor names a change.
	changed = slices.DeleteFunc(changed, func(t track) bool { return t == dashTrack && t.get(f.frames[i]) == 0 })
	for n := range changed {
		list = f.appendMove(list, i, changed[n:n+1])
	}
	if len(changed) > 1 {
		list = f.appendMove(list, i, changed)
	}
	return list
}

func (f *fatalRun) appendMove(list []edit, i int, changed []track) []edit {
	// A move stops short of the neighbouring changes, or it would undo one.
	earliest, latest := -maxMove, maxMove
	for _, t := range changed {
		before, _ := f.run(t, i-1)
		_, after := f.run(t, i)
		if t.isButton() {
			before, after = before+1, after-1
		}
		earliest, latest = max(earliest, before-i), min(latest, after-i)
	}
	for by := earliest; by <= latest; by++ {
		e := edit{kind: move, cost: max(by, -by) + len(changed) - 1, from: min(i, i+by), track: changed[0], at: i, by: by, with: len(changed) > 1}
		for _, t := range changed {
			if by < 0 {
				e.strokes = append(e.strokes, stroke{t, t.get(f.frames[i]), i + by, i})
			} else {
				e.strokes = append(e.strokes, stroke{t, t.get(f.frames[i-1]), i, i + by})
			}
		}
		if by != 0 {
			list = append(list, e)
		}
	}
	return list
}

// appendPressEdits drops the press at i, moves it whole, and aims a dash anew.
func (f *fatalRun) appendPressEdits(list []edit, t track, i int) []edit {
	_, end := f.run(t, i)
	without := stroke{t, 0, i, end}
	list = append(list, edit{kind: drop, cost: dropCost, from: i, track: t, at: i, strokes: []stroke{without}})
	x, y := xTrack.get(f.frames[i]), yTrack.get(f.frames[i])
	for by := -maxMove; by <= maxMove; by++ {
		if by == 0 || i+by < 0 {
			continue
		}
		e := edit{kind: move, cost: max(by, -by), from: min(i, i+by), track: t, at: i, by: by, strokes: []stroke{without}}
		f.press(&e, i+by, end-i)
		if t == dashTrack {
			e.strokes = append(e.strokes, direction(x, y, i+by, min(end-i, dashHold))...)
		}
		list = append(list, e)
	}
	if t != dashTrack {
		return list
	}
	for _, d := range directions() {
		if d[0] != sign(x) || d[1] != sign(y) {
			strokes := direction(d[0]*input.Full, d[1]*input.Full, i, dashHold)
			list = append(list, edit{kind: aim, cost: aimCost, from: i, track: t, at: i, x: d[0], y: d[1], strokes: strokes})
		}
	}
	return list
}

// press adds a press of e's button at i, releasing it first if it is down.
func (f *fatalRun) press(e *edit, i, ticks int) {
	if i > 0 && i <= len(f.frames) && e.track.get(f.frames[i-1]) != 0 {
		e.strokes, e.from = append(e.strokes, stroke{e.track, 0, i - 1, i}), min(e.from, i-1)
	}
	e.strokes = append(e.strokes, stroke{e.track, 1, i, i + ticks})
}

// appendAdditions puts something new in at i: a jump, a dash, a direction or a wait.
func (f *fatalRun) appendAdditions(list []edit, i int) []edit {
	p, left := &f.worlds[i].Player, len(f.frames)-i
	for n, ticks := range [...]int{fullJump, 4} {
		e := edit{kind: add, cost: jumpCost + n, from: i, track: jumpTrack, at: i, by: ticks}
		f.press(&e, i, ticks)
		list = append(list, e)
	}
	if p.CanDash && left%3 == 1 {
		for _, d := range directions() {
			e := edit{kind: add, cost: dashCost, from: i, track: dashTrack, at: i, x: d[0], y: d[1]}
			f.press(&e, i, dashHold)
			e.strokes = append(e.strokes, direction(d[0]*input.Full, d[1]*input.Full, i, dashHold)...)
			list = append(list, e)
		}
	}
	for x := int32(-1); x <= 1 && left%3 == 0; x++ {
		if x*input.Full == xTrack.get(f.frames[i]) {
			continue
		}
		for n, ticks := range [...]int{6, 14, toTheEnd} {
			if ticks < left || ticks == toTheEnd {
				strokes := []stroke{{xTrack, x * input.Full, i, i + min(ticks, left)}}
				list = append(list, edit{kind: steer, cost: steerCost + n, from: i, at: i, by: ticks, x: x, strokes: strokes})
			}
		}
	}
	if p.Grounded && f.frames[i] != (input.Frame{}) && left%12 == 0 {
		for ticks := 6; ticks <= Horizon-12; ticks += 6 {
			list = append(list, edit{kind: wait, cost: waitCost + ticks/6, from: i, at: i, by: ticks, wait: ticks})
		}
	}
	return list
}

func direction(x, y int32, from, ticks int) []stroke {
	return []stroke{{xTrack, x, from, from + ticks}, {yTrack, y, from, from + ticks}}
}

// directions lists the eight of a dash, the most useful first.
func directions() [8][2]int32 {
	return [...][2]int32{{1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {0, -1}, {1, 1}, {-1, 1}, {0, 1}}
}
