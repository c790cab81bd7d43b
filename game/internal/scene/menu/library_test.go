package menu

import (
	"fmt"
	"testing"
	"time"

	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
)

// BenchmarkListOfReplays times the list of 5,000 random runs on disk, at 60 updates a second: until it has
// a screenful, and until it has them all. It also reports the longest update.
func BenchmarkListOfReplays(b *testing.B) {
	const files, screenful = 5000, 12
	demos, folder := worldtest.Kept(b, "demos"), storage.Disk(b.TempDir())
	var sources []trace.Source
	for n := range uint64(files) {
		file := storage.File{Folder: folder, Name: fmt.Sprint(n, ".json")}
		r := worldtest.RandomRun(b, demos, n)
		r.Date = time.Unix(int64(n*n%86400), 0).Format(time.RFC3339)
		data, err := world.Game().Encode(r)
		if err == nil {
			err = file.Write(data)
		}
		if err != nil {
			b.Fatal(err)
		}
		sources = append(sources, trace.Stored(file))
	}
	var first, longest time.Duration
	for b.Loop() {
		var work background.Group
		var entries []*libraryEntry
		x := &libraryIndex{listFiles: func() []trace.Source { return sources }}
		x.changed = func() { entries = x.attempts(dateColumn) }
		x.refresh(&work)
		for began := time.Now(); !x.listed || x.unread > 0; {
			time.Sleep(time.Second / world.TicksPerSecond)
			if len(entries) < screenful {
				first = time.Since(began)
			}
			before := time.Now()
			work.Collect()
			longest = max(longest, time.Since(before))
		}
	}
	b.ReportMetric(first.Seconds()*1000, "first-screen-ms")
	b.ReportMetric(longest.Seconds()*1000, "longest-update-ms")
}
