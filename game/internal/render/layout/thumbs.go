package layout

import "image"

// Sizes in dots.
const (
	// Target is the side of the smallest thing to touch: 44 CSS pixels.
	Target = 22
	// StickReach is how far the stick's knob goes from its centre.
	StickReach = 14

	stickSide          = 44
	jumpSide, dashSide = 36, 32
	gap                = 3
)

// clockCorner is the part of the view that shows the time in play.
var clockCorner = image.Rect(0, 0, 60, 17)

// Thumbs is the places of the controls for play, in dots.
type Thumbs struct {
	// Stick is where the stick rests. A thumb that lands anywhere in StickZone brings it there.
	Stick, StickZone image.Rectangle
	// A thumb anywhere in ButtonZone holds the nearer of Jump and Dash.
	Jump, Dash, ButtonZone image.Rectangle
	Retry, Pause           image.Rectangle
	// TakeBack is only there among earlier selves.
	TakeBack image.Rectangle
}

// All returns the five controls that are always there.
func (t Thumbs) All() []image.Rectangle {
	return []image.Rectangle{t.Stick, t.Jump, t.Dash, t.Retry, t.Pause}
}

// Thumbs returns the controls below the picture or, if there is no room there, at the sides of the window.
func (l Layout) Thumbs() Thumbs {
	t, area := l.thumbsAtTheSides(), l.Layer
	if !l.Deck.Empty() {
		t, area.Min.Y = l.thumbsOnTheDeck(), l.Deck.Min.Y
	}
	t.StickZone, t.ButtonZone = area, area
	t.StickZone.Max.X = area.Dx() / 2
	t.ButtonZone.Min = image.Pt(t.StickZone.Max.X, t.Retry.Max.Y+2*gap)
	if l.LeftHanded {
		mirror(l.Safe, &t.Stick, &t.Jump, &t.Dash, &t.Retry, &t.Pause, &t.TakeBack) // A notch stays on its own side.
		mirror(l.Layer, &t.StickZone, &t.ButtonZone)
	}
	return t
}

// mirror moves places to the other side of room.
func mirror(room image.Rectangle, places ...*image.Rectangle) {
	across := room.Min.X + room.Max.X
	for _, r := range places {
		r.Min.X, r.Max.X = across-r.Max.X, across-r.Min.X
	}
}

// thumbsAtTheSides keeps to one column on each side, since the camera keeps the hero in the middle.
func (l Layout) thumbsAtTheSides() (t Thumbs) {
	safe := l.Safe.Inset(1)
	t.Stick = square(safe.Min.X, safe.Max.Y-stickSide, stickSide)
	t.Jump = square(safe.Max.X-jumpSide, safe.Max.Y-jumpSide, jumpSide)
	t.Dash = square(safe.Max.X-dashSide, t.Jump.Min.Y-gap-dashSide, dashSide)
	t.Pause = square(safe.Max.X-Target, safe.Min.Y+gap, Target)
	if l.LeftHanded { // The column is about to move to the clock's corner.
		t.Pause = t.Pause.Add(image.Pt(0, max(0, l.ToLayer(l.FromView(clockCorner).Max).Y-t.Pause.Min.Y)))
	}
	t.Retry = t.Pause.Add(image.Pt(0, Target+gap))
	t.TakeBack = t.Pause.Sub(image.Pt(Target+gap, 0))
	return t
}

func (l Layout) thumbsOnTheDeck() (t Thumbs) {
	const margin, larger = 10, 8
	deck := l.Deck.Inset(margin)
	y := deck.Max.Y - min(70, deck.Dy()/3) // where thumbs rest on a phone that is held from below
	t.Stick = square(deck.Min.X+margin, y-(stickSide+larger)/2, stickSide+larger)
	t.Jump = square(deck.Max.X-jumpSide-larger, y-larger, jumpSide+larger)
	t.Dash = square(t.Jump.Min.X-dashSide+gap, t.Jump.Min.Y-dashSide-gap, dashSide+larger)
	t.Pause = square(deck.Max.X-Target, deck.Min.Y, Target)
	t.Retry = t.Pause.Sub(image.Pt(Target+margin, 0))
	t.TakeBack = t.Retry.Sub(image.Pt(Target+margin, 0))
	return t
}

func square(x, y, side int) image.Rectangle { return image.Rect(x, y, x+side, y+side) }

// Middle returns the middle of r.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
