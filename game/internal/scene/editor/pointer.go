package editor

import (
	"fmt"
	"image"
	"math"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/shell/pointer"
)

// press is what the pointer went down on. That surface keeps the pointer until it lifts.
type press struct {
	on      surface
	updates int
	last    image.Point // the pointer's position at the previous update
	right   bool        // the right button was down then
	// onLift, if set, leads to another scene. It waits for the pointer to lift, as a finger may be the first of two.
	onLift func() scene.Change
}

type surface int

const (
	onNothing surface = iota
	onButtons
	onTimeline
	onLevel
	onCamera
	onReach
)

// edgeSpeed is the most that a drag past the edge scrolls, in pixels an update.
const edgeSpeed = 4

func (e *Editor) answerPointer() (change scene.Change) {
	p := e.in.Pointer()
	if e.pinches() {
		return nil
	}
	rightClick := p.Right && !e.press.right
	switch {
	case p.Pressed:
		e.hand.release() // Another button may have kept a drag going.
		e.beginPress(e.surfaceAt(p.At), p)
		e.preview.playing = e.preview.playing && e.press.on == onButtons
		if e.press.on == onLevel {
			e.pressLevel(p)
		}
	case e.press.on != onNothing:
	case e.surfaceAt(p.At) == onButtons || e.surfaceAt(p.At) == onTimeline:
		e.turnWheelOverBars(p)
	case p.Middle:
		e.beginPress(onCamera, p)
	case rightClick:
		e.rightClick(p)
	default:
		e.camera.zoom(-p.Wheel, p.At)
		e.hover(p)
	}
	if e.press.on != onNothing {
		change = e.continuePress(p)
	}
	e.press.last, e.press.right = p.At, p.Right
	return change
}

func (e *Editor) beginPress(on surface, p pointer.Pointer) {
	e.press, e.hand.atPress = press{on: on, last: p.At}, e.hand.handState
}

// pinches gives two fingers to the camera, and takes back what the first finger began. It returns true until both have
// lifted.
func (e *Editor) pinches() bool {
	fingers := e.in.Fingers()
	if len(fingers) >= 2 {
		if e.press.on == onLevel {
			e.hand.abandon()
		}
		e.work.Drop() // The first finger may have landed on a value in the panel.
		e.press = press{}
		e.camera.pinch(fingers[0], fingers[1])
	}
	was := e.camera.pinching
	e.camera.pinching = was && len(fingers) > 0
	return was
}

func (e *Editor) surfaceAt(p image.Point) surface {
	l := e.barLayout()
	switch {
	case p.In(l.timeline):
		return onTimeline
	case !p.In(l.room) || e.drawer || p.In(e.inspectorArea()) || buttonAt(e.buttons(), p) != nil:
		return onButtons
	case e.hand.pasting || handleAt(e.handles(), p, e.in.UsingTouch()) != nil:
		return onLevel
	case e.hand.tool == panner:
		return onCamera
	case e.hand.tool == reacher:
		return onReach
	default:
		return onLevel
	}
}

func (e *Editor) handles() []handle {
	if e.hand.pasting {
		return nil
	}
	return handlesOf(e.work.Shown(), e.hand.selection, e.camera)
}

func (e *Editor) pressLevel(p pointer.Pointer) {
	on, d := e.targetAt(p.At), e.work.Kept()
	e.review.shown = nil
	isSign := e.hand.tool == brush && e.hand.piece.isSign() && !e.hand.pasting
	switch grip := handleAt(e.handles(), p.At, p.Finger); {
	case e.hand.tool == tryHere:
		e.press.onLift = func() scene.Change {
			e.hand.tool = brush
			return e.try(&on.cell)
		}
	case grip != nil:
		e.hand.pull(grip, on.cell)
	case !isSign || on.thing.kind == aSign || !on.cell.In(d.Bounds()):
		e.hand.press(on)
	case len(d.Signs) == level.MaxSigns:
		e.refuse(fmt.Sprintf("A level has room for %d signs", level.MaxSigns))
	default:
		e.press.onLift = func() scene.Change { return e.askSign(len(d.Signs), overhead(d, on.cell)) }
	}
}

// rightClick erases, whatever the tool.
func (e *Editor) rightClick(p pointer.Pointer) {
	grip := handleAt(e.handles(), p.At, false)
	switch {
	case e.hand.pasting:
		e.hand.cancel()
	case grip != nil && grip.remove != nil:
		e.hand.do(grip.remove())
	default:
		e.beginPress(onLevel, p)
		e.hand.erase(e.targetAt(p.At))
	}
}

func (e *Editor) hover(p pointer.Pointer) {
	if !p.Finger && !e.in.UsingTouch() {
		e.hand.hover(e.camera.CellAt(p.At))
	}
}

func (e *Editor) turnWheelOverBars(p pointer.Pointer) {
	if b := buttonAt(e.buttons(), p.At); p.Wheel != 0 && b != nil && b.turn != nil {
		b.turn(-p.Wheel)
		e.work.Keep()
	} else if p.Wheel != 0 && p.At.In(e.barLayout().timeline) {
		e.seek(e.preview.tick + p.Wheel)
	}
}

// continuePress passes a press that is still down, or has just ended, to the surface that it began on.
func (e *Editor) continuePress(p pointer.Pointer) (change scene.Change) {
	e.press.updates++
	switch e.press.on {
	case onButtons:
		change = e.holdButton(p)
	case onTimeline:
		e.seek(e.preview.tickAt(p.At.X, e.barLayout().timeline))
	case onCamera:
		e.camera.pan(p.At.Sub(e.press.last))
	case onReach:
		e.pinReach(p)
	default:
		past := beyond(p.At, e.camera.room)
		if e.hand.drag != nil {
			e.camera.pan(image.Pt(max(-edgeSpeed, min(-past.X, edgeSpeed)), max(-edgeSpeed, min(-past.Y, edgeSpeed))))
		}
		e.hand.moveTo(e.camera.CellAt(p.At.Sub(past)))
	}
	if !p.Down && !p.Right && !p.Middle {
		e.hand.release()
		if e.press.onLift != nil && p.Released {
			change = e.press.onLift()
		}
		e.press = press{}
	}
	return change
}

// targetAt finds what is drawn at a point of the view, or has its own cell there.
func (e *Editor) targetAt(p image.Point) target {
	d, on := e.work.Shown(), target{cell: e.camera.CellAt(p)}
	for i, sign := range d.Signs {
		if draft.PointOf(sign.Cell()) == on.cell || p.In(e.signArea(sign)) {
			on.thing = selection{kind: aSign, index: i}
		}
	}
	smallest, pixel := math.MaxInt, e.camera.ToLevel(p)
	for i, box := range e.preview.boxes() {
		home := draft.Footprint(&d.Entities[i])
		if size := home.Dx() * home.Dy(); (on.cell.In(home) || pixel.In(box)) && size <= smallest {
			on.thing, smallest = selection{kind: anEntity, index: i}, size
		}
	}
	return on
}
