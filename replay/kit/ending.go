package kit

import (
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit/internal/aftermath"
)

// ending is what follows an attempt's last tick: the aftermath, and then the death replay or a wait for a retry.
type ending[S any, W replay.World[W]] struct {
	opened    *replay.Opened[S, W]
	aftermath int // ticks still to play
	updates   int // since the last tick
}

// aftermathOf returns the ticks that are shown after an outcome.
func (app App[S, W]) aftermathOf(o replay.Outcome) int {
	return aftermath.Ticks(app.Aftermath, o)
}

// restingFrame returns the input of an aftermath.
func (app App[S, W]) restingFrame(r *replay.Replay[S]) input.Frame {
	return aftermath.Frame(app.Game.Actions, r.Frames[:min(r.Outcome.Tick, len(r.Frames))])
}

// finish saves the attempt, which no longer needs its world after that.
func (s *shell[S, W]) finish() {
	a := s.attempt
	a.kept.Finish()
	r := a.kept.Replay()
	opened := &replay.Opened[S, W]{Replay: r, Result: replay.Result{Outcome: r.Outcome}, Playback: a.recorder.Playback()}
	if p := opened.Playback; p.Fork().Far(p.Len()) {
		p.Seek(p.Len()) // This borrows the attempt's own world, which stays on show until the replay is ready.
	}
	a.ending = &ending[S, W]{opened: opened, aftermath: s.app.aftermathOf(r.Outcome)}
	if !s.inAftermath() {
		s.showDeath()
	}
}

func (s *shell[S, W]) inAftermath() bool {
	return s.attempt != nil && s.attempt.ending != nil && s.attempt.ending.aftermath > 0
}

func (s *shell[S, W]) stepAftermath() {
	e := s.attempt.ending
	s.world().Step(s.app.restingFrame(e.opened.Replay))
	s.afterLiveTick()
	e.aftermath--
	if e.aftermath == 0 {
		s.showDeath()
	}
}

// showDeath starts the death replay, unless the game has its own idea of what follows.
func (s *shell[S, W]) showDeath() {
	opened := s.attempt.ending.opened
	if s.app.NoDeathReplay || s.hasMenus && opened.Replay.Outcome.Kind == replay.Goal {
		return
	}
	exits := exitWords{retry: "Retry", takeOver: s.takeOverWords()}
	if s.hasMenus {
		exits.back = "Continue"
	}
	s.attempt.ending = nil
	s.cover(opened, s.attempt.subject, exits, asDeath)
}

// awaitsRetry reports whether an ended world has the window, in a game with no menus to go on to.
func (s *shell[S, W]) awaitsRetry() bool {
	return !s.hasMenus && s.gameHasWindow() && s.attempt != nil && s.attempt.ending != nil
}

// answerEnding is an update in which the game awaits a retry. Only the kit's own buttons cut an aftermath short.
func (s *shell[S, W]) answerEnding() error {
	a, in := s.attempt, s.in
	a.ending.updates++
	settled := !s.inAftermath() && a.ending.updates > ticksIn(graceTime, a.tps)
	pressed := func(b input.Button) bool { return in.Pressed(b) && (settled || !in.pressedAny(s.app.Bindings)) }
	switch {
	case pressed(buttons.View) || pressed(s.pauseButton()) || s.touchesPause():
		s.view()
	case pressed(buttons.Export):
		s.Sender.Export(a.subject)
	case pressed(buttons.Retry), settled && (in.Pressed(buttons.Confirm) || in.pressedAny(s.app.buttonBindings()) || in.Pointer().Clicks(in.window.layer())):
		return s.beginNext()
	case !settled:
		in.LetGo() // A press that began in play must not retry when it lifts.
		s.step()
	}
	return s.liveErr
}
