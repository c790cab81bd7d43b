package kit

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

func eachWindow(t *testing.T, test func(t *testing.T, r *rig)) {
	for name, window := range map[string]windowShape{"desktop": desktop, "portrait": portrait, "landscape": landscape} {
		t.Run(name, func(t *testing.T) {
			r := start(t, window, newFolders(), ebiten.KeySpace)
			r.in.ExpectTouch()
			test(t, r.wait(1))
		})
	}
}

func (r *rig) placeOf(b input.Button) image.Point {
	targets := r.in.bar.Targets()
	return middle(targets[slices.IndexFunc(targets, func(t ui.Target) bool { return t.Button == b })].Area)
}

func TestADoubleTapOnRetryIsNotTheGamesFirstMove(t *testing.T) {
	eachWindow(t, func(t *testing.T, r *rig) {
		at := r.die().placeOf(buttons.Retry)
		r.touch(at).wait(5).touch(at).wait(5)
		if r.replay != nil || r.world().tugs != 0 {
			t.Errorf("the replay is still on show, or there are %d tugs", r.world().tugs)
		}
		r.wait(30).touch(at)
		if r.world().tugs != 1 {
			t.Errorf("a later tap gives %d tugs", r.world().tugs)
		}
	})
}

func TestAThumbThatRetriesOnThePictureMayPlayAtOnce(t *testing.T) {
	eachWindow(t, func(t *testing.T, r *rig) {
		at := middle(r.die().replay.places.room)
		r.touch(at).wait(5).touch(at).wait(5).touch(at)
		if r.replay != nil || r.world().tugs != 2 {
			t.Errorf("the replay is still on show, or there are %d tugs", r.world().tugs)
		}
	})
}

func TestAThumbThatIsStillTappingMissesThePromptsThatAppearUnderIt(t *testing.T) {
	eachWindow(t, func(t *testing.T, r *rig) {
		at := r.die().placeOf(buttons.Note)
		r.tap(ebiten.KeyR).wait(395).touch(at) // That tug lasts ten ticks.
		for range 6 {
			r.wait(10).touch(at)
			if r.replay != nil && r.replay.note != nil {
				t.Fatal("the note's box has opened")
			}
		}
	})
}

func TestTheSecondTapOnAnyPromptThatChangesTheScreenIsIgnored(t *testing.T) {
	eachWindow(t, func(t *testing.T, r *rig) {
		r.die()
		for _, b := range []input.Button{buttons.View, buttons.Note, buttons.Cancel, buttons.Note, buttons.Enter} {
			if b == buttons.Note && !r.replay.ShowsMore() {
				r.touch(r.placeOf(viewer.More)).wait(40)
			}
			at := r.placeOf(b)
			r.touch(at).wait(3)
			v := *r.replay
			playing, tick := v.Playing, v.Tick()
			r.touch(at).wait(40)
			if now := r.replay; now == nil || now.note != v.note || now.showing != v.showing || now.Playing != playing || now.Tick() != tick {
				t.Fatalf("the second tap on %s has done something", buttons.Names(actions)[b])
			}
		}
	})
}

func TestAPressThatOutlastsItsScreenDoesNothingOnTheNext(t *testing.T) {
	r := play(t).die()
	r.finger = new(r.onScreen(r.placeOf(buttons.Retry)))
	r.wait(1).tap(ebiten.KeyV)
	r.finger = nil
	r.wait(2)
	if r.replay == nil {
		t.Error("a press on the death replay's Retry has acted in the viewer")
	}
}
