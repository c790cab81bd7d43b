package viewer

import (
	"context"
	"fmt"
	"image"
	"path"
	"strings"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
)

// This file is what the viewer says when something is wrong. A panic in a game's drawing
// may be the very bug that a replay reports, so the viewer shows it and goes on.

// panicAt is a panic in showing one tick. The zero panicAt is none.
type panicAt struct {
	tick  int
	words string
}

// catch is deferred. The first panic is also exported with its stack, unless the replay is a crash report already.
func (v *Viewer[S, W]) catch(into *panicAt, phase replay.Phase) {
	value := recover()
	if value == nil {
		return
	}
	*into = panicAt{v.Tick(), fmt.Sprintf("Drawing tick %d panics: %.300s, in %s", v.Tick(), fmt.Sprint(value), simulate.Panicker())}
	if v.reported || v.Opened.Replay.Outcome.Kind == replay.Crash {
		return
	}
	v.reported = true
	v.exportPanic(value, phase)
}

// exportPanic must be called while the panic's stack is still there. If it fails, the notice is on show all the same.
func (v *Viewer[S, W]) exportPanic(value any, phase replay.Phase) {
	e, tick := v.exporter, v.Tick()
	shown := &replay.Opened[S, W]{Replay: v.Subject.Replay(), Playback: v.Playback().Fork()}
	export := func(crash *replay.Replay[S]) { e.Export(lifecycle.Opened(crash, storage.File{})) }
	if !shown.Playback.Far(tick) {
		if crash, err := e.Archive.CrashShowing(shown, tick, value, phase); err == nil {
			export(crash)
		}
		return
	}
	// A far tick is simulated in the background. A crash at tick 0 keeps the stack for it.
	early, err := e.Archive.CrashShowing(shown, 0, value, phase)
	if err != nil {
		return
	}
	e.Queue.Do(func() (then func()) {
		crash, err := simulate.Do(context.Background(), e.Archive.Game, simulate.Options{}, func(g *replay.Game[S, W]) (*replay.Replay[S], error) {
			return (&recording.Archive[S, W]{Game: g}).CrashShowing(shown, tick, value, phase)
		})
		if err != nil {
			return nil
		}
		crash.Outcome.Stack = early.Outcome.Stack
		return func() { export(crash) }
	})
}

// DrawWorld calls draw with the world at this tick, unless that world must not be shown.
func (v *Viewer[S, W]) DrawWorld(draw func(W)) {
	v.drawPanic = panicAt{}
	defer v.catch(&v.drawPanic, replay.InDraw)
	if v.Err() == nil && !v.drawingHung() && !v.noView {
		draw(v.World())
	}
}

// drawingHung reports whether the game hung in drawing this tick. Nothing could stop it from doing so again.
func (v *Viewer[S, W]) drawingHung() bool {
	recorded := v.Opened.Replay.Outcome
	return v.AtEnd() && recorded.Hung() && recorded.In == replay.InDraw
}

// Shield runs what a game does to its picture between drawings, such as moving a camera.
// It runs nothing if the view could not be made.
func (v *Viewer[S, W]) Shield(run func()) {
	defer v.catch(&v.viewPanic, replay.InUpdate)
	if !v.noView {
		run()
	}
}

// shieldedView is a View, or none, whose calls go through a shield.
type shieldedView[W any] struct {
	view   View[W]
	shield func(run func())
}

func (s shieldedView[W]) Observe(w W) { s.call(View[W].Observe, w) }
func (s shieldedView[W]) Idle(w W)    { s.call(View[W].Idle, w) }
func (s shieldedView[W]) Follow(w W)  { s.call(View[W].Follow, w) }
func (s shieldedView[W]) Reset(w W)   { s.call(View[W].Reset, w) }

func (s shieldedView[W]) call(method func(View[W], W), w W) {
	if s.view != nil {
		s.shield(func() { method(s.view, w) })
	}
}

// Notice is what the viewer must tell at a tick: a word for it, and a sentence. The zero Notice is none.
type Notice struct{ Label, Words string }

// Notice returns that of this tick: a wrong seek, a hang, a crash or a divergence.
func (v *Viewer[S, W]) Notice() Notice {
	r, result := v.Opened.Replay, v.Opened.Result
	recorded, replayed := r.Outcome, result.Outcome
	switch {
	case v.Err() != nil && result.Evidence.Unrepeatable:
		return Notice{"not shown", plain.Unrepeatable}
	case v.Err() != nil:
		return Notice{"not shown", v.Err().Error()}
	case v.drawPanic.words != "":
		return Notice{"crash", v.drawPanic.words}
	case v.viewPanic.words != "" && (v.viewPanic.tick == v.Tick() || v.noView):
		return Notice{"crash", v.viewPanic.words}
	case v.drawingHung():
		return Notice{"hang", fmt.Sprintf("When it was played, drawing tick %d never returned%s", v.Tick(), stuckIn(recorded))}
	case replayed.Hung() && v.AtEnd():
		return Notice{"hang", fmt.Sprintf("When it was played, tick %d never returned%s", replayed.Tick, stuckIn(replayed))}
	case replayed.Kind == replay.Crash && v.AtEnd():
		return Notice{"crash", fmt.Sprintf("Tick %d panics: %s", replayed.Tick, replayed.Message)}
	case !result.Exact() && (r.IsBrief() || v.Tick() >= min(v.Len(), result.Divergence.Tick)):
		return Notice{"diverged", plain.Divergence(r, result)}
	case recorded.Kind == replay.Crash && v.AtEnd():
		return Notice{"crash", fmt.Sprintf("Recorded here, in the %s: %s", recorded.In, recorded.Message)}
	default:
		return Notice{}
	}
}

func stuckIn(hang replay.Outcome) string {
	if len(hang.Stack) == 0 {
		return ""
	}
	return ", from " + path.Base(hang.Stack[0])
}

const noticeMargin, noticeGap = 3, 5

func (n Notice) lines(width int) []string {
	const mostLines = 4
	return ui.Text.Wrap(plain.Text(n.Words), width-ui.TagWidth(n.Label)-3*noticeMargin-noticeGap, mostLines)
}

// Height returns that of the notice's band in a room of the given width, or 0 if it is none.
func (n Notice) Height(width int) int {
	if n.Label == "" {
		return 0
	}
	return len(n.lines(width))*ui.Text.Leading + noticeMargin + 1
}

// Draw draws the notice on a band at the foot of room, unless it is none.
func (n Notice) Draw(c canvas.Canvas, room image.Rectangle) {
	if n.Label == "" {
		return
	}
	room.Min.Y = room.Max.Y - n.Height(room.Dx())
	c.Fill(room, canvas.Fade(canvas.Ink, 0xc8))
	x := ui.Tag(c, n.Label, room.Min.X+noticeMargin, room.Min.Y+noticeMargin, canvas.Coral) + noticeGap
	for i, line := range n.lines(room.Dx()) {
		ui.Text.Draw(c, line, x, room.Min.Y+noticeMargin+i*ui.Text.Leading, canvas.Paper)
	}
}

// NoteStart returns the start of the replay's note, on one line and safe to show.
func (v *Viewer[S, W]) NoteStart() string {
	return plain.Text(strings.Join(strings.Fields(fmt.Sprintf("%.600s", v.Subject.Note())), " "))
}
