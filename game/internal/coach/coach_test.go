package coach_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/game/internal/coach"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

func search(t testing.TB, r *world.Replay) coach.Report {
	t.Helper()
	p, err := world.Game().Play(nil, r)
	if err != nil {
		t.Fatal(err)
	}
	return coach.Explain(p, r.Frames, func() {})
}

// explain returns the coach's report, having checked its fix against the definition.
func explain(t testing.TB, r *world.Replay) coach.Report {
	t.Helper()
	report := search(t, r)
	if fix := report.Fix; fix != nil {
		frames, w, stood := fix.Apply(r.Frames), worldtest.StartOf(t, r), false
		for _, f := range frames {
			w.Step(f)
			stood = stood || w.Player.Grounded && int(w.Tick) >= fix.Tick
		}
		if n := len(fix.Aftermath); n != max(0, len(frames)-r.Outcome.Tick) || n > 0 && !slices.Equal(fix.Aftermath[n-1], w.Entities) {
			t.Errorf("%q has an aftermath of %d ticks that does not end as its run does", fix.Advice, n)
		}
		survived := w.Fate == world.Won || w.Fate == world.Alive && stood && int(w.Tick) == r.Outcome.Tick+coach.Horizon
		if !survived || (w.Fate == world.Won) != (fix.Reach == coach.Goal) || fix.Ghost.At(len(frames)) != w.Figure() {
			t.Errorf("%q claims %s, but ends with fate %d at tick %d, having stood: %v", fix.Advice, fix.Reach, w.Fate, w.Tick, stood)
		}
	}
	return report
}

const (
	spikes = `
		.......................................G
		........................................
		........................................
		........................................
		........................................
		.P......^^^^^...........................
		########################################`
	gap = `
		.......................................G
		........................................
		........................................
		........................................
		........................................
		.P......................................
		######.......###########################
		######.......###########################`
	chasm = `
		.......................................G
		........................................
		........................................
		........................................
		........................................
		.P......................................
		######........................##########
		######........................##########`
	highLedge = `
		.......................................G
		........................................
		........................................
		........................................
		..........##############################
		..........##############################
		..........##############################
		.P........##############################
		######....##############################`
)

func TestTheCoachSaysWhatWouldHaveSavedYou(t *testing.T) {
	for _, c := range []struct {
		rows, script, advice string
		reach                coach.Reach
		misses               []string
	}{
		{spikes, "99 x=1", "Jump 10 ticks (167 ms) before the hit", coach.Past, nil},
		{spikes, "14 x=1, 30 x=1 jump, 60 x=1", "Jump 10 ticks (167 ms) later", coach.Past, nil},
		{spikes, "30 x=1, 6 x=1 jump, 60 x=1", "Hold jump 7 ticks (117 ms) longer", coach.Past, nil},
		{gap, "36 x=1, 30 x=1 jump, 60 x=1", "Jump 2 ticks (33 ms) earlier", coach.Past, []string{"Jump came 2 ticks after the ledge's grace ended"}},
		{gap, "37 x=1, 30 x=1 jump, 60 x=1", "Jump 3 ticks (50 ms) earlier", coach.Past, []string{"Jump came 3 ticks after the ledge's grace ended"}},
		{gap, "3 x=1, 20 x=1 jump, 1 x=1, 20 x=1 jump, 90 x=1", "Skip the jump before last", coach.Past, nil},
		{gap, "4 jump, 1, 2 x=1, 2 x=1 jump, 90 x=1", "Jump 10 ticks (167 ms) before the fall", coach.Past, []string{"Jump came 9 ticks too early for the landing"}},
		{highLedge, "28 x=1, 30 x=1 jump, 200 x=1", "Dash up 10 ticks (167 ms) before the fall", coach.Past, []string{"The ledge was 4 pixels too high"}},
		{chasm, "200 x=1", "Hold left from 18 ticks (300 ms) before the fall", coach.Short, nil},
		{chasm, "26 x=1, 12 x=1 jump, 4 x=1 dash, 14 x=1, 4 x=1 dash, 90 x=1", "Hold left from 30 ticks (500 ms) before the fall", coach.Short, []string{"No dash left"}},
		{"...... .P^.G. ######", "99 x=1", "Jump 4 ticks (67 ms) before the hit", coach.Goal, nil},
	} {
		report := explain(t, worldtest.Record(t, worldtest.Setup(t, c.rows), 1, worldtest.Frames(t, "%s", c.script)))
		if fix := report.Fix; fix == nil || fix.Advice != c.advice || fix.Reach != c.reach || !slices.Equal(report.Misses, c.misses) {
			t.Errorf("%s: got %q and %.70s, want %q, %s and %q", c.script, report.Misses, fmt.Sprint(fix), c.advice, c.reach, c.misses)
		}
	}
}

