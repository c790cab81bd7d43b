package viewer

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
	noticeLines           = 4
)

// places is where the parts of the viewer lie on the layer, from the top down. The game's picture has the room between them.
type places struct {
	bar, note, state, room, timeline image.Rectangle
	promptsTop                       int
}

// arrange makes room for all that is on show at this update.
func (v *Viewer[S, W]) arrange() {
	safe, p := v.In.Window.Safe(), &v.places
	row := func(top, bottom int) image.Rectangle {
		return image.Rect(safe.Min.X, top, safe.Max.X, max(top, bottom))
	}
	p.promptsTop = v.In.Offer(v.prompts())
	p.bar = row(safe.Min.Y, safe.Min.Y+barHeight)
	lines := len(v.noteStart())
	p.note = row(p.bar.Max.Y, p.bar.Max.Y+lines*ui.Text.Leading+min(1, lines)*margin)
	p.timeline = row(p.promptsTop-margin, p.promptsTop-margin)
	if !v.brief {
		v.fitLanes(safe)
		p.timeline.Min.Y -= v.lanes.height
	}
	p.room = row(p.note.Max.Y, max(p.note.Max.Y+1, p.timeline.Min.Y))
	p.state = image.Rectangle{}
	if v.statePage > 0 {
		p.state, p.room = splitForState(p.room, len(replay.Fields(v.playback.World())))
	}
}

// Top returns the foot of the bar and the note, in dots.
func (v *Viewer[S, W]) Top() int { return v.places.note.Max.Y }

// Picture returns the place of the game's screen, in window pixels.
func (v *Viewer[S, W]) Picture() image.Rectangle { return v.In.Window.Fit(v.places.room) }

// Draw draws all that lies around and over the game's picture.
func (v *Viewer[S, W]) Draw(c canvas.Canvas) {
	layer, p := v.In.Window.Layer(), v.places
	c.Fill(image.Rect(0, 0, layer.Max.X, p.note.Max.Y), canvas.Night)
	c.Fill(image.Rect(0, p.note.Max.Y-1, layer.Max.X, p.note.Max.Y), canvas.Dusk)
	c.Fill(image.Rect(0, p.room.Max.Y, layer.Max.X, layer.Max.Y), canvas.Ink)
	c.Fill(image.Rect(0, p.room.Max.Y, layer.Max.X, p.room.Max.Y+1), canvas.Dusk)
	v.drawBar(c)
	v.drawPointers(c)
	if v.playback.Err() == nil && v.statePage > 0 {
		v.stateTable(p.state).draw(c, v.statePage)
	}
	v.drawNotice(c)
	if v.brief {
		v.drawProgress(c)
	} else {
		v.drawLanes(c)
	}
	if v.note != nil {
		v.note.draw(c, v.updates)
	}
	v.In.DrawPrompts(c)
}

func (v *Viewer[S, W]) drawBar(c canvas.Canvas) {
	bar, note, y := v.places.bar, v.places.note, v.places.bar.Min.Y+margin
	left, right := ui.Tag(c, v.tag, bar.Min.X+margin, y, canvas.Coral)+5, bar.Max.X-margin
	right = ui.Text.Right(c, plain.Time(v.playback.Tick()), right, y, canvas.Paper)
	if !v.brief {
		sign, speed := v.playback.Status()
		right = ui.Small.Right(c, fmt.Sprint("tick ", v.playback.Tick()), min(right, bar.Max.X-clockWidth)-5, y+1, canvas.Mist)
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

func (v *Viewer[S, W]) noteStart() []string {
	start := strings.Join(strings.Fields(fmt.Sprintf("%.600s", v.subject.Note())), " ")
	return ui.Text.Wrap(plain.Text(start), v.In.Window.Safe().Dx()-noteIndent()-margin, noteLines)
}

// caption says how the attempt ended, in a player's words.
func (v *Viewer[S, W]) caption() string {
	r := v.opened.Replay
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
func (v *Viewer[S, W]) drawProgress(c canvas.Canvas) {
	width, top := v.In.Window.Layer().Dx(), v.places.room.Max.Y
	length := max(1, min(deathTicks, v.playback.Len()))
	c.Fill(image.Rect(0, top, width-width*(v.playback.Len()-v.playback.Tick())/length, top+2), canvas.Coral)
}

var crosshair = ui.SpriteFromRows(1, "..###..", ".#...#.", "#.....#", "#.....#", "#.....#", ".#...#.", "..###..")

// drawPointers shows where the mouse and the fingers were, which the game's own picture may not.
func (v *Viewer[S, W]) drawPointers(c canvas.Canvas) {
	f := viewer.FrameAt(v.opened.Replay.Frames, v.playback.Tick())
	for p := range input.Pointer(len(v.Sender.Archive.Game.Actions.Pointers)) {
		if !f.Down(p) && (p > 0 || f.At(p) == image.Point{}) {
			continue
		}
		at := v.In.Window.ToLayer(f.At(p), v.Picture()).Sub(image.Pt(3, 3))
		c.Stamp(crosshair, at.Add(image.Pt(0, 1)), canvas.Ink)
		c.Stamp(crosshair, at, canvas.Paper)
		if f.Down(p) {
			ui.Rounded(c, image.Rect(1, 1, 6, 6).Add(at), canvas.Brass)
		}
	}
}

// drawNotice says what matters at this tick: a wrong seek, a divergence or a crash.
func (v *Viewer[S, W]) drawNotice(c canvas.Canvas) {
	label, words := plain.Notice(v.opened.Replay, v.opened.Result, v.playback.Tick(), v.playback.Len())
	if err := v.playback.Err(); err != nil {
		label, words = "not shown", err.Error()
	} else if v.drawPanic != "" {
		label, words = "crash", v.drawPanic
	}
	if label == "" {
		return
	}
	band := v.places.room.Union(v.places.state)
	lines := ui.Text.Wrap(plain.Text(words), band.Dx()-ui.TagWidth(label)-2*margin-5, noticeLines)
	band.Min.Y = band.Max.Y - margin - len(lines)*ui.Text.Leading
	c.Fill(band, canvas.Fade(canvas.Ink, 0xe0))
	x := ui.Tag(c, label, band.Min.X+margin, band.Min.Y+3, canvas.Coral) + 5
	for i, line := range lines {
		ui.Text.Draw(c, line, x, band.Min.Y+3+i*ui.Text.Leading, canvas.Paper)
	}
}
