package story

import (
	"context"
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// A clip's times, in ticks.
const (
	leadInTicks  = 130 // before the attempt's end
	leadOutTicks = 56  // after it, of which the last are under the shutter
	shutterTicks = 9
)

// The picture is a strip of film on the left of the view. Its sizes are in pixels.
const (
	filmWidth = layout.Width - rollWidth
	filmEdge  = 8
	holePitch = 12
	pitDepth  = 20 // shown below a level, for a fall out of it
)

// screen plays a reel's clips one after another, and loads one ahead.
type screen struct {
	reel        *reel
	newViewport scene.ViewportFactory

	clip     *clip // nil until the first has loaded
	viewport *scene.Viewport
	playback *viewer.Transport[*world.World]
	age      int // ticks since the clip began
	wound    int // how far the film has moved, in pixels

	following *clip
	loading   bool // It stays set if the reel is empty.
}

// load starts to load the following clip, unless that is ready.
func (s *screen) load(work *background.Group) {
	if s.loading || s.following != nil {
		return
	}
	s.loading = true
	work.Go(func(ctx context.Context) func() {
		next := s.reel.next(ctx)
		return func() { s.following, s.loading = next, next == nil }
	})
}

// advance plays one tick. covered is the height of the prompts. Only the end of an attempt is heard, so as not to drown the tune.
func (s *screen) advance(covered int, muted bool) {
	if s.following != nil && (s.clip == nil || s.playback.Finished()) {
		s.clip, s.following, s.age = s.following, nil, 0
		s.viewport = s.newViewport(s.clip.Playback.World())
		s.frame(covered)
		s.playback = viewer.NewTransport(s.clip.Playback, s.viewport, leadOutTicks)
		s.playback.Cut(s.playback.Len() - leadInTicks)
	}
	if s.clip == nil {
		return
	}
	s.frame(covered)
	s.viewport.Muted = muted || s.playback.Tick() < s.playback.Len()-1
	s.playback.Advance()
	s.age++
	if s.opening() < shutterTicks {
		s.wound += holePitch / 3
	}
}

// frame keeps the attempt's end clear of the roll and the prompts.
func (s *screen) frame(covered int) {
	if s.clip.Result.Outcome.Cause == world.Fell.Cause() {
		covered += pitDepth
	}
	s.viewport.Inset(0, covered)
	s.viewport.InsetSides(filmEdge, rollWidth+filmEdge)
}

// opening returns how far the shutter is open, up to shutterTicks.
func (s *screen) opening() int {
	return art.Clamp(min(s.age, leadOutTicks-s.playback.Overrun()), 0, shutterTicks)
}

func (s *screen) draw(c canvas.Canvas, clock int) {
	if s.clip == nil {
		render.Backdrop(c, level.Belfry, clock)
	} else {
		s.viewport.Draw(c, s.playback.World())
		s.drawCaption(c)
		shut := shutterTicks - s.opening()
		blade := layout.Height / 2 * shut * shut / (shutterTicks * shutterTicks)
		c.Fill(image.Rect(0, 0, filmWidth, blade), canvas.Ink)
		c.Fill(image.Rect(0, layout.Height-blade, filmWidth, layout.Height), canvas.Ink)
	}
	for _, x := range [...]int{0, filmWidth - filmEdge} {
		c.Fill(art.Rect(x, 0, filmEdge, layout.Height), canvas.Ink)
		for y := holePitch/4 - s.wound%holePitch; y < layout.Height; y += holePitch {
			c.Fill(art.Rect(x+2, y, filmEdge-4, holePitch/2), canvas.Dusk)
		}
	}
}

// drawCaption names the level, and once the attempt is over, how it ended.
func (s *screen) drawCaption(c canvas.Canvas) {
	const x, y, line = filmEdge + 4, 4, ui.StripHeight
	mark, colour := "you", canvas.Coral
	switch s.clip.source {
	case ownDeaths:
	case bestWins:
		mark, colour = "your best", canvas.Brass
	case scriptedWins:
		mark, colour = "scripted", canvas.Sky
	}
	name := ui.Text.Fit(plain.Text(s.clip.Replay.Setup.Level.Name), filmWidth-2*x-ui.TagWidth(mark)-render.MarkGap)
	render.MarkedCaption(c, image.Pt(x, y), mark, colour, name)
	if words := s.playback.World().Fate.Words(); words != "" {
		ui.Strip(c, x, y+line, ui.Text.Width(words))
		ui.Text.Draw(c, words, x, y+line, art.Mix(colour, canvas.Paper, 45))
	}
}
