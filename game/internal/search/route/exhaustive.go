package route

import (
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// exhaustiveWork is the budget of [SearchCrowds], in an empty room.
const exhaustiveWork = 100_000_000

// CrowdSearch is what a search for earlier selves has found.
type CrowdSearch struct {
	// Best is a win, or else has only the earlier selves with which a life got nearest to the goal.
	Best Lives
	// It has tried so many places to fall, with up to so many earlier selves at a time.
	Falls, Selves int
	// OutOfBudget is whether there were more to try.
	OutOfBudget bool
}

// SearchCrowds runs an exhaustive plan all at once. It looks for a win with as many earlier selves as the level keeps,
// or fewer, and soon tries those of a known run, if there is one. Of the options, it heeds Cogs, NoDash and Spent.
func SearchCrowds(alone *world.World, known Lives, o Options) (found CrowdSearch) {
	p := NewCrowdPlanner(alone, MeasureDistances(alone), Affordable(alone, exhaustiveWork))
	p.Options, p.exhaustive, p.lead = o, true, newLead(alone, p.lead.toGoal, o.Cogs)
	if cogs := p.lead.cogs; cogs != nil {
		p.lead.toFirstCog = MeasureDistancesTo(alone, []level.Cell{alone.Spec(cogs[0]).Cell()})
	}
	plan, falls, tried := p.Plan(nil, nil), known.Falls(alone), map[level.Cell]bool{}
	for n := range falls {
		plan.add(&branch{crowd: falls[:n+1], seed: known.All()[n+1]})
	}
	for probes := 0; !plan.Advance(); probes = plan.probes {
		if crowd := plan.current.crowd; plan.probes > probes && crowd != nil {
			tried[crowd[len(crowd)-1].Cell()], found.Selves = true, max(found.Selves, len(crowd))
		}
	}
	found.Best, found.Falls, found.OutOfBudget = Lives{plan.best.Crowd.Earlier(), plan.best.way}, len(tried), !plan.Won && p.isSpent()
	if plan.Won {
		found.Best = p.withShorterWaits(p.withFewerSelves(found.Best))
	}
	return found
}

// withFewerSelves drops each earlier self without which a win is still found.
func (p *CrowdPlanner) withFewerSelves(win Lives) Lives {
	p.budget += Affordable(p.alone, exhaustiveProbeWork)
	for i := len(win.Earlier) - 1; i >= 0; i-- {
		falls := win.Falls(p.alone)
		if fewer, wins := p.repeat(falls[:i], falls[i+1:], win.Frames); wins {
			win = fewer
		}
	}
	return win
}

// repeat looks for lives after a crowd that end in much the same falls as before, and then for a win.
func (p *CrowdPlanner) repeat(crowd, falls Crowd, win []input.Frame) (run Lives, wins bool) {
	probe := p.Plan(crowd, append(falls.Earlier(), win)[0]).Root
	if probe == nil {
		return Lives{}, false
	}
	probe.Enough = func(f *Fall) bool {
		//replay:ignore These come from the level that is being searched.
		return len(falls) > 0 && f.Trodden.Covers(falls[0].Trodden) && probe.DoesAsWell(f, &falls[0], cell/2)
	}
	for done := false; !done; {
		done = probe.Advance()
	}
	if start := &probe.origin.World; probe.Reached && Play(start, probe.way).Fate.Dead() {
		return p.repeat(crowd.With(FallOf(start, probe.way)), falls[1:], win)
	}
	return Lives{crowd.Earlier(), probe.way}, probe.Reached
}

// withShorterWaits cuts the wait at the start of each life of a win. A probe often waits for all the selves to lie still.
func (p *CrowdPlanner) withShorterWaits(win Lives) Lives {
	for life, frames := range win.All() {
		for cut := idleTicks(frames); cut > 0; cut -= world.HeadStart {
			if sooner, end := win.With(life, frames[cut:]).Play(p.alone); end != nil && p.isWin(end) {
				win = sooner
				break
			}
		}
	}
	return win
}
