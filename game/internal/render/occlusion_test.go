package render

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
)

// crowded returns a world of 256×128 cells, with the player at its top left and the entities that entity gives.
func crowded(t testing.TB, count int, entity func(n int) string) *world.World {
	empty := strings.Repeat(".", 256) + " "
	rows := strings.Repeat(empty, 2) + "P.G" + empty[3:] + "###" + empty[3:] + strings.Repeat(empty, 123) + strings.Repeat("#", 256)
	var entities []string
	for n := range count {
		entities = append(entities, entity(n))
	}
	return worldtest.Start(t, worldtest.Setup(t, rows, entities...), 1)
}

func TestLeavingOutWhatIsHiddenChangesNoPixel(t *testing.T) {
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 1))
		w := crowded(t, 40, func(n int) string {
			place := fmt.Sprintf(`"x":%d,"y":%d,"width":%d`, 4+random.IntN(40), 1+random.IntN(24), 1+random.IntN(14))
			switch height := 1 + random.IntN(10); n % 4 {
			case 0:
				return fmt.Sprintf(`{"kind":"gate",%s,"height":%d,"bridge":%t}`, place, height, n%8 == 0)
			case 1:
				return fmt.Sprintf(`{"kind":"crumble",%s}`, place)
			default:
				return fmt.Sprintf(`{"kind":"platform",%s,"height":%d,"path":[[%d,%d]]}`, place, height, 4+random.IntN(40), random.IntN(24))
			}
		})
		for range 50 {
			w.Step(input.Frame{})
		}
		for i := range w.Entities { // Every state of a gate and a crumbling block.
			if e := &w.Entities[i]; len(w.Spec(i).Path) == 0 {
				e.Solid, e.Phase, e.Age, e.Span = random.IntN(2) == 0, []world.Phase{world.Resting, world.Warning, world.Active, world.Gone}[random.IntN(4)], 5, 12
			}
		}
		for _, zoom := range []int{4, 8, 16} { // Further out, a sprite may round to a pixel beyond the block that hides it.
			lens, sketch := Lens{Zoom: zoom, Origin: image.Pt(-13, -7)}, Sketch{}
			got, want := canvas.NewImage(layout.Bounds()), canvas.NewImage(layout.Bounds())
			sketch.Draw(got, w, lens)
			clear(sketch.painter.blocks) // Every entity is then drawn in the whole view.
			sketch.Draw(want, w, lens)
			if !same(got.RGBA, want.RGBA) {
				t.Errorf("crowd %d differs at zoom %d", seed, zoom)
			}
		}
	}
}

// largest has an entity of each kind that has a size, a path or a reach, as large as it can be.
var largest = map[string]string{
	"platform":   `"kind":"platform","width":64,"height":64,"path":[[190,60],[4,60]]`,
	"portcullis": `"kind":"gate","width":64,"height":64`,
	"bridge":     `"kind":"gate","width":64,"height":64,"bridge":true`,
	"crumble":    `"kind":"crumble","width":64`,
	"saw":        `"kind":"saw","path":[[255,126],[4,126]]`,
	"turret":     `"kind":"turret","facing":"right"`,
}

func callsToDraw(w *world.World, zoom int) int {
	c := &countingCanvas{}
	if zoom == 0 {
		NewView(w).Draw(c, w)
	} else {
		new(Sketch).Draw(c, w, Lens{Zoom: zoom})
	}
	return c.calls
}

func TestEntitiesOutOfViewTakeNoDrawing(t *testing.T) {
	for name, keys := range largest {
		far := func(n int) string { return fmt.Sprintf(`{"x":%d,"y":%d,%s}`, 100+n%32, 40+n/32, keys) }
		for _, zoom := range []int{0, 8} { // In play, and in the editor.
			if one, all := callsToDraw(crowded(t, 1, far), zoom), callsToDraw(crowded(t, 512, far), zoom); all != one {
				t.Errorf("at zoom %d, one %s takes %d calls, and 512 take %d", zoom, name, one, all)
			}
		}
	}
}

func TestBlocksThatLieOverEachOtherTakeFewCallsEach(t *testing.T) {
	const callsEach = 24
	// Spread out, each portcullis shows a strip with many bars in it.
	for name, spreads := range map[string][]int{"platform": {1, 23}, "bridge": {1, 23}, "portcullis": {1}} {
		for _, spread := range spreads {
			w := crowded(t, 512, func(n int) string {
				return fmt.Sprintf(`{"x":%d,"y":%d,%s}`, 4+n%spread, n/spread%spread, largest[name])
			})
			for i := range w.Entities { // Off the grid, as moving platforms are.
				e := &w.Entities[i]
				e.Solid, e.Box.X, e.Box.Y = true, e.Box.X+int32(i%spread), e.Box.Y+int32(i%spread)
			}
			for _, zoom := range []int{0, 1, 8} {
				cells := min(110*110, layout.Width*layout.Height/max(1, zoom*zoom))
				if zoom == 0 {
					cells = layout.Width * layout.Height / cell / cell
				}
				if calls := callsToDraw(w, zoom); calls > 2*cells+512*callsEach {
					t.Errorf("at zoom %d, 512 of %s spread over %d cells take %d calls", zoom, name, spread, calls)
				}
			}
		}
	}
}

func TestNoEntityCanBeLargerThanTheDrawingAllowsFor(t *testing.T) {
	for _, kind := range level.Kinds() {
		for _, n := range kind.Numbers {
			if n.Unit == level.Cells && n.To > maxBlockSide {
				t.Errorf("the %s of a %s can be %d cells", n.Key, kind.Name, n.To)
			}
		}
	}
}
