package route

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay/explore"
)

// This file searches for the earlier selves that a win needs. A crowd is a list of them. Each crowd gets a probe, and
// each useful death that the probe finds makes a larger crowd. useful.go chooses those deaths.

const (
	crowdSteps = 30_000_000 // the budget, in an empty room
	// A crowd's turn is its parent's regret, and one more for each better death. These add to the regret.
	plateRegret, noGainRegret, secondLookRegret = 1, 6, 5
	// Each look at a crowd takes this many times the steps of the one before.
	effortGrowth, mostEffort = 3, 9
)

// CrowdSearch is what a search for earlier selves has found.
type CrowdSearch struct {
	// Best is a win, or else has only the earlier selves with which a life got nearest to the goal.
	Best Lives
	// It has tried so many places to fall, with up to so many earlier selves at a time.
	Falls, Selves int
	// OutOfBudget is whether there were more to try.
	OutOfBudget bool
}

// crowd is some earlier selves, and what the life after them can do.
type crowd struct {
	parent *crowd
	falls  []Fall
	regret int
	effort int
	found  *probe // nil until its first look
}

func (c *crowd) earlier() (earlier world.Earlier) {
	for _, fall := range c.falls {
		earlier = append(earlier, fall.Frames)
	}
	return earlier
}

// key is the same for crowds that have like falls, in any order.
func (c *crowd) key() string {
	var keys []string
	for _, fall := range c.falls {
		keys = append(keys, fmt.Sprint(fall.key()))
	}
	slices.Sort(keys)
	return fmt.Sprint(keys)
}

type crowdSearch struct {
	CrowdSearch
	alone   *world.World
	options Options
	lead    *lead

	open    queue[*crowd]
	queued  map[string]bool
	tried   map[fallKey]bool
	nearest int
	steps   int
	spares  *explore.Spares[*faller]
}

// SearchCrowds looks for a win with as many earlier selves as the level keeps, or fewer. It first tries the earlier
// lives of a known run, if there is one. Of the options, it heeds Cogs, NoDash and Spent.
func SearchCrowds(alone *world.World, known Lives, o Options) CrowdSearch {
	s := &crowdSearch{
		alone: alone, options: o, lead: newLead(alone, MeasureDistances(alone), o.Cogs), nearest: Unreachable,
		queued: map[string]bool{}, tried: map[fallKey]bool{}, spares: &explore.Spares[*faller]{Copy: (*faller).become},
	}
	if cogs := s.lead.cogs; cogs != nil {
		s.lead.toFirstCog = MeasureDistancesTo(alone, []level.Cell{alone.Spec(cogs[0]).Cell()})
	}
	falls := known.Falls(alone)
	for n := range len(falls) + 1 {
		s.enqueue(&crowd{falls: falls[:n], effort: effortGrowth})
	}
	for budget := Affordable(alone, crowdSteps); len(s.open) > 0 && s.Best.Frames == nil; {
		if s.steps >= budget {
			s.OutOfBudget = true
			break
		}
		c, _ := s.open.pop()
		s.look(c)
	}
	s.Best, s.Falls = s.Best.withoutIdlers(alone, &o), len(s.tried)
	return s.CrowdSearch
}

// enqueue queues a crowd that is new.
func (s *crowdSearch) enqueue(c *crowd) {
	if key := c.key(); !s.queued[key] {
		s.queued[key] = true
		s.push(c, c.regret)
	}
}

// push gives the larger of two crowds the first turn, since it builds on a gain.
func (s *crowdSearch) push(c *crowd, turn int) {
	s.open.push(c, turn*(level.MaxSelves+1)-len(c.falls))
}

// look probes the life after a crowd, and queues what follows from it.
func (s *crowdSearch) look(c *crowd) {
	start, err := s.alone.With(c.earlier())
	if err != nil { // A life is too long to keep, or the head start is fatal.
		return
	}
	for i := range c.falls {
		s.tried[c.falls[i].key()] = true
	}
	isFirstLook := c.found == nil
	c.found, s.Selves = s.probe(start, c.effort), max(s.Selves, len(c.falls))
	if c.found.win != nil || c.found.nearest < s.nearest {
		s.Best, s.nearest = Lives{c.earlier(), c.found.win}, c.found.nearest
	}
	switch {
	case !isFirstLook:
	case c.gains():
		c.regret /= 2
	case platesOf(c.falls) != platesOf(c.parent.falls): // It may be one of several that a gate needs.
		c.regret += plateRegret
	default:
		c.regret += noGainRegret
	}
	if hasRoomForSelf(start) && c.found.win == nil {
		for rank, fall := range s.usefulFalls(start, c) {
			s.enqueue(&crowd{parent: c, falls: append(slices.Clip(c.falls), fall), regret: c.regret + rank, effort: 1})
		}
	}
	c.found.falls, c.found.fallAt = nil, nil // They are most of its memory.
	if c.effort < mostEffort {
		c.effort *= effortGrowth
		s.push(c, c.regret+secondLookRegret*c.effort/effortGrowth)
	}
}

// gains reports whether a crowd's last self lets the next life get further, or to new places or plates.
func (c *crowd) gains() bool {
	const furtherBy, newPlaces = 2 * CellDistance, 20
	if c.parent == nil {
		return true
	}
	now, before, places := c.found, c.parent.found, 0
	for at := range now.reached {
		if !before.reached[at] {
			places++
		}
	}
	return now.nearest <= before.nearest-furtherBy || places >= newPlaces || now.trodden&^before.trodden != 0
}

func platesOf(falls []Fall) (plates plateSet) {
	for _, fall := range falls {
		plates |= fall.plates
	}
	return plates
}

// left is the lead's distance, with more for each cog that is left, so that taking one is a gain in itself.
func (s *crowdSearch) left(r *Runner) int {
	const cogDistance = 30 * CellDistance
	return s.lead.left(r) + (len(s.lead.cogs)-int(r.cogs))*cogDistance
}

func (s *crowdSearch) spend(steps int) {
	s.steps += steps
	if s.options.Spent != nil {
		s.options.Spent(steps)
	}
}

// withoutIdlers drops each earlier life that a win does just as well without.
func (l Lives) withoutIdlers(alone *world.World, o *Options) Lives {
	for i := len(l.Earlier) - 1; i >= 0; i-- {
		fewer, end := LivesOf(slices.Delete(l.All(), i, i+1)).Play(alone)
		if end != nil && o.isWin(end) {
			l = fewer
		}
	}
	return l
}
