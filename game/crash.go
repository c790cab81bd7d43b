package game

import (
	"context"

	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/menu"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/replay"
)

// onShow says what a crash is reported in.
func (g *game) onShow() (shown lifecycle.Shown[world.Setup, *world.World]) {
	info := g.scenes.Info()
	shown.Scene, shown.Replay = info.Name, info.Replay
	if info.Replay != nil {
		shown.Tick, shown.Culprit = info.Tick(), func() *world.Replay { return coachCrash(info) }
	}
	if info.Playback != nil {
		shown.Playback = info.Playback.Playback()
	}
	return shown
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

// afterRecovery shows an incident in place of the title. A player who is anywhere else is not taken from there.
func (g *game) afterRecovery(files []storage.File, incident *menu.Incident) {
	g.records.AddRecovered(files)
	switch {
	case incident == nil:
	case incident.PageLeft:
		if !g.scenes.Info().Playing && !g.HasLink() { // It would hide what a link has opened.
			g.Toasts.Tell(canvas.Mint, "Welcome back", "The attempt that you left is under Replays.")
		}
	case g.scenes.Info().Name == menu.TitleName && !g.HasLink():
		g.scenes.Apply(scene.WipeTo(func() scene.Scene { return g.incident(incident) }))
	case incident.Replay != nil:
		g.Toasts.TellOfFile(canvas.Brass, incident.Heading()+"; watch it under Replays", incident.Path)
	default:
		g.Toasts.TellOfFile(canvas.Brass, incident.Heading(), incident.Path)
	}
}
