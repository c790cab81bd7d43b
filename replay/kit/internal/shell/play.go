package shell

import (
	"errors"
	"image"
	"math/rand/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit/internal/controls"
	"example.com/oncemore/replay/kit/internal/viewer"
)

// pausedAfter is the number of updates with no step after which a game with menus counts as paused.
const pausedAfter = 10

// attempt is one try.
type attempt[S any, W replay.World[W]] struct {
	recorder  *replay.Recorder[S, W]
	kept      *recording.Attempt[S, W]
	subject   *lifecycle.Subject[S]
	setup     S    // for a retry
	steppedAt int  // the game's update in which it was last stepped
	waiting   bool // for a first press, after being taken over
}

// Begin is kit.Attempts.Begin.
func (s *Shell[S, W]) Begin(setup S) error {
	if s.keeper == nil {
		return errors.New("an attempt can begin only in the game's Update")
	}
	seed := rand.Uint64()
	if s.Seed != nil {
		seed = *s.Seed
	}
	recorder, err := s.watchedGame().Record(s.manager, setup, seed)
	if err == nil {
		s.play(recorder, setup)
	}
	return err
}

// watchedGame returns the game to record with: each of its ticks tells the watchdog that it has not hung.
func (s *Shell[S, W]) watchedGame() *replay.Game[S, W] {
	watched := *s.Game
	watched.BeforeStep = func() { s.watchdog.Beat() }
	return &watched
}

func (s *Shell[S, W]) play(recorder *replay.Recorder[S, W], setup S) {
	s.attempts++
	kept := s.keeper.Begin(recorder)
	s.attempt = &attempt[S, W]{recorder: recorder, kept: kept, subject: lifecycle.Played(kept), setup: setup, steppedAt: s.updates}
	s.manager.Resume() // The press that began it is not the game's.
}

// Step is kit.Attempts.Step.
func (s *Shell[S, W]) Step() {
	a := s.attempt
	if !s.isGoingOn() || !s.gameHasWindow() || a.waiting {
		return
	}
	a.steppedAt = s.updates
	a.recorder.Step()
	a.kept.Update()
	if s.Sound != nil {
		s.Sound(a.recorder.World())
	}
	if a.recorder.Done() {
		s.finish(a)
	}
}

func (s *Shell[S, W]) finish(a *attempt[S, W]) {
	a.kept.Finish()
	r := a.kept.Replay()
	exits := viewer.Exits{Retry: "Retry", TakeOver: s.takeOverWords()}
	if s.HasMenus {
		if r.Outcome.Kind == replay.Goal {
			return // The game has its own idea of what follows a win.
		}
		exits.Back = "Continue"
	}
	opened := &replay.Opened[S, W]{Replay: r, Result: replay.Result{Outcome: r.Outcome}, Playback: a.recorder.Playback()}
	s.viewer = s.parts().DeathReplay(opened, a.subject, exits)
}

func (s *Shell[S, W]) parts() viewer.Parts[S, W] {
	return viewer.Parts[S, W]{In: s.in, Sender: s.sender, Bindings: s.Bindings}
}

// takeOverWords offers it only where there are no menus, which might be anywhere but in play.
func (s *Shell[S, W]) takeOverWords() string {
	if s.HasMenus {
		return ""
	}
	return "Take over"
}

// World is kit.Attempts.World.
func (s *Shell[S, W]) World() (w W) {
	if s.attempt == nil {
		return w
	}
	return s.attempt.recorder.World()
}

// Stop is kit.Attempts.Stop.
func (s *Shell[S, W]) Stop() {
	if s.attempt != nil {
		s.attempt.kept.Finish()
	}
}

// Done is kit.Attempts.Done.
func (s *Shell[S, W]) Done() bool { return !s.isGoingOn() && s.gameHasWindow() }

func (s *Shell[S, W]) isGoingOn() bool { return s.attempt != nil && !s.attempt.kept.Finished() }

