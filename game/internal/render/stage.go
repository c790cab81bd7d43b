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

// The dark at the foot of a level, which makes a gap read as a pit.
const (
	pitBands, pitBandHeight = 16, 3
	pitAlpha                = 250
)

// stage draws a level and its entities: all but the sky, the hero and the effects.
type stage struct {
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

func newStage(w *world.World) *stage {
	l := w.Level()
	columns, rows := l.Size()
	return &stage{
		size: image.Pt(int(columns), int(rows)).Mul(cell), terrain: terrain.New(l), goals: findGoals(l),
		pits: strings.Trim(l.Rows[rows-1], string(level.Solid)) != "",
	}
}

// draw draws w's level, where the attempt ended so many ticks ago.
func (s *stage) draw(p picture, w *world.World, endedFor int) {
	if s.pits {
		s.drawPit(p)
	}
	s.terrain.Draw(p.canvas, p.view)
	var rung *goal
	if w.Fate == world.Won {
		rung = s.goalAt(w.Player.Box())
	}
	for i := range s.goals {
		if g := &s.goals[i]; g == rung {
			g.draw(p, w.Level().Area, endedFor)
		} else {
			g.draw(p, w.Level().Area, 0)
		}
	}
	// Hazards come last in the world's order, and so are never hidden.
	for i := range w.Entities {
		drawEntity(p, w, &w.Entities[i], w.Spec(i))
	}
}

func (s *stage) drawPit(p picture) {
	for band := 1; band <= pitBands; band++ {
		r := paint.Rect(p.view.Min.X, s.size.Y-(pitBands+1-band)*pitBandHeight, p.view.Dx(), pitBandHeight)
		if band == pitBands {
			r.Max.Y = max(r.Max.Y, p.view.Max.Y)
		}
		p.fill(r, canvas.Fade(canvas.Ink, uint8(pitAlpha*band*(band+3*pitBands)/(4*pitBands*pitBands))))
	}
}

func drawEntity(p picture, w *world.World, e *world.Entity, spec *level.Entity) {
	switch spec.Kind {
	case level.Platform:
		drawPlatform(p, e)
	case level.Crumble:
		drawCrumble(p, e)
	case level.Spring:
		drawSpring(p, e, spec)
	case level.Refill:
		drawRefill(p, e)
	case level.Cog:
		drawCog(p, e)
	case level.Saw:
		p.draw(loop(entityArt().saw, p.tick, sawTicks), centre(e.Box))
	case level.Beetle:
		drawBeetle(p, e)
	case level.Turret:
		drawTurret(p, w.Level(), e, spec)
	case level.Rock:
		drawRock(p, e, spec, int(w.Tick))
	}
}
