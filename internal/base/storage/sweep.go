package storage

import (
	"os"
	"time"
)

// Sweep removes the temporary files that killed writes have left in some directories of a folder.
func Sweep(folder Folder, dirs ...string) {
	for _, dir := range dirs {
		for _, name := range folder.List(dir) {
			if isTemporary(name) {
				File{folder, name}.RemoveIfStale()
			}
		}
	}
}

// RemoveIfStale removes a file that a running game would have removed within a minute.
func (f File) RemoveIfStale() {
	if modified, err := f.Folder.Modified(f.Name); err == nil && time.Since(modified) > time.Minute {
		_ = f.Folder.Remove(f.Name) // The next game will try again.
	}
}

// Sweep sweeps the folders that belong to the game alone, and the directories in them. Only a disk has temporary files.
func (f Folders) Sweep() {
	for _, folder := range []Folder{f.Config, f.Data, f.Levels} {
		disk, onDisk := folder.(Disk)
		if !onDisk {
			continue
		}
		Sweep(disk, ".")
		entries, _ := os.ReadDir(string(disk)) // A missing folder counts as empty.
		for _, entry := range entries {
			if entry.IsDir() {
				Sweep(disk, entry.Name())
			}
		}
	}
}
