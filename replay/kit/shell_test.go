package kit

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/replay"
)

func TestADeathIsSavedReplayedAndRetriedButNotByThePressThatCameTooLate(t *testing.T) {
	r := play(t).tap(ebiten.KeySpace).wait(408).tap(ebiten.KeySpace)
	if saved := r.stored("recent"); len(saved) != 1 || saved[0].Outcome.Tick != 410 || r.replay == nil || r.replay.Tick() != 410 {
		t.Fatalf("it saved %+v, and the viewer is %v", saved, r.replay)
	}
	r.wait(60)
	if w, _ := r.shown(); w.height < 160 || w.height >= 180 || r.lived != 410 {
		t.Errorf("the replay is at height %d, and %d ticks were live", w.height, r.lived)
	}
	r.tap(ebiten.KeySpace).wait(3)
	if w, _ := r.shown(); r.replay != nil || *w != (kite{height: 396, hidden: 4}) {
		t.Errorf("four ticks into the retry, the kite is %+v", w)
	}
}

func TestRRetriesAtOnce(t *testing.T) {
	if r := play(t).wait(400).tap(ebiten.KeyR); r.world().height != 399 {
		t.Errorf("the kite is %+v", r.world())
	}
}

func TestANoteGoesIntoTheExportAndTheAutomaticSave(t *testing.T) {
	r := play(t).die().tap(ebiten.KeyE, ebiten.KeyN)
	r.typed = "no  wind" // Its keys do nothing else.
	r.tap(ebiten.KeyR, ebiten.KeyBackspace, ebiten.KeyEnter)
	all := slices.Concat(r.stored("."), r.stored("recent"))
	if len(all) != 2 || all[0].Note != "no  win" || all[1].Note != "no  win" || r.replay == nil {
		t.Errorf("the files are %+v", all)
	}
}

func TestAKeyThatTheGameBindsIsNotTheKitsInPlay(t *testing.T) {
	r := start(t, desktop, newFolders(), ebiten.KeyE, ebiten.KeyEscape).wait(1).tap(ebiten.KeyE, ebiten.KeyEscape)
	if r.world().tugs != 2 || len(r.stored(".")) != 0 || !r.gameHasWindow() {
		t.Errorf("the kite is %+v", r.world())
	}
	if r.tap(ebiten.KeyV, ebiten.KeyE).replay == nil || len(r.stored(".")) != 1 {
		t.Error("V and E did not pause and export")
	}
}

func TestPausingAndScrubbingLeaveTheAttemptAsItWas(t *testing.T) {
	for name, pause := range map[string]func(*rig){
		"Esc":             func(r *rig) { r.tap(ebiten.KeyEscape) },
		"a loss of focus": func(r *rig) { r.blurred = true; r.wait(2) },
	} {
		r := play(t).tap(ebiten.KeySpace).wait(200)
		pause(r)
		r.tap(ebiten.KeyLeft, ebiten.KeyLeft, ebiten.KeyRight)
		if r.replay.Tick() != 201 {
			t.Errorf("%s: three steps lead to tick %d", name, r.replay.Tick())
		}
		r.tap(ebiten.KeyHome, ebiten.KeySpace, ebiten.KeyUp).wait(20).tap(ebiten.KeyEscape).die()
		if saved := r.stored("recent"); len(saved) != 1 || len(input.Lines(saved[0].Frames)) != 2 || saved[0].Outcome.Tick != 410 {
			t.Errorf("%s: it saved %+v", name, saved)
		}
	}
}

func TestTakingOverWaitsForAPressAndIsAnOrdinaryReplay(t *testing.T) {
	r := play(t).die().tap(ebiten.KeyV, ebiten.KeyEnd, ebiten.KeyT).wait(100)
	if r.world().height != 60 {
		t.Fatalf("it waits at height %d", r.world().height)
	}
	saved := r.tap(ebiten.KeySpace).die().stored("recent")
	i := slices.IndexFunc(saved, func(r *replay.Replay[int]) bool { return slices.Contains(r.Marks, recording.TakenOver) })
	if i < 0 || saved[i].Outcome.Tick != 410 {
		t.Errorf("it saved %+v", saved)
	}
}

func TestAStateThatWasNeverRecordedIsNotShown(t *testing.T) {
	r := play(t).tap(ebiten.KeySpace)
	forgetTugs = true
	defer func() { forgetTugs = false }()
	if _, shown := r.die().tap(ebiten.KeyV).shown(); shown {
		t.Error("the end was shown, from a clone that has lost its tug")
	}
	r.mustLook("wrong-clone")
	if w, shown := r.tap(ebiten.KeyHome, ebiten.KeyRight).shown(); !shown || w.tugs != 1 {
		t.Errorf("tick 1 is %+v, shown %v", w, shown)
	}
}

