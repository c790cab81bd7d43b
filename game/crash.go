package game

import (
	"context"
	"fmt"

	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/menu"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/replay"
)

// guard runs one phase of the loop. If that panics or hangs, it saves what was on
// show as a crash replay, and returns the error to end the game with.
func (g *game) guard(phase replay.Phase, run func()) error {
	return lifecycle.Guard(&g.watchdog, run, func(c lifecycle.Crash) error {
		reporter := lifecycle.Reporter[world.Setup, *world.World]{Build: "Once More " + world.Version, Stderr: g.stderr}
		if g.exporter != nil {
			reporter.Sender, reporter.Data = &g.exporter.Sender, g.folders.Data
		}
		shown := g.scenes.Info()
		return reporter.Report(c, shown.Name, func() (recording.Saved, error) { return g.saveCrash(shown, c.Value, phase) })
	})
}

// watchedGame returns the game to record with: each of its ticks tells the watchdog that it has not hung.
func (g *game) watchedGame() *replay.Game[world.Setup, *world.World] {
	watched := world.Game()
	watched.BeforeStep = func() { g.watchdog.Beat() }
	return watched
}

func (g *game) saveCrash(shown scene.Info, value any, phase replay.Phase) (recording.Saved, error) {
	if shown.Replay == nil {
		return g.keeper.Crashed(value, phase)
	}
	if tried := coachCrash(shown); tried != nil {
		return g.archive.Export(tried)
	}
	opened := &world.Opened{Replay: shown.Replay}
	if shown.Playback != nil {
		opened.Playback = shown.Playback.Playback()
	}
	return g.keeper.CrashedShowing(opened, shown.Tick(), value, phase)
}

// coachCrash returns the attempt that the coach was trying, if that is what crashes.
// The coach tries thousands, so it is often the first to reach a bug in the simulation.
func coachCrash(shown scene.Info) *world.Replay {
	frames := shown.Advice.Trying(shown.Replay.Frames)
	tried, err := simulate.Do(context.Background(), world.Game(), simulate.Options{},
		func(game *replay.Game[world.Setup, *world.World]) (*world.Replay, error) {
			return game.WithRules(shown.Replay.Build.Rules).Run(shown.Replay.Setup, shown.Replay.Seed, frames)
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
	heading := incident.Heading()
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
