package game

import (
	"encoding/json"
	"image"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/render/tower"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/shelltest"
)

func onMapOf(t *testing.T, f storage.Folders) *rig {
	r := start(t, f, Options{Seed: new(uint64(1))})
	r.toMap()
	r.in("the map")
	return r
}

// stop returns the place in the window of the named level's stop.
func (h hand) stop(name string) image.Point {
	at := tower.Stops[slices.Index(catalog.Names(), name)]
	return h.inView(at.X, at.Y-3)
}

// restOn leaves the mouse on a level's stop until its card is complete.
func (h hand) restOn(name string) {
	h.hover(h.stop(name))
	h.settle()
}

// addWin stores the run that sets a medal's time as the player's own.
func (r *rig) addWin(name string, m catalog.Medal) {
	run, err := catalog.LadderOf(name).Replay(m, r.records.Standing(name).Setup)
	must(r.t, err)
	opened, err := r.Game.Open(run, nil)
	must(r.t, err)
	r.records.AddWin(run, opened.End())
}

// hadCleared returns a profile with the first so many levels cleared, of which the first so many had their cogs found.
func hadCleared(t testing.TB, levels, cogs int, seen ...profile.Cutscene) storage.Folders {
	f, entries := inMemory(), map[string]any{}
	for i, name := range catalog.Names()[:levels] {
		entries[name] = map[string]any{"deaths": 3 * i, "cleared": true, "stretches_ticks": 1500 + i, "cog": i < cogs, "ended_story": catalog.IsFinale(name)}
	}
	data, err := json.Marshal(map[string]any{"format": 3, "levels": entries, "seen": seen})
	must(t, err)
	must(t, f.Data.Write("progress.json", data))
	return f
}

// showsTower fails the test unless the picture is more like the tower in the given state than with any one thing different.
func (r *rig) showsTower(want tower.State) {
	r.t.Helper()
	screen := r.picture()
	likeness := func(s tower.State, within image.Rectangle) (same int) {
		c := canvas.NewImage(within)
		tower.Draw(c, s, 0)
		for y := within.Min.Y; y < within.Max.Y; y++ {
			for x := within.Min.X; x < within.Max.X; x++ {
				if c.RGBAAt(x, y) == screen.RGBAAt(x, y) {
					same++
				}
			}
		}
		return same
	}
	rather := func(other tower.State, near image.Point) bool {
		within := image.Rect(-8, -8, 8, 8).Add(near).Intersect(layout.Bounds())
		return likeness(other, within) >= likeness(want, within)
	}
	for i := range want.Mended {
		other := want
		other.Mended[i] = !want.Mended[i]
		if rather(other, tower.RepairPlace(i)) {
			r.t.Errorf("the piece of level %d does not show mended = %t", i+1, want.Mended[i])
		}
	}
	other := want
	other.Going = !want.Going
	if rather(other, image.Pt(240, 8)) {
		r.t.Errorf("the sky does not show going = %t", want.Going)
	}
}

func (r *rig) timesPlayed(effect sound.Effect) int {
	return len(slices.DeleteFunc(slices.Clone(r.machine.played), func(e sound.Effect) bool { return e != effect }))
}

func TestGoldenMap(t *testing.T) {
	r := onMapOf(t, inMemory())
	r.looksLike("map-empty")
	r.choose(right, right, right)
	r.looksLike("map-locked")

	r = start(t, hadCleared(t, 11, 7), Options{})
	for i, name := range catalog.Names()[:6] {
		r.addWin(name, catalog.Medals()[i%3])
	}
	r.toMap()
	r.choose(right)
	r.looksLike("map-half-done")
	r.handIn(landscape).looksLike("map-landscape")
	upright := layout.Window{Size: image.Pt(layout.Width, 690), Scale: 1} // Here the picture is not enlarged, which keeps the file small.
	shelltest.Golden(t, "testdata/scenes/map-portrait.png", r.handIn(upright).shot())

	r = start(t, hadCleared(t, tower.Levels, tower.Levels, profile.Ending, profile.Credits, profile.LastScene), Options{})
	r.addWin(firstLevel, catalog.Gold)
	r.toMap()
	r.looksLike("map-complete")
}

func TestRepairsPlayOutOnceWhenTheMapComesBackAndHoldNothingUp(t *testing.T) {
	r := onMapOf(t, inMemory())
	r.choose(confirm)
	r.winWithTheCog(firstLevel)
	r.wait(bell)
	r.tap(back)
	for r.scenes.Info().Name != "the map" {
		r.wait(1)
	}
	r.machine.played = nil
	r.wait(12)
	r.showsTower(tower.State{})
	r.tap(right)
	r.shows("Stepping stones")
	r.wait(16)
	r.looksLike("map-repair")
	r.wait(2 * world.TicksPerSecond)
	r.showsTower(tower.State{Mended: tower.MendedUpTo(1).Mended, Cogs: 1})
	r.choose(back)
	r.choose(confirm)
	r.wait(2 * world.TicksPerSecond)
	if got := r.timesPlayed(sound.Mend); got != 2 {
		t.Errorf("a win and its cog made %d repairs", got)
	}
}

