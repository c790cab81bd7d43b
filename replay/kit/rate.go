package kit

import (
	"errors"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
)

// viewerRate is the rate of Ebitengine's updates while a replay is on show, so that its controls feel the same in any game.
const viewerRate = ui.UpdateRate

// ticksIn returns the length of d at a tick rate. It is at least one tick.
func ticksIn(d time.Duration, tps int) int {
	return max(1, int((d*time.Duration(tps)+time.Second/2)/time.Second))
}

// engineRate returns the rate that the game has given Ebitengine.
func engineRate() (int, error) {
	if tps := ebiten.TPS(); tps > 0 {
		return tps, nil
	}
	return 0, errors.New("a replay needs a fixed tick rate, which ebiten.SyncWithFPS is not: give ebiten.SetTPS a number, or set the Game's TPS")
}

// updateRate returns the updates in a second just now. Between attempts the rate need not be fixed.
func updateRate() int {
	if tps, err := engineRate(); err == nil {
		return tps
	}
	return ebiten.DefaultTPS
}

// record starts an attempt at the Game's rate, or else at Ebitengine's.
func (s *shell[S, W]) record(setup S, seed uint64) (recorder *replay.Recorder[S, W], tps int, err error) {
	if s.ownRate != 0 {
		ebiten.SetTPS(s.ownRate)
		s.ownRate = 0
	}
	game := s.WatchedGame()
	followsEngine := game.TPS == 0
	if followsEngine {
		game.TPS = updateRate()
	}
	recorder, err = game.Record(s.manager, setup, seed)
	if err != nil || !followsEngine || ebiten.TPS() == game.TPS {
		return recorder, game.TPS, err
	}
	// Start has set the rate, which a recorder must know from the first.
	game.TPS, err = engineRate()
	if err == nil {
		recorder, err = game.Record(s.manager, setup, seed)
	}
	return recorder, game.TPS, err
}
