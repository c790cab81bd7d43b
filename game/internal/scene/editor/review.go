package editor

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// quietUpdates is how long a level must stay as it is before it is checked.
const quietUpdates = 45

// review runs check on the level in the background, and keeps what it finds until the next edit.
type review struct {
	of     draft.Draft
	quiet  int
	cancel func() // set while the check runs
	result *check.Result
	// throttled makes the check alternate between work and rest, so that the editor stays smooth.
	throttled atomic.Bool

	marks []mark
	shown *mark // the mark whose words are on show
}

// mark is a finding, at its place in the level if it has one.
type mark struct {
	cell   *image.Point
	sign   string
	colour color.NRGBA
	words  string
}

// update starts the check once the level has stayed the same for a moment. busy is whether the player is doing
// anything, or the timeline is playing.
func (r *review) update(jobs *background.Group, work *profile.Work, p *preview, busy bool) {
	if d := work.Shown(); !d.PlaysLike(r.of) || !slices.Equal(d.Signs, r.of.Signs) {
		r.stop()
		r.of, r.result, r.marks, r.shown = d, nil, nil, nil
	}
	r.throttled.Store(busy || runtime.GOOS == "js") // A browser runs one goroutine at a time.
	r.quiet++
	if r.quiet < quietUpdates || r.cancel != nil || r.result != nil || p.problem != nil {
		return
	}
	start, _ := world.New(world.SetupOf(r.of.Level), work.Seed, world.Rules) // The level has no problem.
	r.marks = warningMarks(check.Mistakes(start))
	r.cancel = jobs.Go(func(ctx context.Context) func() {
		result := r.checkUntil(ctx, start)
		return func() { r.cancel, r.result, r.marks, r.shown = nil, result, marksOf(result), nil }
	})
}

// stop calls off a check that is running. It starts again if it is still wanted.
func (r *review) stop() {
	if r.cancel != nil {
		r.cancel()
	}
	r.cancel, r.quiet = nil, 0
}

const workTime, restTime = 4 * time.Millisecond, 8 * time.Millisecond

// checkUntil runs in the background, and returns nil if ctx ends first.
func (r *review) checkUntil(ctx context.Context, start *world.World) *check.Result {
	type cancelled struct{}
	defer func() {
		if value := recover(); value != nil && value != (cancelled{}) {
			panic(value)
		}
	}()
	rested := time.Now()
	return new(check.Level(start, func(int) {
		if r.throttled.Load() && time.Since(rested) > workTime {
			time.Sleep(restTime)
			rested = time.Now()
		}
		if ctx.Err() != nil {
			panic(cancelled{}) // The only way out of a search.
		}
	}))
}

// marksOf lists the worst first.
func marksOf(result *check.Result) (marks []mark) {
	at := func(c level.Cell) *image.Point { return new(draft.PointOf(c)) }
	for _, f := range result.Findings {
		switch f.Kind {
		case check.Stuck:
			marks = append(marks, mark{at(f.Place), "!", canvas.Coral, "A trap: the player can get here, and no way was found to win or to die"})
		case check.Nearest:
			marks = append(marks, mark{at(f.Place), "?", canvas.Coral, "No win was found. This is the nearest that the search came"})
		default:
		}
	}
	marks = append(marks, warningMarks(result.Warnings)...)
	if m := result.Tightest; m != nil && m.Window < route.MaxWindow {
		words := fmt.Sprintf("The tightest move: %s, within %s", m.Words(), plain.Count(m.Window, "tick"))
		if m.Window < coach.HumanWindow {
			words += ". That is too hard for most people"
		}
		marks = append(marks, mark{at(m.Cell), strconv.Itoa(m.Window), canvas.Sky, words})
	}
	if result.OutOfBudget {
		marks = append(marks, mark{nil, "?", canvas.Brass, "The level is too large to search in full"})
	}
	return marks
}

