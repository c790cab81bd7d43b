package replay_test

import (
	"bytes"
	"image"
	"os"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// swarm has what release 1.1.0 added to a file: three pointers, floats, large integers and reflected fields.
type swarm struct {
	keys    input.Tracker
	fingers [3]image.Point
	drift   float64
	clicks  uint64
}

func (w *swarm) Step(f input.Frame) {
	w.keys.Step(f)
	w.drift += 0.375 // Exact on any processor.
	for p := range input.Pointer(3) {
		w.fingers[p] = f.At(p)
		if w.keys.Clicked(p) {
			w.clicks += 1 << 40
		}
	}
}

func (w *swarm) Clone() *swarm         { return replay.Copy(w) }
func (w *swarm) State(s *replay.State) { s.Reflect("", w) }
func (*swarm) Ending() replay.Ending   { return replay.Ending{} }

var swarms = &replay.Game[struct{}, *swarm]{
	Name: "swarm", Rules: 1, Actions: input.Actions{Buttons: []string{"hum"}, Pointers: []string{"a", "b", "c"}, Screen: image.Pt(640, 480)},
	Start: func(struct{}, uint64, int) (*swarm, error) { return &swarm{}, nil },
}

func TestAReplayAndALogOfRelease1_1WithPointersAndFloatsStayExact(t *testing.T) {
	for name, r := range map[string]*replay.Replay[struct{}]{
		"replay": ok(swarms.Decode(bytes.NewReader(ok(os.ReadFile("testdata/release-1.1.json"))))),
		"log":    ok(swarms.Recover(bytes.NewReader(ok(os.ReadFile("testdata/release-1.1.log"))))),
	} {
		opened := ok(swarms.Open(r, nil))
		if w := opened.End(); !opened.Result.Exact() || opened.Result.Edited || w.drift != 4.125 || w.clicks != 3<<40 || w.fingers[2] != image.Pt(639, 479) {
			t.Errorf("the %s gives %+v, and ends at %+v", name, opened.Result, w)
		}
	}
}
