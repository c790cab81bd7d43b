package coach_test

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/replaytest"
)

func playback(t testing.TB, r *world.Replay) *world.Playback {
	t.Helper()
	p, err := world.Game().Play(nil, r)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// explain returns the coach's report, having played its fix from tick 0.
func explain(t testing.TB, r *world.Replay) coach.Explanation {
	t.Helper()
	report := coach.Explain(playback(t, r), r, func() {})
	fix := report.Fix
	if fix == nil {
		return report
	}
	frames := fix.Apply(r.Frames)
	w := route.Play(worldtest.StartOf(t, r), frames)
	if n := len(fix.Aftermath); n != max(0, len(frames)-r.Outcome.Tick) || n > 0 && !slices.Equal(fix.Aftermath[n-1].Entities, w.Entities) {
		t.Errorf("%q has an aftermath of %d ticks that does not end as its run does", fix.Advice, n)
	}
	stands := w.Fate == world.Alive && w.Player.Grounded && frames[len(frames)-1] == input.Frame{}
	if (w.Fate == world.Won) != (fix.Reach == coach.Goal) || w.Fate.Dead() != (fix.Reach == coach.Fall) || w.Fate == world.Alive && !stands || fix.Ghost.At(len(frames)) != w.Figure() {
		t.Errorf("%q claims %s, but ends with fate %d at tick %d", fix.Advice, fix.Reach, w.Fate, w.Tick)
	}
	if words := fix.Advice.Hint + fix.Then; strings.Contains(words, "tick") || strings.Contains(words, "  ") || strings.HasSuffix(fix.Advice.Hint, " ") {
		t.Errorf("%q is no hint for a player", words)
	}
	checkNamedMove(t, r, fix)
	return report
}

// checkNamedMove fails advice to jump or to dash if its run does no such thing.
func checkNamedMove(t testing.TB, r *world.Replay, fix *coach.Fix) {
	t.Helper()
	verb, _, _ := strings.Cut(fix.Advice.Hint, " ")
	events := map[string][]world.EventKind{"Jump": {world.Jumped, world.WallJumped}, "Dash": {world.Dashed}, "Kick": {world.WallJumped}}[verb]
	w := route.Play(worldtest.StartOf(t, r), r.Frames[:fix.Tick-1])
	for _, f := range fix.Frames {
		w.Step(f)
		if events == nil || w.Did(events...) {
			return
		}
	}
	t.Errorf("the run of %q has no %v", fix.Advice.Exact, events)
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
	wideGap = `
		.......................................G
		........................................
		........................................
		........................................
		........................................
		.P......................................
		######.............#####################
		######.............#####################`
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
		rows, script, hint, exact string
		reach                     coach.Reach
		misses                    []string
	}{
		{spikes, "99 x=1", "Jump over the spikes", "Jump 8 ticks (133 ms) before the hit", coach.Past, nil},
		{spikes, "14 x=1, 30 x=1 jump, 60 x=1", "Jump later", "Jump 14 ticks (233 ms) later", coach.Past, nil},
		{spikes, "30 x=1, 6 x=1 jump, 60 x=1", "Hold jump longer", "Hold jump 11 ticks (183 ms) longer", coach.Past, nil},
		{gap, "99 x=1", "Jump at the edge", "Jump 14 ticks (233 ms) before the fall", coach.Past, nil},
		{gap, "36 x=1, 30 x=1 jump, 60 x=1", "Jump a little sooner, at the edge", "Jump 6 ticks (100 ms) earlier", coach.Past, []string{"Jump came 2 ticks too late for the ledge"}},
		{gap, "3 x=1, 20 x=1 jump, 1 x=1, 20 x=1 jump, 90 x=1", "Skip the jump before last", "Skip the jump before last", coach.Past, nil},
		{gap, "4 jump, 1, 2 x=1, 2 x=1 jump, 90 x=1", "Jump at the edge", "Jump 14 ticks (233 ms) before the fall", coach.Past, []string{"Jump came 9 ticks too early for the landing"}},
		{wideGap, "99 x=1", "Jump at the edge, then dash at the top of the jump", "Jump 16 ticks (267 ms) before the fall", coach.Past, nil},
		{highLedge, "28 x=1, 30 x=1 jump, 200 x=1", "Dash up-right at the top of the jump", "Dash up-right 19 ticks (317 ms) before the fall", coach.Past, []string{"The ledge was 4 pixels too high"}},
		{chasm, "200 x=1", "Turn back before the edge", "Hold left from 22 ticks (367 ms) before the fall", coach.Short, nil},
		{chasm, "26 x=1, 12 x=1 jump, 4 x=1 dash, 14 x=1, 4 x=1 dash, 90 x=1", "Steer left as you rise", "Hold left from 34 ticks (567 ms) before the fall", coach.Short, []string{"No dash left"}},
		{"...... .P^.G. ######", "99 x=1", "Jump over the spikes", "Jump 3 ticks (50 ms) before the hit", coach.Goal, nil},
	} {
		report := explain(t, worldtest.Record(t, worldtest.Setup(t, c.rows), 1, worldtest.Frames(t, "%s", c.script)))
		fix := report.Fix
		if fix == nil {
			t.Fatalf("%s has no fix", c.script)
		}
		hint := strings.TrimSuffix(fix.Advice.Hint+", then "+fix.Then, ", then ")
		if hint != c.hint || fix.Advice.Exact != c.exact || fix.Reach != c.reach || !slices.Equal(exactMisses(report), c.misses) {
			t.Errorf("%s: got %q, %q, %s and %q", c.script, hint, fix.Advice.Exact, fix.Reach, report.Misses)
		}
	}
}