func TestProgressOfRelease1_1LandsOnTheNextLevelWithItsRepairsShown(t *testing.T) {
	var old []string // The levels of 1.1.0 were played in the order of their names.
	for _, name := range slices.Sorted(slices.Values(catalog.Names())) {
		if name < "21" {
			old = append(old, name)
		}
	}
	for _, c := range []struct {
		f    storage.Folders
		won  []string
		want string
	}{
		{copyOfHome(t, "release-1.1"), []string{old[0], old[1], old[2], old[15]}, "22-dead-weight"},
		{hadWon(t, old[:5]...), old[:5], "06-short-notice"},
		{hadWon(t, old[:12]...), old[:12], "13-hold-the-door"},
		{hadWon(t, old[:16]...), old[:16], "22-dead-weight"},
		{hadWon(t, old...), old, "22-dead-weight"},
	} {
		t.Run("", func(t *testing.T) {
			r := restart(t, c.f)
			if r.scenes.Info().Name == reportScene { // The frozen profile ends with a crash.
				r.choose(back)
			}
			r.Toasts.Clear()
			r.choose(confirm)
			r.in("the map")
			r.wait(world.TicksPerSecond)
			// The great bell was won as the twelfth level. It stays cracked, and the clock stopped, until the story leads there.
			want := tower.State{Cogs: r.records.Standings().Totals().Cogs}
			for i, name := range catalog.Names() {
				want.Mended[i] = slices.Contains(c.won, name) && !catalog.IsFinale(name)
			}
			r.showsTower(want)
			r.choose(confirm)
			if r.lastLevel != c.want || r.timesPlayed(sound.Mend) > 0 {
				t.Errorf("the cursor is on %s, want %s, and it played %q", r.lastLevel, c.want, r.machine.played)
			}
		})
	}
}

func TestAMouseChoosesByHoveringAndCrossesOtherStopsOnItsWayToAMedal(t *testing.T) {
	h := onMapOf(t, hadCleared(t, 11, 0)).handIn(desktop)
	h.hover(h.stop("08-line-of-fire"))
	h.shows("Line of fire")
	h.drag(h.inView(300, 20))
	h.in("the map")
	h.hover(h.stop("08-line-of-fire"))
	for x := tower.Stops[8].X; x > 100; x -= 2 {
		h.hover(h.inView(x, tower.Stops[8].Y-3))
	}
	h.hover(h.inView(100, 90))
	h.settle()
	h.drag(h.inView(100, 90))
	h.settle()
	h.shows("gold")
	if h.lastLevel != "08-line-of-fire" {
		t.Errorf("it races in %q", h.lastLevel)
	}

	h = onMapOf(t, inMemory()).handIn(desktop)
	h.drag(h.stop("02-up-the-wall"))
	h.settle()
	h.in("live play")
	if h.lastLevel != "02-up-the-wall" {
		t.Errorf("one click plays %q", h.lastLevel)
	}
}

func TestATapGoesToTheNearestStopAndOnlyASecondTapPlays(t *testing.T) {
	for _, w := range []layout.Window{landscape, portrait} {
		h := onMapOf(t, hadCleared(t, 11, 0)).handIn(w)
		tap := func(places ...image.Point) {
			h.drag(places...)
			h.settle()
		}
		tap(h.inView(tower.Dial.X, tower.Dial.Y))
		h.shows("The clock")
		tap(h.inView(100, 90)) // The next card will have a medal here.
		h.in("the map")
		tap(h.inView(226, 122))
		h.shows("Line of fire")
		tap(h.stop("08-line-of-fire"), h.stop("07-saw-mill"), h.stop("06-short-notice"))
		h.shows("Short notice")
		h.in("the map")
		tap(h.stop("06-short-notice"))
		h.in("live play")
		if h.lastLevel != "06-short-notice" {
			t.Errorf("a second tap plays %q", h.lastLevel)
		}
	}
}

func TestTheSundialOpensBeyondTheGardenAndTheClockTellsTheStoryAgain(t *testing.T) {
	r := onMapOf(t, inMemory())
	r.choose(up, confirm)
	r.shows("Today's run", "Opens when you win", "level 5")
	r.in("the map")
	h := r.handIn(desktop)
	h.drag(h.inView(tower.Dial.X, tower.Dial.Y))
	r.sitThrough("the opening")
	r.shows("The clock")

	h = onMapOf(t, hadCleared(t, 5, 0)).handIn(desktop)
	h.drag(h.inView(tower.SundialStop.X, tower.SundialStop.Y))
	h.settle()
	h.in("today's run")
	h.click("Back")
	h.in("the map")
}

func TestALevelsPictureIsBegunOnlyWhenTheCursorRestsAndNeverForALockedLevel(t *testing.T) {
	// A picture has far more colours than words on a plate.
	hasPicture := func(r *rig) bool {
		screen, colours := r.picture(), map[any]bool{}
		for x := 10; x < 120; x++ {
			for y := 32; y < 54; y++ {
				colours[screen.RGBAAt(x, y)] = true
			}
		}
		return len(colours) > 20
	}
	r := onMapOf(t, hadCleared(t, 5, 0))
	r.hold(input.Frame{}.WithButton(controls.Left, true), 40)
	if r.timesPlayed(sound.Move) < 3 || hasPicture(r) {
		t.Errorf("a held key played %q, and shows a picture: %t", r.machine.played, hasPicture(r))
	}
	r.settle()
	if !hasPicture(r) {
		t.Error("there is no picture once the key is let go")
	}
	r.handIn(desktop).restOn("10-thin-air")
	if hasPicture(r) || r.reads("Thin air") {
		t.Error("a locked level is spoiled")
	}
}
