package game

import (
	"fmt"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/internal/shell/ui"
)

func (r *rig) setSpeed(percent int) {
	r.settings.Change(func(s *profile.Settings) { s.Speed = percent })
}

func (r *rig) hasHeading(words string) bool {
	return shelltest.HasText(r.picture().RGBA, ui.Heading, words)
}

func outsideYard(t testing.TB) world.Setup {
	setup := longYard(t)
	setup.Shipped = ""
	return setup
}

// inOwnYard tries the long yard from the editor.
func inOwnYard(t testing.TB) *rig {
	r := startInBrowser(t, inMemory(), Options{Edit: &Edit{Copy: new(outsideYard(t).Level)}})
	r.settle()
	r.tap(enter)
	return r
}

func racing(t testing.TB, setup world.Setup) *rig {
	rival := worldtest.Record(t, setup, 1, worldtest.Frames(t, "61, "+inOneRun))
	return startOn(t, host{folders: inMemory(), levels: []world.Setup{longYard(t)}}, Options{Level: &setup, ToBeat: rival})
}

func TestTheResultsSayWhatCounted(t *testing.T) {
	const noTime, notToday = "Only a win in one run is ranked", "not today's level: no record"
	outdated := longYard(t)
	outdated.Tuning.DashSpeed++
	levels := map[string]struct {
		enter            func(testing.TB) *rig
		whole, fromAFlag string
		counts           bool
	}{
		"shipped":        {func(t testing.TB) *rig { return inLongYard(t, inMemory()) }, "new best", noTime, true},
		"shipped, raced": {func(t testing.TB) *rig { return racing(t, longYard(t)) }, "new best", noTime, true},
		"old":            {func(t testing.TB) *rig { return start(t, inMemory(), Options{Level: &outdated}) }, notToday, notToday, false},
		"old, raced":     {func(t testing.TB) *rig { return racing(t, outdated) }, notToday, notToday, false},
		"outside":        {func(t testing.TB) *rig { return start(t, inMemory(), Options{Level: new(outsideYard(t))}) }, "best of this visit", noTime, false},
		"outside, raced": {func(t testing.TB) *rig { return racing(t, outsideYard(t)) }, "beat ", noTime, false},
		"own":            {inOwnYard, "new best", "a clear begins at the start", false},
	}
	// Each way begins at the attempt's start, and is handed the script that wins from there.
	carryOn := func(begin func(*rig)) func(*rig, string) {
		return func(r *rig, win string) {
			r.script(pastTheFlag)
			begin(r)
			r.feed(worldtest.Frames(t, "%s", win)[len(r.recorded()):])
		}
	}
	ways := map[string]func(*rig, string){
		"":                           (*rig).script,
		"practice: does not count":   carryOn(func(r *rig) { r.tap(practise) }),
		"taken over: does not count": carryOn(func(r *rig) { r.tap(view, first, takeOver); r.wait(countIn) }),
	}
	for name, l := range levels {
		for caveat, play := range ways {
			for _, c := range []struct{ flag, slowed bool }{{false, false}, {true, false}, {false, true}, {true, true}} {
				t.Run(fmt.Sprintf("%s %s %+v", name, caveat, c), func(t *testing.T) {
					r, win, want := l.enter(t), inOneRun, l.whole
					if c.flag {
						r.script("60 x=1")
						r.press(retry)
						win, want = overSpikes, l.fromAFlag
					}
					if caveat != "" {
						want = caveat
					}
					if c.slowed {
						r.setSpeed(90)
					}
					play(r, win)
					r.wait(30)
					heading, won := plain.Time(r.in("the results").Replay.Outcome.Tick), r.records.Standings().Totals().Won > 0
					if c.flag && caveat != "" {
						heading = "Made it"
					} else if c.flag {
						heading = plain.Time(toTheFlag + r.scenes.Info().Replay.Outcome.Tick)
					}
					r.shows(want)
					if !r.hasHeading(heading) || won != (l.counts && caveat == "") || r.reads("slowed") != c.slowed {
						t.Errorf("want the heading %q; the level is won: %v", heading, won)
					}
				})
			}
		}
	}
}

func TestASlowedWinSaysWhyItHasNoMedalOrRecord(t *testing.T) {
	demo := firstDemo(t)
	r := inLevelOf(t, inMemory(), demo)
	win := func(speed int) {
		r.press(retry)
		r.setSpeed(speed)
		r.feed(demo.Frames)
		r.wait(60)
	}
	win(50)
	r.shows("new best", "slowed: no medal")
	win(100)
	r.hasAwarded(catalog.Bronze)
	r.choose(controls.Ghost)
	win(50)
	r.shows("lost to", "slowed: no medal or record")
	r.looksLike("results-slowed")
}

func TestTheMarginOnTheResultsAddsUp(t *testing.T) {
	for _, wait := range []int{0, 1, 2, 62, 63, 64} {
		r := racing(t, outsideYard(t))
		toBeat := worldtest.Record(t, outsideYard(t), 1, worldtest.Frames(t, "61, "+inOneRun)).Outcome.Tick
		r.feed(append(worldtest.Frames(t, "99")[:wait], worldtest.Frames(t, inOneRun)...))
		r.wait(30)
		var own, theirs float64
		_, err := fmt.Sscan(plain.Time(r.in("the results").Replay.Outcome.Tick)+" "+plain.Time(toBeat), &own, &theirs)
		must(t, err)
		r.shows(fmt.Sprintf("%.2f by %.2f", theirs, max(own-theirs, theirs-own)))
	}
}

func TestLinkOnTheResultsOfOnesOwnLevelSendsTheBestClear(t *testing.T) {
	r := inOwnYard(t)
	r.script(inOneRun)
	best := r.in("the results").Replay.Outcome.Tick
	for name, win := range map[string]func(){
		"a slower win":      func() { r.script("30, " + inOneRun) },
		"a win from a flag": func() { r.script("60 x=1"); r.press(retry); r.script(overSpikes) },
	} {
		r.press(retry)
		win()
		r.page.(*browser).clipboard = ""
		r.choose(share)
		friend := startInBrowser(t, inMemory(), Options{})
		friend.goTo(strings.TrimPrefix(r.page.(*browser).clipboard, "http://localhost/"))
		if !friend.reads("Time to beat: " + plain.Time(best)) {
			t.Errorf("after %s the link has no time of %s to beat", name, plain.Time(best))
		}
	}
}
