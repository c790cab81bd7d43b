package editor

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/scene"
)

func TestAnEdgeThatIsDraggedOverThingsSaysWhatItDeleted(t *testing.T) {
	r := inRoom(t, `{"kind": "saw", "x": 3, "y": 0, "path": [[9, 0]]}`, `{"kind": "echo", "x": 8, "y": 2}`, `{"kind": "echo", "x": 9, "y": 2}`)
	first, edge := r.stored(), r.handles()[1].at
	inwards := edge.Sub(image.Pt(4*level.CellSize, 0))
	r.drag(edge, inwards, edge)
	r.warns(t, "")
	r.drag(edge, inwards)
	r.warns(t, "Deleted 1 bell, 2 echoes, part of 1 path and 4 cells. Undo brings them back")
	r.ctrl(ebiten.KeyZ)
	if r.stored() != first {
		t.Error("undo does not bring them back")
	}
}

func TestPaintingOverTheStartSaysSo(t *testing.T) {
	r := inRoom(t)
	r.drag(r.at(0, 2), r.at(3, 2))
	r.warns(t, "Deleted the start. Undo brings it back")
}

func TestABoxStaysOpenUntilItsAnswerWillDo(t *testing.T) {
	for name, c := range map[string]struct {
		ask     func(r *rig) scene.Change
		refused []string
		taken   string
	}{
		"size":   {(*rig).askSize, []string{"0 x 0", "12 x 0", "1025 x 4", "12 x 257", "wide"}, "11 x 4"},
		"name":   {func(r *rig) scene.Change { return r.menu().Items[0].Choose() }, []string{"   ", "\u00a0\u3000", "\ufe0f"}, "跳"},
		"number": {func(r *rig) scene.Change { return r.askNumber(0, kindOf(&r.work.Kept().Entities[0]).Numbers[0]) }, []string{"fast", "NaN"}, "70"},
	} {
		r := inRoom(t, `{"kind": "saw", "x": 3, "y": 0}`)
		r.scenes.Apply(c.ask(r))
		for _, text := range c.refused {
			r.answer(text)
			if !r.scenes.Info().Overlay || r.work.CanUndo() {
				t.Fatalf("%q is taken as a %s", text, name)
			}
		}
		r.answer(c.taken)
		if r.scenes.Info().Overlay || !r.work.CanUndo() {
			t.Errorf("%q is refused as a %s", c.taken, name)
		}
	}
}

func TestARightDragWithTheRectangleErasesABox(t *testing.T) {
	r := inRoom(t, `{"kind": "cog", "x": 4, "y": 2}`, `{"kind": "cog", "x": 8, "y": 1}`)
	r.key(ebiten.KeyR)
	r.drag(r.at(3, 0), r.at(9, 2))
	r.dragWith(ebiten.MouseButtonRight, r.at(4, 0), r.at(9, 3), r.at(6, 2))
	r.has(t, "...#...###.. ...#...###.. .P.#...###G. ############", "cog, x: 8, y: 1")
	r.warns(t, "Deleted 1 cog. Undo brings it back")
}

func TestTheEraserHitsASignsWordsAndAnyCellOfAGate(t *testing.T) {
	l := draft.Starter("")
	l.Signs = []level.Sign{{X: 12, Y: 12, Text: "A sign of several words"}}
	gate, _ := level.Gate.Info()
	l.Entities = []level.Entity{gate.New(level.Cell{X: 25, Y: 12})}
	r := newRig(t, l, nil)
	word := r.signArea(l.Signs[0]).Min.Add(image.Pt(8, 5))
	r.key(ebiten.KeyE)
	for name, c := range map[string]struct {
		erase func()
		want  string
	}{
		"a click":       {func() { r.drag(word) }, "1 sign"},
		"a right click": {func() { r.dragWith(ebiten.MouseButtonRight, word) }, "1 sign"},
		"a stroke":      {func() { r.drag(word.Sub(image.Pt(0, 30)), word.Add(image.Pt(0, 30))) }, "1 sign"},
		"a low stroke":  {func() { r.drag(r.at(23, 14), r.at(27, 14)) }, "1 gate"},
	} {
		c.erase()
		t.Run(name, func(t *testing.T) { r.warns(t, "Deleted "+c.want+". Undo brings it back") })
		r.ctrl(ebiten.KeyZ)
	}
}
