package menu

import (
	"cmp"
	"context"
	"slices"

	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/recording"
)

// The first job reads only a screenful of files, so that the list is of use at once. Each later job is larger, up to a limit.
const firstBatch, largestBatch = 16, 1024

// libraryIndex is what has been read of a list's files. It lasts between visits to the list, so that only new files are read.
type libraryIndex struct {
	listFiles func() []trace.Source // called in the background
	changed   func()

	files   []libraryEntry // one for each file, in the order of the listing
	listed  bool
	unread  int
	skipped int
	cancel  func() // stops the job under way, if there has been one
}

// refresh lists the files again, and reads those that are new or may have changed.
func (x *libraryIndex) refresh(work *background.Group) {
	if x.cancel != nil {
		x.cancel()
	}
	x.cancel = work.Go(func(context.Context) func() {
		sources := x.listFiles()
		return func() { x.read(work, x.match(sources)) }
	})
}

// match takes in a listing, and returns the positions of the files to read.
func (x *libraryIndex) match(sources []trace.Source) (toRead []int) {
	known := map[fileKey]libraryEntry{}
	for i, e := range x.files {
		known[keyOf(e.source, i)] = e
	}
	x.files, x.listed, x.skipped = make([]libraryEntry, len(sources)), true, 0
	for i, source := range sources {
		e := known[keyOf(source, i)]
		e.source = source
		x.files[i] = e
		// A file that the game has named keeps its attempt for good. A best run is replaced under the same name.
		if e.kind == "" || e.isStored() && !recording.IsOwn(source.File) {
			toRead = append(toRead, i)
		}
		if source.Skipped {
			x.skipped++
		}
	}
	return toRead
}

// read reads the first few of the files at these positions, and then calls itself for the rest.
func (x *libraryIndex) read(work *background.Group, positions []int) {
	x.unread = 0
	for _, i := range positions {
		if !x.files[i].isRead() {
			x.unread++
		}
	}
	x.changed()
	if len(positions) == 0 {
		return
	}
	n := min(len(positions), largestBatch, max(firstBatch, 4*(len(x.files)-len(positions))))
	batch := make([]libraryEntry, n)
	for j, i := range positions[:n] {
		batch[j] = x.files[i]
	}
	x.cancel = work.Go(func(ctx context.Context) func() {
		for j := 0; j < n && ctx.Err() == nil; j++ {
			batch[j] = readEntry(batch[j].source)
		}
		return func() {
			for j, i := range positions[:n] {
				x.files[i] = batch[j]
			}
			x.read(work, positions[n:])
		}
	})
}

// fileKey tells a list's files apart. Reports from outside may share a name, but their order never changes.
type fileKey struct {
	name     string
	position int
}

func keyOf(source trace.Source, position int) fileKey {
	if source.File.Folder != nil {
		return fileKey{name: source.Name}
	}
	return fileKey{source.Name, position}
}

// attempts returns an entry for each attempt that has been read, however many files it has, sorted by a column.
func (x *libraryIndex) attempts(column int) (entries []*libraryEntry) {
	seen := make(map[attemptKey]int, len(x.files))
	for i, e := range x.files {
		if !e.isRead() {
			continue
		}
		e.key = e.keyAt(i)
		if same, found := seen[e.key]; found {
			entries[same].merge(e)
			continue
		}
		seen[e.key] = len(entries)
		entries = append(entries, &e)
	}
	slices.SortStableFunc(entries, func(a, b *libraryEntry) int { return cmp.Or(columns[column].compare(a, b), newestFirst(a, b)) })
	return entries
}
