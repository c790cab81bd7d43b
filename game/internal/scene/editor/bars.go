package editor

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// barLayout is where the editor's bars and their parts are. For a finger the buttons are larger, and the palette is in
// a drawer.
type barLayout struct {
	top, side, foot image.Rectangle // side is empty for a finger
	room            image.Rectangle // for the level
	tip             image.Rectangle
	play, timeline  image.Rectangle
	share           image.Rectangle
	tryHere, try    image.Rectangle
}

const (
	topHeight, sideWidth, footHeight = 17, 15, ui.TouchRowHeight
	tipHeight                        = 9
)

func (e *Editor) barLayout() barLayout {
	l := barLayout{top: image.Rect(0, 0, layout.Width, topHeight), foot: image.Rect(0, layout.Height-footHeight, layout.Width, layout.Height)}
	l.tip = image.Rect(0, l.foot.Min.Y, layout.Width, l.foot.Min.Y+tipHeight)
	row := image.Rect(0, l.tip.Max.Y, layout.Width, layout.Height)
	playWidth := sideWidth
	if e.in.UsingTouch() {
		l.top.Max.Y, row, playWidth = ui.TouchRowHeight, l.foot, ui.TouchRowHeight
	} else {
		l.side = image.Rect(0, l.top.Max.Y, sideWidth, l.foot.Min.Y)
	}
	l.room = image.Rect(l.side.Max.X, l.top.Max.Y, layout.Width, l.foot.Min.Y)
	fromRight := func(width int) image.Rectangle {
		row.Max.X -= width
		return image.Rect(row.Max.X, row.Min.Y, row.Max.X+width, row.Max.Y)
	}
	l.try, l.tryHere, l.share = fromRight(32), fromRight(26), fromRight(29)
	l.play, l.timeline = row, row
	l.play.Max.X, l.timeline.Min.X = playWidth, playWidth
	if e.in.UsingTouch() {
		l.tip.Max.X = row.Max.X
	}
	return l
}

// spread places buttons side by side, each of one size, and in as many rows as r needs.
func spread(buttons []button, r image.Rectangle, size image.Point) []button {
	columns := r.Dx() / size.X
	for i := range buttons {
		buttons[i].area = image.Rectangle{Max: size}.Add(r.Min).Add(image.Pt(i%columns*size.X, i/columns*size.Y))
	}
	return buttons
}

// buttons returns every button on screen. The first is on top.
func (e *Editor) buttons() []button {
	l, touch := e.barLayout(), e.in.UsingTouch()
	menu := button{icon: render.ButtonIcon("menu"), tip: "Name, look, size and more" + e.key("Esc"), click: e.openMenu}
	var bars []button
	if touch {
		drawer := button{icon: e.sample(e.hand.piece), chosen: e.drawer, colour: canvas.Dusk, click: stay(func() { e.drawer = !e.drawer })}
		row := slices.Concat([]button{menu, drawer}, e.toolButtons())
		bars = spread(row, l.top, image.Pt(layout.Width/len(row), l.top.Dy()))
	} else {
		row := append([]button{menu}, e.pieceButtons()...)
		bars = slices.Concat(spread(row, l.top, image.Pt(min(topHeight, layout.Width/len(row)), topHeight)),
			spread(e.toolButtons(), l.side, image.Pt(sideWidth, l.side.Dy()/len(e.toolButtons()))))
	}
	bars = append(bars, e.footButtons(l)...)
	if e.drawer && touch {
		return append(bars, spread(e.pieceButtons(), drawerArea().Inset(2), drawerButton)...)
	}
	if e.press.on == onLevel { // The inspector would be in the way of a drag.
		return append(bars, e.chips(l.room)...)
	}
	return slices.Concat(bars, e.inspectorButtons(), e.chips(l.room))
}

const drawerColumns = 5

var drawerButton = image.Pt(61, 28)

func drawerArea() image.Rectangle {
	rows := (len(pieces()) + drawerColumns - 1) / drawerColumns
	return image.Rect(0, 0, drawerColumns*drawerButton.X+4, rows*drawerButton.Y+4).Add(image.Pt(4, ui.TouchRowHeight+2))
}

// key returns a key's name for the end of a tip, or "" if there is no keyboard.
func (e *Editor) key(name string) string {
	if e.in.UsingTouch() {
		return ""
	}
	return " [" + name + "]"
}

