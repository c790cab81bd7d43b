package render

import (
	"image"
	"strings"
	"sync"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/render/terrain"
	"example.com/oncemore/game/internal/world"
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
	terrain *terrain.Terrain
	goals   []goal
	pits    bool // the bottom row has a gap
}

// entitySprites is the art of the entities and the goal.
type entitySprites struct {
	cog, refill, refillGone, saw, rock, alarm []*canvas.Sprite
	crumble, crumbleGone, crumbleReturn       []*canvas.Sprite
	wheel                                     []*canvas.Sprite
	platform                                  [allSides + 1]*canvas.Sprite

	spring, turret, shot       paint.Facings
	beetle, beetleBack, waking paint.Facings

	bell, smallBell  []*canvas.Sprite // swung from left to right
	yoke, rope, grip *canvas.Sprite

	brassGlow, mintGlow, coralGlow, bellGlow *canvas.Sprite
}

var entityArt = sync.OnceValue(func() *entitySprites {
	set := art.Shared()
	turned := func(name string) paint.Facings { return paint.FromRight(set.Frames(name)) }
	return &entitySprites{
		cog: set.Frames("cog"), refill: set.Frames("refill"), refillGone: set.Frames("refill.gone"),
		saw: sawBlades(set), rock: set.Frames("rock"), alarm: set.Frames("alarm"),
		crumble: set.Frames("crumble"), crumbleGone: set.Frames("crumble.gone"), crumbleReturn: set.Frames("crumble.return"),
		wheel: set.Frames("platform.wheel"), platform: platformTiles(set.Sprite("platform")),

		spring: paint.FromUp(set.Frames("spring")), turret: turned("turret"), shot: turned("shot"),
		beetle: turned("beetle.walk"), beetleBack: turned("beetle.back"), waking: turned("beetle.waking"),

		bell: swings(set.Sprite("bell")), smallBell: swings(set.Sprite("bell.small")),
		yoke: set.Sprite("bell.yoke"), rope: set.Sprite("bell.rope"), grip: set.Sprite("bell.grip"),

		brassGlow: paint.Glow(13, canvas.Fade(canvas.Brass, 70)), mintGlow: paint.Glow(12, canvas.Fade(canvas.Mint, 70)),
		coralGlow: paint.Glow(10, canvas.Fade(canvas.Coral, 110)), bellGlow: paint.Glow(28, canvas.Fade(canvas.Brass, 84)),
	}
})

func newLevelPainter(w *world.World) *levelPainter {
	l := w.Level()
	columns, rows := l.Size()
	return &levelPainter{
		size: image.Pt(int(columns), int(rows)).Mul(cell), terrain: terrain.New(l), goals: findGoals(l),
		pits: strings.Trim(l.Rows[rows-1], string(level.Solid)) != "",
	}
}

// draw draws w's level. endedFor is the ticks since the attempt ended.
func (lp *levelPainter) draw(vp viewport, w *world.World, endedFor int) {
	if lp.pits {
		lp.drawPit(vp)
	}
	lp.terrain.Draw(vp.canvas, vp.view)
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
	// The world lists hazards last, so no other entity is drawn over one.
	for i := range w.Entities {
		drawEntity(vp, w, &w.Entities[i], w.Spec(i))
	}
}

func (lp *levelPainter) drawPit(vp viewport) {
	for band := 1; band <= pitBands; band++ {
		r := paint.Rect(vp.view.Min.X, lp.size.Y-(pitBands+1-band)*pitBandHeight, vp.view.Dx(), pitBandHeight)
		if band == pitBands {
			r.Max.Y = max(r.Max.Y, vp.view.Max.Y)
		}
		vp.fill(r, canvas.Fade(canvas.Ink, uint8(pitAlpha*band*(band+3*pitBands)/(4*pitBands*pitBands))))
	}
}

func drawEntity(vp viewport, w *world.World, e *world.Entity, spec *level.Entity) {
	switch spec.Kind {
	case level.Platform:
		drawPlatform(vp, e)
	case level.Crumble:
		drawCrumble(vp, e)
	case level.Spring:
		drawSpring(vp, e, spec)
	case level.Refill:
		drawRefill(vp, e)
	case level.Cog:
		drawCog(vp, e)
	case level.Saw:
		vp.draw(loop(entityArt().saw, vp.tick, sawTicks), centre(e.Box))
	case level.Beetle:
		drawBeetle(vp, e)
	case level.Turret:
		drawTurret(vp, w.Level(), e, spec)
	case level.Rock:
		drawRock(vp, e, spec, int(w.Tick))
	}
}
