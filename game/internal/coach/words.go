package coach

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/plain"
)

// words returns e as advice to a player.
func (e *edit) words(f *fatalRun) string {
	when := f.when(e)
	switch {
	case e.kind == move:
		return e.moveWords(f)
	case e.kind == drop:
		return "Skip " + cmp.Or(f.earlierPress(e), "the "+e.control.name())
	case e.kind == aim:
		return "Aim the dash " + directionName(e.x, e.y) + f.whichMove(e)
	case e.kind == add && e.control == dashControl:
		return "Dash " + directionName(e.x, e.y) + " " + when
	case e.kind == add && e.by == fullJump:
		return "Jump " + when
	case e.kind == add:
		return "Tap jump " + when
	case e.kind == wait:
		return "Stop for " + plain.Count(e.by, "tick") + ", " + when
	}
	what := "Hold " + directionName(e.x, 0)
	if e.x == 0 {
		what = "Let go of " + directionName(xControl.get(f.frames[e.at]), 0)
	}
	if e.by == toTheEnd && e.x != 0 {
		return what + " from " + when
	}
	if e.by == toTheEnd {
		return what + " " + when
	}
	return what + " for " + plain.Count(e.by, "tick") + ", " + when
}

func (e *edit) moveWords(f *fatalRun) string {
	name := func(value int32) string {
		switch e.control {
		case xControl:
			return directionName(value, 0)
		case yControl:
			return directionName(0, value)
		default:
			return e.control.name()
		}
	}
	after, by := e.control.get(f.frames[e.at]), ticksAndMs(max(e.by, -e.by))
	if after == 0 {
		held := name(e.control.get(f.frames[e.at-1]))
		if e.combined {
			held += " and direction"
		}
		if e.by > 0 {
			return "Hold " + held + " " + by + " longer" + f.whichMove(e)
		}
		return "Let go of " + held + " " + by + " sooner" + f.whichMove(e)
	}
	what := "Press " + name(after)
	if e.control.isButton() {
		what = strings.ToUpper(name(after)[:1]) + name(after)[1:]
	}
	if e.combined && e.control == jumpControl {
		what += " and steer"
	}
	if e.by > 0 {
		return what + " " + by + " later" + f.whichMove(e)
	}
	return what + " " + by + " earlier" + f.whichMove(e)
}

// whichMove returns the words that say which move e is about, or "" if it is plainly
// the player's last one.
func (f *fatalRun) whichMove(e *edit) string {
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
func (f *fatalRun) when(e *edit) string {
	ticks := len(f.frames) - e.at
	if tenths := (ticks + 3) / 6; ticks > secondsFrom {
		return fmt.Sprintf("%d.%d s before the %s", tenths/10, tenths%10, f.deathNoun())
	}
	return ticksAndMs(ticks) + " before the " + f.deathNoun()
}

// earlierPress names e's press, as in "the jump before last". It returns "" if that
// was the button's last press.
func (f *fatalRun) earlierPress(e *edit) string {
	later := 0
	for i := e.at + 1; i < len(f.frames) && e.control.isButton(); i++ {
		if f.pressed(i, e.control.button()) {
			later++
		}
	}
	switch later {
	case 0:
		return ""
	case 1:
		return "the " + e.control.name() + " before last"
	default:
		return fmt.Sprintf("the %s %d before last", e.control.name(), later)
	}
}

func (c control) name() string {
	if c == jumpControl {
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

func directionName(x, y int32) string {
	vertical := [...]string{"up-", "", "down-"}[sign(y)+1]
	return strings.TrimSuffix(vertical+[...]string{"left", "", "right"}[sign(x)+1], "-")
}

// ticksAndMs returns "3 ticks (50 ms)".
func ticksAndMs(ticks int) string {
	return fmt.Sprintf("%s (%d ms)", plain.Count(ticks, "tick"), (ticks*1000+world.TicksPerSecond/2)/world.TicksPerSecond)
}
