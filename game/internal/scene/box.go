package scene

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// box is the scene of a text box, which stands over another.
type box struct {
	*viewer.TextBox
	backdrop Backdrop
}

// NewBox returns the scene of a text box.
func NewBox(b *viewer.TextBox, backdrop Backdrop) Scene { return box{b, backdrop} }

// PushBox covers the scene on top with a text box, unless that is nil.
func PushBox(b *viewer.TextBox, top Scene) Change {
	if b == nil {
		return nil
	}
	return Push(NewBox(b, top.Draw))
}

func (b box) Info() Info {
	if b.Reading() {
		return Info{Name: "the note", Overlay: true}
	}
	return Info{Name: "the text box", Overlay: true}
}

func (b box) Update(*background.Group) Change {
	if left := b.TextBox.Update(); left {
		return Pop()
	}
	return nil
}

// Leave implements Leaver.
func (b box) Leave() { b.Close() }

func (b box) Draw(c canvas.Canvas, clock int) {
	b.backdrop(c, clock)
	b.TextBox.Draw(c, clock)
}

// boxLayout puts a text box in the middle of the room above its prompts.
type boxLayout struct{ in *controls.Controls }

func (l boxLayout) Field(b *viewer.TextBox, lines int) image.Rectangle {
	const fewestLines, mostLines = 4, 11
	room, height := l.in.Above(b.Prompts()).Dy(), viewer.FieldHeight(max(fewestLines, min(mostLines, lines)))
	top := max(2, (room-viewer.BoxHeading-height-viewer.BoxBorder)/2)
	if !b.Reading() && l.in.UsingTouch() && !l.in.HasDeck() {
		top = ui.TouchRowHeight + 1 // Just under its prompts, since a phone's keyboard takes the foot of the screen.
	}
	return layout.Centred(top+viewer.BoxHeading, viewer.FieldWidth, height)
}

func (l boxLayout) ToCSS(r image.Rectangle) image.Rectangle {
	return l.in.Layout().ToCSS(l.in.Layout().FromView(r))
}
