package editor

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/world/worldtest"
)

func (r *rig) shift(key ebiten.Key) { r.key(key, ebiten.KeyShiftLeft) }

const lopsided = `
	#>..^.......
	#v==........
	.P........G.
	############`

func TestAFlipLeftToRightMirrorsTilesThingsPathsAndSignsInOneStepOfUndo(t *testing.T) {
	l := worldtest.Setup(t, lopsided,
		`{"kind": "platform", "x": 5, "y": 0, "width": 2, "path": [[6, 1]]}`, `{"kind": "beetle", "x": 8, "y": 2}`, `{"kind": "spring", "x": 4, "y": 2}`).Level
	l.Signs = []level.Sign{{X: 2, Y: 0, Text: "{right} to run"}}
	r := newRig(t, l, nil)
	first := r.stored()
	r.ctrl(ebiten.KeyA)
	r.shift(ebiten.KeyH)
	r.has(t, ".......^..<# ........==v# .G........P. ############",
		"platform, x: 5, y: 0, width: 2, path: [[4, 1]]", "beetle, x: 3, y: 2, facing: right", "spring, x: 7, y: 2", "x: 9, y: 0, text: left to run")
	r.warns(t, "")
	r.ctrl(ebiten.KeyZ)
	if r.stored() != first || r.work.CanUndo() {
		t.Errorf("undo gives\n%s", r.stored())
	}
}

func TestAFlipUpsideDownNamesWhatStaysUpright(t *testing.T) {
	r := newRig(t, worldtest.Setup(t, lopsided, `{"kind": "turret", "x": 0, "y": 0, "facing": "down"}`,
		`{"kind": "spring", "x": 4, "y": 2}`, `{"kind": "spring", "x": 5, "y": 2, "facing": "left"}`, `{"kind": "plate", "x": 6, "y": 2}`).Level, nil)
	r.key(ebiten.KeyV)
	r.drag(r.at(7, 2), r.at(0, 0))
	r.click(t, "Flip ▲▼")
	r.has(t, ".P.......... #^==........ #>..v.....G. ############",
		"turret, x: 0, y: 2, facing: up", "spring, x: 4, y: 0", "spring, x: 5, y: 0, facing: left", "plate, x: 6, y: 0")
	r.warns(t, "No upside-down form, so still upright: the start, 1 spring, 1 plate and 2 planks")
}

func TestAFloatIsFlippedWithoutWhatIsBeneathIt(t *testing.T) {
	r := withLedge(t)
	r.key(ebiten.KeyEscape)
	r.drag(r.at(0, 0), r.at(3, 0))
	r.nudge(ebiten.KeyArrowRight, 4)
	r.click(t, "Flip ◀▶")
	r.warns(t, "Putting it down here replaces 2 cells")
	r.nudge(ebiten.KeyArrowRight, 2)
	r.has(t, "....^.==##.. ............ .P........G. ############")
	r.ctrl(ebiten.KeyZ)
	r.has(t, ledgeRoom)
}

func TestACopyIsFlippedBeforeItIsPlaced(t *testing.T) {
	r := newRig(t, worldtest.Setup(t, lopsided).Level, nil)
	r.key(ebiten.KeyV)
	r.drag(r.at(0, 0), r.at(1, 1))
	r.ctrl(ebiten.KeyD)
	r.shift(ebiten.KeyH)
	r.drag(r.at(8, 1))
	r.has(t, "#>..^..<#... #v==...v#... .P........G. ############")
}

func TestALoneThingIsFlippedWithinItsPathAndARegionNeverCutsOne(t *testing.T) {
	r := inRoom(t, `{"kind": "saw", "x": 2, "y": 0, "path": [[9, 1]]}`)
	r.key(ebiten.KeyV)
	r.drag(r.at(3, 1), r.at(2, 0))
	r.shift(ebiten.KeyH)
	r.warns(t, "Not flipped: a thing or its path would leave the level. Move it away from the edge")
	r.has(t, "", "saw, x: 2, y: 0, path: [[9, 1]]")
	r.key(ebiten.KeyEscape)
	r.drag(r.at(2, 0))
	r.click(t, "Flip ◀▶")
	r.has(t, "", "saw, x: 9, y: 0, path: [[2, 1]]")
}

func TestASignWithNoRoomForALongerWordKeepsItsText(t *testing.T) {
	text := "{left}" + strings.Repeat("!", level.MaxText-len("{left}"))
	d := draft.Draft{Level: draft.Starter("")}.WithSign(0, image.Point{}, text)
	if f, _ := d.Lift(d.Bounds()).Flipped(draft.LeftRight); f.Landed.Signs[0] != (level.Sign{X: 39, Text: text}) {
		t.Errorf("it is %v", f.Landed.Signs[0])
	}
}

func TestAnySelectionFlippedTwiceLeavesTheSameLevelAndOnceLosesNothing(t *testing.T) {
	changed := 0
	for seed := range *sittings {
		r, dice := randomSitting(t, seed)
		first := r.work.Kept()
		for range 30 {
			r.selectAnything(dice)
			flip := draft.Flip(dice.IntN(2))
			r.hand.flip(flip)
			once := r.work.Kept()
			if !once.Equal(first) {
				changed++
			}
			_, err := level.ReadDraft(strings.NewReader(string(once.File(""))))
			if lost := draft.Lost(first, once); err != nil || lost.Start || len(lost.Entities)+lost.Signs > 0 {
				t.Fatalf("sitting %d: a flip has lost %+v, or spoilt the file: %v", seed, lost, err)
			}
			r.hand.flip(flip)
			r.hand.putDown()
			if got := r.work.Kept(); !got.Equal(first) {
				t.Fatalf("sitting %d: two flips give\n%s\nin place of\n%s", seed, got.File(""), first.File(""))
			}
		}
	}
	if changed < 10*int(*sittings) {
		t.Errorf("only %d flips changed anything, which is too few to show anything", changed)
	}
}
