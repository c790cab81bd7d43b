package recording

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// BestDir is the directory of the fastest runs.
const BestDir = "best"

// Bests keeps the best run of each contest, such as one version of one level. A stored run is only ever replaced by
// one that beats it, and one that has been read or offered is written again if its file goes. Its methods block,
// and are for one goroutine at a time.
type Bests[S any, W replay.World[W]] struct {
	Game   *replay.Game[S, W]
	Folder storage.Folder
	Dir    string
	// Contest names what a run competes in. That name becomes the name of a file.
	Contest func(*replay.Replay[S]) string
	// Beats reports whether a is better than b, in the same contest.
	Beats func(a, b *replay.Replay[S]) bool

	held map[string]heldRun[S]
}

// heldRun is the best run of a contest that this game knows of.
type heldRun[S any] struct {
	run *replay.Replay[S]
	// file is the text of its file, or nil until that has been read or written.
	file []byte
}

func (b *Bests[S, W]) hold(contest string, h heldRun[S]) {
	if b.held == nil {
		b.held = map[string]heldRun[S]{}
	}
	b.held[contest] = h
}

// Offer enters a win in its contest. The next Save of that contest writes it.
func (b *Bests[S, W]) Offer(r *replay.Replay[S]) {
	contest := b.Contest(r)
	if held := b.held[contest].run; held == nil || b.Beats(r, held) {
		b.hold(contest, heldRun[S]{run: r})
	}
}

// Unsaved returns the runs that are waiting for a Save.
func (b *Bests[S, W]) Unsaved() (runs []*replay.Replay[S]) {
	for _, h := range b.held {
		if h.file == nil {
			runs = append(runs, h.run)
		}
	}
	return runs
}

// Save leaves the better of the held run and the stored one in a contest's file. It
// returns the best run that it knows of, or nil, even with an error. The error
// for a damaged file that has been moved aside is storage.ErrSetAside.
func (b *Bests[S, W]) Save(contest string) (*replay.Replay[S], error) {
	file := storage.File{Folder: b.Folder, Name: path.Join(b.Dir, contest+".json")}
	best := b.held[contest]
	var damage error
	err := storage.Lock{Folder: b.Folder, Name: b.Dir}.Update(file, func(stored []byte) (_ []byte, err error) {
		if stored != nil && !bytes.Equal(stored, best.file) {
			var other *replay.Replay[S]
			other, damage = b.decode(file, stored, contest)
			if damage != nil && !errors.Is(damage, storage.ErrSetAside) {
				return nil, damage // The file may hold a better run, so it is left alone.
			}
			if other != nil && (best.run == nil || !b.Beats(best.run, other)) {
				best = heldRun[S]{other, stored}
			}
		}
		if best.run != nil && best.file == nil {
			best.file, err = b.Game.Encode(best.run)
		}
		return best.file, err
	})
	if err != nil {
		best.file = nil
	}
	if best.run != nil {
		b.hold(contest, best)
	}
	return best.run, cmp.Or(err, damage)
}

// Contests lists the contests that have a stored or a held run, in order.
func (b *Bests[S, W]) Contests() []string {
	contests := slices.Collect(maps.Keys(b.held))
	for _, file := range runsIn(b.Folder, b.Dir) {
		contests = append(contests, strings.TrimSuffix(path.Base(file.Name), ".json"))
	}
	slices.Sort(contests)
	return slices.Compact(contests)
}

// BestsIn lists the best runs that are stored in a folder.
func BestsIn(folder storage.Folder) []storage.File { return runsIn(folder, BestDir) }

func runsIn(folder storage.Folder, dir string) (files []storage.File) {
	for _, name := range folder.List(dir) {
		if path.Ext(name) == ".json" {
			files = append(files, storage.File{Folder: folder, Name: name})
		}
	}
	return files
}

// IsBest reports whether a file is a best run.
func IsBest(file storage.File) bool { return path.Dir(file.Name) == BestDir }

// decode returns the run in a contest's file, and sets the file aside if it is damaged.
func (b *Bests[S, W]) decode(file storage.File, stored []byte, contest string) (*replay.Replay[S], error) {
	r, err := b.Game.Decode(bytes.NewReader(stored))
	if errors.Is(err, textfile.ErrForeign) {
		return nil, fmt.Errorf("%s is left alone: %w", file.Path(), err)
	}
	if err == nil {
		err = b.Check(r, contest)
	}
	if err != nil {
		return nil, file.SetAside(err)
	}
	return r, nil
}

// Check finds damage that still parses. A run that diverges but is as it was
// recorded is not damaged: this build is at fault.
func (b *Bests[S, W]) Check(r *replay.Replay[S], contest string) error {
	if r.Outcome.Kind != replay.Goal || b.Contest(r) != contest {
		return errors.New("it is not a win on this version of the level")
	}
	result, err := simulate.Verify(context.Background(), b.Game, r, simulate.Options{})
	if err == nil && result.Edited && !result.Exact() {
		return errors.New("it was changed after it was recorded")
	}
	return err
}