func warningMarks(warnings []check.Warning) (marks []mark) {
	for _, w := range warnings {
		m := mark{sign: "!", colour: canvas.Brass, words: strings.ToUpper(w.Words[:1]) + w.Words[1:]}
		if w.Place != nil {
			m.cell = new(draft.PointOf(*w.Place))
		}
		marks = append(marks, m)
	}
	return marks
}

// verdict returns the check's result in a few words.
func (r *review) verdict() (words string, colour color.NRGBA) {
	switch {
	case r.result == nil:
		return "Checking…", canvas.Ink
	case !r.result.Has(check.Win):
		return "No win found", canvas.Coral
	case r.result.Has(check.Stuck):
		return "Trap found", canvas.Coral
	case len(r.result.Warnings) > 0:
		return plain.Count(len(r.result.Warnings), "warning"), canvas.Brass
	default:
		return "Winnable", canvas.Ink
	}
}

// win returns the input of the win that the search found, or nil.
func (r *review) win() []input.Frame {
	if r.result == nil || !r.result.Has(check.Win) {
		return nil
	}
	return r.result.Findings[slices.IndexFunc(r.result.Findings, func(f check.Finding) bool { return f.Kind == check.Win })].Frames
}

// showNext puts the words of each mark on show in turn.
func (r *review) showNext(c *camera) {
	next := 0
	for i := range r.marks {
		if r.shown == &r.marks[i] {
			next = i + 1
		}
	}
	r.shown = nil
	if next < len(r.marks) {
		r.shown = &r.marks[next]
	}
	if r.shown != nil && r.shown.cell != nil {
		c.keepInView(pixelOf(*r.shown.cell))
	}
}

// area returns where the mark's pin is drawn, above its cell.
func (m *mark) area(lens render.Lens) image.Rectangle {
	if m.cell == nil {
		return image.Rectangle{}
	}
	tip, width := lens.Cells(draft.Span(*m.cell, *m.cell)), max(7, ui.Small.Width(m.sign)+4)
	return image.Rect(0, 0, width, 9).Add(image.Pt(centreOf(tip).X-width/2, tip.Min.Y-12))
}

func (m *mark) draw(c canvas.Canvas, lens render.Lens) {
	r := m.area(lens)
	if r.Empty() {
		return
	}
	middle := centreOf(r).X
	ui.Rounded(c, r.Inset(-1), canvas.Ink)
	c.Fill(image.Rect(middle-1, r.Max.Y, middle+2, r.Max.Y+4), canvas.Ink)
	c.Fill(image.Rect(middle, r.Max.Y, middle+1, r.Max.Y+3), m.colour)
	ui.Rounded(c, r, m.colour)
	ui.Small.Centre(c, m.sign, middle, r.Min.Y+2, canvas.Ink)
}

// drawWords puts the mark's words in a box near its pin, inside room.
func (m *mark) drawWords(c canvas.Canvas, lens render.Lens, room image.Rectangle) {
	const width, padding = 170, 4
	lines := ui.Text.Wrap(plain.Text(m.words), width, 5)
	size := image.Pt(0, len(lines)*ui.Text.Leading+2*padding-2)
	for _, line := range lines {
		size.X = max(size.X, ui.Text.Width(line)+2*padding)
	}
	pin := m.area(lens)
	corner := image.Pt(centreOf(pin).X-size.X/2, pin.Min.Y-size.Y-3)
	if corner.Y < room.Min.Y+chipsHeight {
		corner.Y = pin.Max.Y + 2*lens.Zoom
	}
	corner = corner.Sub(beyond(corner, image.Rectangle{room.Min.Add(image.Pt(2, chipsHeight)), room.Max.Sub(size).Sub(image.Pt(2, 2))}))
	ui.Plate(c, image.Rectangle{Max: size}.Add(corner), m.colour)
	for i, line := range lines {
		ui.Text.Draw(c, line, corner.X+padding, corner.Y+padding+i*ui.Text.Leading, canvas.Paper)
	}
}
