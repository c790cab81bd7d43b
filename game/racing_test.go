package game

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/shell/viewer"
)

// flagTicks returns when a run raises each checkpoint.
func flagTicks(t *testing.T, setup world.Setup, run catalog.MedalRun) (ticks []int) {
	w := worldtest.Start(t, setup, run.Seed)
	for _, f := range run.Frames {
		w.Step(f)
		if w.Did(world.Flagged) {
			ticks = append(ticks, int(w.Tick))
		}
	}
	return ticks
}

func TestEachMedalIsWonAtItsTimeAndTheNextCanBeRaced(t *testing.T) {
	r, ladder := start(t, inMemory(), Options{}), catalog.LadderOf(firstLevel)
	r.toMap()
	r.shows(plain.Time(ladder.Ticks(catalog.Bronze)), "0/78")
	for _, m := range catalog.Medals() {
		r.shows("Race " + m.String())
		r.choose(controls.Ghost)
		r.shows("Race for "+m.String()+": "+plain.Time(ladder.Ticks(m)), "against a scripted run")
		r.machine.played = nil
		r.feed(ladder[m].Frames)
		r.wait(60)
		r.shows("tied with")
		r.hasAwarded(m)
		if m < catalog.Gold {
			r.shows(m.Next().String() + " at " + plain.Time(ladder.Ticks(m.Next())))
		}
	}
	r.choose(back)
	r.shows("3/78")
}

func TestATickTooSlowOrASlowedRunWinsNoMedal(t *testing.T) {
	demo := firstDemo(t)
	r := inLevelOf(t, inMemory(), demo)
	r.feed(slices.Concat(demo.Frames[:1], demo.Frames))
	r.wait(30)
	r.shows("bronze at")

	f := inMemory()
	putSettings(t, f, `{"format": 1, "speed": 90}`)
	r = inLevelOf(t, f, demo)
	r.feed(catalog.LadderOf(firstLevel)[catalog.Gold].Frames)
	r.wait(30)
	r.shows("bronze at", "slowed")
}

func TestAFriendRacesALinkSeesTheLeadAtEachFlagAndSendsOneBack(t *testing.T) {
	demo := seededDemo(t)
	gold := catalog.LadderOf(demo.Setup.Shipped)[catalog.Gold]
	theirs, err := catalog.LadderOf(demo.Setup.Shipped).Replay(catalog.Gold, demo.Setup)
	must(t, err)
	theirs.Date = "2020-01-01T00:00:00Z" // As a person has played it.
	address, err := report.MakeLink(world.Game(), catalog.Finder().Links, "", theirs)
	must(t, err)
	r := startInBrowser(t, inMemory(), Options{})
	r.goTo(address)
	h := r.handIn(landscape)
	r.wait(len(gold.Frames) + 400)
	h.click("Race this run")
	r.shows("Time to beat: " + plain.Time(len(gold.Frames)))

	// The seed is the link's, or these inputs would die.
	played := 0
	for _, tick := range flagTicks(t, demo.Setup, gold) {
		r.feed(gold.Frames[played:tick])
		r.shows("Neck and neck")
		played = tick
	}
	r.feed(gold.Frames[played:])
	r.wait(30)
	h.click("Send it back", "can be raced")
	if best := r.records.Standing(demo.Setup.Shipped).Best; best.Ticks != len(gold.Frames) {
		t.Errorf("the record is %v", best)
	}

	sender := startInBrowser(t, inMemory(), Options{})
	sender.goTo(strings.TrimPrefix(r.page.(*browser).clipboard, "http://localhost/"))
	if got := sender.in("the viewer").Replay; got.Hash() != theirs.Hash() || got.Note != "" {
		t.Errorf("what comes back ends %+v, with the note %q", got.Outcome, got.Note)
	}
}

