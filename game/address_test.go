package game

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
)

// These tests are of the page's address, which holds what is on show.

func (r *rig) fragment() string { return r.page.(*browser).fragment }

// reload starts another game at the same address.
func (r *rig) reload() *rig {
	r.close()
	again := startInBrowser(r.t, r.folders, Options{})
	again.goTo(r.fragment())
	return again
}

func TestALevelFromOutsideComesBackAfterARetryAndAReload(t *testing.T) {
	win := yardRun(t, overSpikes)
	link, err := catalog.LevelLink("", win.Setup.Level, win)
	must(t, err)
	for name, open := range map[string]func(*rig){
		"by link": func(r *rig) { r.goTo(link) },
		"dropped": func(r *rig) { r.drop(fstest.MapFS{"level.txt": holding(link)}) },
	} {
		t.Run(name, func(t *testing.T) {
			r := startInBrowser(t, inMemory(), Options{})
			open(r)
			r.script(intoSpikes)
			r.choose(retry)
			r = r.reload()
			r.in("live play")
			r.shows("Time to beat: " + plain.Time(win.Outcome.Tick))
			r.choose(pause)
			r.handIn(desktop).click("Map")
			if r.fragment() != "" {
				t.Error("the level stays in the address once it is left")
			}
		})
	}
}

func TestARaceComesBackAfterAReload(t *testing.T) {
	win := yardRun(t, overSpikes)
	r := startInBrowser(t, inMemory(), Options{})
	r.goTo(fragmentOf(t, win))
	r.choose(controls.Ghost)
	r.choose(retry)
	if history := r.page.(*browser).history; !slices.Equal(history, []string{fragmentOf(t, win)}) {
		t.Errorf("the browser's Back does not lead to the replay, but to %.20q", history)
	}
	r = r.reload()
	r.in("live play")
	r.shows("Time to beat: " + plain.Time(win.Outcome.Tick))

	found, _ := report.Gather([]report.File{catalog.Finder().Link("http://localhost/" + r.fragment())})
	if c, err := report.Read(found[0], catalog.ReadReport); err != nil || c.Replay.Hash() != win.Hash() {
		t.Errorf("a command does not find the run in the address of its race: %v", err)
	}
}

func TestARaceForAMedalIsInTheAddressUntilTheNextLevel(t *testing.T) {
	r := startInBrowser(t, inMemory(), Options{})
	r.toMap()
	r.choose(controls.Ghost)
	r = r.reload()
	r.shows("Race for bronze")
	r.feed(catalog.LadderOf(catalog.Names()[0])[catalog.Silver].Frames)
	r.wait(bell)
	if !strings.HasSuffix(r.fragment(), raceSuffix) {
		t.Errorf("at the results the address is %.20q", r.fragment())
	}
	r.choose(confirm)
	r.choose(confirm) // The first win leads to the map.
	r.in("live play")
	if r.fragment() != "" {
		t.Error("the race stays in the address of the next level")
	}
}

func TestTheBrowsersBackLeavesARaceForItsList(t *testing.T) {
	r := startInBrowser(t, inMemory(), Options{})
	r.toMap()
	r.choose(right, controls.Ghost)
	r.goTo("")
	r.in("the map")
	r.choose(confirm)
	if r.lastLevel != catalog.Names()[1] {
		t.Errorf("the cursor is on %s", r.lastLevel)
	}
}

func TestATakeOverKeepsItsReplayInTheAddress(t *testing.T) {
	r, link := startInBrowser(t, inMemory(), Options{}), fragmentOf(t, yardRun(t, intoSpikes))
	r.goTo(link)
	r.choose(takeOver)
	r.reload().in("the viewer")
}

func TestALinkThatDoesNotOpenGivesWayToWhatIsStillOnShow(t *testing.T) {
	r, link := startInBrowser(t, inMemory(), Options{}), fragmentOf(t, yardRun(t, intoSpikes))
	r.goTo(link)
	r.goTo(link[:40])
	if history := r.page.(*browser).history; r.fragment() != link || len(history) > 0 {
		t.Errorf("the address is %.50q, after %.50q", r.fragment(), history)
	}
}

func TestAFragmentOfThePagesOwnIsLeftAlone(t *testing.T) {
	r := startInBrowser(t, inMemory(), Options{})
	r.goTo("#play")
	r.choose(confirm)
	if r.fragment() != "#play" {
		t.Errorf("the address is %q", r.fragment())
	}
}

func TestALinkIsNotCoveredByAWelcome(t *testing.T) {
	f := inMemory()
	r, disk := killable(t, f)
	r.script("25 x=1")
	r.Flush()
	disk.Kill()
	link, err := catalog.LevelLink("", worldtest.Setup(t, yard).Level, nil)
	must(t, err)
	r = afterLeavingThePage(t, f, link)
	r.in("live play")
	if r.reads("Welcome back") {
		t.Error("the welcome covers the level")
	}
}

func TestAnAddressIsMadeOffTheTickAndDroppedIfThePlayerHasLeft(t *testing.T) {
	r, ready := startInBrowser(t, inMemory(), Options{}), make(chan struct{})
	r.lagging = true
	r.SetAddress(func(string) (string, error) {
		<-ready
		return "#r2.late", nil
	})
	r.toMap()
	close(ready)
	r.lagging = false
	r.wait(2)
	if r.fragment() != "" {
		t.Errorf("the address is %q", r.fragment())
	}
}
