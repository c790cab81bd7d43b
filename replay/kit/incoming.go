package kit

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
)

// receive runs in the background.
func (s *shell[S, W]) receive(a lifecycle.Arrival) (show func(), _ error) {
	if len(a.Reports) > 1 {
		return nil, fmt.Errorf("that is %d reports: drop one at a time", len(a.Reports))
	}
	r, err := report.Read(a.Reports[0], s.Game.Decode)
	if err != nil {
		return nil, a.About(a.Reports[0], err)
	}
	return func() {
		s.watch(r, storage.File{})
		s.Showing(a)
	}, nil
}

// afterRecovery tells of the last run if that ended badly, and opens its replay unless the game has begun.
func (s *shell[S, W]) afterRecovery(_ []storage.File, incident *recording.Incident[S]) {
	s.recoveryFor = 0
	if incident == nil || incident.PageLeft || onPhone && incident.Killed() {
		return
	}
	s.Toasts.TellOfFile(canvas.Brass, incident.Heading(), incident.Path)
	if incident.TracePath != "" {
		s.Toasts.TellOfFile(canvas.Brass, "Send its stack trace too", incident.TracePath)
	}
	// A drawing that hung may do so at any tick, and then at every start.
	r := incident.Replay
	if r != nil && s.updates == 0 && s.gameHasWindow() && !s.Receiving() && (!r.Outcome.Hung() || r.Outcome.In != replay.InDraw) {
		s.watch(r, incident.File)
	}
}

// watch plays a report in the viewer. file may be zero.
func (s *shell[S, W]) watch(r *replay.Replay[S], file storage.File) {
	s.load(r, func(opened *replay.Opened[S, W]) {
		words := exitWords{back: "Play the game", takeOver: s.takeOverWords()}
		if s.isGoingOn() {
			words.back = "Resume"
		}
		s.cover(opened, lifecycle.Opened(opened.Replay, file), words, asReport)
		s.replay.isIncoming = true
		s.Watching(opened.Result)
	})
}

// loading is a replay that is being simulated.
type loading struct {
	updates, ticks int
	promptsTop     int          // in dots, or 0 until the load has taken a while
	done           atomic.Int64 // ticks, as the job counts them
}

// load covers the game while a replay is simulated, and then calls show.
func (s *shell[S, W]) load(r *replay.Replay[S], show func(*replay.Opened[S, W])) {
	s.await(len(r.Frames), func(ctx context.Context, o simulate.Options) (then func()) {
		opened, err := simulate.Open(ctx, s.Game, r, o)
		return func() {
			if err != nil {
				s.uncover()
				s.Toasts.Fail(lifecycle.CannotOpenReplay, err)
				return
			}
			s.loading = nil
			show(opened)
		}
	})
}

// await shows the progress of a simulation of so many ticks, which job runs in the background.
func (s *shell[S, W]) await(ticks int, job func(context.Context, simulate.Options) (then func())) {
	s.uncover()
	l := &loading{ticks: ticks}
	s.loading = l
	s.loads.Go(func(ctx context.Context) (then func()) {
		return job(ctx, simulate.Options{Progress: func(ticks int) { l.done.Store(int64(ticks)) }})
	})
}

func (s *shell[S, W]) updateLoading() {
	const quiet = time.Second / 5 // Most loads are over by then, and need no mention.
	l := s.loading
	l.updates++
	if s.in.Pressed(buttons.Back) {
		s.uncover()
	} else if l.updates > ticksIn(quiet, updateRate()) {
		percent := min(99, 100*l.done.Load()/int64(max(1, l.ticks)))
		l.promptsTop = s.in.offer([]ui.Phrase{{Words: fmt.Sprintf("Opening the replay: %d%%", percent)}, s.in.Prompt("Cancel", buttons.Back)})
	}
}
