package replay

import "cmp"

// The tick rate turns ticks into times. No check covers it, as no step is told of it.
const (
	usualTPS = 60
	maxTPS   = 1000
)

// TicksPerSecond returns the rate at which the game is played: its TPS, or 60 if that is zero.
func (g *Game[S, W]) TicksPerSecond() int { return cmp.Or(g.TPS, usualTPS) }

// TicksPerSecond returns the rate at which the replay was played: its TPS, or 60 if that is zero.
func (b Build) TicksPerSecond() int { return cmp.Or(b.TPS, usualTPS) }

func isRate(tps int) bool { return tps >= 1 && tps <= maxTPS }

// storedTPS is zero for the usual rate, which files leave out.
func storedTPS(tps int) int {
	if tps == usualTPS {
		return 0
	}
	return tps
}

// readTPS returns the rate that a file states. A value that is no rate must not keep
// the file from opening, and the game's own rate is then the best guess.
func (g *Game[S, W]) readTPS(stated *descriptive[int]) int {
	switch {
	case stated == nil:
		return 0
	case isRate(stated.value):
		return storedTPS(stated.value)
	default:
		return storedTPS(g.TPS)
	}
}

func writeTPS(tps int) *descriptive[int] {
	if storedTPS(tps) == 0 {
		return nil
	}
	return &descriptive[int]{tps}
}
