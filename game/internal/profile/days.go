package profile

import (
	"fmt"

	"example.com/oncemore/game/internal/daily"
)

// Day is what the player has done in one day's run.
type Day struct {
	Deaths int `json:"deaths"`
	Record
	// DeathsBefore is how many of the deaths came before the best win.
	DeathsBefore int `json:"deaths_before_best,omitempty"`
	// OnTime is whether the run has been won on its own day. Only such a day is part of a streak.
	OnTime bool `json:"on_time,omitempty"`
}

// Days has each day that has been played. Nothing is ever taken out of it, and a streak is worked out afresh, so a wrong
// clock loses nothing.
type Days map[daily.Date]Day

// Streak returns how many days running have been won, up to today. Until today's is won, that is up to yesterday.
func (all Days) Streak(today daily.Date) int {
	if !all[today].OnTime {
		today--
	}
	return all.runningUpTo(today)
}

// LongestStreak returns the most days running that have ever been won.
func (all Days) LongestStreak() (longest int) {
	for date := range all {
		if !all[date+1].OnTime {
			longest = max(longest, all.runningUpTo(date))
		}
	}
	return longest
}

func (all Days) runningUpTo(last daily.Date) (days int) {
	for ; all[last].OnTime; last-- {
		days++
	}
	return days
}

// absorb takes in all that theirs knows of a date. As for a level, the deaths are the larger count and not the sum.
func (all Days) absorb(date daily.Date, theirs Day) {
	d := all[date]
	d.Deaths, d.OnTime = max(d.Deaths, theirs.Deaths), d.OnTime || theirs.OnTime
	if theirs.Beats(d.Record) {
		d.Record, d.DeathsBefore = theirs.Record, theirs.DeathsBefore
	}
	all[date] = d
}

func (all Days) validate() error {
	for date, d := range all {
		if min(d.Deaths, d.Ticks, d.DeathsBefore) < 0 {
			return fmt.Errorf("days.%s: a number is below zero", date)
		}
	}
	return nil
}

// Days returns the player's days, which the caller must not change.
func (b *Book) Days() Days { return b.current.Days }

// TodayIsOpen reports whether today's run is on offer. It waits until the player knows every move, unless they have
// found their own way to it.
func (b *Book) TodayIsOpen() bool { return len(b.current.Days) > 0 || b.Standings().PastTheGarden() }

// AddDayDeath counts a death in a day's run.
func (b *Book) AddDayDeath(date daily.Date) {
	b.change(func(p *progress) { p.Days.absorb(date, Day{Deaths: p.Days[date].Deaths + 1}) })
}
