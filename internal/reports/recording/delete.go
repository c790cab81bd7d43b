package recording

import (
	"errors"
	"io/fs"
	"path"

	"example.com/oncemore/internal/base/storage"
)

// IsDeletable reports whether a file is an export or an automatic save that a game has named.
// The runs that progress is rebuilt from are in other folders.
func IsDeletable(file storage.File) bool {
	return IsOwn(file) && (IsRecent(file) || path.Dir(file.Name) == ".")
}

// Delete removes those of the files that are deletable. It blocks.
func Delete(files []storage.File) (err error) {
	for _, file := range files {
		if !IsDeletable(file) {
			continue
		}
		if removeErr := file.Folder.Remove(file.Name); !errors.Is(removeErr, fs.ErrNotExist) {
			err = errors.Join(err, removeErr)
		}
	}
	return err
}