func (e *Editor) sample(p piece) *canvas.Sprite { return e.samples.of(p, e.work.Shown().Area) }

func (e *Editor) pieceButtons() (buttons []button) {
	for i, p := range pieces() {
		b := button{tip: p.name + ": " + p.tip, chosen: p.name == e.hand.piece.name && e.hand.tool.builds()}
		if i < len(pieceKeys) {
			b.tip += e.key(pieceKeys[i : i+1])
		}
		b.icon = e.sample(p)
		if b.chosen {
			b.icon, b.tip = e.sample(e.hand.piece), p.name+": "+e.hand.piece.tip
		}
		if e.in.UsingTouch() { // A finger cannot hover for a tip, so show the name.
			b.label = p.name
		}
		b.click = stay(func() {
			e.hand.choose(p)
			e.drawer = false
		})
		buttons = append(buttons, b)
	}
	return buttons
}

func (e *Editor) toolButtons() (buttons []button) {
	for _, t := range tools() {
		buttons = append(buttons, button{
			icon: render.ButtonIcon(t.name), tip: t.name + ": " + t.tip + e.key(t.key), chosen: e.hand.tool == t || t == reacher && e.reach.on,
			click: stay(func() { e.choose(t) }),
		})
	}
	zoom := func(direction int) func() scene.Change {
		return stay(func() { e.camera.zoom(direction, centreOf(e.camera.room)) })
	}
	return append(buttons,
		button{icon: render.ButtonIcon("undo"), tip: "Undo" + e.key("Ctrl+Z"), disabled: !e.work.CanUndo(), step: e.undo},
		button{icon: render.ButtonIcon("redo"), tip: "Redo" + e.key("Ctrl+Y"), disabled: !e.work.CanRedo(), step: e.redo},
		button{icon: render.ButtonIcon("zoom-in"), tip: "Zoom in" + e.key("wheel"), disabled: e.camera.Zoom == nearest, click: zoom(1)},
		button{icon: render.ButtonIcon("zoom-out"), tip: "Zoom out" + e.key("wheel"), disabled: e.camera.Zoom == farthest, click: zoom(-1)})
}

func (e *Editor) footButtons(l barLayout) []button {
	play := button{area: l.play, label: "▶", tip: "Play the timeline" + e.key("Space"), click: stay(e.playOrPause)}
	if e.preview.playing {
		play.label = "‖"
	}
	if e.in.UsingTouch() {
		play.area.Min.Y += tipHeight - 2
	}
	return []button{
		play,
		{area: l.share, label: "Share", colour: canvas.Dusk, tip: "Send the level as a link or a file", click: e.openShare},
		{
			area: l.tryHere, label: "Here", colour: canvas.Dusk, chosen: e.hand.tool == tryHere,
			tip: "Try it from anywhere" + e.key("T, at the mouse"), click: stay(func() { e.hand.take(tryHere) }),
		},
		{area: l.try, label: "▶ Try", colour: canvas.Mint, tip: "Try it from the start" + e.key("Enter"), click: func() scene.Change { return e.try(nil) }},
	}
}

func (e *Editor) drawBars(c canvas.Canvas) {
	l := e.barLayout()
	for _, bar := range [...]image.Rectangle{l.top, l.side, l.foot} {
		c.Fill(bar, canvas.Night)
	}
	ui.Outline(c, l.room.Inset(-1), canvas.Ink)
	c.Fill(l.tip, canvas.Ink)
	e.preview.drawTimeline(c, l.timeline)
	e.drawTip(c, l.tip)
	if e.drawer && e.in.UsingTouch() {
		ui.Panel(c, drawerArea().Inset(-2))
	} else {
		e.drawInspector(c)
	}
	p, buttons := e.in.Pointer(), e.buttons()
	for i := range slices.Backward(buttons) {
		b := &buttons[i]
		b.draw(c, e.press.on == onNothing && e.pointsAt(b.area) || p.Grabs(b.area))
	}
}

// pointsAt reports whether the mouse is on a part of the view.
func (e *Editor) pointsAt(r image.Rectangle) bool {
	p := e.in.Pointer()
	return !p.Finger && !e.in.UsingTouch() && p.At != image.Point{} && p.At.In(r)
}
