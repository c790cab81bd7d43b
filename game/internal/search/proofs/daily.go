package proofs

import (
	"errors"
	"fmt"
	"path/filepath"

	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// A day's win has no window under dailyWindow ticks. One under shortestDaily ticks shows that its twist skips the level.
const dailyWindow, shortestDaily = 5, 10 * world.TicksPerSecond

// CheckDaily returns why some input is no proof that a day's run is fair, or nil. start is that run at tick 0.
func CheckDaily(start *world.World, frames []input.Frame) error {
	switch end := route.Play(start, frames); {
	case end.Fate != world.Won || int(end.Tick) != len(frames):
		return errors.New("it does not win at its last tick")
	case len(frames) < shortestDaily:
		return fmt.Errorf("it wins in only %d ticks", len(frames))
	case route.Lives{Frames: frames}.Tightest(start, dailyWindow) < dailyWindow:
		return fmt.Errorf("it has a window under %d ticks", dailyWindow)
	}
	return nil
}

// DailyLine returns the line that stores the win of a day's run.
func DailyLine(run daily.Run, frames []input.Frame) string {
	return fmt.Sprintf("%v: %s\n", run, oneLine(route.Lives{Frames: frames}, ";"))
}

// WriteDaily stores such lines. root is the top of the repository.
func WriteDaily(root, lines string) error {
	return store(filepath.Join(root, "game", "internal", "daily", "wins.txt"), lines)
}