func TestCrossingFarAboveTheDeathIsPastItOnlyIfThatLeadsToTheGoal(t *testing.T) {
	// A shaft of 30 cells with spikes at its foot, and the goal across it or beside them.
	shaft := strings.Repeat(" #####...############", 30)
	for goal, c := range map[string]struct {
		top, foot string
		past      bool
	}{
		"across": {"...................G", "#####^^^############", true},
		"below":  {"....................", "G^^^^^^^############", false},
	} {
		rows := c.top + " .................... .................... .................... .P.................." + shaft + " " + c.foot + " ####################"
		fix := explain(t, worldtest.Record(t, worldtest.Setup(t, rows), 1, worldtest.Frames(t, "26 x=1, 300"))).Fix
		if fix == nil || (fix.Reach != coach.Short) != c.past {
			t.Errorf("with the goal %s: %.60s", goal, fmt.Sprint(fix))
		}
	}
}

func TestWhenNothingSurvivesTheCoachHasNoFixButStillNamesTheMiss(t *testing.T) {
	setup := worldtest.Setup(t, "G..... .#.... .#.... .#P... .#.... .#.... .#.... .#.... .#^^^^")
	report := explain(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, "5 x=1, 4, 3 jump, 60")))
	if report.Fix != nil || !slices.Equal(report.Misses, []string{"The wall was 2 pixels too far to jump from"}) {
		t.Errorf("got %+v", report)
	}
}

func TestASearchInSlicesKeepsToItsBudgetAndFindsTheSame(t *testing.T) {
	r := worldtest.Record(t, worldtest.Setup(t, chasm), 1, worldtest.Frames(t, "200 x=1"))
	calls := map[int]int{}
	for _, budget := range []int{50, 5000} {
		p, err := world.Game().Play(nil, r)
		if err != nil {
			t.Fatal(err)
		}
		s := coach.NewSearch(p, r.Frames)
		for !s.Advance(budget) {
			calls[budget]++
			if s.Report().Fix != nil {
				t.Fatal("an unfinished search shows a fix")
			}
		}
		if !reflect.DeepEqual(s.Report(), explain(t, r)) {
			t.Errorf("with a budget of %d it finds %+v", budget, s.Report())
		}
	}
	if calls[5000] < 5 || calls[50] < 90*calls[5000] {
		t.Errorf("calls by budget: %v; a hundredth of the budget should take a hundred times as many", calls)
	}
}

// mistimedDeaths makes deaths from the demos, by moving one change of input 6 to 9
// ticks earlier or later and leaving the rest in place. Each change gives at most one
// death.
func mistimedDeaths(t testing.TB) (deaths []*world.Replay) {
	demos, n := worldtest.Kept(t, "demos"), 0
	for _, name := range slices.Sorted(maps.Keys(demos)) {
		demo := demos[name]
		for at := 1; at < len(demo.Frames); at++ {
			if demo.Frames[at] == demo.Frames[at-1] {
				continue
			}
			for try := range 8 {
				by := []int{6, -7, 8, -9, -6, 7, -8, 9}[(n+try)%8]
				frames, held := slices.Clone(demo.Frames), demo.Frames[at]
				if by > 0 {
					held = demo.Frames[at-1]
				}
				for i := max(0, min(at, at+by)); i < min(len(frames), max(at, at+by)); i++ {
					frames[i] = held
				}
				if r := worldtest.Record(t, demo.Setup, demo.Seed, frames); r.Outcome.Kind == replay.Death {
					deaths = append(deaths, r)
					break
				}
			}
			n++
		}
	}
	return deaths
}

func TestTheCoachFixesNineInTenSlipsOfADemo(t *testing.T) {
	deaths, fixed, past := mistimedDeaths(t), 0, 0
	for _, r := range deaths {
		fix := explain(t, r).Fix
		if fix == nil {
			continue
		}
		fixed++
		if fix.Reach != coach.Short {
			past++
		}
		survivor := worldtest.Record(t, r.Setup, r.Seed, fix.Apply(r.Frames))
		if result, err := world.Game().Verify(survivor); err != nil || result.Divergence != nil || result.Outcome.Kind == replay.Death {
			t.Errorf("%q does not verify: %+v, %v", fix.Advice, result, err)
		}
	}
	t.Logf("%d deaths, %d fixed, %d of them past the hazard", len(deaths), fixed, past)
	if len(deaths) < 200 || fixed*10 < len(deaths)*9 {
		t.Error("want at least 200 deaths, and nine in ten fixed")
	}
}

func BenchmarkExplain(b *testing.B) {
	deaths := mistimedDeaths(b)
	var times []time.Duration
	for b.Loop() {
		for _, r := range deaths {
			start := time.Now()
			search(b, r)
			times = append(times, time.Since(start))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "longest-ms")
}
