package editor

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world/worldtest"
)

// ledgeRoom has a ledge at its top left, in line with spikes and planks.
const ledgeRoom = `
	##..^.==....
	............
	.P........G.
	############`

// withLedge returns ledgeRoom with the ledge selected.
func withLedge(t *testing.T, entities ...string) *rig {
	r := newRig(t, worldtest.Setup(t, ledgeRoom, entities...).Level, nil)
	r.key(ebiten.KeyV)
	r.drag(r.at(0, 0), r.at(1, 0))
	return r
}

func (r *rig) nudge(arrow ebiten.Key, times int) {
	for range times {
		r.key(arrow, ebiten.KeyShiftLeft)
	}
}

func (r *rig) ctrl(key ebiten.Key) { r.key(key, ebiten.KeyControlLeft) }

func (r *rig) warning() string { return strings.Join(r.hand.warningLines(1000), " / ") }

// warns fails the test unless the plate over the level has exactly these words.
func (r *rig) warns(t *testing.T, want string) {
	t.Helper()
	if got := r.warning(); got != want {
		t.Errorf("the warning is %q, want %q", got, want)
	}
}

func TestANudgedLedgeLeavesWhatItCrossesAndIsOneStepOfUndo(t *testing.T) {
	r := withLedge(t, `{"kind": "cog", "x": 3, "y": 0}`)
	r.nudge(ebiten.KeyArrowRight, 9)
	r.key(ebiten.KeyEscape)
	r.has(t, "....^.==.##. ............ .P........G. ############", "cog, x: 3, y: 0")
	r.warns(t, "")
	r.ctrl(ebiten.KeyZ)
	r.has(t, ledgeRoom, "cog, x: 3, y: 0")
}

func TestALedgeThatIsDroppedOnTheStartStillFloatsAfterATry(t *testing.T) {
	r := withLedge(t)
	r.drag(r.at(0, 0), r.at(0, 2))
	r.has(t, ledgeRoom) // The file keeps the start until the ledge is put down.
	r.warns(t, "Putting it down here replaces the start")
	r.Leave()
	r.Resume()
	r.drag(r.at(0, 2), r.at(0, 0))
	r.has(t, ledgeRoom)
	r.warns(t, "")
	if r.work.CanUndo() {
		t.Error("going there and back has left a step to undo")
	}
}

func TestEveryWayToPutAFloatDownSaysWhatItReplaces(t *testing.T) {
	for name, putDown := range map[string]func(r *rig){
		"Esc":             func(r *rig) { r.key(ebiten.KeyEscape) },
		"a click":         func(r *rig) { r.drag(r.at(3, 1)) },
		"the start":       func(r *rig) { r.drag(r.at(1, 2)) },
		"a tool":          func(r *rig) { r.key(ebiten.KeyB) },
		"a piece":         func(r *rig) { r.key(ebiten.KeyDigit2) },
		"select all":      func(r *rig) { r.ctrl(ebiten.KeyA) },
		"an edge's grip":  func(r *rig) { r.drag(r.handles()[0].at) },
		"the menu":        func(r *rig) { r.openMenu() },
		"the right click": func(r *rig) { r.dragWith(ebiten.MouseButtonRight, r.at(3, 1)) },
	} {
		t.Run(name, func(t *testing.T) {
			r := withLedge(t)
			r.nudge(ebiten.KeyArrowRight, 6)
			putDown(r)
			r.warns(t, "Replaced 2 cells. Undo brings them back")
			r.ctrl(ebiten.KeyZ)
			r.has(t, ledgeRoom)
			r.warns(t, "")
		})
	}
}

func TestAFloatIsCutWithoutWhatIsBeneathIt(t *testing.T) {
	r := withLedge(t, `{"kind": "cog", "x": 4, "y": 0}`)
	r.nudge(ebiten.KeyArrowRight, 4)
	r.ctrl(ebiten.KeyX)
	r.has(t, "....^.==.... ............ .P........G. ############", "cog, x: 4, y: 0")
	r.ctrl(ebiten.KeyV)
	r.drag(r.at(5, 1))
	r.has(t, "....^.==.... ....##...... .P........G. ############", "cog, x: 4, y: 0")
}

func TestACopyFloatsWhateverTheTool(t *testing.T) {
	r := withLedge(t)
	r.ctrl(ebiten.KeyC)
	r.key(ebiten.KeyB)
	r.ctrl(ebiten.KeyV)
	r.drag(r.at(11, 2))
	r.warns(t, "Putting it down here replaces 1 bell")
	r.drag(r.at(11, 2), r.at(7, 1))
	r.has(t, "##..^.==.... ......##.... .P........G. ############")
}

