package kit

import (
	"fmt"
	"image"
	"strings"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
	"example.com/oncemore/replay"
)

// Sizes, in dots.
const (
	barHeight = 15
	margin    = 4
	noteLines = 2
	// These keep what is beside the clock and the tick from moving as they count.
	clockWidth, tickWidth = 26, 38
)

// places is where the parts of the viewer lie on the layer, from the top down. The game's picture has the room between them.
type places struct {
	bar, note, state, room, timeline image.Rectangle
}

// arrange makes room for all that is on show at this update.
func (v *replayScreen[S, W]) arrange() {
	safe, p := v.in.window.safe(), &v.places
	row := func(top, bottom int) image.Rectangle {
		return image.Rect(safe.Min.X, top, safe.Max.X, max(top, bottom))
	}
	promptsTop := v.in.offer(v.prompts())
	p.bar = row(safe.Min.Y, safe.Min.Y+barHeight)
	lines := len(v.noteStart())
	p.note = row(p.bar.Max.Y, p.bar.Max.Y+lines*ui.Text.Leading+min(1, lines)*margin)
	p.timeline = row(promptsTop-margin, promptsTop-margin)
	if v.showing != asDeath {
		v.fitLanes(safe)
		p.timeline.Min.Y -= v.lanes.height
	}
	p.room = row(p.note.Max.Y, max(p.note.Max.Y+1, p.timeline.Min.Y))
	p.state = image.Rectangle{}
	v.TimelineGrip, v.NoteBand = p.timeline, p.note
	if v.statePage > 0 {
		p.state, p.room = splitForState(p.room, len(replay.Fields(v.World())))
	}
}

// picture returns the place of the game's screen, in window pixels.
func (v *replayScreen[S, W]) picture() image.Rectangle { return v.in.window.fit(v.places.room) }

// draw draws all that lies around and over the game's picture.
func (v *replayScreen[S, W]) draw(c canvas.Canvas) {
	layer, p := v.in.window.layer(), v.places
	c.Fill(image.Rect(0, 0, layer.Max.X, p.note.Max.Y), canvas.Night)
	c.Fill(image.Rect(0, p.note.Max.Y-1, layer.Max.X, p.note.Max.Y), canvas.Dusk)
	c.Fill(image.Rect(0, p.room.Max.Y, layer.Max.X, layer.Max.Y), canvas.Ink)
	c.Fill(image.Rect(0, p.room.Max.Y, layer.Max.X, p.room.Max.Y+1), canvas.Dusk)
	c.Fill(p.state, canvas.Ink) // A transparent window has nothing behind it.
	v.drawBar(c)
	v.drawPointers(c)
	if v.Err() == nil && v.statePage > 0 {
		v.stateTable(p.state).draw(c, v.statePage)
	}
	v.Notice().Draw(c, p.room.Union(p.state))
	if v.showing == asDeath {
		v.drawProgress(c)
	} else {
		v.drawLanes(c)
	}
	if v.note != nil {
		v.note.Draw(c, v.updates)
	}
	v.in.drawPrompts(c)
}

func (v *replayScreen[S, W]) drawBar(c canvas.Canvas) {
	bar, note, y := v.places.bar, v.places.note, v.places.bar.Min.Y+margin
	tag := "replay"
	if v.showing == asPause {
		tag = "paused"
	}
	left, right := ui.Tag(c, tag, bar.Min.X+margin, y, canvas.Coral)+5, bar.Max.X-margin
	right = ui.Text.Right(c, v.Time(), right, y, canvas.Paper)
	if v.showing != asDeath {
		sign, speed := v.Status()
		right = ui.Small.Right(c, fmt.Sprint("tick ", v.Target()), min(right, bar.Max.X-clockWidth)-5, y+1, canvas.Mist)
		right = ui.Text.Right(c, speed, min(right, bar.Max.X-clockWidth-tickWidth)-6, y, canvas.Paper)
		right = ui.Small.Right(c, sign, right-3, y+1, canvas.Brass)
	}
	ui.Text.Draw(c, ui.Text.Fit(v.caption(), right-left-margin), left, y, canvas.Paper)

	for i, line := range v.noteStart() {
		y := note.Min.Y + 1 + i*ui.Text.Leading
		if i == 0 {
			ui.Tag(c, "note", note.Min.X+margin, y, canvas.Sky)
		}
		ui.Text.Draw(c, line, note.Min.X+noteIndent(), y, canvas.Paper)
	}
}

func noteIndent() int { return margin + ui.TagWidth("note") + 5 }

func (v *replayScreen[S, W]) noteStart() []string {
	return ui.Text.Wrap(v.NoteStart(), v.in.window.safe().Dx()-noteIndent()-margin, noteLines)
}

// caption says how the attempt ended, in a player's words.
func (v *replayScreen[S, W]) caption() string {
	r := v.Opened.Replay
	var parts []string
	switch o := r.Outcome; {
	case o.Kind == replay.Goal:
		parts = []string{"You won"}
	case o.Kind == replay.Death:
		parts = []string{"Game over"}
	case o.Hung():
		parts = []string{"The game froze"}
	case o.Kind == replay.Crash:
		parts = []string{"The game crashed"}
	}
	if r.Outcome.Cause != "" {
		parts = append(parts, r.Outcome.Cause)
	}
	return plain.Text(fmt.Sprintf("%.300s", strings.Join(append(parts, r.Marks...), " · ")))
}

// drawProgress shows how near the death replay is to its end.
func (v *replayScreen[S, W]) drawProgress(c canvas.Canvas) {
	width, top := v.in.window.layer().Dx(), v.places.room.Max.Y
	c.Fill(image.Rect(0, top, width-width*v.reel.ticksAfter(v.Tick())/max(1, v.reel.ticksAfter(0)), top+2), canvas.Coral)
}

var crosshair = ui.SpriteFromRows(1, "..###..", ".#...#.", "#.....#", "#.....#", "#.....#", ".#...#.", "..###..")

// drawPointers shows where the mouse and the fingers were, which the game's own picture may not.
func (v *replayScreen[S, W]) drawPointers(c canvas.Canvas) {
	f := viewer.FrameAt(v.Opened.Replay.Frames, v.Tick())
	for p := range input.Pointer(len(v.app.Game.Actions.Pointers)) {
		if !f.Down(p) && (p > 0 || f.At(p) == image.Point{}) {
			continue
		}
		at := v.in.window.toLayer(f.At(p), v.picture()).Sub(image.Pt(3, 3))
		c.Stamp(crosshair, at.Add(image.Pt(0, 1)), canvas.Ink)
		c.Stamp(crosshair, at, canvas.Paper)
		if f.Down(p) {
			ui.Rounded(c, image.Rect(1, 1, 6, 6).Add(at), canvas.Brass)
		}
	}
}
