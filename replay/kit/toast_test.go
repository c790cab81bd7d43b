package kit

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/shell/buttons"
)

func TestAToastsPromptCanBeTapped(t *testing.T) {
	for name, window := range map[string]windowShape{"desktop": desktop, "portrait": portrait, "landscape": landscape} {
		t.Run(name, func(t *testing.T) {
			r := start(t, window, newFolders(), ebiten.KeySpace).wait(1).die()
			r.touch(middle(r.replay.places.bar)).wait(40).touchPrompt(buttons.Export).wait(1)
			targets := r.Toasts.Targets()
			if len(targets) != 1 {
				t.Fatalf("the toast has the targets %v", targets)
			}
			r.touch(middle(targets[0].Area))
			if r.replay == nil || r.replay.note == nil {
				t.Error("the note's box did not open")
			}
		})
	}
}
