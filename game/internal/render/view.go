// Package render draws a world. It only reads the world, draws only through a canvas,
// and uses integers and its own random numbers, so the same calls give the same pixels
// on every platform.
package render

import (
	"image"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// View is a camera on one level, and the effects that are playing in it. It can draw
// any world of that level. Separate views can be used concurrently.
type View struct {
	Shake   bool // impacts shake the camera
	Flashes bool // the view and the hero flash
	// Companion, if set, is a figure that the camera keeps in view with the hero.
	Companion *world.Figure
	// Outlines are places where a body will lie. Each is drawn as a faint, pulsing outline.
	Outlines []player.Box

	level   *levelPainter
	camera  camera
	hero    hero
	effects effects
	idled   int // ticks that have passed without a step
}

// NewView returns a view of w's level, with the camera on the player.
func NewView(w *world.World) *View {
	painter := newLevelPainter(w)
	v := &View{Shake: true, Flashes: true, level: painter, camera: camera{level: painter.size, landmarks: landmarksOf(painter.goals)}}
	v.Reset(w)
	return v
}

// Reset drops all effects and snaps the camera, for a retry or a far seek.
func (v *View) Reset(w *world.World) {
	v.idled = 0
	v.effects.clear()
	v.hero = hero{figure: w.Figure()}
	v.camera.snap(subjectOf(w, v.Companion))
}

// Observe moves the camera and starts the effects for the step that w has just made.
// Call it once after each step.
func (v *View) Observe(w *world.World) {
	v.advance(w)
	v.leaveDust(w)
	for _, e := range w.Events() {
		v.react(w, e)
	}
}

// Idle plays one tick of effects while w stands still.
func (v *View) Idle(w *world.World) {
	v.idled++
	v.advance(w)
}

// Follow moves the camera one tick towards w's player and drops all effects, for
// reverse play and scrubbing.
func (v *View) Follow(w *world.World) {
	v.effects.clear()
	v.hero = hero{figure: w.Figure()}
	v.camera.follow(subjectOf(w, v.Companion))
}

// Settle moves only the camera, for a world that is paused while the bars change.
func (v *View) Settle(w *world.World) { v.camera.follow(subjectOf(w, v.Companion)) }

// Inset keeps the hero clear of bars of the given heights, in pixels, at the top and
// the bottom, and lets the camera go that far past the level's edge. The camera eases
// there, or snaps at the next Reset.
func (v *View) Inset(top, bottom int) { v.camera.wanted = insets{top, bottom} }

// Uncovered returns the part of the view between those bars. After a bar has gone, it grows as the camera eases back.
func (v *View) Uncovered() image.Rectangle {
	now, wanted := v.camera.inset, v.camera.wanted
	return image.Rect(0, max(now.top, wanted.top), layout.Width, layout.Height-max(now.bottom, wanted.bottom))
}

// InsetSides is Inset for the left and the right. The camera does not ease there, so call Reset next.
func (v *View) InsetSides(left, right int) { v.camera.left, v.camera.right = left, right }

// Camera returns the world pixel at the view's top left, shake included.
func (v *View) Camera() image.Point {
	if v.Shake {
		return v.camera.corner().Add(v.effects.shakeOffset())
	}
	return v.camera.corner()
}

// Draw covers c with the picture of w. It has no effect on later pictures.
func (v *View) Draw(c canvas.Canvas, w *world.World, ghosts ...Ghost) {
	vp := newViewport(c, layout.Bounds().Add(v.Camera()), v.clock(w))
	scenery.DrawSkyUpTo(c, w.Level().Area, image.Pt(vp.view.Min.X, v.level.size.Y-vp.view.Max.Y), vp.tick, v.summit())
	v.level.draw(vp, w, v.hero.endedFor)
	for _, b := range v.Outlines {
		drawBodyOutline(vp, b)
	}
	for i := range ghosts {
		ghosts[i].draw(vp, v.level.size.Y)
	}
	v.effects.draw(vp, behindHero)
	v.hero.draw(vp, w, v.Flashes)
	v.effects.draw(vp, inFrontOfHero)
	if g := v.level.greatBellRung(w); g != nil {
		g.greatIn(vp, v.hero.endedFor).DrawRings(c)
	}
	if v.Flashes {
		v.effects.drawFlash(c)
	}
}

func (v *View) advance(w *world.World) {
	v.camera.follow(subjectOf(w, v.Companion))
	v.effects.advance(w.Level())
	v.hero.advance(w.Figure())
	v.playEnding(w)
}

// clock returns the tick for animations. It follows the world's tick, so playing a
// replay backwards runs the sky backwards too.
func (v *View) clock(w *world.World) int { return int(w.Tick) + v.idled }
