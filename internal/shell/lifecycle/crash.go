package lifecycle

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

// Shown is what a game has on screen.
type Shown[S any, W replay.World[W]] struct {
	// Scene is such as "the title", or "" while the game is starting.
	Scene string
	// Replay is on show at Tick. If it is nil, a crash goes with the attempt in play.
	Replay *replay.Replay[S]
	Tick   int
	// Playback, if set, saves simulating the replay from its start.
	Playback *replay.Playback[W]
	// Culprit, if set, may return another replay, in which the crash recurs.
	Culprit func() *replay.Replay[S]
}

// Guard runs one phase of the loop, unless the game has crashed. If the phase panics or
// hangs, Guard saves what was on show as a crash replay.
func (l *Lifecycle[S, W]) Guard(phase replay.Phase, run func()) {
	if !l.Crashed() {
		l.crash = l.guard(phase, run)
	}
}

// Crashed reports whether the game must end. End then says what happened.
func (l *Lifecycle[S, W]) Crashed() bool { return l.crash != nil }

// WatchedGame returns the game to record with: each of its ticks tells the guard that it has not hung.
func (l *Lifecycle[S, W]) WatchedGame() *replay.Game[S, W] {
	watched := *l.Game
	watched.BeforeStep = func() {
		l.watchdog.Beat()
		if own := l.Game.BeforeStep; own != nil {
			own()
		}
	}
	return &watched
}

func (l *Lifecycle[S, W]) guard(phase replay.Phase, run func()) error {
	var panicked error
	hang := l.watchdog.Run(func() {
		defer func() {
			value := recover()
			if value == nil {
				return
			}
			l.watchdog.Rest() // Saving a long attempt takes a while.
			stack := debug.Stack()
			if job, ok := value.(background.Panic); ok {
				stack = job.Stack
			}
			// The report is made here, while the panic's stack is still there.
			panicked = l.reportCrash(value, phase, fmt.Sprintf("panic: %s\n\n%s\n", plain.Text(fmt.Sprint(value)), stack))
		}()
		run()
	})
	if hang != nil {
		return l.reportCrash(*hang, phase, "hang: stuck in\n\n"+strings.Join(hang.Stack, "\n")+"\n\n")
	}
	return panicked
}

// reportCrash saves the file to send, and leaves word of it for the next start. value is a panic's, or a replay.Hang.
func (l *Lifecycle[S, W]) reportCrash(value any, phase replay.Phase, trace string) error {
	trace = textfile.WithoutFolders(trace)
	defer fmt.Fprint(l.Stderr, trace) // Last, since a write blocks if nobody is reading.
	incident, what := recording.Incident[S]{Message: shortMessage(fmt.Sprint(value))}, "the game crashed"
	if _, hung := value.(replay.Hang); hung {
		incident, what = recording.Incident[S]{Hung: true}, "the game hung"
	}
	shown := l.OnShow()
	if shown.Scene == "" {
		what += " while starting"
	} else {
		what += " in " + shown.Scene
	}
	if l.Sender == nil {
		return fmt.Errorf("%s; please send the lines above with a report", what)
	}

	request := "please send this replay with a report"
	saved, err := l.saveCrash(shown, value, phase)
	if errors.Is(err, recording.ErrNoAttempt) {
		request = err.Error() + ", so please send the lines above with a report; they are in"
		saved, err = l.saveTrace(what, trace)
	}
	if err == nil {
		incident.Name, incident.Path = saved.Name, saved.Path()
		err = l.Sender.Download(saved.File)
	}
	_ = incident.Remember(l.data) // The report is saved even if the next start does not tell of it.
	if err != nil {
		return fmt.Errorf("%s, and its report was not saved: %w", what, err)
	}
	return fmt.Errorf("%s; %s: %s", what, request, saved.Path())
}

func shortMessage(message string) string {
	return textfile.WithoutFolders(fmt.Sprintf("%.300s", message))
}

func (l *Lifecycle[S, W]) saveCrash(shown Shown[S, W], value any, phase replay.Phase) (recording.Saved, error) {
	if shown.Replay == nil {
		return l.Keeper.Crashed(value, phase)
	}
	if shown.Culprit != nil {
		if culprit := shown.Culprit(); culprit != nil {
			return l.Archive.Export(culprit)
		}
	}
	crash, err := l.Archive.CrashShowing(&replay.Opened[S, W]{Replay: shown.Replay, Playback: shown.Playback}, shown.Tick, value, phase)
	if err != nil {
		return recording.Saved{}, err
	}
	return l.Archive.Export(crash)
}

func (l *Lifecycle[S, W]) saveTrace(what, trace string) (recording.Saved, error) {
	return l.Archive.SaveTrace(fmt.Sprintf("%s: %s\n\n%s", strings.TrimSpace(l.Name+" "+l.Game.Version), what, trace))
}
