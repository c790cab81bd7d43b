package game

import (
	"bytes"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

// deathIn returns a run that follows a level's demo for at least so many ticks, and then runs right until it dies.
func deathIn(t testing.TB, name string, ticks int) *world.Replay {
	demo := worldtest.Demo(t, name)
	for ; ticks < len(demo.Frames); ticks += 20 {
		run := worldtest.Record(t, demo.Setup, demo.Seed, slices.Concat(demo.Frames[:ticks], worldtest.Frames(t, "120 x=1")))
		if run.Outcome.Kind == replay.Death {
			run.Date = time.Now().UTC().Format(time.RFC3339)
			return run
		}
	}
	t.Fatalf("nothing kills a runner in %s", name)
	return nil
}

// deathName is what the game would call its nth file, for a death in a level.
func deathName(n int, level string) string {
	return fmt.Sprintf("20260101-%06d-000-%s-death-abcdef.json", n, level)
}

// inCredits starts a game, and shows its credits. Its folders may hold damaged replays, so no schema is checked.
func inCredits(t testing.TB, f storage.Folders) *rig {
	r := launch(t, host{folders: f}, Options{})
	t.Cleanup(r.close)
	r.scenes.Apply(scene.Start(func() scene.Scene { return r.cutscene(profile.Credits, scene.Start(r.title)) }))
	return r
}

// hurryThroughCredits holds the button to their end. It returns each replay that was played to its last tick, and calls atEnd there.
func (r *rig) hurryThroughCredits(atEnd func(*world.Replay)) (shown []replay.Hash) {
	var last any
	for info := r.in("the credits"); info.Name == "the credits"; info = r.scenes.Info() {
		if info.Playback != nil && info.Playback.Overrun() > 10 && last != info.Playback {
			last, shown = info.Playback, append(shown, info.Replay.Hash())
			atEnd(info.Replay)
		}
		r.hold(input.Frame{}.WithButton(confirm, true), 1)
	}
	if r.err.Len() > 0 {
		r.t.Errorf("the game complains: %s", r.err.String())
	}
	return shown
}

func TestTheCreditsShowThePlayersOwnDeathsInTheOrderOfTheStoryAndNoOthers(t *testing.T) {
	const works, belfry = "07-saw-mill", "09-loose-stones"
	f, files := inMemory(), 0
	put := func(folder string, run *world.Replay) {
		files++
		putReplay(t, f, folder+deathName(files, run.Setup.Shipped), fileOf(t, run))
	}
	finale, mill, stones := deathIn(t, catalog.Finale, 200), deathIn(t, works, 100), deathIn(t, belfry, 100)
	release1 := worldtest.RecordUnder(t, firstDemo(t).Setup.Under(1), 1, 1, worldtest.Frames(t, intoFirstSpikes))
	put("recent/", finale)
	put("recent/", mill)
	put("", mill) // One attempt, in two files.
	put("recent/", stones)
	put("recent/", release1)

	takenOver, friends, edited := deathIn(t, "05-moving-parts", 60), deathIn(t, "06-short-notice", 60), deathIn(t, "08-line-of-fire", 60)
	takenOver.Marks = []string{recording.TakenOver}
	edited.Frames[0] = input.Frame{}.WithButton(world.Jump, true)
	put("recent/", takenOver)
	put("", friends)
	put("recent/", edited)
	putReplay(t, f, "from a friend.json", fileOf(t, deathIn(t, "10-thin-air", 60)))
	putReplay(t, f, "recent/"+deathName(90, works), fileOf(t, yardRun(t, intoSpikes)))
	putReplay(t, f, "recent/"+deathName(91, works), fileOf(t, mill)[:500])

	r := inCredits(t, f)
	shown := r.hurryThroughCredits(func(run *world.Replay) {
		if run.Hash() == release1.Hash() {
			r.shows("First steps", "Hit the spikes")
		}
	})
	want := []replay.Hash{release1.Hash(), mill.Hash(), stones.Hash(), finale.Hash()}
	if len(shown) < 10 || !slices.Equal(shown, slices.Repeat(want, len(shown))[:len(shown)]) {
		t.Errorf("the credits show %v, want %v over and over", shown, want)
	}
}

func TestThePictureBehindTheCreditsIsTheDeathThatWasJustPlayed(t *testing.T) {
	pictureAfter := func(script string) []byte {
		f := inMemory()
		r := inLevelOf(t, f, firstDemo(t))
		r.script(script)
		died := r.scenes.Info().Replay.Hash()
		r.close()
		r = inCredits(t, f)
		r.wait(110)
		if info := r.in("the credits"); info.Replay.Hash() != died {
			t.Errorf("they show %v, and not the death %v", info.Replay.Hash(), died)
		}
		return r.picture().Pix
	}
	once := pictureAfter("200\n" + intoFirstSpikes)
	if !bytes.Equal(once, pictureAfter("200\n"+intoFirstSpikes)) || bytes.Equal(once, pictureAfter("200\n30 x=1\n20\n"+intoFirstSpikes)) {
		t.Error("the picture does not follow from the player's input")
	}
}

func TestWithNoStoredDeathTheCreditsShowTheBestRunsOrElseScriptedOnes(t *testing.T) {
	f, demo := inMemory(), firstDemo(t)
	r := inCredits(t, f)
	r.wait(60)
	r.shows("scripted", "First steps")
	r.close()

	r = inLevelOf(t, f, demo)
	r.feed(slices.Concat(demo.Frames[:1], demo.Frames))
	best := r.scenes.Info().Replay.Hash()
	r.close()
	r = inCredits(t, f)
	r.wait(150)
	r.shows("your best", "Rang the bell")
	if shown := slices.Compact(r.hurryThroughCredits(func(*world.Replay) {})); !slices.Equal(shown, []replay.Hash{best}) {
		t.Errorf("they show %v, want only %v", shown, best)
	}
}

func TestTheCreditsReadFewOfThousandsOfReplaysAndNeverWaitForThem(t *testing.T) {
	f, names := inMemory(), catalog.Names()
	for n := range 5000 {
		putReplay(t, f, deathName(n, names[n%len(names)]), "{")
	}
	long := worldtest.Record(t, firstDemo(t).Setup, 1, worldtest.Frames(t, "%d\n%s", 6*60*world.TicksPerSecond, intoFirstSpikes))
	putReplay(t, f, "recent/"+deathName(0, firstLevel), fileOf(t, long))
	slow, ready := faulty(&f.Replays[0]), make(chan struct{})
	r := inCredits(t, f)
	var reads atomic.Int64
	slow.Fail(func(op storagetest.Op, _ string) error {
		if op == storagetest.Open {
			reads.Add(1)
			<-ready
		}
		return nil
	})
	r.lagging = true
	r.wait(400)
	r.shows("bells rung")
	close(ready)
	r.lagging = false
	r.wait(30)
	r.shows("scripted")
	if n := reads.Load(); n == 0 || n > 200 {
		t.Errorf("%d files were read", n)
	}
}

func TestTheCreditsTakeAboutFortySecondsOrAFifthWhenHurried(t *testing.T) {
	length := func(held input.Frame) int {
		r := inCredits(t, inMemory())
		for r.scenes.Info().Name == "the credits" {
			r.hold(held, 1)
		}
		return r.updates / world.TicksPerSecond
	}
	if calm, hurried := length(input.Frame{}), length(input.Frame{}.WithButton(confirm, true)); calm < 38 || calm > 45 || hurried != calm/5 {
		t.Errorf("they take %d s, and %d s when hurried", calm, hurried)
	}
}

func TestGoldenCredits(t *testing.T) {
	f := hadWon(t, catalog.Names()[:22]...)
	for n, name := range []string{firstLevel, "07-saw-mill", "09-loose-stones"} {
		putReplay(t, f, "recent/"+deathName(n, name), fileOf(t, deathIn(t, name, 200)))
	}
	r := inCredits(t, f)
	r.wait(140)
	r.looksLike("credits")
	r.wait(930)
	r.looksLike("credits-cast")
}

func TestHoldingThePictureOrThePromptHurriesTheCredits(t *testing.T) {
	eachHand(t, func(t *testing.T, window layout.Window) {
		for _, onPrompt := range []bool{false, true} {
			h := inCredits(t, inMemory()).handIn(window)
			h.wait(world.TicksPerSecond)
			at := h.inView(100, 60)
			if onPrompt {
				at = h.find("Hold to hurry")
			}
			h.put(1, at)
			h.wait(60)
			h.shows("bells rung")
		}
	})
}
