package kit

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
)

func TestAGameTakesItsOwnFilesOutOfSharedFoldersAndLeavesTheRest(t *testing.T) {
	shared := newFolders()
	disk := &storagetest.Faulty{Folder: shared.Replays[0]}
	old := start(t, desktop, storage.Folders{Data: shared.Data, Replays: []storage.Folder{disk}}, ebiten.KeySpace).wait(1)
	old.die().tap(ebiten.KeyE, ebiten.KeyR, ebiten.KeySpace).wait(25)
	disk.Kill()
	files := func(f storage.Folders) []string {
		return slices.Concat(f.Replays[0].List("."), f.Replays[0].List("recent"), f.Replays[0].List("logs"))
	}
	before := files(shared)
	adopt := func(change func(*kiteApp)) *rig {
		r := (&rig{t: t, window: desktop, folders: newFolders(), shared: &shared, change: change}).open(ebiten.KeySpace)
		r.Saves.Wait()
		return r.wait(2)
	}

	namesake := adopt(func(app *kiteApp) {
		app.Game.Start = func(int, uint64, int) (*kite, error) { return &kite{height: 9}, nil }
	})
	if !slices.Equal(files(shared), before) || namesake.printed.Len() > 0 {
		t.Fatalf("another game of the same name leaves %v of %v, and prints %q", files(shared), before, namesake.printed.String())
	}
	r := adopt(nil)
	if len(files(shared)) > 0 || len(r.stored(".")) != 2 || len(r.stored("recent")) != 1 || !strings.Contains(r.printed.String(), "cut off") {
		t.Errorf("it leaves %v, has %v, and prints %q", files(shared), files(r.folders), r.printed.String())
	}
}
