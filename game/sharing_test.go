package game

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
)

func TestMakeALevelBreakItsClearUndoShareAndAFriendBeatsIt(t *testing.T) {
	r := startInBrowser(t, inMemory(), Options{})
	m := newLevel(r, desktop)
	m.take(sawPiece)
	m.drag(m.cell(26, 12))
	r.shows("Not cleared yet")
	r.try("10, " + overTheGap)
	r.shows("Cleared 2.85")

	m.put(0, m.cell(26, 12))
	r.wait(1)
	m.put(0, m.cell(26, 18))
	r.wait(1)
	r.shows("Clear broken", "That breaks the clear: Caught by a saw") // While the button is still down.
	m.lift(0)
	r.wait(1)
	m.click("Share")
	r.shows("Clear this version first,")
	r.tap(back)
	r.undo()
	r.shows("Cleared 2.85")
	m.click("Share")
	r.shows("Time to beat: 2.85", "Its route is not shown")
	m.click("Copy the link")

	friend := startInBrowser(t, inMemory(), Options{})
	friend.goTo(strings.TrimPrefix(r.page.(*browser).clipboard, "http://localhost/"))
	friend.in("live play")
	friend.shows("Time to beat: 2.85")
	friend.script(overTheGap)
	friend.wait(30)
	friend.shows("beat 2.85 by 0.17")
	won := friend.exportNow()
	if string(won.Setup.Level.File("")) != r.levelFile("level-1.json") || len(friend.folders.Levels.List(".")) > 0 {
		t.Errorf("the friend won\n%s", won.Setup.Level.File(""))
	}
}

func TestALinksRunShowsNothingOfItsRoute(t *testing.T) {
	setup := worldtest.Setup(t, yard)
	pictureWith := func(script string) []byte {
		run := worldtest.Record(t, setup, 1, worldtest.Frames(t, "%s", script))
		address, err := catalog.LevelLink("", setup.Level, run)
		must(t, err)
		r := startInBrowser(t, inMemory(), Options{})
		r.goTo(address)
		r.script("30 jump")
		r.shows(plain.Time(run.Outcome.Tick))
		return r.picture().Pix
	}
	if !bytes.Equal(pictureWith(overSpikes), pictureWith("26 x=1, 20 x=1 jump, 40 x=1")) {
		t.Error("two runs of one time give different pictures")
	}
}

func TestALinkWhoseRunIsNotExactPlaysWithNoTimeToBeat(t *testing.T) {
	setup := worldtest.Setup(t, yard)
	run := worldtest.Record(t, setup, 1, worldtest.Frames(t, overSpikes))
	run.Outcome.Tick, run.Frames = 6, run.Frames[:6]
	address, err := catalog.LevelLink("", setup.Level, run)
	must(t, err)
	r := startInBrowser(t, inMemory(), Options{})
	r.goTo(address)
	r.in("live play")
	r.complains("The link has no time to beat", "does not play back")
	if r.reads("Time to beat") {
		t.Error("it is offered as exact")
	}
}

func TestADesktopWritesTheLinkToAFileThatPlaysWhenDropped(t *testing.T) {
	r := start(t, inMemory(), Options{Site: "https://example.com/"})
	newLevel(r, desktop).click("Share", "Save the link")
	text := r.levelFile("shared/level-1.txt")
	if !strings.HasPrefix(text, "https://example.com/#r2.") || !strings.Contains(r.out.String(), "Link "+text) {
		t.Fatalf("the file has %q, and the game printed %q", text, r.out.String())
	}
	r.shows("ready to send")
	friend := start(t, inMemory(), Options{})
	friend.drop(fstest.MapFS{"level-1.txt": holding(text)})
	friend.script(overTheGap)
	friend.in("the results")
}

func TestADroppedLevelPlaysButAmongMyLevelsOrUnfinishedItIsEdited(t *testing.T) {
	const typed = `{"format": 1, "rows": ["      ", " p  g ", "######"]}`
	r := start(t, inMemory(), Options{})
	r.drop(fstest.MapFS{"From Sam.json": holding(typed)})
	r.in("live play")
	r.shows("From Sam")
	r.tap(pause)
	r.handIn(desktop).click("Edit a copy")
	r.drop(fstest.MapFS{"second.json": holding(typed)})
	r.in("the editor")
	r.levelFile("second.json")

	r = start(t, inMemory(), Options{})
	r.drop(fstest.MapFS{"a.json": holding(strings.Replace(typed, "g", " ", 1))})
	r.shows("Place the bell")
	r.drop(fstest.MapFS{"b.json": holding(strings.Replace(typed, "g", "", 1))})
	r.complains("Cannot open the file", "b.json: rows: make all rows equal")
}

func TestALinkWithNoSiteIsNotCalledOneToClick(t *testing.T) {
	r := start(t, inMemory(), Options{})
	newLevel(r, desktop).click("Share", "Save the link")
	r.levelFile("shared/level-1.txt")
	r.shows("drop on their game")
}

func TestSeveralDroppedLevelsGoToMyLevels(t *testing.T) {
	const typed = `{"format": 1, "rows": ["      ", " p  g ", "######"]}`
	r := start(t, inMemory(), Options{})
	r.drop(fstest.MapFS{"a.json": holding(typed), "b.json": holding(typed)})
	r.in("my levels")
	r.shows("2 levels added")
	if r.levelFile("a.json") == r.levelFile("b.json") {
		t.Error("they have not been named after their files")
	}
}

func TestTheLinkOnAMakersResultsPlaysTheLevelAndDoesNotShowTheRun(t *testing.T) {
	r := startInBrowser(t, inMemory(), Options{})
	m := newLevel(r, desktop)
	r.tap(enter)
	r.script(overTheGap)
	r.wait(30)
	m.click("Link", "with 2.68 to beat")
	friend := startInBrowser(t, inMemory(), Options{})
	friend.goTo(strings.TrimPrefix(r.page.(*browser).clipboard, "http://localhost/"))
	friend.in("live play")
	friend.shows("Time to beat: 2.68")
}

func TestAnExportFromALinkThatDivergesNamesNoTick(t *testing.T) {
	edited := *world.Game().Brief(firstDemo(t))
	edited.Frames = slices.Concat(make([]input.Frame, 5), edited.Frames[5:400], make([]input.Frame, len(edited.Frames)-400))
	r := start(t, inMemory(), Options{Watch: &edited})
	r.choose(export)
	r.complains("The export is kept, but does not reproduce", "a link cannot tell at which tick")
}