func TestAFingerCanDoEverythingOnAPhone(t *testing.T) {
	for _, window := range []windowShape{portrait, landscape} {
		r := start(t, window, newFolders()).wait(1)
		r.touch(middle(window.layer())).wait(200).touch(middle(r.pausePlace()))
		for _, target := range r.in.bar.Targets() {
			if css := window.toCSS(target.Area); !target.Area.In(window.safe()) || min(css.Dx(), css.Dy()) < 44 {
				t.Errorf("%v: a prompt is at %v", window.Size, css)
			}
		}
		lanes := r.in.bar.Targets()[0].Area.Min.Y - 12
		if tick := r.touch(image.Pt(middle(window.safe()).X, lanes)).replay.Tick(); tick < 80 || tick > 101 {
			t.Errorf("%v: the middle of the timeline is tick %d of 202", window.Size, tick)
		}
		r.touchPrompt(buttons.Back).die().touchPrompt(buttons.Export)
		if exported := r.stored("."); len(exported) != 1 || exported[0].Outcome.Tick != 410 {
			t.Errorf("%v: it exported %+v, and only the first touch was the game's", window.Size, exported)
		}
		r.touch(middle(window.layer())).wait(1)
		if r.replay != nil || r.world().tugs != 0 {
			t.Errorf("%v: a tap on the picture leaves the kite at %+v", window.Size, r.world())
		}
	}
}

// withMenus begins an attempt when told to, and steps it unless it is paused.
func withMenus(t *testing.T) (r *rig, paused *bool) {
	r, paused = start(t, desktop, newFolders(), ebiten.KeySpace), new(bool)
	r.hasMenus, r.menus = true, func() error {
		if r.done() && slices.Contains(r.pressed, ebiten.KeySpace) {
			return r.begin(100)
		}
		if !*paused {
			r.step()
		}
		return nil
	}
	return r.wait(1).tap(ebiten.KeySpace), paused
}

func TestAGameWithMenusGetsItsAttemptBackAfterTheDeathReplay(t *testing.T) {
	r, _ := withMenus(t)
	if r.tap(ebiten.KeyEscape).die().done() || r.replay == nil || r.menusDraw() {
		t.Fatal("the death replay is not on show")
	}
	if r.tap(ebiten.KeyR).done() || r.world().height != 99 {
		t.Errorf("the retry is %+v", r.world())
	}
	if !r.die().tap(ebiten.KeyEscape).wait(5).done() || !r.menusDraw() || len(r.stored("recent")) != 2 {
		t.Error("the game did not get its menu back")
	}
	won := r.tap(slices.Repeat([]ebiten.Key{ebiten.KeySpace}, 6)...)
	if !won.done() || won.world().tugs != 5 || len(r.stored("recent")) != 3 {
		t.Errorf("after a win the kite is %+v", won.world())
	}
}

func TestAGamesOwnPauseKeepsItsPressesAndItsKeys(t *testing.T) {
	r, paused := withMenus(t)
	*paused = true
	r.wait(20).tap(ebiten.KeyE, ebiten.KeyV, ebiten.KeySpace)
	*paused = false
	if r.wait(5).world().tugs != 0 || r.replay != nil || len(r.stored(".")) != 0 {
		t.Errorf("the kite is %+v", r.world())
	}
}

func TestACrashKeepsWhatWasOnShowAndTheNextStartOpensIt(t *testing.T) {
	for tick, reach := range map[int]func(*rig){
		50: func(r *rig) { r.wait(50) },
		2:  func(r *rig) { r.die().tap(ebiten.KeyV, ebiten.KeyHome, ebiten.KeyRight, ebiten.KeyRight) },
	} {
		r := play(t)
		reach(r)
		r.Guard(replay.InDraw, func() { panic("no ink") })
		if err := r.End(r.close, nil); err == nil || !strings.Contains(err.Error(), "please send this replay") {
			t.Fatalf("it ends with %v", err)
		}
		next := start(t, desktop, r.folders).wait(2)
		if o := next.replay.Opened.Replay.Outcome; o.Tick != tick || o.Message != "no ink" || o.In != replay.InDraw || next.attempt != nil {
			t.Errorf("the next start shows %+v", o)
		}
		if next.tap(ebiten.KeyEscape).wait(3).world().height != 397 {
			t.Errorf("leaving it does not start the game: %+v", next.world())
		}
	}
}