func exactMisses(report coach.Explanation) (misses []string) {
	for _, miss := range report.Misses {
		misses = append(misses, miss.Exact)
	}
	return misses
}

func TestTheAdviceOnShippedLevelsIsTheIntendedMove(t *testing.T) {
	for _, c := range []struct{ level, script, hint string }{
		{"03-second-wind", "20, 70 x=1, 28 x=1 jump, 6 x=1, 10 x=1 dash, 300 x=1", "Jump at the edge, then dash up-right at the top of the jump"},
		{"04-spring-fever", "20, 14 x=1, 14 x=1 jump, 600 x=1", "Jump at the edge"},
		{"10-thin-air", "200 x=1", "Jump before the edge, then dash up after the spring"},
	} {
		fix := explain(t, worldtest.Record(t, worldtest.Demo(t, c.level).Setup, 1, worldtest.Frames(t, "%s", c.script))).Fix
		if hint := strings.TrimSuffix(fix.Advice.Hint+", then "+fix.Then, ", then "); hint != c.hint {
			t.Errorf("%s: got %q, ending at %v", c.level, hint, fix.End)
		}
	}
}

func TestInAHalfBuiltLevelTheCoachStillGoesTowardsTheGoal(t *testing.T) {
	setup := worldtest.Setup(t, strings.Repeat("..................#.. ", 5)+".P.....^^.........#.G #####################")
	if fix := explain(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, "99 x=1"))).Fix; fix.Advice.Hint != "Jump over the spikes" {
		t.Errorf("got %q", fix.Advice.Hint)
	}
}

func TestTheWindowIsTheTicksOnWhichTheAdviceWorks(t *testing.T) {
	setup := worldtest.Setup(t, strings.Replace(spikes, "^^^^^.", "^^^^^^", 1))
	setup.Tuning.DashSpeed = 1 // That leaves nothing but a jump.
	working := 0
	for tick := 1; tick < 60; tick++ {
		working += count(route.Play(worldtest.Start(t, setup, 1), worldtest.Frames(t, "%d x=1, 28 x=1 jump, 60 x=1", tick)).Fate == world.Alive)
	}
	fix := explain(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, "99 x=1"))).Fix
	if working < coach.HumanWindow || working >= coach.WideWindow || fix.Window != working {
		t.Errorf("a jump works on %d ticks, and %q has a window of %d", working, fix.Advice.Exact, fix.Window)
	}
}

func TestCrossingFarAboveTheDeathIsGoingOnOnlyIfThatLeadsToTheGoal(t *testing.T) {
	// A shaft of 30 cells with spikes at its foot, and the goal across it or beyond them.
	shaft := strings.Repeat(" #####...############", 30)
	for goal, c := range map[string]struct {
		top, foot string
		crosses   bool
	}{
		"across": {"...................G", "#####^^^############", true},
		"below":  {"....................", "G^^^^^^^############", false},
	} {
		rows := c.top + " .................... .................... .................... .P.................." + shaft + " " + c.foot + " ####################"
		fix := explain(t, worldtest.Record(t, worldtest.Setup(t, rows), 1, worldtest.Frames(t, "26 x=1, 300"))).Fix
		if fix == nil || (fix.Reach != coach.Short) != c.crosses {
			t.Errorf("with the goal %s: %+v", goal, fix)
		}
	}
}

func TestWhenNothingSurvivesTheCoachHasNoFixButStillNamesTheMiss(t *testing.T) {
	setup := worldtest.Setup(t, "G#.... .#.... .#.... .#P... .#.... .#.... .#.... .#.... .#^^^^")
	report := explain(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, "5 x=1, 4, 3 jump, 60")))
	if want := []coach.Words{{Hint: "The wall was just out of reach", Exact: "The wall was 2 pixels too far to jump from"}}; report.Fix != nil || !slices.Equal(report.Misses, want) {
		t.Errorf("got %+v", report)
	}
}

