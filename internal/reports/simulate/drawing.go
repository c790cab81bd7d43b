package simulate

import (
	"sync"

	"example.com/oncemore/replay"
)

// oneDrawing is held while a game draws, since a window never draws two pictures at once.
var oneDrawing sync.Mutex

// Drawing calls draw, which draws a world of opened and makes no long seek. If draw panics or hangs, Drawing returns
// that crash, at the tick that the playback has reached. Otherwise it returns the error of draw.
func Drawing[S any, W replay.World[W]](game *replay.Game[S, W], opened *replay.Opened[S, W], o Options, draw func() error) (*replay.Outcome, error) {
	oneDrawing.Lock()
	defer oneDrawing.Unlock()
	crashOf := func(value any) (*replay.Outcome, error) {
		rec, err := game.TakeOver(nil, opened, opened.Playback.Tick())
		if err != nil {
			return nil, err
		}
		return &rec.Crashed(value, replay.InDraw).Outcome, nil
	}

	var watch Watch
	var crash *replay.Outcome
	var err error
	stuck := watch.Run(func() {
		defer func() {
			if value := recover(); value != nil {
				watch.Rest() // Taking over may have to simulate from tick 0.
				crash, err = crashOf(value)
			}
		}()
		err = draw()
	})
	if stuck == nil {
		return crash, err
	}
	if o.OnHang != nil {
		o.OnHang()
	}
	return crashOf(*stuck)
}
