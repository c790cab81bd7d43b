//go:build unix

package storage_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/oncemore/internal/base/storage"
)

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	for umask, want := range map[int]fs.FileMode{0o077: 0o600, 0o022: 0o644, 0o002: 0o664} {
		dir := t.TempDir()
		fresh, old := filepath.Join(dir, "new.json"), filepath.Join(dir, "old.json")
		must(t, os.WriteFile(old, nil, 0o600))
		must(t, os.Chmod(old, 0o640))
		before := syscall.Umask(umask)
		err := errors.Join(storage.WriteFile(fresh, []byte("a")), storage.WriteFile(old, []byte("b")))
		syscall.Umask(before)
		must(t, err)
		for path, want := range map[string]fs.FileMode{fresh: want, old: 0o640} {
			info, err := os.Stat(path)
			must(t, err)
			if info.Mode() != want || info.Size() != 1 {
				t.Errorf("umask %03o: %s has mode %v and %d bytes, want %v and 1", umask, info.Name(), info.Mode(), info.Size(), want)
			}
		}
	}
}

func TestAWriteThatFailsHalfWayLeavesTheFileAsItWas(t *testing.T) {
	file := storage.File{Folder: storage.Disk(t.TempDir()), Name: "best.json"}
	must(t, file.Write([]byte("old")))
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	err := file.Write(make([]byte, 2<<20))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	data, _ := file.Read()
	if left := file.Folder.List("."); err == nil || !strings.Contains(err.Error(), "best.json") || string(data) != "old" || len(left) != 1 {
		t.Errorf("got %v, leaving %.9q in %q", err, data, left)
	}
}
