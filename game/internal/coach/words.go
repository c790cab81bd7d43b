package coach

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/world"
)

// words puts e as advice to a player.
func (e *edit) words(f *fatalRun) string {
	when := f.when(e)
	switch {
	case e.kind == move:
		return e.moveWords(f)
	case e.kind == drop:
		return "Skip " + cmp.Or(f.earlier(e), "the "+e.track.name())
	case e.kind == aim:
		return "Aim the dash " + way(e.x, e.y) + f.which(e)
	case e.kind == add && e.track == dashTrack:
		return "Dash " + way(e.x, e.y) + " " + when
	case e.kind == add && e.by == fullJump:
		return "Jump " + when
	case e.kind == add:
		return "Tap jump " + when
	case e.kind == wait:
		return "Stop for " + plain.Count(e.by, "tick") + ", " + when
	}
	what := "Hold " + way(e.x, 0)
	if e.x == 0 {
		what = "Let go of " + way(xTrack.get(f.frames[e.at]), 0)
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
		switch e.track {
		case xTrack:
			return way(value, 0)
		case yTrack:
			return way(0, value)
		default:
			return e.track.name()
		}
	}
	after, by := e.track.get(f.frames[e.at]), span(max(e.by, -e.by))
	if after == 0 {
		held := name(e.track.get(f.frames[e.at-1]))
		if e.with {
			held += " and direction"
		}
		if e.by > 0 {
			return "Hold " + held + " " + by + " longer" + f.which(e)
		}
		return "Let go of " + held + " " + by + " sooner" + f.which(e)
	}
	what := "Press " + name(after)
	if e.track.isButton() {
		what = strings.ToUpper(name(after)[:1]) + name(after)[1:]
	}
	if e.with && e.track == jumpTrack {
		what += " and steer"
	}
	if e.by > 0 {
		return what + " " + by + " later" + f.which(e)
	}
	return what + " " + by + " earlier" + f.which(e)
}

// which points to a change that is not the last thing that the player did.
func (f *fatalRun) which(e *edit) string {
	if press := f.earlier(e); press != "" {
		return ", on " + press
	}
	if len(f.frames)-e.at > longAgo {
		return ", " + f.when(e)
	}
	return ""
}

// longAgo is the number of ticks from which a time is easier to feel in seconds.
const longAgo = 90

// when returns the time of e, counted back from the death.
func (f *fatalRun) when(e *edit) string {
	ticks := len(f.frames) - e.at
	if tenths := (ticks + 3) / 6; ticks > longAgo {
		return fmt.Sprintf("%d.%d s before the %s", tenths/10, tenths%10, f.impact())
	}
	return span(ticks) + " before the " + f.impact()
}

// earlier names the press that e is about, or is "" if that is the last one.
func (f *fatalRun) earlier(e *edit) string {
	later := 0
	for i := e.at + 1; i < len(f.frames) && e.track.isButton(); i++ {
		if f.pressed(i, e.track.button()) {
			later++
		}
	}
	switch later {
	case 0:
		return ""
	case 1:
		return "the " + e.track.name() + " before last"
	default:
		return fmt.Sprintf("the %s %d before last", e.track.name(), later)
	}
}

func (t track) name() string {
	if t == jumpTrack {
		return "jump"
	}
	return "dash"
}

func (f *fatalRun) impact() string {
	if f.death().Fate == world.Fell {
		return "fall"
	}
	return "hit"
}

func way(x, y int32) string {
	vertical := [...]string{"up-", "", "down-"}[sign(y)+1]
	return strings.TrimSuffix(vertical+[...]string{"left", "", "right"}[sign(x)+1], "-")
}

// span returns "3 ticks (50 ms)".
func span(ticks int) string {
	return fmt.Sprintf("%s (%d ms)", plain.Count(ticks, "tick"), (ticks*1000+world.TicksPerSecond/2)/world.TicksPerSecond)
}
