package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/oncemore/game/internal/world"
)

// replayFiles returns the files named, and the .json files under the folders named, in
// path order. A folder that is empty or cannot be listed is returned as if it were a
// file, so that it gets its own error and the rest still run.
func replayFiles(paths []string) []string {
	var files []string
	for _, path := range paths {
		if info, err := os.Stat(path); path == standard || err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		before := len(files)
		// The separator makes the walk enter a folder that is named by a link.
		_ = filepath.WalkDir(path+string(filepath.Separator), func(name string, _ fs.DirEntry, err error) error {
			if err != nil || isReplayFile(name) {
				files = append(files, name)
			}
			return nil
		})
		if len(files) == before {
			files = append(files, path)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

func isReplayFile(path string) bool {
	if !strings.EqualFold(filepath.Ext(path), ".json") {
		return false
	}
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular() // Opening a pipe would wait for ever.
}

// batch is the work on each of many replays.
type batch[T any] struct {
	work   func(path string, r *world.Replay) (T, error) // runs concurrently
	failed func(path string, err error) T
	emit   func(T) // in path order
}

// run works on all cores, holding only a few results at a time.
func (b batch[T]) run(cmd *cobra.Command, files []string) {
	bar := progressbar.DefaultSilent(int64(len(files)))
	if stderr, ok := cmd.ErrOrStderr().(*os.File); ok && len(files) > 1 && term.IsTerminal(int(stderr.Fd())) {
		bar = progressbar.NewOptions(len(files), progressbar.OptionSetWriter(stderr), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription(cmd.Name()), progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	pending := make(chan chan T, 16*cap(cores))
	go func() {
		for _, path := range files {
			result := make(chan T, 1)
			pending <- result
			cores <- struct{}{}
			go func() {
				result <- b.process(cmd, path)
				<-cores
			}()
		}
		close(pending)
	}()
	// Lines are printed a few at a time, so that the bar does not flicker between them.
	var ready []T
	shown := time.Now()
	flush := func() {
		_ = bar.Clear() // A failure to show progress must not fail the command.
		for _, result := range ready {
			b.emit(result)
		}
		ready, shown = ready[:0], time.Now()
	}
	for result := range pending {
		ready = append(ready, <-result)
		if time.Since(shown) > 100*time.Millisecond {
			flush()
		}
		_ = bar.Add(1)
	}
	flush()
}

// process does the work on one file. An error, or even a panic, fails only that file.
func (b batch[T]) process(cmd *cobra.Command, path string) (result T) {
	defer func() {
		if value := recover(); value != nil {
			result = b.failed(path, fmt.Errorf("panic: %v", value))
		}
	}()
	if info, err := os.Stat(path); err == nil && info.IsDir() && path != standard {
		return b.failed(path, errors.New("there is no .json file that can be read in this folder"))
	}
	r, err := read(cmd, path, world.Decode)
	if err == nil {
		result, err = b.work(path, r)
	}
	if err != nil {
		return b.failed(path, err)
	}
	return result
}
