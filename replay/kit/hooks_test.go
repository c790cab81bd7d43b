package kit

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
)

// steppedByMenus gives the game menus that begin one attempt, and step it.
func steppedByMenus(t *testing.T, change func(*kiteApp)) *rig {
	r := &rig{t: t, window: desktop, folders: newFolders(), change: func(app *kiteApp) {
		app.Menus = func(*Attempts[int, *kite]) ebiten.Game { return nil }
		change(app)
	}}
	r.menus = func() error {
		if r.attempts == 0 {
			return r.begin(400)
		}
		r.step()
		return nil
	}
	r.open(ebiten.KeySpace).Saves.Wait()
	return r.wait(1)
}

func TestSoundIsForTicksThatPlayForwardsAndLiveIsForPlayAlone(t *testing.T) {
	heard := 0
	r := playAs(t, func(app *kiteApp) { app.Sound = func(*kite) { heard++ } }).wait(300)
	for _, c := range []struct {
		what string
		keys []ebiten.Key
		want int // in ten updates
	}{
		{"play", nil, 10},
		{"a pause", []ebiten.Key{ebiten.KeyEscape}, 0},
		{"reverse", []ebiten.Key{ebiten.KeyB}, 0},
		{"a playing replay", []ebiten.Key{ebiten.KeyHome, ebiten.KeySpace}, 10},
		{"twice the speed", []ebiten.Key{ebiten.KeyUp}, 20},
		{"four times", []ebiten.Key{ebiten.KeyUp}, 0},
	} {
		r.tap(c.keys...)
		heard = 0
		r.wait(10)
		if heard != c.want {
			t.Errorf("in %s, %d ticks are heard, want %d", c.what, heard, c.want)
		}
	}
	r.tap(ebiten.KeyDown, ebiten.KeyDown, ebiten.KeySpace)
	heard = 0
	r.tap(ebiten.KeyRight, ebiten.KeyEnd, ebiten.KeyLeft, ebiten.KeyHome)
	if heard != 0 || r.lived != 310 {
		t.Errorf("seeks made %d sounds, and %d ticks were live", heard, r.lived)
	}
}

func TestAnErrorFromLiveEndsTheGameAndItsAttemptIsKept(t *testing.T) {
	quit := func(app *kiteApp) {
		app.Live = func(k *kite) error {
			if k.height == 400 {
				return ebiten.Termination
			}
			return nil
		}
	}
	for _, r := range []*rig{playAs(t, quit), steppedByMenus(t, quit)} {
		err := r.tap(ebiten.KeySpace).wait(7).update(r.window, true, nil, r.menus)
		r.close()
		if !errors.Is(err, ebiten.Termination) || r.stored("recent")[0].Outcome.Tick != 10 {
			t.Errorf("with menus: %v; the update returns %v", r.hasMenus, err)
		}
	}
}

func TestTheGameIsToldOnceWhenAReplayComesAndGoes(t *testing.T) {
	var told []bool
	r := playAs(t, func(app *kiteApp) { app.OnReplay = func(showing bool) { told = append(told, showing) } })
	r.wait(9).tap(ebiten.KeyEscape, ebiten.KeyEscape).die().tap(ebiten.KeyV)
	r.view() // One replay takes the place of another.
	r.wait(5).tap(ebiten.KeyR)
	if !slices.Equal(told, []bool{true, false, true, false}) {
		t.Errorf("it is told %v", told)
	}
}

func TestAHiddenCursorShowsInTheViewerAlone(t *testing.T) {
	defer ebiten.SetCursorMode(ebiten.CursorModeVisible)
	for _, mode := range []ebiten.CursorModeType{ebiten.CursorModeHidden, ebiten.CursorModeCaptured} {
		ebiten.SetCursorMode(mode)
		r := play(t).die()
		inViewer := ebiten.CursorMode()
		r.tap(ebiten.KeyR)
		if inViewer != ebiten.CursorModeVisible || ebiten.CursorMode() != mode {
			t.Errorf("mode %v is %v in the viewer, and then %v", mode, inViewer, ebiten.CursorMode())
		}
	}
}

