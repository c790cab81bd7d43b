package game

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene/menu"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/storage"
)

// longestScene is more updates than any scene of the story takes.
const longestScene = 90 * world.TicksPerSecond

// sitThrough waits for the named scene to come, and then for it to end by itself.
func (r *rig) sitThrough(name string) {
	r.t.Helper()
	for _, onShow := range []bool{true, false} {
		for n := 0; (r.scenes.Info().Name == name) != onShow; n++ {
			if n == longestScene {
				r.t.Fatalf("the scene is still %s, while sitting through %s", r.scenes.Info().Name, name)
			}
			r.wait(1)
		}
	}
	r.settle()
}

func (r *rig) skipTheOpening() {
	r.t.Helper()
	r.in("the opening")
	r.wait(world.TicksPerSecond)
	r.choose(back)
}

func (r *rig) onTheMap() {
	r.t.Helper()
	if info := r.scenes.Info(); info.Place != menu.MapPlace {
		r.t.Fatalf("the scene is %s, want the map", info.Name)
	}
}

// winWithTheCog plays the stored run that takes the cog of the level in play, which must be the named one.
func (r *rig) winWithTheCog(name string) (deaths int) {
	r.t.Helper()
	r.in("live play")
	if r.lastLevel != name {
		r.t.Fatalf("the level is %s, want %s", r.lastLevel, name)
	}
	text, err := os.ReadFile(filepath.Join("internal", "search", "proofs", "testdata", name, "cog.txt"))
	must(r.t, err)
	run, err := proofs.ParseLives(string(text))
	must(r.t, err)
	r.playAs(&world.Replay{Setup: world.Setup{Earlier: run.Earlier}, Frames: run.Frames})
	r.in("the results")
	return len(run.Earlier)
}

// next leaves the results by their first prompt.
func (r *rig) next() {
	r.wait(bell)
	r.choose(confirm)
}

func TestANewPlayerGoesFromTheOpeningToTheCreditsAndThroughTheHardLevelsToTheLastScene(t *testing.T) {
	f := inMemory()
	r := start(t, f, Options{Seed: new(uint64(1))})
	r.choose(confirm)
	r.sitThrough("the opening")
	r.script(intoFirstSpikes)
	r.tap(restartLevel)

	// The map comes after the first win and between two areas, with its cursor on the next level.
	beforeTheMap := []string{firstLevel, "04-spring-fever", "08-line-of-fire", "11-the-long-drop", "16-echo-chamber", "26-all-together", catalog.Finale, "20-once-more"}
	deaths := 1
	for _, name := range catalog.Names() {
		deaths += r.winWithTheCog(name)
		if climax := map[string]string{catalog.Finale: "the ending", "20-once-more": "the last scene"}[name]; climax != "" {
			r.sitThrough(climax)
			r.in("the results")
		}
		r.next()
		if name == catalog.Finale {
			r.sitThrough("the credits")
		}
		if slices.Contains(beforeTheMap, name) {
			r.onTheMap()
			r.choose(confirm)
		}
	}
	r.close()

	totals := r.records.Standings().Totals()
	again := start(t, f, Options{})
	again.choose(confirm)
	again.onTheMap()
	if totals.Won != 26 || totals.Cogs != 26 || totals.Deaths != deaths || !reflect.DeepEqual(again.records.Standings(), r.records.Standings()) || again.err.Len() > 0 {
		t.Errorf("the totals are %+v, and then %+v: %s", totals, again.records.Standings().Totals(), again.err.String())
	}
	for _, name := range []string{catalog.Finale, "20-once-more"} {
		again = inLevelOf(t, f, worldtest.Demo(t, name))
		again.playAs(worldtest.Demo(t, name))
		again.wait(10 * world.TicksPerSecond)
		again.in("the results")
		again.choose(confirm)
		again.onTheMap()
	}
}