// isPlaying reports whether the game is stepping an attempt, and is not in a menu of its own.
func (s *Shell[S, W]) isPlaying() bool {
	return s.isGoingOn() && s.gameHasWindow() && (!s.HasMenus || s.updates-s.attempt.steppedAt < pausedAfter)
}

// answerInPlay acts on the kit's few buttons during play, and reports whether the game has lost its turn.
func (s *Shell[S, W]) answerInPlay(interrupted bool) bool {
	if !s.isPlaying() {
		if s.isGoingOn() {
			s.attempt.kept.Log()
			s.manager.Resume()
		}
		return false
	}
	in := s.in
	pressed := func(b input.Button) bool { return in.Pressed(b) && !in.PressedAny(s.Bindings) }
	switch {
	case pressed(s.pauseButton()) || pressed(controls.View) || interrupted && !s.HasMenus,
		in.Touch && in.Pointer.Pressed && in.Pointer.At.In(s.pausePlace()):
		s.View()
		return true
	case pressed(controls.Export):
		s.sender.Export(s.attempt.subject)
	case in.AnyPressed():
		s.attempt.waiting = false
	}
	return false
}

// pauseButton leaves Esc and Start to a game that has a use for them.
func (s *Shell[S, W]) pauseButton() input.Button {
	if s.HasMenus || s.in.Claims(s.Bindings, controls.Pause) {
		return controls.View
	}
	return controls.Pause
}

func (s *Shell[S, W]) pausePlace() image.Rectangle {
	safe := s.in.Window.Safe()
	return image.Rect(safe.Max.X-ui.TouchRowHeight, safe.Min.Y, safe.Max.X, safe.Min.Y+ui.TouchRowHeight)
}

// View is kit.Attempts.View. It simulates the attempt afresh, so that not even a wrong Clone can reach the live world.
func (s *Shell[S, W]) View() {
	a := s.attempt
	if a == nil {
		return
	}
	a.kept.Log()
	s.simulate(a.kept.Replay(), func(opened *replay.Opened[S, W]) {
		switch {
		case a.kept.Finished():
			s.viewer = s.parts().Report(opened, a.subject, viewer.Exits{Back: "Back"})
		case s.HasMenus: // They may be in a pause of their own, from which a restart would lead nowhere.
			s.viewer = s.parts().Paused(opened, a.subject, viewer.Exits{Back: "Back"})
		default:
			s.viewer = s.parts().Paused(opened, a.subject, viewer.Exits{Back: "Resume", Retry: "Restart", TakeOver: s.takeOverWords()})
		}
	})
}

func (s *Shell[S, W]) leaveViewer(exit viewer.Exit) error {
	if exit == viewer.Stay {
		return nil
	}
	r, tick := s.viewer.Replay(), s.viewer.Tick()
	s.uncover()
	switch {
	case exit == viewer.TakeOver:
		s.takeOver(r, tick)
	case exit == viewer.Retry && s.attempt != nil:
		return s.Begin(s.attempt.setup)
	}
	return nil
}

func (s *Shell[S, W]) takeOver(r *replay.Replay[S], tick int) {
	if r.Outcome.Kind != replay.Stopped {
		tick = min(tick, len(r.Frames)-plain.TicksPerSecond) // There is nothing to play on from an ending.
	}
	recorder, err := s.watchedGame().TakeOver(s.manager, &replay.Opened[S, W]{Replay: r}, tick)
	if err == nil && recorder.Done() {
		err = errors.New("on this build, the attempt is over by then")
	}
	if err != nil {
		s.toasts.Fail("Cannot take over", err)
		return
	}
	recorder.Mark(recording.TakenOver)
	s.play(recorder, r.Setup)
	s.attempt.waiting = true
}

// uncover gives the window back to the game.
func (s *Shell[S, W]) uncover() {
	s.loads.Cancel()
	if s.viewer != nil {
		s.viewer.Leave()
	}
	if s.fragment != "" {
		s.page.Forget(s.fragment, s.viewer != nil)
	}
	s.viewer, s.loading, s.fragment = nil, nil, ""
	s.in.LetGo()
	s.manager.Resume()
}
