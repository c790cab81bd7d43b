package profile

import (
	"cmp"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
)

// Standing is a shipped level as it is today, and what the player has done in it.
type Standing struct {
	Setup   world.Setup
	Deaths  int
	Cog     bool
	Cleared bool // by way of checkpoints
	// Stretches is the total time of such a win in ticks, or 0. It is not ranked.
	Stretches int
	// EndedStory is set for the finale alone. A win of it by way of a link, or in an earlier release, does not end the story.
	EndedStory bool
	// Best is the record to beat. Earlier is the latest one that no longer counts, unless Best has matched it.
	Best, Earlier Record
	// Changed is whether Earlier was set on another version. If not, its run was lost.
	Changed bool

	wasOpened bool // by an earlier release
}

func standingOf(l shippedLevel, h levelProgress) Standing {
	s := Standing{Setup: l.setup, Deaths: h.Deaths, Cog: h.Cog, Cleared: h.Cleared, Best: h.recordOn(l.version)}
	s.Stretches, s.EndedStory, s.wasOpened = h.Stretches, h.EndedStory, h.Open
	if h.Exists() && h.Version != l.version {
		s.Earlier = h.Record
	} else if len(h.Earlier) > 0 {
		s.Earlier = h.Earlier[len(h.Earlier)-1]
	}
	if !s.Earlier.Beats(s.Best) {
		s.Earlier = Record{}
	}
	s.Changed = s.Earlier.Exists() && s.Earlier.Version != l.version
	return s
}

// Shown returns the time to show for the level: the best, or else the earlier one.
func (s Standing) Shown() Record { return cmp.Or(s.Best, s.Earlier) }

// Won reports whether any version of the level has been won.
func (s Standing) Won() bool { return s.Cleared || s.Shown().Exists() }

// Done is Won, except that the finale is done only once it has ended the story.
func (s Standing) Done() bool { return s.EndedStory || s.Won() && !catalog.IsFinale(s.Setup.Shipped) }

// Ladder returns the level's times to beat.
func (s Standing) Ladder() catalog.Ladder { return catalog.LadderOf(s.Setup.Shipped) }

// Medal returns the best medal that the record wins. A slowed record wins none.
func (s Standing) Medal() catalog.Medal {
	if !s.Best.Exists() || s.Best.Slowed {
		return catalog.NoMedal
	}
	return s.Ladder().For(s.Best.Ticks)
}

// CogsToOpen returns how many cogs open the level if it is a hard one, and else 0.
func (s Standing) CogsToOpen() int { return catalog.CogsToOpen(s.Setup.Shipped) }

// Standings is every shipped level, in the order of play.
type Standings []Standing

// OpenAhead is how many levels past the furthest win are open, so that one hard
// level stops nobody. Release 1.1.0 opened two, and a level has since been added in
// second place: with three, nothing that it opened is locked.
const OpenAhead = 3

// Reached returns the number of the furthest level done, counting from 1, or 0 for none. The hard levels do not count.
func (all Standings) Reached() int {
	reached := 0
	for i, s := range all {
		if s.Done() && s.CogsToOpen() == 0 {
			reached = i + 1
		}
	}
	return reached
}

// IsOpen reports whether the level at index i can be played.
func (all Standings) IsOpen(i int) bool {
	if cogs := all[i].CogsToOpen(); cogs > 0 {
		return all[i].Won() || all.Totals().Cogs >= cogs
	}
	return all.leadsTo(i) || all[i].Won() || all[i].wasOpened
}

func (all Standings) leadsTo(i int) bool { return i < all.Reached()+OpenAhead }

// Next returns the index of the first open level after the furthest win, going round from the last to the first. It prefers one that is not done.
func (all Standings) Next() int {
	var open []int
	for n := range all {
		if i := (all.Reached() + n) % len(all); all.IsOpen(i) {
			open = append(open, i)
		}
	}
	return open[max(0, slices.IndexFunc(open, func(i int) bool { return !all[i].Done() }))]
}

// LastOfTheGarden returns the index of the first area's last level, by which the player knows every move.
func (all Standings) LastOfTheGarden() (last int) {
	for last+1 < len(all) && all[last+1].Setup.Level.Area == level.Garden {
		last++
	}
	return last
}

// PastTheGarden reports whether the player has won that level or a later one, and has another area to go on to.
func (all Standings) PastTheGarden() bool {
	return all.LastOfTheGarden()+1 < len(all) && all.Reached() > all.LastOfTheGarden()
}

// Totals is the sum of all standings.
type Totals struct {
	Levels, Won, Timed, Cogs, Medals, Deaths int
	// Time adds up the best times as they are shown.
	Time plain.Hundredths
}

// Totals adds the standings up.
func (all Standings) Totals() Totals {
	t := Totals{Levels: len(all)}
	for _, s := range all {
		t.Deaths += s.Deaths
		t.Medals += int(s.Medal()) // Each medal includes those below it.
		t.Time += plain.OnClock(s.Shown().Ticks)
		if s.Won() {
			t.Won++
		}
		if s.Shown().Exists() {
			t.Timed++
		}
		if s.Cog {
			t.Cogs++
		}
	}
	return t
}
