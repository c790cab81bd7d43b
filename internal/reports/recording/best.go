package recording

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

const bestDir = "best"

// Bests keeps the best run of each contest, such as one version of one level. A
// stored run is only ever replaced by one that beats it. Its methods block, and
// are for one goroutine at a time.
type Bests[S any, W replay.World[W]] struct {
	Game   *replay.Game[S, W]
	Folder storage.Folder
	// Contest names what a run competes in. That name becomes the name of a file.
	Contest func(*replay.Replay[S]) string
	// Beats reports whether a is better than b, in the same contest.
	Beats func(a, b *replay.Replay[S]) bool

	unsaved map[string]*replay.Replay[S]
}

// Offer enters a win in its contest. It is held in memory until a Save succeeds.
func (b *Bests[S, W]) Offer(r *replay.Replay[S]) {
	if b.unsaved == nil {
		b.unsaved = map[string]*replay.Replay[S]{}
	}
	contest := b.Contest(r)
	if held := b.unsaved[contest]; held == nil || b.Beats(r, held) {
		b.unsaved[contest] = r
	}
}

// Unsaved returns the runs that are waiting for a Save.
func (b *Bests[S, W]) Unsaved() []*replay.Replay[S] { return slices.Collect(maps.Values(b.unsaved)) }

// Save writes the run that was offered for a contest, if it beats the stored one. It
// returns the best run that it knows of, or nil, even with an error. The error
// for a damaged file that has been moved aside is storage.ErrSetAside.
func (b *Bests[S, W]) Save(contest string) (*replay.Replay[S], error) {
	unlock := storage.Lock(b.Folder, bestDir)
	defer unlock()

	file := storage.File{Folder: b.Folder, Name: path.Join(bestDir, contest+".json")}
	offered := b.unsaved[contest]
	stored, loadErr := b.load(file, contest)
	if loadErr != nil && !errors.Is(loadErr, storage.ErrSetAside) {
		return offered, loadErr // The file may hold a better run, so it is left alone.
	}
	if offered == nil || stored != nil && !b.Beats(offered, stored) {
		delete(b.unsaved, contest)
		return stored, loadErr
	}
	data, err := b.Game.Encode(offered)
	if err == nil {
		err = file.Write(data)
	}
	if err != nil {
		return offered, err
	}
	delete(b.unsaved, contest)
	return offered, loadErr
}

// Contests lists the contests that have a stored run.
func (b *Bests[S, W]) Contests() (contests []string) {
	for _, file := range BestsIn(b.Folder) {
		contests = append(contests, strings.TrimSuffix(path.Base(file.Name), ".json"))
	}
	return contests
}

// BestsIn lists the best runs that are stored in a folder.
func BestsIn(folder storage.Folder) (files []storage.File) {
	for _, name := range folder.List(bestDir) {
		if path.Ext(name) == ".json" {
			files = append(files, storage.File{Folder: folder, Name: name})
		}
	}
	return files
}

// IsBest reports whether a file is a best run.
func IsBest(file storage.File) bool { return path.Dir(file.Name) == bestDir }

// load reads the stored run of a contest. It returns nil if there is no file.
func (b *Bests[S, W]) load(file storage.File, contest string) (*replay.Replay[S], error) {
	data, err := file.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	r, err := b.Game.Decode(bytes.NewReader(data))
	if errors.Is(err, textfile.ErrForeign) {
		return nil, fmt.Errorf("%s is left alone: %w", file.Path(), err)
	}
	if err == nil {
		err = b.check(r, contest)
	}
	if err != nil {
		return nil, file.SetAside(err)
	}
	return r, nil
}

// check finds damage that still parses. A run that diverges but is as it was
// recorded is not damaged: this build is at fault.
func (b *Bests[S, W]) check(r *replay.Replay[S], contest string) error {
	if r.Outcome.Kind != replay.Goal || b.Contest(r) != contest {
		return errors.New("it is not a win on this version of the level")
	}
	result, err := simulate.Verify(context.Background(), b.Game, r, simulate.Options{})
	if err == nil && result.Edited && !result.Exact() {
		return errors.New("it was changed after it was recorded")
	}
	return err
}
