package command

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// maxHangs is how many simulations may be left spinning. After that, a report of
// a hang is checked only up to the tick before the hang.
const maxHangs = 64

// job is one report of a batch.
type job[S any] struct {
	ctx     context.Context
	name    string
	replay  *replay.Replay[S]
	options simulate.Options
}

// batch runs one function on many reports.
type batch[S, T any] struct {
	read    func(report.Report) (*replay.Replay[S], error)
	work    func(job[S]) (T, error) // Called concurrently.
	failed  func(name string, err error) T
	skipped func(name, why string) T
	emit    func(T) // Called in the order of the files.

	progress *progress
	workers  chan struct{} // Holds a token for each free worker.
	hangs    atomic.Int32
}

// run works on all cores, holding only a few reports and results at a time.
func (b *batch[S, T]) run(cmd *cobra.Command, files []report.File) {
	b.progress = startProgress(cmd, len(files))
	defer b.progress.stop()
	cores := runtime.GOMAXPROCS(0)
	b.workers = make(chan struct{}, cores+maxHangs)
	for range cores {
		b.workers <- struct{}{}
	}
	pending := make(chan chan T, 16*cores+maxHangs)
	go b.start(cmd.Context(), files, pending)
	for next := range pending {
		result := <-next
		b.progress.above(func() { b.emit(result) })
	}
}

// start hands each report to a worker, and sends the channel for its result to pending.
func (b *batch[S, T]) start(ctx context.Context, files []report.File, pending chan<- chan T) {
	defer close(pending)
	for _, file := range files {
		reports := file.Reports()
		b.progress.reports.Add(int64(len(reports) - 1))
		for _, r := range reports {
			result := make(chan T, 1)
			pending <- result
			<-b.workers
			go func() {
				result <- b.process(ctx, r)
				b.workers <- struct{}{}
			}()
		}
	}
}

// process does the work on one report. An error, or even a panic, fails only that report.
func (b *batch[S, T]) process(ctx context.Context, source report.Report) (result T) {
	ticks := 1
	advance := b.progress.follow(ticks)
	defer func() {
		advance(ticks)
		if value := recover(); value != nil {
			result = b.failed(source.Name, fmt.Errorf("panic: %v", value))
		}
	}()
	if source.Skipped != "" {
		return b.skipped(source.Name, source.Skipped)
	}
	r, err := b.read(source)
	if err != nil {
		return b.failed(source.Name, err)
	}
	ticks = max(1, len(r.Frames))
	advance = b.progress.follow(ticks)
	options := simulate.Options{Progress: advance, TryHang: b.hangs.Load() < maxHangs, OnHang: b.replaceWorker}
	result, err = b.work(job[S]{ctx, source.Name, r, options})
	if err != nil {
		return b.failed(source.Name, err)
	}
	return result
}

// replaceWorker adds a worker for a goroutine that has hung, which would otherwise
// take its share of the cores from the rest.
func (b *batch[S, T]) replaceWorker() {
	if b.hangs.Add(1) <= maxHangs {
		b.workers <- struct{}{}
	}
}
