package shell

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"sync/atomic"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit/internal/controls"
	"example.com/oncemore/replay/kit/internal/viewer"
)

// loading is a replay that is being read and simulated.
type loading struct {
	updates     int
	done, ticks atomic.Int64 // set by the job
}

// takeIncoming opens a dropped file or a link, or else tells of the last run.
func (s *Shell[S, W]) takeIncoming(dropped fs.FS) {
	var finder report.Finder
	switch fragment := s.status.Fragment; {
	case dropped != nil:
		s.open("", func() ([]report.File, error) { return finder.Dropped(dropped) })
	case fragment != nil && report.StartsLink(*fragment):
		s.fragment = "" // It has gone from the address already.
		s.open(*fragment, func() ([]report.File, error) { return []report.File{finder.Link(*fragment)}, nil })
	case fragment != nil && s.fragment != "":
		s.uncover()
	}
	if s.incident != nil {
		s.incident()
		s.incident = nil
	}
}

// open shows the one report among some files, which it lists in the background since that blocks in a browser.
func (s *Shell[S, W]) open(fragment string, list func() ([]report.File, error)) {
	read := func() (*replay.Replay[S], error) {
		files, err := list()
		reports, _ := report.Gather(files)
		switch {
		case err != nil:
			return nil, err
		case len(reports) == 0:
			return nil, errors.New("there is no report in it")
		case len(reports) > 1:
			return nil, fmt.Errorf("that is %d reports: drop one at a time", len(reports))
		}
		r, err := report.Read(reports[0], s.Game.Decode)
		if err != nil && fragment == "" {
			return nil, fmt.Errorf("%s: %w", reports[0].Name, err)
		}
		return r, err
	}
	s.load(fragment, read, func(opened *replay.Opened[S, W]) { s.showReport(opened, storage.File{}) })
}

// watch shows a replay that has been read. file may be zero.
func (s *Shell[S, W]) watch(r *replay.Replay[S], file storage.File) {
	s.simulate(r, func(opened *replay.Opened[S, W]) { s.showReport(opened, file) })
}

// simulate is load for a replay that is at hand.
func (s *Shell[S, W]) simulate(r *replay.Replay[S], show func(*replay.Opened[S, W])) {
	s.load("", func() (*replay.Replay[S], error) { return r, nil }, show)
}

func (s *Shell[S, W]) showReport(opened *replay.Opened[S, W], file storage.File) {
	exits := viewer.Exits{Back: "Play the game", TakeOver: s.takeOverWords()}
	if s.isGoingOn() {
		exits.Back = "Resume"
	}
	s.viewer = s.parts().Report(opened, lifecycle.Opened(opened.Replay, file), exits)
	fmt.Fprintf(s.Stdout, "Watching %s; hash %s\n", plain.Outcome(opened.Result.Outcome), opened.Result.Hash)
}

// load covers the game while a replay is read and simulated, and then calls show.
func (s *Shell[S, W]) load(fragment string, read func() (*replay.Replay[S], error), show func(*replay.Opened[S, W])) {
	s.uncover()
	l := &loading{}
	s.loading, s.fragment = l, fragment
	s.loads.Go(func(ctx context.Context) (then func()) {
		var opened *replay.Opened[S, W]
		r, err := read()
		if err == nil {
			l.ticks.Store(int64(len(r.Frames)))
			opened, err = simulate.Open(ctx, s.Game, r, simulate.Options{Progress: func(ticks int) { l.done.Store(int64(ticks)) }})
		}
		return func() {
			if err != nil {
				s.uncover()
				s.toasts.Fail("Cannot open the replay", err)
				return
			}
			s.loading = nil
			show(opened)
		}
	})
}

func (s *Shell[S, W]) updateLoading() {
	s.loading.updates++
	if s.in.Pressed(controls.Back) {
		s.uncover()
	}
}
