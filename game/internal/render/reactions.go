package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// Headings and arcs for a spray.
const (
	right, down, left, up = 0, art.Turn / 4, art.Turn / 2, art.Turn * 3 / 4
	narrow, wide, round   = art.Turn / 10, art.Turn / 3, art.Turn
)

const (
	eventMargin     = 24 // events more than this many pixels outside the view make no effects
	hardLanding     = 2  // pixels a tick
	afterImageTicks = 16 // how long a dash's after-image lasts
	ringingTicks    = 150
)

var noSpeed image.Point

// react turns an event into particles, squash and shake.
func (v *View) react(w *world.World, event world.Event) {
	e, a, at := &v.effects, particleArt(), centre(event.Box)
	if !event.Kind.ByPlayer() && !bounds(event.Box).Overlaps(layout.Bounds().Add(v.camera.corner()).Inset(-eventMargin)) {
		return
	}
	switch event.Kind {
	case world.Jumped:
		v.hero.stretch = stretchTicks
		e.spray(a.puff, 3, foot(event.Box), up, round/2, 150)
	case world.WallJumped:
		v.hero.stretch = stretchTicks
		wall := at.Add(image.Pt(heroSpritesOf(w.Figure()).back*player.Width/2, 2))
		e.spray(a.puff, 2, wall, up, narrow, 200)
		e.spray(a.puff, 2, wall, down, narrow, 200)
	case world.Dashed:
		way := image.Pt(art.Clamp(int(w.Player.SpeedX), -1, 1), art.Clamp(int(w.Player.SpeedY), -1, 1))
		e.startShake(way, 4)
		e.add(a.ring.coloured(canvas.Mint), at, way.Mul(-60))
		e.spray(a.dust.coloured(canvas.Paper), 5, at, art.Angle(-way.X, -way.Y), wide, 400)
	case world.Landed:
		v.land(foot(event.Box))
	case world.Died:
		v.hero.sawEnding = true
		e.flash, e.tint = flashTicks, canvas.Paper
		e.startShake(image.Pt(3, 2), 14)
	case world.Finished:
		v.hero.sawEnding = true
		g := v.level.goalAt(event.Box)
		v.celebrate(g.mouth())
		if g.great != nil {
			v.toll(g)
		}
	default:
		v.reactToSelves(w, event)
		for _, kind := range v.level.kinds {
			if r, ok := looks[kind]().(reactor); ok {
				r.react(v, event)
			}
		}
	}
}

func (v *View) land(at image.Point) {
	a := particleArt()
	dust := a.dust
	v.hero.squash = squashTicks / 2
	if v.hero.fallSpeed >= hardLanding {
		v.hero.squash, dust = squashTicks, a.puff
	}
	v.effects.spray(dust, 2, at.Add(image.Pt(-3, -1)), left+narrow/2, narrow, 260)
	v.effects.spray(dust, 2, at.Add(image.Pt(3, -1)), right-narrow/2, narrow, 260)
}

// dropAlong releases particles along the whole width of a block.
func (v *View) dropAlong(p particle, b player.Box) {
	for x := b.X + cell/4; x < b.Right(); x += cell / 2 {
		v.effects.spray(p, 1, image.Pt(int(x), int(b.Y)+v.effects.random(2, cell)), down, round, 110)
	}
}

// leaveDust adds the dust of running and sliding, and the after-images of a dash.
func (v *View) leaveDust(w *world.World) {
	e, a, f := &v.effects, particleArt(), w.Figure()
	c := heroSpritesOf(f)
	switch {
	case w.Fate != world.Alive:
	case f.Pose == world.Running && w.Tick%(3*runTicks) == 0:
		e.add(a.dust, feet(f).Add(image.Pt(c.back*3, -1)), image.Pt(c.back*70, -e.random(20, 70)))
	case f.Pose == world.Sliding && w.Tick%5 == 0:
		e.add(a.dust, Middle(f).Add(image.Pt(-c.back*3, 3)), image.Pt(c.back*e.random(10, 60), -40))
	case f.Pose == world.Dashing:
		if w.Player.Dash%3 == 2 {
			afterImage := []*canvas.Sprite{c.dash[0].ready}
			e.add(particle{frames: afterImage, colour: canvas.Fade(canvas.Mint, 170), depth: behindHero, life: afterImageTicks, fades: true}, feet(f), noSpeed)
		}
		e.spray(a.dust.coloured(canvas.Mint), 1, Middle(f).Add(image.Pt(e.random(-3, 3), e.random(-4, 4))), up, round, 50)
	}
}

// playEnding adds the effects that follow a death or a win: the burst, or the bell's tolls or chimes.
func (v *View) playEnding(w *world.World) {
	const chimeTicks = swingTicks / 2
	e, a := &v.effects, particleArt()
	switch age := v.hero.endedFor; {
	case w.Fate.Dead() && age == impactTicks:
		v.burst(Middle(abovePit(w.Figure(), v.level.size.Y)))
	case v.Tolls(w):
		v.toll(v.level.greatBellRung(w))
	case w.Fate == world.Won && v.level.greatBellRung(w) == nil && age%chimeTicks == chimeTicks/2 && age < ringingTicks*2/3:
		at := v.level.goalAt(w.Player.Box()).mouth()
		e.add(a.wave.coloured(canvas.Brass), at, noSpeed)
		e.spray(a.note, 1, at, up+wide/2-age/chimeTicks%2*wide, narrow, 400)
	}
}

// burst scatters the pieces of the dead hero.
func (v *View) burst(at image.Point) {
	e, a := &v.effects, particleArt()
	e.add(a.wave.coloured(canvas.Paper), at, noSpeed)
	e.spray(a.puff, 8, at, up, round, 420)
	e.spray(a.spark.coloured(canvas.Brass), 8, at, up, round, 900)
	for _, part := range [...]particle{a.screw, a.coil, a.wheel} {
		e.spray(part, 3, at, up, round*2/5, 860)
	}
	e.spray(a.head, 1, at, up, narrow, 900)
}

func (v *View) celebrate(at image.Point) {
	e, a := &v.effects, particleArt()
	e.flash, e.tint = flashTicks, canvas.Brass
	e.startShake(image.Pt(1, 1), 8)
	e.spray(a.spark, 10, at, up, round, 900)
	for _, c := range [...]color.NRGBA{canvas.Brass, canvas.Paper, canvas.Mint, canvas.Sky} {
		e.spray(a.confetti.coloured(c), 12, at, up, round*3/5, 860)
	}
}
