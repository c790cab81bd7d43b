// Package playtest scripts the reports of a playtest, for the tests of triage with and without a browser.
//
// It is part of the program, not a library: its exports may change in any release.
package playtest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// The one unfair spot is a tunnel of spikes in this level, and so few of the deaths are there.
const (
	UnfairLevel  = "First steps"
	UnfairDeaths = 7
)

var notes = map[int]string{
	2:   "Scripted: I have tried this twenty times.\nIs it even possible?",
	40:  "Scripted: jumped too soon, my fault",
	120: "Scripted: I thought I had cleared it",
}

// WriteDeaths fills a folder with 200 deaths in four levels. All but those in the tunnel are at shipped spots, which are fair.
func WriteDeaths(t testing.TB, dir string) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	first := withTunnel(worldtest.Demo(t, "01-first-steps").Setup)
	fromFlag := first
	fromFlag.Start = &world.Start{Cell: level.Cell{X: 75, Y: 24}, Taken: []level.Cell{{X: 75, Y: 24}}}
	jumper := func(runUp int, rest string) func() []input.Frame {
		return func() []input.Frame {
			return worldtest.Frames(t, "%d, %d x=1, %d x=1 jump, "+rest, 10+random.IntN(30), runUp+random.IntN(16), 4+random.IntN(14))
		}
	}
	n := 0
	die := func(deaths int, setup world.Setup, seed uint64, play func() []input.Frame) {
		start := worldtest.Start(t, setup, seed)
		for end := n + deaths; n < end; {
			if frames := play(); route.Play(start, frames).Fate.Dead() {
				r := worldtest.Record(t, setup, seed, frames)
				r.Note = notes[n]
				write(t, dir, n, r)
				n++
			}
		}
	}
	die(UnfairDeaths, first, 1, jumper(104, "10 x=1 dash, 90 x=1"))
	die(21, fromFlag, 1, jumper(76, "120 x=1"))
	for _, l := range []struct {
		name   string
		deaths int
	}{{"02-up-the-wall", 74}, {"03-second-wind", 58}, {"07-saw-mill", 40}} {
		demo := worldtest.Demo(t, l.name)
		die(l.deaths, demo.Setup, demo.Seed, func() []input.Frame { return mistimed(demo.Frames, random) })
	}
}

func withTunnel(s world.Setup) world.Setup {
	const left, width, ceiling, floor = 28, 10, 25, 28
	s.Level.Rows = slices.Clone(s.Level.Rows)
	fill := func(y int, tile level.Tile) {
		row := s.Level.Rows[y]
		s.Level.Rows[y] = row[:left] + strings.Repeat(string(tile), width) + row[left+width:]
	}
	for y := range ceiling {
		fill(y, level.Solid)
	}
	fill(ceiling, level.SpikeDown)
	fill(floor, level.SpikeUp)
	return s
}

// mistimed returns a win with one move up to a quarter of a second off, and only the next few after it.
// Fewer players get to the later moves.
func mistimed(win []input.Frame, random *rand.Rand) []input.Frame {
	lines := input.Lines(win)
	slip := min(random.IntN(len(lines)*2/3), random.IntN(len(lines)*2/3))
	lines[slip].Ticks = max(1, lines[slip].Ticks+random.IntN(31)-15)
	return input.Frames(lines[:min(len(lines), slip+5)])
}

// WriteCrashes adds a report of each of so many different crashes.
func WriteCrashes(t testing.TB, dir string, crashes int) {
	t.Helper()
	demo := worldtest.Demo(t, "03-second-wind")
	for i := range crashes {
		r := worldtest.Record(t, demo.Setup, demo.Seed, demo.Frames[:200*(i+1)])
		r.Outcome.Kind, r.Outcome.In, r.Outcome.Stack = replay.Crash, replay.InUpdate, []string{"example.com/oncemore/game.(*game).Update (game.go:90)"}
		r.Outcome.Message = fmt.Sprintf("runtime error: index out of range [%d] with length 3", 3+i)
		write(t, dir, 1000+i, r)
	}
}

func write(t testing.TB, dir string, n int, r *world.Replay) {
	t.Helper()
	r.Date = time.Date(2027, 1, 1, 12, n, 0, 0, time.UTC).Format(time.RFC3339)
	data, err := world.Game().Encode(r)
	if err == nil {
		err = os.MkdirAll(dir, 0o755)
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, fmt.Sprintf("report-%03d.json", n)), data, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}
