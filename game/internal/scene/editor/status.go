package editor

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// noticeUpdates is how long something that the editor says takes the place of the tip.
const noticeUpdates = 4 * world.TicksPerSecond

// status is what the editor has just said.
type status struct {
	notice string
	left   int // updates
}

func (s *status) say(words string) { s.notice, s.left = words, noticeUpdates }

func (s *status) update() {
	s.left--
	if s.left <= 0 {
		s.notice = ""
	}
}

// chips returns the verdicts in the corner of the level: the clear's, and the check's.
func (e *Editor) chips(room image.Rectangle) []button {
	chips := []button{e.clearChip()}
	if e.preview.problem == nil {
		words, colour := e.review.verdict()
		chip := button{label: words, colour: colour, tip: "A search looks for a win, traps, shortcuts and mistakes"}
		if len(e.review.marks) > 0 {
			chip.tip, chip.click = "Show what the search found", stay(func() { e.review.showNext(&e.camera) })
		}
		chips = append(chips, chip)
	}
	corner, height := room.Min.Add(image.Pt(1, 1)), 11
	if e.in.UsingTouch() {
		height = 15
	}
	if panel := e.inspectorArea(); corner.Add(image.Pt(height-1, height-1)).In(panel) { // A tall panel leaves the chips no room.
		corner.X = panel.Max.X
	}
	for i := range chips {
		chips[i].area = image.Rect(0, 0, ui.Small.Width(chips[i].label)+8, height).Add(corner)
		corner.X = chips[i].area.Max.X
	}
	return chips
}

func (e *Editor) clearChip() button {
	p := &e.preview
	switch {
	case p.problem != nil:
		return button{label: ui.Small.Fit(p.problem.words, 200), colour: canvas.Coral, tip: "The level is saved, but cannot be played yet", click: stay(e.showProblem)}
	case p.clear != nil && p.clearTicks == 0:
		return button{label: "Timing the clear…", colour: canvas.Ink, tip: "Your best run is being played again"}
	case p.clear == nil:
		return button{label: "Not cleared yet", colour: canvas.Ink, tip: "Win it from the start, and that is the time to beat"}
	case p.clearFate != world.Won:
		return button{label: "Clear broken", colour: canvas.Coral, tip: "Your best run no longer wins. Show where it ends", click: stay(e.showClear)}
	default:
		return button{label: "Cleared " + plain.Time(p.clearTicks), colour: canvas.Mint, tip: "Show your best run as the trail", click: stay(e.showClear)}
	}
}

func (e *Editor) showProblem() {
	if cell := e.preview.problem.cell; cell != nil {
		e.camera.keepInView(pixelOf(*cell))
	}
}

func (e *Editor) showClear() {
	e.showRun(e.work.Clear)
	e.atTrailEnd = func() {
		if e.preview.trail.Fate() != world.Won {
			e.seek(e.preview.trail.Len())
		}
	}
}

// showRun makes a run the trail. The level has no problem.
func (e *Editor) showRun(run *trace.Run) {
	e.work.Last = run
	e.preview.update(e.work)
	e.preview.tick = 0
}

// tip returns the line at the foot: trouble with the file, or about what is under the mouse, or news, or how to use the tool.
func (e *Editor) tip() (words string, colour color.NRGBA) {
	p, h := e.in.Pointer(), &e.hand
	hovers := e.pointsAt(layout.Bounds()) && e.press.on == onNothing
	b, grip := buttonAt(e.buttons(), p.At), handleAt(e.handles(), p.At, false)
	switch {
	case e.work.Trouble != nil:
		return e.work.Trouble.Error(), canvas.Coral
	case e.status.notice != "" && (!hovers || b == nil || e.status.left > noticeUpdates/2):
		return e.status.notice, canvas.Brass
	case hovers && b != nil && b.tip != "":
		return b.tip, canvas.Paper
	case hovers && p.At.In(e.barLayout().timeline):
		return e.preview.timelineTip() + e.key(", and ."), canvas.Paper
	case hovers && grip != nil:
		return grip.tip, canvas.Paper
	case h.pasting:
		return "Click to place the copy" + e.key("Shift+H or V flips, Esc cancels"), canvas.Mist
	case h.tool == reacher && e.reach.shown == nil && e.reach.next == nil:
		return "Click where the player has room to jump from", canvas.Mist
	case e.in.HasDeck():
		return "Turn your phone for more room", canvas.Brass
	case !e.work.CanUndo() && e.work.Last == nil && h.tool == brush && h.piece.tile == level.Solid:
		return "Drag to paint, then press Try" + e.key("right button erases"), canvas.Mist
	case h.selection.float != nil && h.tool != reacher:
		return "It floats. Click elsewhere to put it down" + e.key("Esc"), canvas.Mist
	case h.tool == brush:
		return h.piece.name + ": " + h.piece.tip, canvas.Mist
	case h.tool == selector && h.selection.kind != nothing:
		return "Drag to move it" + e.key("Shift+arrows, Ctrl+C, Ctrl+V"), canvas.Mist
	default:
		return h.tool.name + ": " + h.tool.tip, canvas.Mist
	}
}

var tapWords = strings.NewReplacer("click", "tap", "Click", "Tap")

// drawTip ends with the cell under the pointer, and the size of what is being dragged out.
func (e *Editor) drawTip(c canvas.Canvas, r image.Rectangle) {
	var place string
	if p := e.in.Pointer(); e.pointsAt(e.camera.room) || e.press.on == onLevel {
		place = draft.CellOf(e.camera.CellAt(p.At)).String()
	}
	if size := e.hand.box.Size(); size.X > 0 {
		place = fmt.Sprintf("%d×%d  %s", size.X, size.Y, place)
	} else if size := e.work.Shown().Bounds().Size(); size != e.work.Kept().Bounds().Size() {
		place = fmt.Sprintf("%d×%d", size.X, size.Y)
	}
	right := ui.Small.Right(c, place, r.Max.X-3, r.Min.Y+2, canvas.Mist)
	words, colour := e.tip()
	if e.in.UsingTouch() {
		words = tapWords.Replace(words)
	}
	ui.Small.Draw(c, ui.Small.Fit(plain.Text(words), right-r.Min.X-6), r.Min.X+3, r.Min.Y+2, colour)
}
