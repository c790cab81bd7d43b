package catalog

import (
	"fmt"
	"strings"
	"sync"

	"example.com/oncemore/assets"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// Medal is a prize for a time.
type Medal int

// The medals, in order of worth.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Medals returns the medals that can be won, from bronze to gold.
func Medals() []Medal { return []Medal{Bronze, Silver, Gold} }

func (m Medal) String() string { return [...]string{"none", "bronze", "silver", "gold"}[m] }

// Next returns the medal to aim for. After gold that is gold again.
func (m Medal) Next() Medal { return min(m+1, Gold) }

// MedalRun is the input of a win from the spawn, up to its last tick.
type MedalRun struct {
	Seed    uint64
	Earlier world.Earlier
	Frames  []input.Frame
}

// Ladder has a level's run for each medal. The runs are scripted and built into the game, so each time is reachable
// and can be raced.
type Ladder map[Medal]MedalRun

// Ticks returns the time of a medal.
func (l Ladder) Ticks(m Medal) int { return l[m].Earlier.Ticks() + len(l[m].Frames) }

// For returns the best medal that a time wins.
func (l Ladder) For(ticks int) (best Medal) {
	for _, m := range Medals() {
		if ticks <= l.Ticks(m) {
			best = m
		}
	}
	return best
}

// Replay simulates a medal's run on its level.
func (l Ladder) Replay(m Medal, setup world.Setup) (*world.Replay, error) {
	setup.Earlier = l[m].Earlier
	r, err := world.Game().Run(setup, l[m].Seed, l[m].Frames)
	if err == nil {
		r.Note = fmt.Sprintf("The scripted run for %s.", m)
	}
	return r, err
}

// LadderOf returns the ladder of a shipped level, by its name.
func LadderOf(name string) Ladder { return shippedLadders()[name] }

var shippedLadders = sync.OnceValue(func() map[string]Ladder {
	all := map[string]Ladder{}
	for _, name := range Names() {
		text, _ := assets.Medals.ReadFile("medals/" + name + ".txt") // A test reads and plays each.
		all[name], _ = ParseLadder(string(text))
	}
	return all
})

// ParseLadder reads a line for each medal, as in "gold, seed 1: 20; 30 x=1 jump".
func ParseLadder(text string) (Ladder, error) {
	l := Ladder{}
	for line := range strings.Lines(text) {
		m, run := Medal(len(l)+1), MedalRun{}
		heading, script, _ := strings.Cut(line, ":")
		_, err := fmt.Sscanf(heading, min(m, Gold).String()+", seed %d", &run.Seed)
		if err == nil {
			run.Earlier, run.Frames, err = ParseRun(script)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", m, err)
		}
		l[m] = run
	}
	return l, nil
}

// ParseRun reads a run whose input lines end with ";". Any earlier selves come first, and each ends with "|".
func ParseRun(text string) (earlier world.Earlier, frames []input.Frame, err error) {
	for i, script := range strings.Split(text, "|") {
		if i > 0 {
			earlier = append(earlier, frames)
		}
		frames, err = world.Actions().ParseScript(strings.ReplaceAll(script, ";", "\n"), replay.MaxTicks)
		if err != nil {
			return nil, nil, err
		}
	}
	return earlier, frames, nil
}