func TestTheReportOfAHangInDrawingDoesNotOpenByItself(t *testing.T) {
	r := play(t).wait(5)
	r.Guard(replay.InDraw, func() { panic(replay.Hang{Stack: []string{"draw"}}) })
	r.close()
	if next := start(t, desktop, r.folders).wait(3); next.replay != nil || !strings.Contains(next.printed.String(), "The game froze last time") {
		t.Errorf("the next start has the viewer %v, and prints %s", next.replay, &next.printed)
	}
}

func TestMenusCanViewAnAttemptAndStopIt(t *testing.T) {
	r, paused := withMenus(t)
	r.tap(ebiten.KeySpace)
	*paused = true
	r.wait(20).view()
	if len(r.wait(2).tap(ebiten.KeyE, ebiten.KeyEscape).stored(".")) != 1 || r.done() {
		t.Error("the viewer did not export, or it ended the attempt")
	}
	r.stop()
	if saved := r.wait(1).stored("recent"); !r.done() || len(saved) != 1 || saved[0].Outcome.Kind != replay.Stopped {
		t.Errorf("it saved %+v", saved)
	}
}

func TestARetryAfterTakingOverAReportKeepsItsSetup(t *testing.T) {
	r := play(t)
	other, _ := kites.Run(30, 1, make([]input.Frame, 30))
	r.watch(other, storage.File{})
	if w := r.wait(2).tap(ebiten.KeyT, ebiten.KeySpace).die().tap(ebiten.KeyR).world(); w.height != 29 {
		t.Errorf("the retry is %+v", w)
	}
}

func TestADroppedReplayOpensAndAWrongFileCostsNothing(t *testing.T) {
	short, _ := kites.Run(30, 1, make([]input.Frame, 30))
	file, _ := kites.Encode(short)
	r := play(t).wait(10)
	r.dropped = fstest.MapFS{"report.json": {Data: []byte(strings.Replace(string(file), "kite", "yacht", 1))}}
	if r.wait(3).world().height != 387 || !strings.Contains(r.printed.String(), `report.json: this is a replay of another game, "yacht"`) {
		t.Errorf("the kite is %+v, and it printed %s", r.world(), &r.printed)
	}
	r.dropped = fstest.MapFS{"report.json": {Data: file}}
	if r.wait(3).replay.Opened.Replay.Hash() != short.Hash() || r.tap(ebiten.KeyEscape).world().height != 385 {
		t.Errorf("after the report, the kite is %+v", r.world())
	}
}

func TestAGamesOwnBeforeStepIsCalledForEachTickOfPlay(t *testing.T) {
	r, calls := start(t, desktop, newFolders()), 0
	own := *kites
	own.BeforeStep = func() { calls++ }
	r.Game = &own
	r.wait(11)
	if calls != 10 {
		t.Errorf("it was called %d times in ten ticks", calls)
	}
}

func TestTheGameStartsThoughItsDiskIsStuck(t *testing.T) {
	stuck, folders := make(chan struct{}), newFolders()
	defer close(stuck)
	disk := &storagetest.Faulty{Folder: folders.Data}
	disk.Fail(func(storagetest.Op, string) error { <-stuck; return nil })
	folders.Data = disk
	r := newRig(t, desktop, folders)
	for range ticksIn(recoveryWait, 60) + 11 {
		r.must(r.update(desktop, true, nil, nil))
	}
	if r.world().height != 390 {
		t.Errorf("the kite is %+v", r.world())
	}
}

func TestAWrongCloneDoesNotSpoilATakeOver(t *testing.T) {
	r := play(t).tap(ebiten.KeySpace).die().tap(ebiten.KeyV, ebiten.KeyEnd)
	r.replay.Cut(256)
	defer func() { forgetHidden = false }()
	forgetHidden = true
	if r.tap(ebiten.KeyT).world().hidden != 256 {
		t.Errorf("the kite is %+v", r.world())
	}
}

func TestZIsLeftToAGameAndAHeldArrowDoesNotHideRetry(t *testing.T) {
	r := play(t).die().tap(ebiten.KeyZ, ebiten.KeyV)
	if r.replay == nil {
		t.Fatal("Z has retried")
	}
	r.held = []ebiten.Key{ebiten.KeyLeft}
	r.wait(30).held = []ebiten.Key{ebiten.KeyLeft, ebiten.KeyR}
	if r.wait(1).replay != nil {
		t.Error("R does nothing while an arrow is held")
	}
}
