package render

import (
	"image"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// The shadow along the bottom of a level, which makes a gap look like a pit.
const (
	pitBands, pitBandHeight = 16, 3
	pitAlpha                = 250
)

// levelPainter draws a level and its entities: everything but the sky, the hero and
// the effects.
type levelPainter struct {
	size    image.Point // pixels
	terrain *scenery.Terrain
	goals   []goal
	kinds   []level.Kind // the kinds that the level has, in the order of the table
	pits    bool         // the bottom row has a gap

	looks     []look       // one for each entity, or nil until it first shows
	blocks    []block      // one for each entity, or nil if it has no size
	fittedTo  *level.Level // the copy of the level that looks was made from
	occlusion occlusion

	firstHazard int // the index of the first entity after which all can kill
}

func newLevelPainter(w *world.World) *levelPainter {
	l := w.Level()
	columns, rows := l.Size()
	var kinds []level.Kind
	for i := range w.Entities {
		kinds = append(kinds, w.Spec(i).Kind)
	}
	return &levelPainter{
		size: image.Pt(int(columns), int(rows)).Mul(cell), terrain: scenery.NewTerrain(l), goals: findGoals(l), kinds: slices.Compact(kinds),
		pits: strings.Trim(l.Rows[rows-1], string(level.Solid)) != "",
	}
}

// draw draws w's level. endedFor is the ticks since the attempt ended.
func (lp *levelPainter) draw(vp viewport, w *world.World, endedFor int) {
	lp.drawTerrain(vp)
	lp.drawThings(vp, w, endedFor)
}

func (lp *levelPainter) drawTerrain(vp viewport) {
	if lp.pits {
		lp.drawPit(vp)
	}
	lp.terrain.Draw(vp.canvas, vp.view)
}

// drawThings draws the goals and the entities.
func (lp *levelPainter) drawThings(vp viewport, w *world.World, endedFor int) {
	var rung *goal
	if w.Fate == world.Won {
		rung = lp.goalAt(w.Player.Box())
	}
	for i := range lp.goals {
		if g := &lp.goals[i]; g == rung {
			g.draw(vp, w.Level().Area, endedFor)
		} else {
			g.draw(vp, w.Level().Area, 0)
		}
	}
	lp.follow(w)
	lp.occlusion.find(vp.view, w.Entities, lp.blocks)
	// The world lists hazards last, so neither another entity nor an earlier self is drawn over one.
	lp.drawEntities(vp, w, 0, lp.firstHazard)
	drawSelves(vp, w)
	lp.drawEntities(vp, w, lp.firstHazard, len(w.Entities))
}

func (lp *levelPainter) drawEntities(vp viewport, w *world.World, from, to int) {
	for i := from; i < to; i++ {
		shown := vp
		if lp.blocks[i] != nil {
			shown.parts = lp.occlusion.shown[i]
			if len(shown.parts) == 0 {
				continue
			}
		}
		if lp.looks[i] == nil {
			lp.looks[i] = lookOf(w.Level(), w.Spec(i))
		}
		lp.looks[i].draw(shown, w, &w.Entities[i], w.Spec(i))
	}
}

// follow forgets the entities' looks, unless they are for w or a clone of it. Another
// world of the level may have other rules, and so list its entities in another order.
func (lp *levelPainter) follow(w *world.World) {
	if lp.fittedTo == w.Level() {
		return
	}
	lp.fittedTo, lp.looks, lp.blocks = w.Level(), make([]look, len(w.Entities)), make([]block, len(w.Entities))
	lp.firstHazard = 0
	for i := range w.Entities {
		lp.blocks[i], _ = looks[w.Spec(i).Kind]().(block)
		if info, _ := w.Spec(i).Kind.Info(); info.Death == (level.Death{}) {
			lp.firstHazard = i + 1
		}
	}
}

func (lp *levelPainter) drawPit(vp viewport) {
	for band := 1; band <= pitBands; band++ {
		r := art.Rect(vp.view.Min.X, lp.size.Y-(pitBands+1-band)*pitBandHeight, vp.view.Dx(), pitBandHeight)
		if band == pitBands {
			r.Max.Y = max(r.Max.Y, vp.view.Max.Y)
		}
		vp.fill(r, canvas.Fade(canvas.Ink, uint8(pitAlpha*band*(band+3*pitBands)/(4*pitBands*pitBands))))
	}
}
