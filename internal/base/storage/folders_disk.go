//go:build !js

package storage

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/adrg/xdg"
)

// FoldersOf returns the user's folders for the named game. Replays go to the folder
// given, or else to ./replays if there is one, or else to the user's data folder,
// which is also the fallback.
func FoldersOf(game, replays string) Folders {
	if runtime.GOOS == "android" {
		return androidFolders("/", os.Getuid(), game)
	}
	data := filepath.Join(xdg.DataHome, game)
	own := filepath.Join(data, "replays")
	f := Folders{Config: Disk(filepath.Join(xdg.ConfigHome, game)), Data: Disk(data), Levels: Disk(filepath.Join(data, "levels"))}
	if isDir(xdg.UserDirs.Download) {
		f.Downloads = Disk(xdg.UserDirs.Download)
	}
	if replays == "" && isDir("replays") {
		replays = "replays"
	}
	if replays != "" && !samePath(replays, own) {
		f.Replays = append(f.Replays, Disk(replays))
	}
	f.Replays = append(f.Replays, Disk(own))
	return f
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func samePath(a, b string) bool {
	a, errA := filepath.Abs(a)
	b, errB := filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}
