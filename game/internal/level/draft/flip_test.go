package draft_test

import (
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
)

func flipped(t *testing.T, d draft.Draft, flips ...draft.Flip) draft.Draft {
	t.Helper()
	for _, flip := range flips {
		f, fits := d.Lift(d.Bounds()).Flipped(flip)
		if !fits {
			t.Fatalf("%s does not fit when it is flipped", d.Name)
		}
		d = f.Landed
	}
	return d
}

func TestWholeLevelsFlipBackExactlyAndInEitherOrder(t *testing.T) {
	const across, over = draft.LeftRight, draft.UpsideDown
	for _, setup := range worldtest.Shipped(t) {
		d := draft.Draft{Level: setup.Level}
		if flipped(t, d, across).Equal(d) || flipped(t, d, over).Equal(d) || !flipped(t, d, across, over, across, over).Equal(d) {
			t.Errorf("%s is the same after one flip, or differs after two of each", d.Name)
		}
	}
}

func mirrored(frames []input.Frame) (result []input.Frame) {
	for _, f := range frames {
		result = append(result, f.WithAxis(world.X, -f.Axis(world.X)))
	}
	return result
}

// The simulation is the judge of what a mirror image is: widths, paths, facings and spikes must all be right.
func TestAMirroredDemoWinsTheMirroredLevel(t *testing.T) {
	for _, name := range catalog.Names() {
		demo := worldtest.Demo(t, name)
		setup := demo.Setup.Before(0)
		setup.Level = flipped(t, draft.Draft{Level: setup.Level}, draft.LeftRight).Level
		for _, frames := range demo.Setup.Earlier {
			// A shot that flies left meets its wall a pixel later, so a self may have to wait a tick more for the next.
			setup = setup.After(append(mirrored(frames), input.Frame{}))
		}
		w := worldtest.Start(t, setup, demo.Seed)
		for _, f := range mirrored(demo.Frames) {
			w.Step(f)
		}
		if w.Fate != world.Won {
			t.Errorf("%s ends at %v on tick %d: %q", name, w.Cell(), w.Tick, w.Fate.Words())
		}
	}
}
