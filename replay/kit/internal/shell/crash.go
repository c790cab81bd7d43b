package shell

import (
	"fmt"
	"strings"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/replay"
)

// Guard runs one phase of the loop. If that panics or hangs, it saves what was on
// show as a crash replay, and returns the error to end the game with.
func (s *Shell[S, W]) Guard(phase replay.Phase, run func()) error {
	return lifecycle.Guard(&s.watchdog, run, func(c lifecycle.Crash) error {
		reporter := lifecycle.Reporter[S, W]{Build: strings.TrimSpace(s.Game.Name + " " + s.Game.Version), Stderr: s.Stderr, Sender: s.sender, Data: s.data}
		if v := s.viewer; v != nil {
			return reporter.Report(c, "a replay", func() (recording.Saved, error) {
				return s.keeper.CrashedShowing(&replay.Opened[S, W]{Replay: v.Replay()}, v.Tick(), c.Value, phase)
			})
		}
		return reporter.Report(c, s.scene(), func() (recording.Saved, error) { return s.keeper.Crashed(c.Value, phase) })
	})
}

func (s *Shell[S, W]) scene() string {
	switch {
	case s.isGoingOn():
		return "play"
	case s.updates > 0:
		return "a menu"
	default:
		return ""
	}
}

// recoverAttempts saves the attempts that other runs have left in their logs. If the last
// run ended badly, it returns the function that tells of it.
func (s *Shell[S, W]) recoverAttempts() (tell func()) {
	archive := s.sender.Archive
	files, err := archive.Recover()
	s.toasts.Warn("An attempt was not recovered", err)
	for _, f := range files {
		fmt.Fprintln(s.Stdout, "Recovered", plain.Text(f.Path()))
	}
	incident := archive.LastIncident(s.data, files)
	if incident == nil {
		return nil
	}
	return func() {
		if incident.Killed() && s.status.LeftOnPurpose { // A page is often closed in the middle of an attempt.
			return
		}
		fmt.Fprintf(s.Stdout, "%s: %s\n", incident.Heading(), plain.Text(incident.Path))
		s.toasts.TellOfFile(canvas.Brass, incident.Heading(), incident.Path)
		// A drawing that hung would hang the viewer too, at every start.
		if r := incident.Replay; r != nil && s.gameHasWindow() && (!r.Outcome.Hung() || r.Outcome.In != replay.InDraw) {
			s.watch(incident.Replay, incident.File)
		}
	}
}
