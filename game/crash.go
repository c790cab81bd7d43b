package game

import (
	"errors"
	"fmt"
	"runtime/debug"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/background"
	"example.com/oncemore/internal/recording"
	"example.com/oncemore/replay"
)

// guard runs one phase of the loop. If that panics, it saves what was on show as
// a crash replay, and returns the error to end the game with.
func (g *game) guard(phase replay.Phase, run func()) (err error) {
	defer func() {
		value := recover()
		if value == nil {
			return
		}
		stack := debug.Stack()
		if job, ok := value.(background.Panic); ok {
			stack = job.Stack
		}
		fmt.Fprintf(g.stderr, "panic: %s\n\n%s\n", plain.Text(fmt.Sprint(value)), stack)
		err = g.reportCrash(value, phase)
	}()
	run()
	return nil
}

func (g *game) reportCrash(value any, phase replay.Phase) error {
	shown := g.scenes.Info()
	crashed := "the game crashed while starting"
	if shown.Name != "" {
		crashed = "the game crashed in " + shown.Name
	}
	saved, err := g.saveCrash(shown, value, phase)
	if errors.Is(err, recording.ErrNoAttempt) {
		return fmt.Errorf("%s; %w, so please send the lines above with a report", crashed, err)
	}
	if err != nil {
		return fmt.Errorf("%s, and its replay was not written: %w", crashed, err)
	}
	if err := g.exporter.Download(saved.File); err != nil {
		return fmt.Errorf("%s, and its replay was not downloaded: %w", crashed, err)
	}
	return fmt.Errorf("%s; please send this replay with a report: %s", crashed, saved.Path())
}

func (g *game) saveCrash(shown scene.Info, value any, phase replay.Phase) (recording.Saved, error) {
	switch {
	case g.keeper == nil: // The game had not started.
		return recording.Saved{}, recording.ErrNoAttempt
	case shown.Replay != nil:
		return g.keeper.CrashedShowing(shown.Replay, shown.Tick(), value, phase)
	default:
		return g.keeper.Crashed(value, phase)
	}
}

// recoverAttempts saves the attempts that other games have left in their logs.
func (g *game) recoverAttempts() {
	g.saves.Do(func() func() {
		files, err := g.archive.Recover()
		return func() {
			g.records.AddRecovered(files)
			for _, f := range files {
				fmt.Fprintln(g.stdout, "Recovered", plain.Text(f.Path()))
				g.toasts.Tell(canvas.Brass, "Recovered an attempt that was not saved", f.Path())
			}
			g.toasts.Warn("An attempt was not recovered", err)
		}
	})
}
