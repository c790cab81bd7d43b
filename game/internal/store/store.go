package store

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// Store is the game's folders. Its methods block, so the game calls them from a Queue.
type Store struct {
	Config  Folder // settings
	Data    Folder // progress and best runs
	Replays Folder // exports at the top, and automatic saves in recent/
	// Spare takes an export that Replays will not. It may be nil.
	Spare Folder
	// Logs is a directory for the logs of attempts in play, or "" to keep none.
	Logs string
}

// OnDisk returns the user's folders. Replays go to the given folder, or else to
// ./replays if there is one, or else to the user's data folder.
func OnDisk(replays string) *Store {
	data := filepath.Join(xdg.DataHome, "oncemore")
	own := filepath.Join(data, "replays")
	if info, err := os.Stat("replays"); replays == "" && err == nil && info.IsDir() {
		replays = "replays"
	} else if replays == "" {
		replays = own
	}
	s := &Store{
		Config:  Disk(filepath.Join(xdg.ConfigHome, "oncemore")),
		Data:    Disk(data),
		Replays: Disk(replays),
		Logs:    filepath.Join(replays, "logs"),
	}
	if replays != own {
		s.Spare = Disk(own)
	}
	return s
}
