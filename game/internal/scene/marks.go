package scene

import (
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/recording"
)

// MarksOnTime returns those of a replay's marks that bear on its time.
func MarksOnTime(r *world.Replay) []string {
	return slices.DeleteFunc([]string{recording.Slowed, recording.TakenOver}, func(mark string) bool { return !slices.Contains(r.Marks, mark) })
}