func TestWithNoHintsOrDeathReplayTheKitDrawsNothingAndAPressRetries(t *testing.T) {
	r := playAs(t, func(app *kiteApp) { app.NoHints, app.NoDeathReplay = true, true })
	for range 400 {
		if r.wait(1).hasLayer() {
			t.Fatalf("the kit draws at height %d", r.world().height)
		}
	}
	r.tap(ebiten.KeySpace).wait(100)
	if r.attempts != 1 || r.hasLayer() || r.lived != 400 || len(r.stored("recent")) != 1 {
		t.Fatalf("after a press that came too late there are %d attempts, and %d live ticks", r.attempts, r.lived)
	}
	if r.tap(ebiten.KeyV).replay == nil || r.tap(ebiten.KeyEscape).attempts != 1 {
		t.Fatal("the viewer does not open, and lead back to the ending")
	}
	r.tap(ebiten.KeySpace)
	if r.attempts != 2 || r.world().tugs != 0 {
		t.Errorf("after a press there are %d attempts, and %d tugs", r.attempts, r.world().tugs)
	}
	r.die().touch(middle(r.window.layer()))
	if r.attempts != 3 {
		t.Errorf("after a tap there are %d attempts", r.attempts)
	}
}

func TestNextGivesTheSetupOfEveryRetry(t *testing.T) {
	for _, noDeathReplay := range []bool{false, true} {
		r := playAs(t, func(app *kiteApp) {
			app.NoDeathReplay, app.Next = noDeathReplay, func(last *kite) int { return 100 + last.height }
		})
		if got := r.wait(500).tap(ebiten.KeyR).attempt.setup; got != 100 {
			t.Errorf("after a death at height 0, the setup is %d", got)
		}
		height := r.wait(30).world().height
		r.tap(ebiten.KeyEscape).until(func() bool { return r.replay != nil })
		if got := r.tap(ebiten.KeyR).attempt.setup; got != 100+height {
			t.Errorf("after a restart at height %d, the setup is %d", height, got)
		}
		if !noDeathReplay {
			r.die().watch(r.attempt.kept.Replay(), storage.File{})
			if got := r.wait(2).tap(ebiten.KeyEscape).attempt.setup; got != 100 {
				t.Errorf("after a report was opened over the death replay, the setup is %d", got)
			}
		}
	}
}

func TestAReportThatIsTakenOverSavesNothingOverThePlayersProgress(t *testing.T) {
	saves, quits := 0, false
	r := playAs(t, func(app *kiteApp) {
		app.Live = func(*kite) error { saves++; return nil }
		app.Quits = func(*kite) bool { return quits }
	})
	r.wait(500).tap(ebiten.KeyV, ebiten.KeyHome, ebiten.KeyT)
	saves = 0
	r.tap(ebiten.KeySpace).wait(5)
	if saves == 0 {
		t.Error("Live is not called after the player's own attempt is taken over")
	}

	other, _ := kites.Run(30, 1, make([]input.Frame, 30))
	r.watch(other, storage.File{})
	r.wait(2)
	saves = 0
	r.tap(ebiten.KeyT, ebiten.KeySpace).wait(500).tap(ebiten.KeyR).wait(500)
	r.tap(ebiten.KeyV, ebiten.KeyHome, ebiten.KeyT, ebiten.KeySpace).wait(5)
	if !r.isPlaying() || saves > 0 || !strings.Contains(r.printed.String(), "not saved") {
		t.Errorf("playing is %v, Live was called %d times, and it printed %s", r.isPlaying(), saves, &r.printed)
	}
	quits = true
	r.step()
	if !errors.Is(r.liveErr, ebiten.Termination) {
		t.Errorf("quitting gives %v", r.liveErr)
	}
}

func TestWithNoDeathReplayMenusGoOnAfterTheAftermath(t *testing.T) {
	r := steppedByMenus(t, func(app *kiteApp) { app.NoDeathReplay, app.Aftermath = true, 20 })
	if r.wait(419).done() || !r.wait(1).done() || r.wait(9).world().height != -20 {
		t.Errorf("at height %d, done is %v", r.world().height, r.done())
	}
}

func TestOnlyAGameThatWillRunIsLeftToAnswerTheCloseButton(t *testing.T) {
	r := play(t)
	if !r.letGameClose() || r.die().letGameClose() {
		t.Error("without menus, it should be left to Live in play, and not in a replay")
	}
	if r := steppedByMenus(t, func(*kiteApp) {}).die(); !r.letGameClose() || r.replay != nil {
		t.Error("menus do not get the window back")
	}
}
