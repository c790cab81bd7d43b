//go:build !js

package storage

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAnAndroidAppKeepsItsFilesUnderItsPackageOrElseInMemory(t *testing.T) {
	root := t.TempDir()
	if f := androidFolders(root, 1_010_123, "kite"); f.Replays[0].Write("run.json", nil) != nil || len(Disk(root).List(".")) > 0 {
		t.Errorf("with no package, the folders are %+v", f)
	}
	app := filepath.Join(root, "data/user/10/com.example.kite")
	if err := errors.Join(Disk(root).Write("proc/self/cmdline", []byte("com.example.kite:game\x00\x00")), os.MkdirAll(app, 0o755)); err != nil {
		t.Fatal(err)
	}
	if got, want := androidFolders(root, 1_010_123, "kite").Replays[0], Disk(filepath.Join(app, "files/kite/replays")); got != want {
		t.Errorf("replays go to %v, want %v", got, want)
	}
}
