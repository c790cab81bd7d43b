package triage

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// The coach's budgets, in steps of an empty level. Ten million take under a second.
const (
	wholeBudget, groupBudget = 60_000_000, 12_000_000
	// maxTries is the most deaths of one group that are coached.
	maxTries = 8
	// maxJudged bounds the pictures of a page.
	maxJudged = 160
	// wave is how many groups are judged between two looks at the budget. It must not depend on the cores.
	wave = 8
)

// Study is what it takes to look at a report again, since none is kept in memory.
type Study[S any, W replay.World[W]] struct {
	Context context.Context
	Game    *replay.Game[S, W]
	Read    func(report.Report) (*replay.Replay[S], error)
	// Progress is told which share of the judging is done, from 0 to 1.
	Progress func(share float64)
}

// Ruling is what the coach makes of a group of deaths.
type Ruling struct {
	// Lesson is that of the death which is the best example of the verdict, and has the group's verdict.
	Lesson
	// Tried is how many deaths were coached, and Agreed how many of them have the group's verdict.
	Tried, Agreed int
	Example       *Member

	picture *Picture // The world as the example died.
}

// judge coaches a few deaths of each group, the largest first, for as long as the budget lasts.
func (s *Summary[S, W]) judge(study Study[S, W], groups []*Group) {
	if s.levels.Coach == nil {
		return
	}
	deaths := slices.DeleteFunc(slices.Clone(groups), func(g *Group) bool { return g.Kind != death })
	for _, g := range deaths {
		g.Verdict = Unjudged
	}
	deaths = deaths[:min(len(deaths), maxJudged)]
	spent, done := 0, 0
	for next := range slices.Chunk(deaths, wave) {
		if spent >= wholeBudget {
			return
		}
		onAllCores(len(next), func(i int) { next[i].Ruling = s.rule(study, next[i]) })
		for _, g := range next {
			spent, done = spent+g.Cost, done+1
		}
		study.Progress(max(float64(spent)/wholeBudget, float64(done)/float64(len(deaths))))
	}
}

// onAllCores calls do with each number below n.
func onAllCores(n int, do func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}

// tally sums up the lessons of a group.
type tally struct {
	count map[Verdict]int
	blame int
}

// tightDeaths is how many deaths it takes to blame the level, since a search may be unlucky.
const tightDeaths = 3

// isClear reports whether more lessons would hardly change the verdict.
func (t tally) isClear() bool {
	if t.count[TooTight] == 0 {
		return t.blame <= ClearBlame
	}
	return t.count[TooTight] >= tightDeaths && t.blame >= -ClearBlame
}

func (t tally) verdict() Verdict {
	switch {
	case t.count[OnPurpose] > 0: // Others who died there may have left their bodies a little off.
		return OnPurpose
	case t.count[TooTight] >= tightDeaths && t.blame > 0:
		return TooTight
	case t.count[Missed] > 0 && t.blame <= 0:
		return Missed
	default:
		return Unsure
	}
}

// coached is a lesson, with the death that it is about.
type coached[W any] struct {
	Lesson
	member *Member
	end    W
}

func (s *Summary[S, W]) rule(study Study[S, W], g *Group) Ruling {
	var lessons []coached[W]
	t, cost := tally{count: map[Verdict]int{}}, 0
	for try, m := range g.sample[:min(len(g.sample), maxTries)] {
		if t.isClear() || cost >= groupBudget {
			break
		}
		c, err := s.coach(study, m, uint64(try))
		if err != nil { // The file has changed, or the coach has run into a bug of the game.
			cost += groupBudget / 2
			continue
		}
		t.count[c.Verdict]++
		t.blame += c.Blame
		lessons, cost = append(lessons, c), cost+c.Cost
	}
	if lessons == nil {
		return Ruling{Lesson: Lesson{Verdict: Unjudged, Cost: cost}}
	}
	verdict := t.verdict()
	best := example(lessons, verdict)
	best.Verdict, best.Cost = verdict, cost
	return Ruling{best.Lesson, len(lessons), t.count[verdict], best.member, s.drawEnd(best)}
}

// example prefers a lesson with the verdict, then one with advice, and then the most direct way past.
func example[W any](lessons []coached[W], verdict Verdict) coached[W] {
	faults := func(c coached[W]) []int {
		return []int{slices.Index([]bool{c.Verdict == verdict && c.Advice != "", c.Verdict == verdict, c.Advice != "", true}, true), len(c.Path)}
	}
	return slices.MinFunc(lessons, func(a, b coached[W]) int { return slices.Compare(faults(a), faults(b)) })
}

var errChanged = errors.New("the file has changed since it was read")

func (s *Summary[S, W]) coach(study Study[S, W], m *Member, seed uint64) (coached[W], error) {
	return simulate.Do(study.Context, study.Game, simulate.Options{}, func(g *replay.Game[S, W]) (c coached[W], _ error) {
		r, err := study.Read(m.Report)
		if err != nil {
			return c, err
		}
		opened, err := g.Open(r, nil)
		if err != nil {
			return c, err
		}
		if o := opened.Result.Outcome; o.Kind != replay.Death || o.Tick != m.Ticks {
			return c, errChanged
		}
		return coached[W]{s.levels.Coach(opened, seed, g.BeforeStep), m, opened.End()}, nil
	})
}
