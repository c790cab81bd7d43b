package editor

import (
	"image"
	"math/rand/v2"
	"reflect"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

func TestATrailFromAFlagKeepsItsPlaceAfterAResizeAndReopening(t *testing.T) {
	setup := worldtest.Setup(t, room, `{"kind": "cog", "x": 3, "y": 2}`, `{"kind": "checkpoint", "x": 5, "y": 2}`)
	setup.Start = &world.Start{Cell: level.Cell{X: 5, Y: 2}, Taken: []level.Cell{{X: 3, Y: 2}, {X: 5, Y: 2}}}
	r := newRig(t, setup.Level, nil)
	r.work.Played(worldtest.Record(t, setup, 1, worldtest.Frames(t, "90 x=1")))
	r.Resume()
	startsAt := func(when string, x, y int32) {
		t.Helper()
		want := &world.Start{Cell: level.Cell{X: x, Y: y}, Taken: []level.Cell{{X: x - 2, Y: y}, {X: x, Y: y}}}
		if trail := r.preview.trail; !reflect.DeepEqual(trail.Run.Start, want) || trail.Fate() != world.Won {
			t.Errorf("%s the trail starts at %v and ends as %v, want a win from %v", when, trail.Run.Start, trail.Fate(), want)
		}
	}
	r.do(r.work.Kept().Resized(image.Rect(-4, -3, 14, 4)))
	startsAt("after a resize", 9, 5)

	r.stored()
	reopened, err := r.workshop.Shelf.Open(r.file)
	if err != nil {
		t.Fatal(err)
	}
	r.Editor = New(r.workshop, reopened, Exits{})
	startsAt("after reopening", 9, 5)
	r.do(r.work.Kept().Resized(image.Rect(1, 1, 18, 7)))
	startsAt("after a second resize", 8, 4)
}

func TestTheShiftOfEveryShippedLevelIsFoundAfterRandomResizingAndEdits(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 24))
	for _, name := range catalog.Names() {
		first := draft.Draft{Level: worldtest.Demo(t, name).Setup.Level}
		for range 20 {
			upTo := func(most int) int { return dice.IntN(most+4) - 3 } // A few cells may be cropped.
			d := first.Resized(image.Rectangle{image.Pt(-upTo(30), -upTo(10)), first.Bounds().Max.Add(image.Pt(upTo(30), upTo(10)))})
			for range 5 {
				corner := pointIn(dice, d.Bounds())
				d = d.Boxed(draft.Span(corner, corner.Add(pointIn(dice, image.Rect(0, 0, 6, 3)))), []level.Tile{level.Empty, level.Solid}[dice.IntN(2)])
			}
			if got := d.ShiftSince(first, pointIn(dice, first.Bounds())); got != d.Shift {
				t.Errorf("%s has moved by %v, but %v is found", name, d.Shift, got)
			}
		}
	}
}