func TestALeadALagAndARetryFromAFlagAreMeasuredFromTheLastSharedStart(t *testing.T) {
	setup := worldtest.Setup(t, strings.Repeat(".", 40)+" "+strings.Repeat(".", 39)+"G .P"+strings.Repeat(".", 37)+"G "+strings.Repeat("#", 40),
		`{"kind": "checkpoint", "x": 10, "y": 2}`, `{"kind": "checkpoint", "x": 20, "y": 2}`, `{"kind": "checkpoint", "x": 30, "y": 2}`)
	r := start(t, inMemory(), Options{Watch: worldtest.Record(t, setup, 1, worldtest.Frames(t, "30, 120 x=1"))})
	r.settle()
	r.choose(controls.Ghost)
	r.shows("it does not reach the bell")
	r.script("60 x=1")
	r.shows("0.50 ahead")
	r.script("90, 55 x=1")
	r.shows("behind")
	r.script("55 x=1")
	r.shows("Further than the ghost")

	r.tap(controls.Restart)
	r.script("60 x=1")
	r.tap(retry)
	r.script("55 x=1")
	r.shows("ahead") // The flag's own cell is a little past where it is raised.
}

func TestOnADesktopARaceOfAnOldLevelSetsNoRecordAndItsReplyIsAFile(t *testing.T) {
	old := worldtest.Setup(t, yard)
	old.Shipped, old.Level.Name = firstLevel, "../First steps"
	r := start(t, inMemory(), Options{Site: "https://example.com/"})
	r.drop(fstest.MapFS{"run.json": holding(fileOf(t, worldtest.RecordUnder(t, old, 1, 1, worldtest.Frames(t, "60, "+overSpikes))))})
	r.choose(controls.Ghost)
	r.shows("old rules 1")
	r.script(overSpikes)
	r.wait(30)
	r.shows("no record", "by 1.00")
	r.tap(share)
	r.Flush()
	files := r.folders.Data.List("links")
	if len(files) != 1 || !strings.Contains(r.out.String(), "Link https://example.com/#r2.") || r.records.Standing(firstLevel).Won() {
		t.Errorf("the files are %q, and it printed %s", files, r.out.String())
	}
}

func TestAfterFourDeathsInAStretchThatStretchIsShown(t *testing.T) {
	demo := firstDemo(t)
	flags := flagTicks(t, demo.Setup, catalog.LadderOf(firstLevel)[catalog.Bronze])
	r := inLevelOf(t, inMemory(), demo)
	die := func(times int) {
		for range times {
			if !r.scenes.Info().Playing {
				r.tap(retry)
			}
			r.script("900 x=1")
			r.wait(burst + 10)
		}
	}
	die(3)
	r.tap(retry)
	r.feed(demo.Frames[:flags[0]])
	die(3)
	if r.reads("Stuck?") {
		t.Error("deaths in another stretch count")
	}
	die(1)
	r.shows("Stuck? Show me")
	r.tap(controls.Ghost)
	first, last := r.in("the lesson").Playback.Tick(), 0
	for range flags[1] - flags[0] + 100 {
		r.wait(1)
		last = max(last, r.in("the lesson").Playback.Tick())
	}
	if first > flags[0]+1 || first < flags[0] || last < flags[1] || last > flags[1]+60 {
		t.Errorf("it shows ticks %d to %d, and the flags are at %v", first, last, flags)
	}
	r.looksLike("lesson")
	r.tap(world.Jump)
	r.script("10 x=1")
	if r.exportNow().Setup.Start == nil || r.records.Standing(firstLevel).Won() {
		t.Error("the player is not back at their flag, or the lesson has won the level")
	}
}

func TestAPlayerWhoIsStuckWithoutDyingIsOfferedTheLessonToo(t *testing.T) {
	demo := worldtest.Demo(t, "13-hold-the-door")
	r := inLevelOf(t, inMemory(), demo)
	r.script("1400 x=-1")
	if r.reads("Stuck?") {
		t.Error("it is offered too soon")
	}
	r.script("120 x=-1")
	r.shows("Stuck?")
	r.tap(controls.Pause)
	r.handIn(desktop).click("Show me this part")
	r.in("the lesson")
}

