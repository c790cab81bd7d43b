package game

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/menu"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/background"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/internal/recording"
	"example.com/oncemore/internal/simulate"
	"example.com/oncemore/replay"
)

// guard runs one phase of the loop. If that panics or hangs, it saves what was on
// show as a crash replay, and returns the error to end the game with.
func (g *game) guard(phase replay.Phase, run func()) error {
	var crashed error
	stuck := g.watchdog.Run(func() {
		defer func() {
			value := recover()
			if value == nil {
				return
			}
			g.watchdog.Rest() // Saving a long attempt takes a while.
			stack := debug.Stack()
			if job, ok := value.(background.Panic); ok {
				stack = job.Stack
			}
			crashed = g.reportCrash(value, phase, fmt.Sprintf("panic: %s\n\n%s\n", plain.Text(fmt.Sprint(value)), stack))
		}()
		run()
	})
	if stuck != nil {
		return g.reportCrash(*stuck, phase, "hang: stuck in\n\n"+strings.Join(stuck.Stack, "\n")+"\n\n")
	}
	return crashed
}

// watchedGame returns the game to record with: each of its ticks tells the watchdog that it has not hung.
func (g *game) watchedGame() *replay.Game[world.Setup, *world.World] {
	watched := world.Game()
	watched.BeforeStep = func() { g.watchdog.Beat() }
	return watched
}

// reportCrash saves the file to send, and leaves word of it for the next start.
func (g *game) reportCrash(value any, phase replay.Phase, trace string) error {
	defer fmt.Fprint(g.stderr, trace) // Last, in case nobody is reading.
	incident, what := menu.Incident{Message: fmt.Sprintf("%.300s", fmt.Sprint(value))}, "the game crashed"
	if _, hung := value.(replay.Hang); hung {
		incident, what = menu.Incident{Hung: true}, "the game hung"
	}
	shown := g.scenes.Info()
	if shown.Name == "" {
		what += " while starting"
	} else {
		what += " in " + shown.Name
	}
	if g.keeper == nil {
		return fmt.Errorf("%s; please send the lines above with a report", what)
	}

	request := "please send this replay with a report"
	saved, err := g.saveCrash(shown, value, phase)
	if errors.Is(err, recording.ErrNoAttempt) {
		request = err.Error() + ", so please send the lines above with a report; they are in"
		saved, err = g.archive.SaveTrace(fmt.Sprintf("Once More %s: %s\n\n%s", world.Version, what, trace))
	}
	if err == nil {
		incident.Name, incident.Path = saved.Name, saved.Path()
		err = g.exporter.Download(saved.File)
	}
	_ = incident.Remember(g.folders.Data) // The report matters more than the word of it.
	if err != nil {
		return fmt.Errorf("%s, and its report was not saved: %w", what, err)
	}
	return fmt.Errorf("%s; %s: %s", what, request, saved.Path())
}

func (g *game) saveCrash(shown scene.Info, value any, phase replay.Phase) (recording.Saved, error) {
	if shown.Replay == nil {
		return g.keeper.Crashed(value, phase)
	}
	if tried := coachCrash(shown); tried != nil {
		return g.archive.Export(tried)
	}
	return g.keeper.CrashedShowing(shown.Replay, shown.Tick(), value, phase)
}

// coachCrash returns the attempt that the coach was trying, if that is what crashes.
// The coach tries thousands, so it is often the first to reach a bug in the simulation.
func coachCrash(shown scene.Info) *world.Replay {
	frames := shown.Advice.Trying(shown.Replay.Frames)
	tried, err := simulate.Do(context.Background(), world.Game(), simulate.Options{},
		func(game *replay.Game[world.Setup, *world.World]) (*world.Replay, error) {
			return game.Rerun(shown.Replay, frames)
		})
	if err != nil || tried.Outcome.Kind != replay.Crash {
		return nil
	}
	tried.Date, tried.Note = shown.Replay.Date, "The coach was trying these inputs after a death."
	return tried
}

// recoverAttempts saves the attempts that other games have left in their logs, and
// tells of the last run if that ended badly.
func (g *game) recoverAttempts() {
	g.saves.Do(func() func() {
		files, err := g.archive.Recover()
		incident := g.archive.LastIncident(g.folders.Data, files)
		return func() {
			g.records.AddRecovered(files)
			for _, f := range files {
				fmt.Fprintln(g.stdout, "Recovered", plain.Text(f.Path()))
				if f != incident.File {
					g.toasts.TellOfFile(canvas.Brass, "Recovered an attempt that was not saved", f.Path())
				}
			}
			g.toasts.Warn("An attempt was not recovered", err)
			if incident != nil {
				g.tellOf(incident)
			}
		}
	})
}

// tellOf shows an incident in place of the title. A player who is anywhere else is not taken from there.
func (g *game) tellOf(incident *menu.Incident) {
	heading := menu.IncidentHeading(incident)
	fmt.Fprintf(g.stdout, "%s: %s\n", heading, plain.Text(incident.Path))
	switch {
	case incident.Killed() && g.status.LeftOnPurpose: // A page is often closed in the middle of an attempt.
		if !g.scenes.Info().Playing { // It would hide the level that a link has opened.
			g.toasts.Tell(canvas.Mint, "Welcome back", "The attempt that you left is under Replays.")
		}
	case g.scenes.Info().Name == menu.TitleName:
		g.scenes.Apply(scene.WipeTo(func() scene.Scene { return g.incident(incident) }))
	case incident.Replay != nil:
		g.toasts.TellOfFile(canvas.Brass, heading+"; watch it under Replays", incident.Path)
	default:
		g.toasts.TellOfFile(canvas.Brass, heading, incident.Path)
	}
}
