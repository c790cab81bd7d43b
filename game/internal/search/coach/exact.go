package coach

import (
	"cmp"
	"fmt"

	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
)

// exact returns e as advice with its time in ticks, for the viewer and for explain.
func (s *speaker) exact(e edit) string {
	f := s.fatal
	when := f.when(e)
	switch e.kind {
	case keep:
		return s.keepHint(e) + " from " + when
	case retime, shift:
		return f.exactTiming(e)
	case drop:
		return "Skip " + cmp.Or(f.earlierPress(e), "the "+buttonName(e.control))
	case aim:
		return "Aim the dash " + route.DirectionName(e.x, e.y) + f.whichMove(e)
	case dash:
		return "Dash " + cmp.Or(route.DirectionName(e.x, e.y), "ahead") + " " + when
	case jump, leap:
		return exactJump(e) + " " + when
	case wait:
		return "Stop for " + plain.Count(e.by, "tick") + ", " + when
	default:
		return f.exactSteering(e)
	}
}

func exactJump(e edit) string {
	switch {
	case e.steers:
		return "Jump " + route.DirectionName(e.x, 0)
	case e.lasts == tapJump:
		return "Tap jump"
	default:
		return "Jump"
	}
}

func (f *fatalRun) exactSteering(e edit) string {
	what := "Hold " + route.DirectionName(e.x, 0)
	if e.x == 0 {
		what = "Let go of " + f.directionFrom(e.at)
	}
	switch {
	case e.lasts != toTheEnd:
		return what + " for " + plain.Count(e.lasts, "tick") + ", " + f.when(e)
	case e.x != 0:
		return what + " from " + f.when(e)
	default:
		return what + " " + f.when(e)
	}
}

// directionFrom names the first direction that is held from index i on, or else the way that the player faces.
func (f *fatalRun) directionFrom(i int) string {
	for _, held := range f.frames[i:] {
		if x := route.Steer.Get(held); x != 0 {
			return route.DirectionName(x, 0)
		}
	}
	return route.DirectionName(f.death().Player.Facing, 0)
}

// changeAt names what is pressed or released by the change of input that e moves.
func (f *fatalRun) changeAt(e edit) (name string, released bool) {
	value := e.control.Get(f.frames[e.at])
	released = value == 0
	if released {
		value = e.control.Get(f.frames[e.at-1])
	}
	switch e.control {
	case route.Steer:
		return route.DirectionName(value, 0), released
	case route.Aim:
		return route.DirectionName(0, value), released
	default:
		return buttonName(e.control), released
	}
}

func (f *fatalRun) exactTiming(e edit) string {
	name, released := f.changeAt(e)
	by := ticksAndMs(max(e.by, -e.by))
	if released && e.together {
		name += " and direction"
	}
	what := "Press " + name
	if e.control.Has(route.Buttons) {
		what = upperFirst(name)
	}
	if e.together && e.control == route.Jump {
		what += " and steer"
	}
	switch {
	case released && e.by > 0:
		return "Hold " + name + " " + by + " longer" + f.whichMove(e)
	case released:
		return "Let go of " + name + " " + by + " sooner" + f.whichMove(e)
	case e.by > 0:
		return what + " " + by + " later" + f.whichMove(e)
	default:
		return what + " " + by + " earlier" + f.whichMove(e)
	}
}

// whichMove returns the words that say which move e is about, or "" if it is plainly
// the player's last one.
func (f *fatalRun) whichMove(e edit) string {
	if press := f.earlierPress(e); press != "" {
		return ", on " + press
	}
	if len(f.frames)-e.at > secondsFrom {
		return ", " + f.when(e)
	}
	return ""
}

// secondsFrom is the number of ticks above which a time is given in seconds.
const secondsFrom = 90

// when returns the time of e, counted back from the death.
func (f *fatalRun) when(e edit) string {
	ticks := len(f.frames) - e.at
	if ticks < 0 { // The changed run has outlived the fatal one by then.
		return ticksAndMs(-ticks) + " after the " + f.deathNoun()
	}
	if tenths := (ticks + 3) / 6; ticks > secondsFrom {
		return fmt.Sprintf("%d.%d s before the %s", tenths/10, tenths%10, f.deathNoun())
	}
	return ticksAndMs(ticks) + " before the " + f.deathNoun()
}

// earlierPress names e's press, as in "the jump before last". It returns "" if that
// was the button's last press.
func (f *fatalRun) earlierPress(e edit) string {
	switch later := f.pressesAfter(e); later {
	case 0:
		return ""
	case 1:
		return "the " + buttonName(e.control) + " before last"
	default:
		return fmt.Sprintf("the %s %d before last", buttonName(e.control), later)
	}
}

func (f *fatalRun) pressesAfter(e edit) (presses int) {
	for i := e.at + 1; i < len(f.frames) && e.control.Has(route.Buttons); i++ {
		if f.pressed(i, e.control) {
			presses++
		}
	}
	return presses
}

func buttonName(button route.Controls) string {
	if button == route.Jump {
		return "jump"
	}
	return "dash"
}

func (f *fatalRun) deathNoun() string {
	if f.death().Fate == world.Fell {
		return "fall"
	}
	return "hit"
}

// ticksAndMs returns "3 ticks (50 ms)".
func ticksAndMs(ticks int) string {
	return fmt.Sprintf("%s (%d ms)", plain.Count(ticks, "tick"), (ticks*1000+world.TicksPerSecond/2)/world.TicksPerSecond)
}
