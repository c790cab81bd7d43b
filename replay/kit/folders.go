package kit

import (
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/replay"
)

func foldersOf[S any, W replay.World[W]](app App[S, W], replays string) storage.Folders {
	return storage.FoldersOf(storage.GameName(app.Game.Name), replays)
}
