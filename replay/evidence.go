package replay

import (
	"runtime"
	"strings"
)

// Evidence is what [Game.Verify] found out about why a replay diverges. With none, the game has changed under the same
// version, or it read something that is not recorded and that now holds still, such as live keys.
type Evidence struct {
	// Unrepeatable is whether two simulations of the replay, by this build, differed from each other.
	Unrepeatable bool `json:"unrepeatable"`
	// OtherBuild is whether the replay names another version, other rules or another tick rate than the Game does.
	OtherBuild bool `json:"other_build"`
	// OtherProcessor is whether the replay names another architecture than this one.
	OtherProcessor bool `json:"other_processor"`
	// Floats is whether the world's State reported a float.
	Floats bool `json:"floats"`
}

// A replay that diverges is simulated once more. A short one may hold only a few random draws, which
// can agree by chance, so it is repeated while that is cheap.
const (
	maxRepeats     = 16
	maxRepeatTicks = 4000
)

// gatherEvidence is for a recorder that has just run r.
func (rec *Recorder[S, W]) gatherEvidence(r *Replay[S]) Evidence {
	g, b := rec.game, r.Build
	_, architecture, _ := strings.Cut(b.Platform, "/")
	return Evidence{
		Unrepeatable:   !rec.repeats(),
		OtherBuild:     b.Version != g.Version || b.Rules != g.Rules || g.TPS != 0 && g.TPS != b.TicksPerSecond(),
		OtherProcessor: architecture != "" && architecture != runtime.GOARCH,
		Floats:         rec.state.hasFloats,
	}
}

// repeats reports whether new simulations reach the recorder's hash. They stop short of a step that crashed, which might hang.
func (rec *Recorder[S, W]) repeats() bool {
	frames := rec.replay.Frames[:rec.lastCheckedTick()]
	for range max(1, min(maxRepeats, maxRepeatTicks/(len(frames)+1))) {
		other, err := rec.game.newRecorder(&rec.replay, false)
		if err != nil {
			return false
		}
		other.run(frames, nil)
		if other.replay.Hash() != rec.replay.Hash() {
			return false
		}
	}
	return true
}
