package editor

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/world/worldtest"
)

const room = `
	............
	............
	.P........G.
	############`

func inRoom(t *testing.T, entities ...string) *rig {
	return newRig(t, worldtest.Setup(t, room, entities...).Level, nil)
}

// has fails the test unless the file has these rows, which may be "" for the room's, and exactly these things.
func (r *rig) has(t *testing.T, rows string, things ...string) {
	t.Helper()
	stored := r.stored()
	var got []string
	for line := range strings.Lines(stored) {
		if strings.HasPrefix(line, "    ") {
			got = append(got, strings.NewReplacer(`"`, "", "{", "", "}", "", "kind", "").Replace(strings.Trim(line, " ,\n")))
		}
	}
	for i := range got {
		got[i] = strings.TrimPrefix(got[i], ": ")
	}
	if !slices.Equal(got, slices.Concat(strings.Fields(cmp.Or(rows, room)), things)) {
		t.Errorf("the file has\n%s", strings.Join(got, "\n"))
	}
}

func TestTheBrushLeavesNoGapAndSpikesPointAwayFromTheGround(t *testing.T) {
	r := inRoom(t)
	r.drag(r.at(3, 0), r.at(8, 0))
	r.click(t, "spikes")
	r.drag(r.at(4, 2), r.at(5, 2))
	r.drag(r.at(7, 1))
	r.drag(r.at(9, 0))
	r.click(t, "spikes")
	r.drag(r.at(3, 1))
	r.has(t, "...######>.. ...^...v.... .P..^^....G. ############")
}

func TestTheRectangleTheFillAndTheEraser(t *testing.T) {
	r := inRoom(t)
	r.key(ebiten.KeyR)
	r.drag(r.at(4, 0), r.at(9, 3), r.at(5, 2))
	r.click(t, "plank")
	r.key(ebiten.KeyF)
	r.drag(r.at(7, 0))
	r.has(t, "....##====== ....##====== .P..##====G= ############")
	r.dragWith(ebiten.MouseButtonRight, r.at(3, 1), r.at(7, 1))
	r.key(ebiten.KeyE)
	r.drag(r.at(0, 3))
	r.has(t, "....##====== ........==== .P..##====G= .###########")
}

func TestTheStartAndTheBellMove(t *testing.T) {
	r := inRoom(t)
	r.click(t, "start")
	r.drag(r.at(3, 3)) // On the ground.
	r.click(t, "bell")
	r.drag(r.at(8, 2))
	r.key(ebiten.KeyV)
	r.drag(r.at(8, 1), r.at(6, 1))
	r.has(t, "......G..... ......G..... ...P..G..... ############")
}

func TestADragGivesANewEntityItsPathWidthOrFacing(t *testing.T) {
	r := inRoom(t)
	for _, place := range []struct {
		piece    string
		from, to image.Point
	}{{"saw", r.at(3, 0), r.at(5, 1)}, {"crumbling", r.at(9, 0), r.at(7, 0)}, {"turret", r.at(6, 2), r.at(9, 2)}, {"turret", r.at(11, 3), r.at(11, 3)}} {
		r.click(t, place.piece)
		r.drag(place.from, place.to)
	}
	r.has(t, "", "saw, x: 3, y: 0, path: [[5, 1]]", "crumble, x: 7, y: 0, width: 3", "turret, x: 6, y: 2, facing: right", "turret, x: 11, y: 3, facing: up")
}

func TestAGateStandsOnTheFloorAndCoversWhatIsDraggedOver(t *testing.T) {
	r := inRoom(t)
	r.click(t, "gate")
	r.drag(r.at(4, 3))
	r.drag(r.at(7, 2), r.at(7, 1))
	r.has(t, "", "gate, x: 4, y: 0", "gate, x: 7, y: 1, height: 2")
}

func TestHandlesMoveAddAndRemoveStopsAndResize(t *testing.T) {
	r := inRoom(t, `{"kind": "platform", "x": 3, "y": 0, "width": 1, "path": [[6, 0]]}`)
	r.key(ebiten.KeyV)
	r.drag(r.at(3, 0))
	r.drag(r.at(6, 0), r.at(7, 1))
	r.drag(r.handles()[1].at, r.at(9, 0))
	r.has(t, "", "platform, x: 3, y: 0, width: 1, path: [[7, 1], [9, 0]]")
	r.dragWith(ebiten.MouseButtonRight, r.at(7, 1))
	r.drag(r.handles()[2].at, r.at(5, 2))
	r.has(t, "", "platform, x: 3, y: 0, width: 2, height: 2, path: [[9, 0]]")
	r.drag(r.handles()[0].at, r.handles()[0].at.Sub(image.Pt(6*level.CellSize, 0)))
	r.has(t, "", "platform, x: 3, y: 0, width: 2, height: 2")
}

func TestThePanelStepsSlidesAndTakesTypedValuesWithinTheTablesRanges(t *testing.T) {
	r := inRoom(t, `{"kind": "rock", "x": 5, "y": 0}`)
	r.key(ebiten.KeyV)
	r.drag(r.at(5, 0))
	r.click(t, "▶") // That of the timeline, which comes first.
	r.click(t, "0.5s")
	r.answer("2,5")
	r.has(t, "", "rock, x: 5, y: 0, min_wait: 150, max_wait: 150")
	r.click(t, "warning")
	r.has(t, "", "rock, x: 5, y: 0, min_wait: 150, max_wait: 150, warning: 36")
	at := centreOf(r.inspectorButtons()[7].area)
	r.drag(at, at.Add(image.Pt(20, 0)), at.Sub(image.Pt(30, 0)))
	r.has(t, "", "rock, x: 5, y: 0, min_wait: 150, max_wait: 150, warning: 30")
	r.key(ebiten.KeyZ, ebiten.KeyControlLeft)
	r.has(t, "", "rock, x: 5, y: 0, min_wait: 150, max_wait: 150, warning: 36")
}

