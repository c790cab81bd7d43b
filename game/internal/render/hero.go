package render

import (
	"image"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// Ticks that the hero's reactions last.
const (
	squashTicks, stretchTicks = 8, 8
	gleamTicks                = 4
	impactTicks               = 5 // between a death and its burst
)

// Ticks per frame of the hero's wind-up key, which spins faster while the hero moves.
const keyRestTicks, keySpinTicks = 12, 3

// hero is the animation state of the player's figure. The simulation never reads it.
type hero struct {
	figure    world.Figure // as last seen
	scarf     scarf
	fallSpeed int // pixels fallen on the last tick in the air

	squash, stretch, gleam int // ticks left

	sawEnding bool // Observe saw the death or the win, so it is animated; false after a seek
	endedFor  int  // ticks
}

// Hero draws the hero with the top left of their box at f.X, f.Y in the view.
func Hero(c canvas.Canvas, f world.Figure, tick int) {
	drawStill(newViewport(c, layout.Bounds(), tick), f)
}

// drawStill draws a figure with none of the hero's reactions.
func drawStill(vp viewport, f world.Figure) {
	new(hero).drawFrame(vp, f, heroSpritesOf(f).frameFor(f.Pose, vp.tick))
}

func feet(f world.Figure) image.Point {
	return image.Pt(int(f.X)+player.Width/2, int(f.Y)+player.Height)
}

// abovePit lifts a figure that has fallen out of the level back to its edge, where it can be seen.
func abovePit(f world.Figure, levelHeight int) world.Figure {
	f.Y = min(f.Y, int32(levelHeight)-player.Height)
	return f
}

func (h *hero) advance(f world.Figure) {
	h.scarf.swing(feet(f).Sub(feet(h.figure)))
	h.squash, h.stretch, h.gleam = max(0, h.squash-1), max(0, h.stretch-1), max(0, h.gleam-1)
	if f.CanDash && !h.figure.CanDash {
		h.gleam = gleamTicks
	}
	if f.Pose != world.Idle && f.Pose != world.Running {
		h.fallSpeed = int(f.Y - h.figure.Y)
	}
	if h.sawEnding {
		h.endedFor++
	}
	h.figure = f
}

func (h *hero) draw(vp viewport, w *world.World, flashes bool) {
	f := w.Figure()
	c := heroSpritesOf(f)
	if w.Fate.Dead() {
		if _, rows := w.Level().Size(); h.endedFor < impactTicks {
			at := feet(abovePit(f, int(rows)*cell))
			vp.draw(particleArt().impact, at.Sub(image.Pt(0, player.Height/2+1)))
			vp.draw(c.hurt[0].spent, at)
		}
		return
	}
	frame := *c.frameFor(f.Pose, vp.tick)
	switch {
	case w.Fate == world.Won:
		f.Pose, f.CanDash, frame = world.Idle, true, loop(c.cheer, vp.tick, cheerTicks)
	case h.stretch > 0 && f.Pose == world.Rising:
		frame = once(c.stretch, stretchTicks-h.stretch, stretchTicks)
	case h.squash > 0 && (f.Pose == world.Idle || f.Pose == world.Running):
		frame = once(c.squash, squashTicks-h.squash, squashTicks)
	}
	h.drawFrame(vp, f, &frame)
	if flashes && h.gleam > 0 {
		vp.stamp(frame.ghost, feet(f), canvas.Fade(canvas.Paper, uint8(0xff*h.gleam/gleamTicks)))
	}
}

func (h *hero) drawFrame(vp viewport, f world.Figure, frame *heroFrame) {
	c, at := heroSpritesOf(f), feet(f)
	h.scarf.draw(vp, f, at.Add(frame.neck), c.back)
	keyTicks, body := keySpinTicks, frame.spent
	if f.Pose == world.Idle {
		keyTicks = keyRestTicks
	}
	if f.CanDash {
		body = frame.ready
	}
	vp.draw(loop(c.key, vp.tick, keyTicks), at.Add(frame.neck))
	vp.draw(body, at)
}
