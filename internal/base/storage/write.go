package storage

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"

	"github.com/rogpeppe/go-internal/robustio"
)

// temporaryName matches the file that a write leaves behind when it is killed.
var temporaryName = regexp.MustCompile(`^\.writing-\d+\.tmp$`)

func isTemporary(name string) bool { return temporaryName.MatchString(filepath.Base(name)) }

// WriteFile replaces the file at path atomically. A file that
// exists keeps its mode, and a new one follows the umask.
func WriteFile(path string, data []byte) error {
	existing, _ := os.Stat(path) // Usually the file does not exist yet.
	if existing != nil && !existing.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666) // A device or a pipe must not be renamed over.
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".writing-%d.tmp", rand.Uint64()))
	err := create(temporary, data, existing)
	if err == nil {
		// Windows refuses a rename while a virus scanner has the file open. robustio retries.
		err = robustio.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
		// The error should name the file that was asked for, and not the temporary one.
		return &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
	}
	return nil
}

// create writes and syncs a new file. It gets the mode of replaced, unless that is nil.
func create(path string, data []byte, replaced fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if replaced != nil {
		_ = file.Chmod(replaced.Mode()) // Some file systems have no modes.
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}
