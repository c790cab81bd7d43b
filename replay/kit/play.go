package kit

import (
	"cmp"
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
)

// pausedAfter is the time with no step after which a game with menus counts as paused.
const pausedAfter = time.Second / 6

// logInterval is how often an attempt's log gains an entry.
const logInterval = time.Second / 3

// resimulatedTicks is how far into a replay a take-over simulates from tick 0, which a wrong Clone cannot
// spoil. Further in, that would stall the game, so it starts from a keyframe.
const resimulatedTicks = 2 * 60 * plain.TicksPerSecond

// attempt is one try.
type attempt[S any, W replay.World[W]] struct {
	recorder  *replay.Recorder[S, W]
	kept      *recording.Attempt[S, W]
	subject   *lifecycle.Subject[S]
	setup     S    // for a retry
	steppedAt int  // the game's update in which it was last stepped
	waiting   bool // for a first press, after being taken over
	foreign   bool // It goes on from a report, so its progress is not the player's to save.
	tps       int
	moves     moves         // of a turn-based game
	ending    *ending[S, W] // once the world has ended
}

func (s *shell[S, W]) begin(setup S) error {
	if s.Keeper == nil {
		return errors.New("an attempt can begin only in the game's Update")
	}
	seed := rand.Uint64()
	if s.options.seed != nil {
		seed = *s.options.seed
	}
	recorder, tps, err := s.record(setup, seed)
	if err == nil {
		s.play(recorder, setup, tps)
	}
	return err
}

// beginNext starts the first attempt, or else a retry of the latest.
func (s *shell[S, W]) beginNext() error {
	last := s.attempt
	if last == nil {
		return s.begin(s.app.Setup)
	}
	setup := last.setup
	if s.app.Next != nil {
		setup = s.app.Next(s.world())
	}
	err := s.begin(setup)
	s.attempt.foreign = last.foreign
	return err
}

func (s *shell[S, W]) play(recorder *replay.Recorder[S, W], setup S, tps int) {
	ebiten.SetTPS(tps)
	s.attempts++
	kept := s.Keeper.Begin(recorder)
	s.attempt = &attempt[S, W]{recorder: recorder, kept: kept, subject: lifecycle.Played(kept), setup: setup, steppedAt: s.updates, tps: tps}
	s.manager.Resume() // The press that began it is not the game's.
}

func (s *shell[S, W]) step() {
	a := s.attempt
	switch {
	case !s.gameHasWindow() || s.liveErr != nil:
	case s.inAftermath():
		s.stepAftermath()
	case s.isGoingOn() && !a.waiting:
		a.steppedAt = s.updates
		a.recorder.Step()
		if a.recorder.Ticks()%ticksIn(logInterval, a.tps) == 0 {
			a.kept.Log()
		}
		if s.app.Animating != nil && s.app.Animating(s.world()) {
			a.moves.animate(a.recorder.Ticks())
		}
		s.afterLiveTick()
		if a.recorder.Done() {
			s.finish()
		}
	}
}

func (s *shell[S, W]) afterLiveTick() {
	if s.app.Sound != nil {
		s.app.Sound(s.world())
	}
	if s.callsLive() {
		s.liveErr = s.app.Live(s.world())
	}
	if s.liveErr == nil && s.app.Quits != nil && s.app.Quits(s.world()) {
		s.liveErr = ebiten.Termination
	}
}

func (s *shell[S, W]) callsLive() bool { return s.app.Live != nil && !s.attempt.foreign }

// takeOverWords offers it only where there are no menus, which might be anywhere but in play.
func (s *shell[S, W]) takeOverWords() string {
	if s.hasMenus {
		return ""
	}
	return "Take over"
}

func (s *shell[S, W]) world() (w W) {
	if s.attempt == nil {
		return w
	}
	return s.attempt.recorder.World()
}

func (s *shell[S, W]) stop() {
	if s.attempt != nil {
		s.attempt.kept.Finish()
		s.attempt.ending = nil
	}
}

func (s *shell[S, W]) done() bool { return !s.isGoingOn() && !s.inAftermath() && s.gameHasWindow() }

func (s *shell[S, W]) isGoingOn() bool { return s.attempt != nil && !s.attempt.kept.Finished() }

// isPlaying reports whether the game is stepping an attempt, and is not in a menu of its own.
func (s *shell[S, W]) isPlaying() bool {
	return s.isGoingOn() && s.gameHasWindow() && (!s.hasMenus || s.updates-s.attempt.steppedAt <= ticksIn(pausedAfter, s.attempt.tps))
}