// The chasm has no way over, so the search goes through all its stages.
func TestASearchInSlicesKeepsToItsBudgetAndFindsTheSame(t *testing.T) {
	r := worldtest.Record(t, worldtest.Setup(t, chasm), 1, worldtest.Frames(t, "200 x=1"))
	whole := explain(t, r)
	for _, budget := range []int{50, 5000} {
		s := coach.NewSearch(playback(t, r), r)
		for before := 0; !s.Advance(budget); before = s.Steps() {
			if s.Explanation().Fix != nil || s.Steps()-before > budget+3000 {
				t.Fatalf("with a budget of %d, a slice takes %d steps and shows the fix %v", budget, s.Steps()-before, s.Explanation().Fix)
			}
		}
		if !reflect.DeepEqual(s.Explanation().Fix.Frames, whole.Fix.Frames) || s.Explanation().Fix.Advice != whole.Fix.Advice {
			t.Errorf("with a budget of %d it finds %+v", budget, s.Explanation().Fix)
		}
	}
}

var randomDeaths = flag.Int("deaths", 25, "how many deaths by random input on random levels to explain")

// explain checks each fix against its run.
func TestTheFixOfAnyDeathDoesWhatItSays(t *testing.T) {
	t.Parallel()
	reaches := map[coach.Reach]int{}
	for n, deaths := uint64(0), 0; deaths < *randomDeaths; n++ {
		r := worldtest.Record(t, worldtest.RandomLevel(t, n), n, replaytest.RandomFrames(world.Actions(), n, 400))
		if r.Outcome.Kind != replay.Death {
			continue
		}
		deaths++
		if fix := explain(t, r).Fix; fix != nil {
			reaches[fix.Reach]++
		}
	}
	if reaches[coach.Goal] == 0 || reaches[coach.Past] == 0 {
		t.Errorf("the fixes reach %v", reaches)
	}
}

func TestAHopUnderSpikesIsCalledATapEvenIfJumpIsPressedAgainSoonAfter(t *testing.T) {
	const tooHigh = `126 x=1, 27 x=1 jump, 24 x=1, 24 x=1 jump, 14 x=1, 24 x=1 jump, 19 x=1, 24, 33 x=1, 39, 1 x=1, 25 x=1 jump,
		18 x=1, 25 x=1 jump, 36 x=1, 43, 81 x=1, 5 x=1 jump, 31 x=1, 41, 16 x=1, 19 x=1 jump`
	fix := explain(t, worldtest.Record(t, worldtest.Demo(t, "01-first-steps").Setup, 1, worldtest.Frames(t, tooHigh))).Fix
	if fix == nil || fix.Advice.Hint != "Tap jump over the spikes" {
		t.Errorf("the fix is %+v", fix)
	}
}

// The scripts are for the first release's levels and rules, which its demos hold. The right advice is model-labelled.
func TestEightNovicesGetTheRightAdvice(t *testing.T) {
	old := worldtest.Kept(t, "regressions/rules-1")
	for _, c := range []struct{ script, level, hint string }{
		{"spring-lets-go", "04-spring-fever", "Keep holding right"},
		{"spring-no-dash", "04-spring-fever", "Dash after the spring"},
		{"chain-stops", "03-second-wind", "Dash again at the diamond, up-right"},
		{"no-floor-mash-one-wall", "02-up-the-wall", "Kick from wall to wall"},
		{"long-fall-no-steer", "11-the-long-drop", "Steer right as you fall"},
		{"never-dashes-spikes", "03-second-wind", "Dash over the spikes"},
		{"panic-reverse", "01-first-steps", "Don't turn back: keep holding right"},
		{"tap-too-brief", "01-first-steps", "Hold jump longer"},
	} {
		script, err := os.ReadFile("testdata/" + c.script + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		frames, err := world.Actions().ParseScript(string(script), replay.MaxTicks)
		if err != nil {
			t.Fatal(err)
		}
		fix := explain(t, worldtest.RecordUnder(t, old["demo-"+c.level+".json"].Setup, 1, 1, frames)).Fix
		if fix == nil {
			t.Fatalf("%s has no fix", c.script)
		}
		t.Logf("%s: %q, then %q (%s); %s at %v, window %d", c.script, fix.Advice.Hint, fix.Then, fix.Advice.Exact, fix.Reach, fix.End, fix.Window)
		if fix.Advice.Hint != c.hint || fix.Reach == coach.Short || fix.Window < coach.HumanWindow {
			t.Errorf("%s: want %q, to get past with a window that a person can hit", c.script, c.hint)
		}
	}
}
