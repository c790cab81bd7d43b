package command

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

const (
	// showAfter is how long work runs before the bar appears.
	showAfter   = 300 * time.Millisecond
	redrawEvery = 100 * time.Millisecond
	// fullScale is the number of progress units in one report, and in the whole bar.
	fullScale = 1000
)

// progress is the bar that slow work shows, if standard error is a terminal.
// Its methods may be called from any goroutine.
type progress struct {
	label         string
	reports, done atomic.Int64 // done is in progress units.
	stop          func()

	mu    sync.Mutex
	bar   *progressbar.ProgressBar
	shown bool
}

func startProgress(cmd *cobra.Command, reports int) *progress {
	p := &progress{label: cmd.Name(), stop: func() {}}
	p.reports.Store(int64(reports))
	stderr, ok := cmd.ErrOrStderr().(*os.File)
	if !ok || !term.IsTerminal(int(stderr.Fd())) {
		return p
	}
	// The bar never fills, since the library does not redraw a full bar.
	p.bar = progressbar.NewOptions(fullScale+1, progressbar.OptionSetWriter(stderr), progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false))
	stopped := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() { p.drawUntil(stopped) })
	p.stop = func() {
		close(stopped)
		drawing.Wait()
	}
	return p
}

func (p *progress) drawUntil(stopped <-chan struct{}) {
	for wait := showAfter; ; wait = redrawEvery {
		select {
		case <-stopped:
			p.above(func() { p.shown = false })
			return
		case <-time.After(wait):
			p.above(func() { p.shown = true })
		}
	}
}

// above clears the bar, calls write, and draws the bar again under what that printed.
// A failure to show progress must not fail the command.
func (p *progress) above(write func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown {
		_ = p.bar.Clear()
	}
	write()
	if !p.shown {
		return
	}
	done, reports := p.done.Load(), max(1, p.reports.Load())
	_ = p.bar.Set64(min(fullScale, done/reports))
	if reports == 1 {
		p.bar.Describe(p.label)
	} else {
		p.bar.Describe(fmt.Sprintf("%s %d/%d", p.label, done/fullScale, reports))
	}
}

// follow returns the progress callback for one report of the given length. The callback takes the ticks done so far.
func (p *progress) follow(ticks int) func(done int) {
	var counted atomic.Int64
	return func(done int) {
		units := min(fullScale, fullScale*int64(done)/int64(max(1, ticks)))
		p.done.Add(units - counted.Swap(units))
	}
}

// aboveBar is a stream that shares the terminal with a bar.
type aboveBar struct {
	*progress
	to io.Writer
}

func (a aboveBar) Write(data []byte) (n int, err error) {
	a.above(func() { n, err = a.to.Write(data) })
	return n, err
}

// Simulate is simulate.Do with a bar, for work of about the given number of ticks. What the work prints to the
// command's output goes above the bar. recorded is the outcome of the replay that the work begins with, if any.
func Simulate[S any, W replay.World[W], T any](a App[S, W], cmd *cobra.Command, ticks int, recorded replay.Outcome,
	work func(*replay.Game[S, W]) (T, error),
) (T, error) {
	p := startProgress(cmd, 1)
	defer p.stop()
	out := cmd.OutOrStdout()
	cmd.SetOut(aboveBar{p, out})
	defer cmd.SetOut(out)
	return simulate.Do(cmd.Context(), a.Game, simulate.Options{Progress: p.follow(ticks)}.For(recorded), work)
}