// answerInPlay acts on the kit's few buttons during play, and reports whether the game has lost its turn.
func (s *shell[S, W]) answerInPlay(interrupted bool) bool {
	if s.in.Ignoring() && !interrupted { // The game has its own source, which would report the click.
		s.manager.Resume()
		return true
	}
	if !s.isPlaying() {
		if s.isGoingOn() {
			s.attempt.kept.Log()
			s.manager.Resume()
		}
		return false
	}
	in := s.in
	in.GuardThumbs()
	pressed := func(b input.Button) bool { return in.Pressed(b) && !in.pressedAny(s.app.Bindings) }
	switch {
	case pressed(s.pauseButton()) || pressed(buttons.View) || interrupted && !s.hasMenus || s.touchesPause():
		s.view()
		return true
	case pressed(buttons.Export):
		s.Sender.Export(s.attempt.subject)
	case in.AnyPressed():
		s.attempt.waiting = false
	}
	return false
}

// pauseButton leaves Esc and Start to a game that has a use for them.
func (s *shell[S, W]) pauseButton() input.Button {
	if s.hasMenus || s.in.claims(s.app.Bindings, buttons.Pause) {
		return buttons.View
	}
	return buttons.Pause
}

func (s *shell[S, W]) touchesPause() bool {
	p := s.in.Pointer()
	return s.in.UsingTouch() && p.Pressed && p.At.In(s.pausePlace())
}

func (s *shell[S, W]) pausePlace() image.Rectangle {
	safe := s.in.window.safe()
	return image.Rect(safe.Max.X-ui.TouchRowHeight, safe.Min.Y, safe.Max.X, safe.Min.Y+ui.TouchRowHeight)
}

// view simulates the attempt afresh, so that not even a wrong Clone can reach the live world.
func (s *shell[S, W]) view() {
	a := s.attempt
	if a == nil {
		return
	}
	a.kept.Log()
	s.load(a.kept.Replay(), func(opened *replay.Opened[S, W]) {
		switch {
		case a.kept.Finished() && s.hasMenus:
			s.cover(opened, a.subject, exitWords{back: "Back"}, asReport)
		case a.kept.Finished():
			s.cover(opened, a.subject, exitWords{back: "Back", retry: "Retry", takeOver: s.takeOverWords()}, asReport)
		case s.hasMenus: // They may be in a pause of their own, from which a restart would lead nowhere.
			s.cover(opened, a.subject, exitWords{back: "Back"}, asPause)
		default:
			s.cover(opened, a.subject, exitWords{back: "Resume", retry: "Restart", takeOver: s.takeOverWords()}, asPause)
		}
	})
}

func (s *shell[S, W]) leaveReplay(to exit) error {
	switch to {
	case stay:
	case back:
		s.uncover()
	case retry:
		s.uncover()
		return s.beginNext()
	case takeOver:
		opened, tick := s.replay.Opened, s.replay.TakeOverTick()
		foreign := s.replay.isIncoming || s.attempt.foreign
		s.uncover()
		s.takeOver(opened, tick, foreign)
	}
	return nil
}

func (s *shell[S, W]) takeOver(from *replay.Opened[S, W], tick int, foreign bool) {
	far := from.Playback.Fork().Far(tick)
	if tick <= resimulatedTicks {
		from = &replay.Opened[S, W]{Replay: from.Replay}
	}
	if !far {
		recorder, err := s.WatchedGame().TakeOver(s.manager, from, tick)
		s.playOn(from, recorder, foreign, err)
		return
	}
	s.await(tick, func(ctx context.Context, o simulate.Options) (then func()) {
		recorder, err := simulate.Do(ctx, s.Game, o, func(g *replay.Game[S, W]) (*replay.Recorder[S, W], error) {
			return g.TakeOver(nil, from, tick)
		})
		return func() {
			s.uncover()
			if err == nil {
				s.WatchedGame().Adopt(s.manager, recorder)
			}
			s.playOn(from, recorder, foreign, err)
		}
	})
}

// playOn hands the player an attempt that has been taken over.
func (s *shell[S, W]) playOn(from *replay.Opened[S, W], recorder *replay.Recorder[S, W], foreign bool, err error) {
	if err == nil && recorder.Done() {
		err = errors.New("on this build, the attempt is over by then")
	}
	if err != nil {
		s.Toasts.Fail("Cannot take over", err)
		return
	}
	recorder.Mark(recording.TakenOver)
	s.ownRate = cmp.Or(s.ownRate, ebiten.TPS())
	s.play(recorder, from.Replay.Setup, from.Replay.Build.TicksPerSecond())
	s.attempt.waiting, s.attempt.foreign = true, foreign
	if foreign && s.app.Live != nil {
		s.Toasts.Notify("Playing on from a report", "Your own progress is not saved until you start the game again.")
	}
}

// uncover gives the window back to the game.
func (s *shell[S, W]) uncover() {
	s.loads.Cancel()
	if s.replay != nil {
		s.replay.closeNote()
		s.replay.Close()
	}
	s.ClearAddress()
	s.replay, s.loading = nil, nil
	s.in.LetGo()
	s.Toasts.WithdrawPrompts()
	s.in.offer(nil)
	s.manager.Resume()
}
