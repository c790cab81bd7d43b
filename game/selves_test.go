package game

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/shelltest"
)

const takeBack = controls.Restart

// thornYard has spikes that take two jumps, and a pit behind the spawn. It keeps two selves.
func thornYard(t testing.TB, entities ...string) world.Setup {
	setup := worldtest.Setup(t, `
		......................
		......................
		......................
		......................
		......................
		...P...^^^^^^^^^^...G.
		..####################`, entities...)
	setup.Shipped, setup.Level.Name, setup.Level.Selves = "01-thorn-yard", "The thorn yard", 2
	return setup
}

const (
	halfWay    = "10 x=1, 60 x=1 jump"
	slip       = "60 x=1"
	intoThePit = "90 x=-1"
	overTheOne = "10 x=1, 30 x=1 jump, 4 x=1, 4, 40 x=1 jump, 60 x=1"
)

func inThornYard(t testing.TB, entities ...string) *rig {
	setup := thornYard(t, entities...)
	return startOn(t, host{folders: inMemory(), levels: []world.Setup{setup}}, Options{Level: &setup, Seed: new(uint64(1))})
}

// dieAndGoOn plays each script to its death, and returns the attempts' lengths.
func (r *rig) dieAndGoOn(scripts ...string) (ticks []int) {
	r.t.Helper()
	for _, script := range scripts {
		r.script(script)
		r.wait(burst)
		ticks = append(ticks, r.in("the death replay").Replay.Outcome.Tick)
		r.tap(world.Jump)
	}
	return ticks
}

// hasSelves fails the test unless the attempt in play has earlier selves of these lengths.
func (r *rig) hasSelves(ticks ...int) {
	r.t.Helper()
	r.in("live play")
	var got []int
	for _, frames := range r.Keeper.InPlay().Replay().Setup.Earlier {
		got = append(got, len(frames))
	}
	if !slices.Equal(got, ticks) {
		r.t.Errorf("the earlier selves last %v ticks, want %v", got, ticks)
	}
}

func TestADeathComesBackAndTheWinCountsItsTime(t *testing.T) {
	r := inThornYard(t)
	r.script(halfWay)
	r.wait(burst + 30)
	r.shows("Hit the spikes: this self comes back", "Take it back")
	r.looksLike("death-kept")
	first := r.in("the death replay").Replay.Outcome.Tick
	r.tap(world.Jump)
	r.wait(30)
	r.shows(plain.Time(first), "Take back the last self")
	r.looksLike("play-with-a-self")
	r.script(overTheOne)
	r.wait(bell + 40)
	win := r.in("the results").Replay
	total := first + win.Outcome.Tick
	r.shows("With an earlier self")
	if !r.hasHeading(plain.Time(total)) || r.records.Standing("01-thorn-yard").Best.Ticks != total {
		t.Errorf("the time is not the %d ticks of both attempts: the record is %v", total, r.records.Standing("01-thorn-yard").Best)
	}
	r.choose(view)
	r.shows("Won in "+plain.Time(total), "with an earlier self")
	r.choose(back, retry)
	r.hasSelves()
}

func TestASlipNeverCostsASelf(t *testing.T) {
	r := inThornYard(t)
	useful := r.dieAndGoOn(halfWay)[0]
	r.script("10 x=1")
	r.tap(retry)
	r.hasSelves(useful)

	r.script(intoThePit)
	r.wait(burst + 1)
	r.shows("nothing is left")
	r.tap(retry)
	r.hasSelves(useful)

	slipped := r.dieAndGoOn(slip)[0]
	r.script(slip + ", " + slip)
	r.wait(burst + 1)
	r.shows("no room for this self")
	r.tap(takeBack) // The player means the slip.
	r.hasSelves(useful, slipped)

	r.tap(takeBack)
	r.hasSelves(useful)
	r.script(slip)
	r.tap(takeBack)
	r.hasSelves(useful)
}

func TestTheSameMistakeAgainDoesNotFillTheCrowd(t *testing.T) {
	r := inThornYard(t)
	first := r.dieAndGoOn(slip)[0]
	r.script(slip)
	r.wait(burst + 1)
	r.shows("a self lies here already")
	r.tap(retry)
	r.hasSelves(first)
}

func TestAFallIntoThePitIsKeptOnlyIfItPressedAPlate(t *testing.T) {
	const gate = `{"kind":"gate","x":19,"y":0}`
	r := inThornYard(t, gate, `{"kind":"plate","x":18,"y":5}`)
	r.dieAndGoOn(intoThePit)
	r.hasSelves()
	r = inThornYard(t, gate, `{"kind":"plate","x":2,"y":5}`)
	r.hasSelves(r.dieAndGoOn(intoThePit)...)
}

