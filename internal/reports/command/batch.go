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

// Job is one report of a batch.
type Job[S any] struct {
	Context context.Context
	Source  report.Report
	Replay  *replay.Replay[S]
	Options simulate.Options
}

// List returns the reports of one argument. A batch calls it only when it gets there.
type List func() []report.Report

// ListsOf returns a List for each file.
func ListsOf(files []report.File) (lists []List) {
	for _, file := range files {
		lists = append(lists, file.Reports)
	}
	return lists
}

// Batch runs one function on many reports.
type Batch[S, T any] struct {
	Read    func(report.Report) (*replay.Replay[S], error)
	Work    func(Job[S]) (T, error) // Called concurrently.
	Failed  func(name string, err error) T
	Skipped func(name, why string) T
	Emit    func(T) // Called in the order of the files.

	progress *progress
	workers  chan struct{} // Holds a token for each free worker.
	hangs    atomic.Int32
}

// Run works on all cores, holding only a few reports and results at a time.
func (b *Batch[S, T]) Run(cmd *cobra.Command, lists []List) {
	b.progress = startProgress(cmd, len(lists))
	defer b.progress.stop()
	cores := runtime.GOMAXPROCS(0)
	b.workers = make(chan struct{}, cores+maxHangs)
	for range cores {
		b.workers <- struct{}{}
	}
	pending := make(chan chan T, 16*cores+maxHangs)
	go b.start(cmd.Context(), lists, pending)
	for next := range pending {
		result := <-next
		b.progress.above(func() { b.Emit(result) })
	}
}

// start hands each report to a worker, and sends the channel for its result to pending.
func (b *Batch[S, T]) start(ctx context.Context, lists []List, pending chan<- chan T) {
	defer close(pending)
	for _, list := range lists {
		reports := list()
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
func (b *Batch[S, T]) process(ctx context.Context, source report.Report) (result T) {
	ticks := 1
	advance := b.progress.follow(ticks)
	defer func() {
		advance(ticks)
		if value := recover(); value != nil {
			result = b.Failed(source.Name, fmt.Errorf("panic: %v", value))
		}
	}()
	if source.Skipped != "" {
		return b.Skipped(source.Name, source.Skipped)
	}
	r, err := b.Read(source)
	if err != nil {
		return b.Failed(source.Name, err)
	}
	ticks = max(1, len(r.Frames))
	advance = b.progress.follow(ticks)
	options := simulate.Options{Progress: advance, TryHang: b.hangs.Load() < maxHangs, OnHang: b.replaceWorker}
	result, err = b.Work(Job[S]{ctx, source, r, options})
	if err != nil {
		return b.Failed(source.Name, err)
	}
	return result
}

// replaceWorker adds a worker for a goroutine that has hung, which would otherwise
// take its share of the cores from the rest.
func (b *Batch[S, T]) replaceWorker() {
	if b.hangs.Add(1) <= maxHangs {
		b.workers <- struct{}{}
	}
}
