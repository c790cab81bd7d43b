package command

import (
	"slices"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// wasCutOff reports whether r is from a game that was killed in the middle of it.
func wasCutOff[S any](r *replay.Replay[S]) bool {
	return r.Outcome.Kind == replay.Stopped && slices.Contains(r.Marks, recording.Recovered)
}

// lookAhead warns if the attempt ends soon after its inputs do. One that was cut off
// stops just short of whatever froze the game.
func (a App[S, W]) lookAhead(v *verdict, j job[S], now *replay.Opened[S, W]) {
	v.Soon = simulate.Soon(j.ctx, a.Game, now, j.options)
	if v.Soon != nil {
		v.Remarks = append(v.Remarks, "with its last input held on: "+plain.Outcome(*v.Soon))
	}
}
