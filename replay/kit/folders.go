package kit

import (
	"crypto/sha256"
	"fmt"
	"runtime"
	"runtime/debug"

	"example.com/oncemore/internal/base/storage"
)

// onPhone is whether the game is an app, which the system may kill whenever it is in the background.
const onPhone = runtime.GOOS == "android" || runtime.GOOS == "ios"

// folderName returns the name of the game's folders. In a browser that tells it from other games of the
// same name, since a host such as itch.io serves all its games from one origin, and each upload from a new path.
func (app App[S, W]) folderName() string {
	name, id := storage.GameName(app.Game.Name), app.ID
	if runtime.GOOS != "js" {
		return name
	}
	if build, ok := debug.ReadBuildInfo(); ok && id == "" {
		id = build.Path
	}
	return fmt.Sprintf("%s~%.6x", name, sha256.Sum256([]byte(id)))
}

// folders returns the game's own folders, and any in which release 1.1.0 kept its files under its name alone.
func (app App[S, W]) folders(replays string) (own storage.Folders, shared *storage.Folders) {
	own = storage.FoldersOf(app.folderName(), replays)
	if name := storage.GameName(app.Game.Name); name != app.folderName() && own.Refused == nil {
		shared = new(storage.FoldersOf(name, ""))
	}
	return own, shared
}

// adopt queues the move of the game's files out of shared folders, ahead of the recovery.
func (s *shell[S, W]) adopt(shared storage.Folders, data storage.Folder) {
	s.Saves.Do(func() func() {
		err := s.Archive.Adopt(shared, data)
		return func() { s.Toasts.Warn("Some earlier replays could not be moved", err) }
	})
}
