package kit

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
)

func TestAKilledAttemptIsRecoveredOnlyIfSomethingWasPressed(t *testing.T) {
	for _, pressed := range []bool{false, true} {
		folders := newFolders()
		disk := &storagetest.Faulty{Folder: folders.Replays[0]}
		r := start(t, desktop, storage.Folders{Data: folders.Data, Replays: []storage.Folder{disk}}, ebiten.KeySpace).wait(1)
		if pressed {
			r.tap(ebiten.KeySpace)
		}
		r.wait(25)
		disk.Kill()

		r = start(t, desktop, folders, ebiten.KeySpace).wait(2)
		if kept, told := len(r.stored(".")) > 0, strings.Contains(r.printed.String(), "cut off"); kept != pressed || told != pressed {
			t.Errorf("with a press: %v; the attempt is kept: %v; the game prints:\n%s", pressed, kept, r.printed.String())
		}
	}
}