func TestARaceWaitsAtItsStartAfterARestartToo(t *testing.T) {
	r := start(t, inMemory(), Options{Watch: firstDemo(t)})
	r.settle()
	r.choose(controls.Ghost)
	r.script("60 x=1")
	r.tap(controls.Restart)
	r.wait(100)
	r.shows("0.00")
}

func TestDeathsAfterATakeOverDoNotCountTowardsALesson(t *testing.T) {
	demo := firstDemo(t)
	flag := flagTicks(t, demo.Setup, catalog.LadderOf(firstLevel)[catalog.Bronze])[0]
	r := start(t, inMemory(), Options{Watch: worldtest.Record(t, demo.Setup, demo.Seed, demo.Frames[:flag+1])})
	r.settle()
	r.wait(flag + 100)
	for _, again := range []input.Button{viewer.TakeOver, world.Jump, world.Jump, world.Jump} {
		r.tap(again)
		r.wait(200)
		r.script("900 x=1")
		r.wait(burst + 40)
		r.in("the death replay")
	}
	if r.reads("Stuck?") {
		t.Error("it offers the stretch from the spawn, where the player has not died")
	}
}

func TestGoldenRace(t *testing.T) {
	demo, ladder := firstDemo(t), catalog.LadderOf(firstLevel)
	r := start(t, inMemory(), Options{})
	r.toMap()
	h := r.handIn(desktop)
	h.click(plain.Time(ladder.Ticks(catalog.Bronze)))
	r.looksLike("race-start")
	silver := ladder[catalog.Silver]
	flag := flagTicks(t, demo.Setup, silver)[0]
	r.feed(silver.Frames[:flag+5])
	r.looksLike("race-split")
	r.feed(silver.Frames[flag+5:])
	r.wait(bell + 200)
	r.looksLike("race-results")
}

func TestGoldenHollow(t *testing.T) {
	for name, tick := range map[string]int{"13-hold-the-door": 1097, "14-two-of-me": 410, "15-dont-look-back": 1096, "16-echo-chamber": 1455} {
		demo := worldtest.Demo(t, name)
		r := inLevelOf(t, inMemory(), demo)
		r.feed(demo.Frames[:tick])
		r.looksLike("play-" + name)
	}
}

func TestAGhostThatSkipsAFlagAndWinsIsNotSaidToBeBehind(t *testing.T) {
	setup := worldtest.Setup(t, strings.Repeat(".", 30)+" "+strings.Repeat(".", 29)+"G ......P"+strings.Repeat(".", 22)+"G "+strings.Repeat("#", 30),
		`{"kind": "checkpoint", "x": 2, "y": 2}`)
	win := worldtest.Record(t, setup, 1, worldtest.Frames(t, "200 x=1"))
	win.Marks = []string{recording.TakenOver}
	r := start(t, inMemory(), Options{Watch: win})
	r.settle()
	r.choose(controls.Ghost)
	r.shows("this run was taken over")
	r.script("30 x=-1")
	r.shows("The ghost skips this flag")
	r.tap(retry)
	r.script("200 x=1")
	r.wait(30)
	r.shows("Send the last part")
}

func TestARaceOfARenamedCopyOfALockedLevelIsPlayedAndKeptAsTheGamesOwn(t *testing.T) {
	const name = "17-bramble"
	demo := worldtest.Demo(t, name)
	copied := demo.Setup
	copied.Level.Name = "Mine"
	r := start(t, inMemory(), Options{Watch: worldtest.Record(t, copied, 1, catalog.LadderOf(name)[catalog.Gold].Frames)})
	r.settle()
	r.choose(controls.Ghost)
	r.feed(slices.Concat(demo.Frames[:1], demo.Frames))
	r.wait(30)
	r.shows("Bramble", "lost to", "new best")
	at := slices.Index(catalog.Names(), name)
	if levels := r.records.Standings(); !levels.IsOpen(at) || levels.IsOpen(at+1) || levels.IsOpen(3) {
		t.Error("the win should open that level, and no other")
	}
}
