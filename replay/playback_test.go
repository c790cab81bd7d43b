package replay_test

import (
	"slices"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// forgetful has a Clone that loses its speed, which shows only at the next step.
type forgetful struct{ x, speed int32 }

func (w *forgetful) Clone() *forgetful     { return &forgetful{x: w.x} }
func (w *forgetful) State(s *replay.State) { s.Int("x", w.x) }
func (*forgetful) Ending() replay.Ending   { return replay.Ending{} }

func (w *forgetful) Step(f input.Frame) {
	w.speed += f.Axis(0) / input.Full
	w.x += w.speed
}

func TestASeekToAStateThatWasNeverRecordedIsReported(t *testing.T) {
	game := &replay.Game[struct{}, *forgetful]{Name: "toy", Rules: 1, Actions: toyActions,
		Start: func(struct{}, uint64, int) (*forgetful, error) { return &forgetful{}, nil },
	}
	p := ok(game.Play(nil, ok(game.Run(struct{}{}, 1, script(t, "1 walk=1,199")))))
	var wrong []int
	for _, tick := range []int{200, 0, 100, 128, 129, 127, 1} {
		p.Seek(tick)
		if (p.Err() == nil) != (p.World().x == int32(tick)) {
			t.Errorf("at tick %d, x is %d and the error %v", tick, p.World().x, p.Err())
		}
		if p.Err() != nil {
			wrong = append(wrong, tick)
		}
	}
	if !slices.Equal(wrong, []int{200, 129}) {
		t.Errorf("it reports ticks %v", wrong)
	}
}
