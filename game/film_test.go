package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
)

// toTheFlag is the ticks that a run takes from the long yard's spawn to stand at its flag.
const toTheFlag = 56

// hasAwarded fails the test unless a medal is being awarded.
func (r *rig) hasAwarded(m catalog.Medal) {
	r.t.Helper()
	if name := strings.ToUpper(m.String()[:1]) + m.String()[1:]; !r.hasHeading(name+"!") || !slices.Contains(r.machine.played, scene.Fanfare(m)) {
		r.t.Errorf("%v is not both shown and heard", m)
	}
}

// filmed returns the hero's figure at each tick of the film that the results play next, and the world at its end.
func (r *rig) filmed() (hero []world.Figure, end *world.World) {
	for r.in("the results").Playback == nil {
		r.wait(1)
	}
	for ; ; r.wait(1) {
		end = r.in("the results").Playback.World()
		hero = append(hero, end.Figure())
		if end.Fate == world.Won {
			return hero, end
		}
	}
}

// winByWayOfEveryFlag plays each stretch of a shipped level in an attempt of its own, which then stops and gives up.
// Before each, another attempt jumps the wrong way. It returns how many stretches there were.
func (r *rig) winByWayOfEveryFlag(demo *world.Replay) (stretches int) {
	runs, err := proofs.Proofs{Root: "..", Name: demo.Setup.Shipped}.Runs()
	must(r.t, err)
	setup, frames := demo.Setup, demo.Frames
	for flags := proofs.Checkpoints(&setup.Level); ; stretches++ {
		r.script("40 x=-1 jump")
		r.press(retry)
		w, ticks := worldtest.Start(r.t, setup, demo.Seed), 0
		for ; w.Fate == world.Alive && !w.Did(world.Flagged); ticks++ {
			w.Step(frames[ticks])
		}
		if w.Fate == world.Won {
			r.feed(frames)
			return stretches + 1
		}
		r.feed(append(slices.Clone(frames[:ticks+15]), make([]input.Frame, 30)...))
		r.press(retry)
		setup.Start = w.RetryFrom(nil)
		frames = runs.Checkpoints[slices.Index(flags, setup.Start.Cell)].Frames
	}
}

func TestAWinByWayOfCheckpointsIsFilmedAsOneRunFromTheSpawnToTheBell(t *testing.T) {
	const longestStep = 24 // pixels: a flag is raised from beside it
	for _, name := range []string{firstLevel, "05-moving-parts", "15-dont-look-back", catalog.Finale} {
		demo := worldtest.Demo(t, name)
		r := inLevelOf(t, inMemory(), demo)
		stretches := r.winByWayOfEveryFlag(demo)
		hero, _ := r.filmed()
		total, spawn := len(hero)-1, trace.Follow(worldtest.Start(t, demo.Setup, 0), nil).At(0)
		if s := r.records.Standing(name); stretches < 2 || hero[0] != spawn || !r.hasHeading(plain.Time(total)) || s.Stretches != total || s.Best.Exists() || s.Medal() != catalog.NoMedal {
			t.Errorf("%s: the film of %d stretches begins at %v and takes %d ticks; the total is %d, and the record %v", name, stretches, hero[0], total, s.Stretches, s.Best)
		}
		for tick := range total {
			if step := render.Middle(hero[tick+1]).Sub(render.Middle(hero[tick])); max(art.Abs(step.X), art.Abs(step.Y)) > longestStep {
				t.Errorf("%s: at tick %d the hero jumps by %v", name, tick, step)
			}
		}
	}
}

func TestTheFailedAttemptsOfEveryStretchFallAwayInTheFilm(t *testing.T) {
	r := inLongYard(t, inMemory())
	for _, script := range []string{"9 x=1", pastTheFlag, "20, " + intoSpikes} {
		r.script(script)
		r.press(retry)
	}
	r.script(overSpikes)
	r.wait(bell)
	for _, c := range []struct{ updates, going int }{{8, 4}, {13, 3}, {60, 3}, {12, 2}, {20, 1}} {
		r.wait(c.updates)
		r.shows(fmt.Sprintf("%d of 4 attempts still going", c.going))
	}
	r.looksLike("film")
}

func TestTheFilmHasTheTripForTheCogAndNothingFromBeforeARestart(t *testing.T) {
	r := inLongYard(t, inMemory())
	r.script("300, " + pastTheFlag)
	r.press(restartLevel)
	r.script("5 x=1, 20 x=1 jump, 37 x=1") // Over the cog, to the flag.
	r.press(retry)
	r.script("34 x=-1, 40 x=1")
	r.press(retry)
	r.script(overSpikes)
	hero, end := r.filmed()
	atTheFlag := slices.IndexFunc(hero, func(f world.Figure) bool { return f.X >= 10*level.CellSize })
	wentBack := slices.ContainsFunc(hero[atTheFlag:], func(f world.Figure) bool { return f.X < 6*level.CellSize })
	if taken, _ := end.Cogs(); taken != 1 || !wentBack || len(hero) > 250 {
		t.Errorf("the film takes %d cogs, goes back for it: %v, and lasts %d ticks", taken, wentBack, len(hero))
	}
}

func TestTheClockGoesOnFromTheStretchesBeforeACheckpoint(t *testing.T) {
	r := inLongYard(t, inMemory())
	r.script(pastTheFlag)
	r.press(retry)
	r.script("60")
	r.shows(plain.Time(toTheFlag + 60))
}

func TestMashingJumpAtTheBellDoesNotSkipTheResultsAtOnce(t *testing.T) {
	r := inLongYard(t, inMemory())
	r.script(inOneRun)
	for range bell / 10 {
		r.tap(confirm)
		r.wait(8)
	}
	r.in("the results")
	r.settle()
	r.choose(confirm)
	r.onTheMap()
}

func TestAMedalIsAwardedOnceAndHoldsNothingUp(t *testing.T) {
	demo, ladder := firstDemo(t), catalog.LadderOf(firstLevel)
	r := inLevelOf(t, inMemory(), demo)
	for _, m := range catalog.Medals() {
		r.feed(ladder[m].Frames)
		r.wait(30 + 12*int(m))
		r.hasAwarded(m)
		r.looksLike("medal-" + m.String())
		r.press(controls.Retry)
	}
	r.machine.played = nil
	r.feed(ladder[catalog.Gold].Frames)
	r.wait(60)
	if r.hasHeading("Gold!") || slices.Contains(r.machine.played, scene.Fanfare(catalog.Gold)) {
		t.Error("a medal that the player has is awarded again")
	}
}
