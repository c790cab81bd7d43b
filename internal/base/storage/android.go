//go:build !js

package storage

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// androidFolders returns folders among an app's own files, since Android gives it no home folder.
// root is the file system's. If the app's files are not where they usually are, nothing is kept.
func androidFolders(root string, uid int, game string) Folders {
	const uidsPerUser = 100_000
	commandLine, _ := os.ReadFile(filepath.Join(root, "proc/self/cmdline")) // Without it, there is no package.
	process, _, _ := strings.Cut(string(commandLine), "\x00")
	pkg, _, _ := strings.Cut(process, ":")
	app := filepath.Join(root, "data/user", fmt.Sprint(uid/uidsPerUser), pkg)
	if pkg == "" || !isDir(app) {
		return Folders{Config: &Memory{}, Data: &Memory{}, Levels: &Memory{}, Replays: []Folder{&Memory{}}}
	}
	data := filepath.Join(app, "files", game)
	return Folders{Config: Disk(data), Data: Disk(data), Levels: Disk(filepath.Join(data, "levels")), Replays: []Folder{Disk(filepath.Join(data, "replays"))}}
}
