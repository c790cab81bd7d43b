package kit

import (
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/shell/buttons"
)

func TestADropWaitsForTheNoteThatIsBeingTyped(t *testing.T) {
	r := play(t).die().tap(ebiten.KeyN)
	other, err := kites.Run(7, 1, r.replay.Subject.Replay().Frames[:3])
	r.must(err)
	file, err := kites.Encode(other)
	r.must(err)
	r.typed, r.dropped = "Still here", fstest.MapFS{"a.json": {Data: file}}
	r.wait(5).tap(ebiten.KeyEnter).wait(5)
	if exports := r.stored("."); len(exports) != 1 || exports[0].Note != "Still here" {
		t.Errorf("the exports are %+v", exports)
	}
	if r.replay == nil || r.replay.Len() != 3 {
		t.Error("the drop is not on show")
	}
}

func TestOnAPhoneTheNotesButtonsAreAboveTheKeyboard(t *testing.T) {
	for _, window := range []windowShape{portrait, landscape} {
		r := start(t, window, newFolders(), ebiten.KeySpace).wait(1).die()
		r.touch(middle(r.replay.places.bar)).wait(40).touchPrompt(buttons.Note).wait(40)
		for _, prompt := range r.in.bar.Targets() {
			if prompt.Area.Max.Y > window.layer().Dy()/2 || prompt.Area.Overlaps(r.in.Field(r.replay.note, 1)) {
				t.Errorf("a prompt is at %v, on a layer of %v", prompt.Area, window.layer())
			}
		}
		r.touchPrompt(buttons.Cancel)
		if r.replay.note != nil {
			t.Error("the box is still open")
		}
	}
}
