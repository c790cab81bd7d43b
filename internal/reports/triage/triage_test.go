package triage

import (
	"context"
	"fmt"
	"image"
	"slices"
	"sync/atomic"
	"testing"

	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/replay"
)

func TestDeathsAlongOneHazardAreOneGroupOfLimitedWidth(t *testing.T) {
	var members []*Member
	for _, x := range []int{10, 14, 14, 18, 22, 26, 30, 34, 60} {
		members = append(members, &Member{cell: image.Pt(x, 5), symptom: symptom{Kind: death, inCells: true}})
	}
	var got []string
	for _, g := range groupsOf(members) {
		got = append(got, fmt.Sprint(len(g.Members), " at ", g.Where))
	}
	if want := []string{"6 at cell 14,5", "2 at cell 30,5", "1 at cell 60,5"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPathKeepsOnlyItsCornersEvenWhereItTurnsBack(t *testing.T) {
	p := path{{0, 9}, {5, 9}, {10, 9}, {20, 9}, {15, 9}, {15, 5}, {15, 1}}
	if got, want := p.simplified().String(), "M0 9l20 0 -5 0 0 -8"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// judged returns the findings of some deaths in each of so many levels, and the number of them that were coached.
func judged(t *testing.T, levels, deaths int, coach func() Lesson) (*Findings, int) {
	var calls atomic.Int32
	type toy = *reportstest.ToyWorld
	game, replays := reportstest.ToyGame(), map[string]*reportstest.Replay{}
	described := Levels[string, toy]{
		Describe: func(name string) Level { return Level{Name: name} },
		Coach: func(*replay.Opened[string, toy], uint64, func()) Lesson {
			calls.Add(1)
			return coach()
		},
	}
	summary := New(described)
	for n := range levels * deaths {
		name := fmt.Sprint(n)
		r, err := game.Run(fmt.Sprint("level ", n%levels), uint64(n), reportstest.Frames("1 walk=-1"))
		if err != nil {
			t.Fatal(err)
		}
		entry, _, err := described.Examine(game, report.Report{Name: name}, r)
		if err != nil {
			t.Fatal(err)
		}
		replays[name] = r
		summary.Add(entry)
	}
	findings, err := summary.Finish(Study[string, toy]{
		context.Background(), game, func(r report.Report) (*reportstest.Replay, error) { return replays[r.Name], nil }, func(float64) {},
	})
	if err != nil {
		t.Fatal(err)
	}
	return findings, int(calls.Load())
}

func TestTheCoachsWorkIsBoundedHoweverManyDeathsThereAre(t *testing.T) {
	if _, calls := judged(t, 1, 50, func() Lesson { return Lesson{Verdict: Unsure} }); calls != maxTries {
		t.Errorf("%d deaths of one group were coached", calls)
	}
	findings, calls := judged(t, 30, 2, func() Lesson { return Lesson{Verdict: Missed, Blame: ClearBlame, Cost: wholeBudget / wave} })
	if calls != wave || findings.Groups[wave-1].Verdict != Missed || findings.Groups[wave].Verdict != Unjudged {
		t.Errorf("%d deaths were coached on a budget for %d", calls, wave)
	}
}

func TestACoachThatPanicsLeavesItsGroupUnjudged(t *testing.T) {
	findings, _ := judged(t, 1, 5, func() Lesson { panic("a bug of the game") })
	if _, err := findings.Page("x"); err != nil || findings.Groups[0].Verdict != Unjudged {
		t.Errorf("the verdict is %q, and the page's error %v", findings.Groups[0].Verdict, err)
	}
}
