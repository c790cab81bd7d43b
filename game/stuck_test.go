package game

import (
	"image"
	"testing"

	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
)

// stuckPastAFlag dies so many times after the first level's first flag, and retries between deaths.
func stuckPastAFlag(t testing.TB, mode profile.DeathReplay, deaths int) *rig {
	demo := firstDemo(t)
	r := inLevelOf(t, inMemory(), demo)
	r.settings.Change(func(s *profile.Settings) { s.DeathReplay, s.Coach = mode, false })
	r.feed(demo.Frames[:len(demo.Frames)/2])
	for range deaths {
		r.press(retry)
		r.script(intoFirstSpikes)
	}
	if r.in("the death replay").Replay.Setup.Start == nil {
		t.Fatal("no flag is raised")
	}
	return r
}

func TestHelpIsOfferedAfterFourDeathsWhateverTheDeathReplayDoes(t *testing.T) {
	for _, mode := range []profile.DeathReplay{profile.Automatic, profile.OnRequest, profile.Off} {
		for deaths, offered := range map[int]bool{3: false, 4: true} {
			r := stuckPastAFlag(t, mode, deaths)
			r.wait(burst + 10*world.TicksPerSecond)
			afterWaiting := r.reads("Stuck?")
			r.press(retry)
			r.script("30 x=1")
			if inPlay := r.reads("Stuck?"); afterWaiting != offered || inPlay != offered {
				t.Errorf("%v, %d deaths: offered %v after the death, and %v in the next attempt", mode, deaths, afterWaiting, inPlay)
			}
		}
	}
}

func TestEveryRowOfTheLongestPauseMenuCanBeTappedOnAnyPhone(t *testing.T) {
	rows := map[string]string{
		"Resume": "live play", "Retry": "live play", "Restart level": "live play", "Show me this part": "the lesson",
		"Export this attempt": "the pause menu", "Settings": "the settings", "Map": "the map", "Title": "the title",
	}
	small := func(width, height int) layout.Window {
		return layout.Window{Size: image.Pt(width, height).Mul(2), Scale: 2}
	}
	for _, window := range []layout.Window{landscape, portrait, small(667, 375), small(568, 320), small(320, 568)} {
		for row, leadsTo := range rows {
			h := stuckPastAFlag(t, profile.Automatic, 4).handIn(window)
			h.tap(retry)
			h.pause()
			h.settle()
			h.click(row)
			h.in(leadsTo)
		}
	}
}

func TestTheCursorRunsThroughBothColumnsOfThePauseMenu(t *testing.T) {
	h := stuckPastAFlag(t, profile.Automatic, 4).handIn(landscape)
	h.tap(pause, down, down, down, down, down)
	h.looksLike("pause-touch-longest")
	h.tap(confirm)
	h.in("the settings")
}