func TestEveryKindIsInThePaletteWithAPictureAndARowForEachKey(t *testing.T) {
	for _, kind := range level.Kinds() {
		r := inRoom(t)
		r.click(t, kind.Name+": "+kind.Does)
		r.drag(r.at(5, 2))
		entities := r.work.Kept().Entities
		if len(entities) != 1 || entities[0].Kind != kind.Kind || len(r.inspectorRows()) != len(kind.Numbers)+len(kind.Switches)+min(1, len(kind.Facings)) || kind.Does == "" {
			t.Errorf("%s: it places %+v, with %d rows", kind.Kind, entities, len(r.inspectorRows()))
		}
		if !slices.Contains(r.sample(r.hand.piece).Pix, 0xff) {
			t.Errorf("%s has no picture", kind.Kind)
		}
	}
}

func TestARegionMovesAndIsPastedWithItsThingsButNoSecondStart(t *testing.T) {
	r := inRoom(t, `{"kind": "cog", "x": 2, "y": 1}`, `{"kind": "cog", "x": 11, "y": 0}`)
	r.drag(r.at(3, 2))
	r.key(ebiten.KeyV)
	r.drag(r.at(0, 1), r.at(3, 2))
	r.drag(r.at(3, 1), r.at(4, 1))
	r.has(t, "............ ............ ..P.#.....G. ############", "cog, x: 3, y: 1", "cog, x: 11, y: 0")
	r.key(ebiten.KeyC, ebiten.KeyControlLeft)
	r.key(ebiten.KeyV, ebiten.KeyMetaLeft)
	r.drag(r.at(7, 1))
	r.has(t, "............ ........#... ..P.#.....G. ############", "cog, x: 3, y: 1", "cog, x: 11, y: 0", "cog, x: 7, y: 0")
}

func TestThePickerBuildsWithAnEntitysValues(t *testing.T) {
	r := inRoom(t, `{"kind": "saw", "x": 3, "y": 0, "speed": 99, "path": [[4, 1]]}`)
	r.key(ebiten.KeyI)
	r.drag(r.at(3, 0))
	r.drag(r.at(7, 0))
	r.has(t, "", "saw, x: 3, y: 0, speed: 99, path: [[4, 1]]", "saw, x: 7, y: 0, speed: 99, path: [[8, 1]]")
}

func TestASignIsTypedMovedAndChanged(t *testing.T) {
	r := inRoom(t)
	r.click(t, "sign")
	r.drag(r.at(4, 0))
	r.answer(" Go  on ")
	r.drag(r.at(4, 0), r.at(6, 1))
	r.click(t, "Text")
	r.answer("!")
	r.has(t, "", "x: 6, y: 1, text: Go on!")
}

func TestDraggingTheLeftEdgeGrowsTheLevelAndMovesNothingOnScreen(t *testing.T) {
	r := inRoom(t, `{"kind": "saw", "x": 3, "y": 0, "path": [[4, 1]]}`)
	spawn, edge := r.at(1, 2), r.handles()[0].at
	r.drag(edge, edge.Sub(image.Pt(30, 0)), edge.Sub(image.Pt(2*level.CellSize, 0)))
	r.has(t, ".............. .............. ...P........G. ##############", "saw, x: 5, y: 0, path: [[6, 1]]")
	if r.at(3, 2) != spawn {
		t.Errorf("the start has moved from %v to %v", spawn, r.at(3, 2))
	}
}

func TestTheWheelZoomsAboutTheMouse(t *testing.T) {
	r := inRoom(t)
	r.desktop.mouse, r.desktop.wheel = r.at(10, 2), -1
	r.update()
	if r.camera.Zoom != 2*level.CellSize || r.camera.CellAt(r.desktop.mouse) != image.Pt(10, 2) {
		t.Errorf("the lens is %+v", r.camera.Lens)
	}
}

func TestALeftPressWhileTheRightButtonErasesStartsAfresh(t *testing.T) {
	l := draft.Starter("")
	saw, _ := level.Saw.Info()
	l.Entities = []level.Entity{saw.New(level.Cell{X: 10, Y: 12}), saw.New(level.Cell{X: 20, Y: 12})}
	r := newRig(t, l, nil)
	r.key(ebiten.KeyV)
	left, right := ebiten.MouseButtonLeft, ebiten.MouseButtonRight
	for _, step := range []struct {
		x       int
		buttons []ebiten.MouseButton
	}{{10, nil}, {10, []ebiten.MouseButton{right}}, {20, []ebiten.MouseButton{right, left}}, {22, []ebiten.MouseButton{left}}, {22, nil}} {
		r.desktop.mouse, r.desktop.buttons = r.at(step.x, 12), step.buttons
		r.update()
	}
	if got := r.work.Kept().Entities; len(got) != 1 || got[0].X != 22 {
		t.Errorf("one saw should be gone and the other moved, but there are %+v", got)
	}
}

func TestMovingASignLeavesItsTextAsItWasTyped(t *testing.T) {
	l := draft.Starter("")
	l.Signs = []level.Sign{{X: 10, Y: 12, Text: "left   right"}}
	r := newRig(t, l, nil)
	r.key(ebiten.KeyV)
	r.drag(r.at(10, 12), r.at(14, 12))
	if got := r.work.Kept().Signs[0]; got != (level.Sign{X: 14, Y: 12, Text: "left   right"}) {
		t.Errorf("it is %+v", got)
	}
}
