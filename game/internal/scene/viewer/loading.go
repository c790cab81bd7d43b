package viewer

import (
	"context"
	"fmt"
	"image"
	"sync/atomic"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
)

// darkUpdates is how long a load stays dark. Most are over by then, and look like one wipe.
const darkUpdates = 12

// LoadingExits is where a load leads.
type LoadingExits struct {
	Loaded func(*trace.LoadedReplay) scene.Change
	// Back is taken when the player gives up, or the replay does not open.
	Back scene.Change
}

// loading is the scene before the viewer, while a replay is read and simulated.
type loading struct {
	source trace.Source
	in     *controls.Controls
	toasts *ui.Toasts
	exits  LoadingExits

	updates     int
	done, ticks atomic.Int64 // set by the job
	next        scene.Change // once the job is over
}

// NewLoading returns the scene that loads a replay, and shows how far it has got.
func NewLoading(source trace.Source, in *controls.Controls, toasts *ui.Toasts, exits LoadingExits) scene.Scene {
	return &loading{source: source, in: in, toasts: toasts, exits: exits}
}

func (*loading) Info() scene.Info {
	return scene.Info{Name: "the loading of a replay", Tune: scene.MenuTune, Muffled: true}
}

func (l *loading) Update(work *background.Group) scene.Change {
	if l.updates == 0 {
		work.Go(l.load)
	}
	l.updates++
	if l.in.Chose(controls.Back) {
		return l.exits.Back
	}
	return l.next
}

func (l *loading) load(ctx context.Context) (then func()) {
	var loaded *trace.LoadedReplay
	r, err := l.source.Read()
	if err == nil {
		l.ticks.Store(int64(len(r.Frames)))
		loaded, err = trace.Load(ctx, r, func(ticks int) { l.done.Store(int64(ticks)) })
	}
	if err != nil {
		return func() {
			l.toasts.Fail(lifecycle.CannotOpenReplay, fmt.Errorf("%s: %w", l.source.Name, err))
			l.next = l.exits.Back
		}
	}
	return func() { l.next = l.exits.Loaded(loaded) }
}

func (l *loading) Draw(c canvas.Canvas, clock int) {
	if l.updates < darkUpdates {
		c.Fill(layout.Bounds(), canvas.Ink)
		return
	}
	render.Backdrop(c, level.Works, clock)
	done, ticks := l.done.Load(), l.ticks.Load()
	panel := layout.Centred(54, 200, 58)
	ui.Panel(c, panel)
	ui.Text.Centre(c, "Winding up the replay", layout.Centre, panel.Min.Y+10, canvas.Brass)

	bar := image.Rect(panel.Min.X+12, panel.Min.Y+25, panel.Max.X-12, panel.Min.Y+34)
	ui.Rounded(c, bar, canvas.Ink)
	filled := bar.Inset(2)
	filled.Max.X = filled.Min.X + int(int64(filled.Dx())*min(done, ticks)/max(1, ticks))
	c.Fill(filled, canvas.Mint)
	status := "Reading the file"
	if ticks > 0 {
		status = plain.Time(int(min(done, ticks))) + " of " + plain.Time(int(ticks))
	}
	ui.Text.Centre(c, status, layout.Centre, panel.Min.Y+41, canvas.Mist)
}

func (l *loading) Prompts() []ui.Phrase {
	if l.updates < darkUpdates {
		return nil
	}
	return []ui.Phrase{l.in.Prompt("Cancel", controls.Back)}
}
