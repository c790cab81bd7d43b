package replaytest_test

import (
	"fmt"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/replaytest"
)

// odometer counts the ticks of an attempt in a slice, which its Clone forgets to copy.
type odometer struct{ ticks []int32 }

func (o *odometer) Step(input.Frame)      { o.ticks[0]++ }
func (o *odometer) Clone() *odometer      { return new(*o) }
func (o *odometer) State(s *replay.State) { s.Int("ticks", o.ticks[0]) }
func (*odometer) Ending() replay.Ending   { return replay.Ending{} }

// printingT stands in for a test's own t, and prints the failure.
type printingT struct{ testing.TB }

func (printingT) Helper()                           {}
func (printingT) Errorf(format string, args ...any) { fmt.Printf(format+"\n", args...) }

func ExampleCheck() {
	game := &replay.Game[struct{}, *odometer]{
		Name:  "odometer",
		Rules: 1,
		Start: func(struct{}, uint64, int) (*odometer, error) { return &odometer{ticks: []int32{0}}, nil },
	}
	replaytest.Check(printingT{}, game, struct{}{})
	// Output:
	// seed 0: a run rewound to tick 0 differs at tick 0, field ticks (0, then 600): look for state that Clone misses or shares, such as a slice, or a callback that holds the old world
}

func ExampleRandomFrames() {
	actions := input.Actions{Buttons: []string{"fire"}, Axes: []string{"steer"}}
	for _, line := range input.Lines(replaytest.RandomFrames(actions, 1, 20)) {
		fmt.Println(actions.FormatLine(line))
	}
	// Output:
	// 1
	// 4 fire
	// 3
	// 1 fire
	// 5
	// 5 fire
	// 1 steer=1 fire
}
