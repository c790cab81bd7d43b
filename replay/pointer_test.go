package replay_test

import (
	"image"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
	"example.com/oncemore/replay/replaytest"
)

// vase is picked up from the left quarter of the screen, and breaks if it is let go of in the right one.
type vase struct {
	hand            input.Tracker
	carried, broken bool
}

func (v *vase) Step(f input.Frame) {
	v.hand.Step(f)
	v.broken = v.carried && !f.Down(0) && f.At(0).X >= 480
	v.carried = f.Down(0) && (v.carried || v.hand.Clicked(0) && f.At(0).X < 160)
}

func (v *vase) Clone() *vase          { return new(*v) }
func (v *vase) State(s *replay.State) { s.Reflect("", v) }

func (v *vase) Ending() replay.Ending {
	if v.broken {
		return replay.Ending{Kind: replay.Death}
	}
	return replay.Ending{}
}

var vases = &replay.Game[struct{}, *vase]{
	Name: "vase", Rules: 1, Actions: input.Actions{Pointers: []string{"cursor"}, Screen: image.Pt(640, 480)},
	Start: func(struct{}, uint64, int) (*vase, error) { return &vase{}, nil },
}

func TestAWanderingMouseShrinksToItsPressAndItsRelease(t *testing.T) {
	for seed := range uint64(5) {
		r := ok(vases.Run(struct{}{}, 1, replaytest.RandomFrames(vases.Actions, seed, 5000)))
		if short := ok(vases.Shrink(r, 200_000)); short.Outcome.Kind != replay.Death || len(short.Frames) != 2 {
			t.Errorf("%d ticks became %d, ending in %+v", len(r.Frames), len(short.Frames), short.Outcome)
		}
	}
}

func TestTheSearchDragsWithAPointer(t *testing.T) {
	search := explore.New(explore.Options[*vase, bool]{Actions: vases.Actions, Cell: func(v *vase) bool { return v.carried }})
	search.Add(&vase{})
	for find := range search.Run(10_000) {
		if ok(vases.Run(struct{}{}, 1, find.Way.Frames())).Outcome.Kind == replay.Death {
			return
		}
	}
	t.Error("it never broke the vase")
}

func TestAMinuteOfDraggingFitsIn110KBAndEveryPixelIsInTheDigest(t *testing.T) {
	frames := make([]input.Frame, 60*60)
	for i := range frames {
		frames[i] = input.Frame{}.WithPointer(0, image.Pt(200+i%400, 100+i%377), true)
	}
	r := ok(vases.Run(struct{}{}, 1, frames))
	size := len(ok(vases.Encode(r)))
	t.Log(size, "bytes")
	if size > 110_000 {
		t.Errorf("the file has %d bytes", size)
	}
	for _, f := range []input.Frame{frames[0].WithPointer(0, image.Pt(200, 101), true), frames[0].WithPointer(0, image.Pt(201, 100), true), frames[0].WithPointer(0, image.Pt(200, 100), false)} {
		r.Frames[0] = f
		if !ok(vases.Verify(r)).Edited {
			t.Errorf("%s passes for the recorded line", vases.Actions.FormatLine(input.Line{Ticks: 1, Frame: f}))
		}
	}
}