func TestAnySelfCanBeTakenBackFromTheMenuAndThatCanBeUndone(t *testing.T) {
	r := inThornYard(t)
	ticks := r.dieAndGoOn(slip, halfWay)
	r.choose(pause, down, down, confirm)
	r.shows("Take back self 1", "Take back self 2", "Take them all back")
	r.choose(confirm)
	r.hasSelves(ticks[1] + world.HeadStart)
	r.choose(pause, down, down, confirm, down, confirm)
	r.hasSelves(ticks...)
}

func TestTheMenuNumbersTheSelvesAndADoubleClickOnItTakesNoneBack(t *testing.T) {
	demo := worldtest.Demo(t, "21-stepping-stones")
	r := inLevelOf(t, inMemory(), demo)
	unfinished := *demo
	unfinished.Frames = demo.Frames[:1]
	r.playAs(&unfinished)
	r.choose(pause)
	r.handIn(desktop).doubleClick("Earlier selves")
	r.shows("Take back self 2", "Take them all back")
	r.looksLike("pause-selves")
}

func TestAThumbTakesBackASelf(t *testing.T) {
	for name, window := range map[string]layout.Window{"landscape": landscape, "portrait": portrait} {
		r := inThornYard(t)
		ticks := r.dieAndGoOn(halfWay, slip)
		h := r.handIn(window)
		h.play("2 x=1")
		shelltest.Golden(t, "testdata/scenes/touch-selves-"+name+".png", h.opaqueLayer())
		h.drag(h.inLayer(h.controls.Layout().Thumbs().TakeBack))
		r.hasSelves(ticks[0])
	}
}

func TestNobodyWaitsForASelfThatDawdled(t *testing.T) {
	r := inThornYard(t)
	r.dieAndGoOn("3600, " + halfWay)
	r.tap(enter)
	r.wait(90)
	win := r.exportNow()
	end := worldtest.StartOf(t, win)
	for _, f := range win.Frames {
		end.Step(f)
	}
	if !end.Settled() || !slices.Contains(r.machine.played, sound.Hurry) {
		t.Fatalf("after a second and a half the self of a minute is not down: %d ticks have run", len(win.Frames))
	}
	before := len(r.recorded())
	r.wait(30)
	if ran := len(r.recorded()) - before; ran != 30 {
		t.Errorf("with every self down, 30 updates ran %d ticks", ran)
	}
	r.script(overTheOne)
	r.in("the results")
}

func TestTimeIsNotHurriedIntoADanger(t *testing.T) {
	// The saw comes down on the spawn after ten seconds, and then stays away from the self.
	r := inThornYard(t, `{"kind":"saw","x":3,"y":0,"path":[[3,5]],"wait":600,"speed":240}`)
	r.dieAndGoOn("15 x=1, 2000, " + slip)
	r.tap(enter)
	lastHurried := 0
	for r.scenes.Info().Playing {
		attempt := r.Keeper.InPlay()
		before := attempt.Ticks()
		r.wait(1)
		if attempt.Ticks() > before+1 {
			lastHurried = attempt.Ticks()
		}
	}
	if death := r.in("the death replay").Replay.Outcome.Tick; lastHurried < 400 || death-lastHurried < 85 {
		t.Errorf("time was hurried until tick %d, and the saw came at %d", lastHurried, death)
	}
}

func TestASlowedSelfMakesTheWinSlowed(t *testing.T) {
	r := inThornYard(t)
	r.setSpeed(50)
	r.dieAndGoOn(halfWay)
	r.setSpeed(100)
	r.tap(retry)
	r.script(overTheOne)
	if marks := r.in("the results").Replay.Marks; !slices.Contains(marks, recording.Slowed) {
		t.Errorf("the win has the marks %q", marks)
	}
}

func TestSomebodyElsesSelvesCannotBeBorrowed(t *testing.T) {
	theirs := worldtest.Record(t, worldtest.WithSelves(t, thornYard(t), 1, halfWay), 1, worldtest.Frames(t, overTheOne))
	r := start(t, inMemory(), Options{Watch: theirs})
	r.tap(takeOver)
	r.wait(countIn)
	r.hasSelves(len(theirs.Setup.Earlier[0]))
	r.tap(retry)
	r.hasSelves()
}

func TestEachLevelWithSelvesIsRacedLifeByLifeForItsMedal(t *testing.T) {
	raced := 0
	for _, setup := range worldtest.Shipped(t) {
		if setup.Level.Selves == 0 {
			continue
		}
		raced++
		ladder := catalog.LadderOf(setup.Shipped)
		bronze, err := ladder.Replay(catalog.Bronze, setup)
		must(t, err)
		r := start(t, inMemory(), Options{Watch: bronze})
		r.choose(controls.Ghost)
		r.shows("Race for bronze: " + plain.Time(world.Time(bronze)))
		r.playAs(bronze)
		r.wait(60)
		r.shows("tied with")
		r.hasAwarded(catalog.Bronze)
	}
	if raced != 6 {
		t.Errorf("%d levels have earlier selves", raced)
	}
}
