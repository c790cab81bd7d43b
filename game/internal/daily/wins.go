package daily

import (
	_ "embed" // For the wins.
	"fmt"
	"strings"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// wins has a scripted win on each line, after its run's name and a colon. The command in search/proofs/prove writes it.
//
//go:embed wins.txt
var wins string

// Script returns the input of the stored win, or nil. A run with no line of its own is won as it is under the first seed.
func (r Run) Script() []input.Frame {
	for _, seed := range [...]uint64{r.Seed, 1} {
		heading := Run{r.Level, r.Twist, seed}.String() + ":"
		for line := range strings.Lines(wins) {
			if script, found := strings.CutPrefix(line, heading); found {
				_, frames, _ := catalog.ParseRun(script) // A test plays each.
				return frames
			}
		}
	}
	return nil
}

// ScriptedWin returns a replay that wins the run of a date.
func ScriptedWin(date Date) (*world.Replay, error) {
	run := On(date)
	win, err := world.Game().Run(run.Setup(), run.Seed, run.Script())
	if err == nil {
		win.Note = fmt.Sprintf("A scripted win of the run of %s.", date)
	}
	return win, err
}
