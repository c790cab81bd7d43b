package storage

import (
	"errors"
	"syscall/js"
)

// FoldersOf returns the browser's folders for the named game. Local storage holds only
// a few megabytes, so it is kept for settings, progress and best runs, and replays and levels
// go to databases. If the browser refuses storage, files are kept in memory.
func FoldersOf(game, _ string) Folders {
	local, replays := openLocalStorage(game), openDatabase(game)
	f := Folders{Config: local, Data: local, Levels: openDatabase(game + "-levels"), Roomy: replays, Replays: []Folder{replays, &Memory{}}}
	f.Refused = withStorage(func(s js.Value) { s.Call("key", 0) })
	if f.Refused != nil {
		f.Config, f.Data, f.Levels, f.Roomy, f.Replays = &Memory{}, &Memory{}, &Memory{}, nil, f.Replays[1:]
	}
	return f
}

// describeException puts what the browser has thrown into a player's words.
func describeException(thrown any) error {
	if exception, ok := thrown.(js.Error); ok {
		switch exception.Get("name").String() {
		case "QuotaExceededError":
			return errors.New("the browser's storage for this site is full")
		case "UnknownError", "InvalidStateError":
			return errors.New("the browser has lost its connection to this site's storage")
		}
	}
	return errors.New("the browser does not let this site store anything")
}