func TestTheEndingIsPaintedBehindItsWipeAndNotAsTheBellRings(t *testing.T) {
	f := inMemory()
	must(t, f.Data.Write("progress.json", []byte(`{"format": 3, "levels": {"`+catalog.Finale+`": {"cleared": true, "ended_story": true}}}`)))
	r := start(t, f, Options{})
	r.Flush()
	painting := testing.AllocsPerRun(1, func() { r.cutscene(profile.Ending, nil) })
	atTheBell := testing.AllocsPerRun(1, func() { r.climax(catalog.Finale) })
	if r.climax(catalog.Finale) == nil || atTheBell >= painting {
		t.Errorf("the bell makes %v allocations, and the ending %v", atTheBell, painting)
	}
}

// hadWon returns a profile as release 1.1.0 wrote it, with these levels cleared.
func hadWon(t *testing.T, names ...string) storage.Folders {
	f, entries := inMemory(), ""
	for _, name := range names {
		entries += `, "` + name + `": {"deaths": 1, "best_ticks": 0, "slowed": false, "cog": false, "cleared": true}`
	}
	must(t, f.Data.Write("progress.json", []byte(`{"format": 2, "levels": {`+entries[1:]+`}}`)))
	return f
}

// ringTheGreatBell wins the finale, as by way of a link, whether or not it is open.
func ringTheGreatBell(t *testing.T, f storage.Folders) *rig {
	demo := worldtest.Demo(t, catalog.Finale)
	r := inLevelOf(t, f, demo)
	r.playAs(demo)
	return r
}

func TestTheGreatBellEndsTheStoryOnlyOnceTheStoryHasLedThere(t *testing.T) {
	for name, f := range map[string]storage.Folders{"a new player": inMemory(), "a player of 1.1.0": hadWon(t, "11-the-long-drop")} {
		r := ringTheGreatBell(t, f)
		r.wait(10 * world.TicksPerSecond)
		r.in("the results")
		r.choose(confirm)
		r.onTheMap()
		if all := r.records.Standings(); all.IsOpen(slices.Index(catalog.Names(), "22-dead-weight")) || !r.records.Standing(catalog.Finale).Won() {
			t.Errorf("%s has reached level %d, with %+v", name, all.Reached(), all.Totals())
		}
	}
	ringTheGreatBell(t, hadWon(t, catalog.Finale, "26-all-together")).sitThrough("the ending")
}

func TestNoWayOutOfTheLastLevelMissesTheEndingOrTheCredits(t *testing.T) {
	f := hadWon(t, "26-all-together")
	ringTheGreatBell(t, f).close() // While the bell rings.
	r := start(t, f, Options{})
	r.choose(confirm)
	r.sitThrough("the ending")
	r.in("the credits")
	r.close()

	r = start(t, f, Options{})
	r.choose(confirm)
	r.in("the credits")

	r = ringTheGreatBell(t, hadWon(t, "26-all-together"))
	r.sitThrough("the ending")
	r.tap(retry)
	h := r.handIn(desktop)
	h.pause()
	h.click(menu.MapPlace.Name)
	r.in("the credits")
}

func TestTheTitlesDemosShowEveryLevelButTheGreatBell(t *testing.T) {
	r, shown := start(t, inMemory(), Options{}), map[string]bool{}
	for range catalog.Names() {
		shown[r.demo().Info().Replay.Setup.Shipped] = true
	}
	if shown[catalog.Finale] || len(shown) != len(catalog.Names())-1 {
		t.Errorf("the demos are of %v", shown)
	}
}

func TestTheOpeningIsShownUntilItHasBeenSeenOrSkipped(t *testing.T) {
	f := inMemory()
	for range 2 { // The first game is closed halfway through it.
		r := start(t, f, Options{})
		r.choose(confirm)
		r.in("the opening")
		r.close()
	}
	r := start(t, f, Options{})
	r.choose(confirm)
	r.skipTheOpening()
	r.in("live play")
	r.close()
	for _, f := range []storage.Folders{f, hadWon(t, firstLevel)} {
		r = start(t, f, Options{})
		r.choose(confirm)
		r.onTheMap()
	}
	if r.records.HasSeen(profile.Opening) {
		t.Error("a player of 1.1.0 is taken to have seen the opening")
	}
}