func TestUndoInTheMiddleOfAPasteOnlyCallsItOff(t *testing.T) {
	r := withLedge(t)
	r.nudge(ebiten.KeyArrowRight, 1)
	r.ctrl(ebiten.KeyD)
	r.ctrl(ebiten.KeyZ)
	r.drag(r.at(5, 1))
	r.has(t, ".##.^.==.... ............ .P........G. ############")
}

func TestAPathKeepsItsShapeAtTheEdge(t *testing.T) {
	for _, kind := range level.Kinds() {
		if !kind.HasPath {
			continue
		}
		at := func(x int) string {
			return fmt.Sprintf("%s, x: %d, y: 0, path: [[%d, 1], [%d, 0]]", kind.Kind, x, x+2, x+3)
		}
		r := inRoom(t, fmt.Sprintf(`{"kind": %q, "x": 3, "y": 0, "path": [[5, 1], [6, 0]]}`, kind.Kind))
		r.key(ebiten.KeyV)
		r.drag(r.at(3, 0), r.at(11, 0))
		r.has(t, "", at(8))
		r.nudge(ebiten.KeyArrowRight, 2)
		r.nudge(ebiten.KeyArrowLeft, 5)
		r.has(t, "", at(3))

		r.drag(r.at(2, 1), r.at(3, 0)) // A region, which the path leaves.
		r.nudge(ebiten.KeyArrowRight, 9)
		r.has(t, "", at(8))
		r.ctrl(ebiten.KeyX)
		r.ctrl(ebiten.KeyV)
		r.drag(r.at(11, 1))
		r.has(t, "", at(8))

		r.key(ebiten.KeyI)
		r.drag(r.at(8, 0))
		r.dragWith(ebiten.MouseButtonRight, r.at(8, 0))
		r.drag(r.at(10, 0))
		r.has(t, "", at(8))
	}
}

func TestACopyThatIsLargerThanTheLevelSaysSo(t *testing.T) {
	r := inRoom(t, `{"kind": "saw", "x": 3, "y": 0, "path": [[11, 0]]}`)
	r.key(ebiten.KeyV)
	r.drag(r.at(3, 0))
	r.ctrl(ebiten.KeyX)
	r.do(r.work.Kept().Resized(image.Rect(0, 0, 6, 4)))
	r.ctrl(ebiten.KeyV)
	r.drag(r.at(0, 0))
	r.warns(t, "The level is too small for all of the copy")
}

func (r *rig) circuits() (all []int32) {
	for _, e := range r.work.Kept().Entities {
		all = append(all, e.Circuit)
	}
	return all
}

const plate, gate = `{"kind": "plate", "x": 3, "y": 2}`, `{"kind": "gate", "x": 4, "y": 0}`

func TestEachCopyOfAPlateWithItsGateTakesAFreeCircuitWhileThereIsOne(t *testing.T) {
	r := inRoom(t, plate, gate, `{"kind": "gate", "x": 11, "y": 0, "circuit": 2}`)
	r.key(ebiten.KeyV)
	r.drag(r.at(3, 0), r.at(4, 2))
	r.ctrl(ebiten.KeyD)
	r.drag(r.at(6, 1))
	r.warns(t, "The copy takes circuit 3")
	r.ctrl(ebiten.KeyV)
	r.drag(r.at(8, 1))
	r.ctrl(ebiten.KeyV)
	r.drag(r.at(10, 1))
	r.warns(t, "No circuit is free, so the copy shares circuit 1")
	if got := r.circuits(); !slices.Equal(got, []int32{1, 1, 2, 3, 3, 4, 4, 1, 1}) {
		t.Errorf("the circuits are %v", got)
	}
}

func TestAPairThatIsCutAndALoneGateKeepTheirCircuit(t *testing.T) {
	r := inRoom(t, plate, gate)
	r.key(ebiten.KeyV)
	r.drag(r.at(3, 0), r.at(4, 2))
	r.ctrl(ebiten.KeyX)
	r.ctrl(ebiten.KeyV)
	r.drag(r.at(6, 1))
	r.key(ebiten.KeyEscape)
	r.drag(r.at(6, 0))
	r.ctrl(ebiten.KeyD)
	r.drag(r.at(8, 1))
	if got := r.circuits(); !slices.Equal(got, []int32{1, 1, 1}) {
		t.Errorf("the circuits are %v", got)
	}
}
