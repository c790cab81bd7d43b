package kit

import "github.com/hajimehoshi/ebiten/v2"

// gameSettings are those of Ebitengine that the viewer changes while it has the window.
type gameSettings struct {
	tps    int
	cursor ebiten.CursorModeType
}

// handOver ends each update. If the window has changed hands, so do the settings, and the game is told.
func (s *shell[S, W]) handOver() {
	if covered := !s.gameHasWindow(); covered != (s.borrowed != nil) {
		if covered {
			s.borrowed = &gameSettings{ebiten.TPS(), ebiten.CursorMode()}
			ebiten.SetCursorMode(ebiten.CursorModeVisible)
		} else {
			ebiten.SetCursorMode(s.borrowed.cursor)
			s.borrowed = nil
		}
		if s.app.OnReplay != nil {
			s.app.OnReplay(covered)
		}
	}
	s.borrowRate()
}

// borrowRate sets the viewer's rate, if a replay is on show. Ebitengine reads the rate only between
// frames, so returnRate can put the game's own back for whenever the game's code runs.
func (s *shell[S, W]) borrowRate() {
	if s.replay != nil && s.borrowed != nil {
		ebiten.SetTPS(viewerRate)
	}
}

func (s *shell[S, W]) returnRate() {
	if s.borrowed != nil {
		ebiten.SetTPS(s.borrowed.tps)
	}
}

// letGameClose is for an update in which the player closes the window, which a game may want to answer
// itself. It reports whether the game's own code will run, and gives menus the window back so that it does.
func (s *shell[S, W]) letGameClose() bool {
	if s.hasMenus && !s.gameHasWindow() {
		s.uncover()
	}
	return s.hasMenus || s.isPlaying() && s.callsLive() && !s.attempt.waiting
}
