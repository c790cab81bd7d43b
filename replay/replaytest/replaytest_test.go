package replaytest_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/replaytest"
)

type fault int

const (
	noFault fault = iota
	globalRandomness
	missingFromClone
	sharedByClone
	mapOrder
	droppedByJSON
	panics
	changesSetup
	randomEnding
)

type faultySetup struct {
	Fault fault
	Walls *[1]int32
	bonus int32
}

// faulty behaves until tick 40, and then shows the fault of its setup.
type faulty struct {
	setup       faultySetup
	tick, score int32
	combo       int32 // not reported, like much state that gets forgotten
	trail       []int32
}

func (w *faulty) Step(f input.Frame) {
	w.tick++
	w.combo++
	w.trail[0] += f.Axis(0) + 1
	if w.tick < 40 {
		return
	}
	w.score += w.combo + w.setup.bonus
	switch w.setup.Fault {
	case globalRandomness:
		w.score += rand.Int32()
	case mapOrder:
		for k := range map[int32]bool{1: true, 2: true, 3: true, 4: true, 5: true} {
			w.score = w.score*7 + k
		}
	case changesSetup:
		w.setup.Walls[0]++
	case panics:
		panic("boom")
	default:
	}
}

func (w *faulty) Clone() *faulty {
	c := *w
	if w.setup.Fault != sharedByClone {
		c.trail = slices.Clone(w.trail)
	}
	if w.setup.Fault == missingFromClone {
		c.combo = 0
	}
	return &c
}

func (w *faulty) State(s *replay.State) {
	s.Int("tick", w.tick)
	s.Int("score", w.score)
	s.Int("trail", w.trail[0])
}

func (w *faulty) Ending() replay.Ending {
	if w.setup.Fault == randomEnding && w.tick == 40 {
		return replay.Ending{Kind: replay.Death, Cause: fmt.Sprint(rand.Int64())}
	}
	return replay.Ending{}
}

// recordingT keeps what a check says, in place of failing.
type recordingT struct {
	testing.TB
	output string
}

func (w *recordingT) Errorf(format string, args ...any) {
	w.output += fmt.Sprintf(format+"\n", args...)
}

func TestCheckNamesTheTickAndFieldOfEachPlantedFault(t *testing.T) {
	game := &replay.Game[faultySetup, *faulty]{
		Name: "faulty", Rules: 1, Actions: input.Actions{Buttons: []string{"fire"}, Axes: []string{"x"}},
		Start: func(setup faultySetup, _ uint64, _ int) (*faulty, error) {
			return &faulty{setup: setup, trail: []int32{0}}, nil
		},
	}
	for setup, want := range map[faultySetup]string{
		{Fault: noFault}:                          `^$`,
		{Fault: globalRandomness}:                 `second run .* tick 40, field score .* global randomness`,
		{Fault: mapOrder}:                         `second run .* tick \d\d, field score .* map order`,
		{Fault: missingFromClone}:                 `rewound to tick 32 .* tick 40, field score \(40, then 8\).* Clone`,
		{Fault: sharedByClone}:                    `rewound to tick 0 .* tick 0, field trail .* Clone`,
		{Fault: droppedByJSON, bonus: 1}:          `saved file .* tick 40, field score .* JSON`,
		{Fault: changesSetup, Walls: &[1]int32{}}: `changes its setup`,
		{Fault: randomEnding}:                     `look at Ending.*outcome.cause`,
		{Fault: panics}:                           `tick 40: the game panics: boom`,
	} {
		w := &recordingT{TB: t}
		replaytest.CheckWith(w, game, setup, replaytest.Options{Steps: 1000})
		if !regexp.MustCompile(want).MatchString(w.output) {
			t.Errorf("fault %d: Check said %q, want %s", setup.Fault, w.output, want)
		}
	}
}
