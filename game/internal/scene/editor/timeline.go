package editor

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// clockWidth is the part of the timeline's place that has the time in it.
const clockWidth = 30

func grooveIn(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.X+2, r.Max.Y-8, r.Max.X-clockWidth-4, r.Max.Y-4)
}

func (p *preview) tickAt(x int, r image.Rectangle) int {
	groove := grooveIn(r)
	return (x - groove.Min.X) * p.length() / (groove.Dx() - 1)
}

// seek shows the level at a tick, with the player in view.
func (e *Editor) seek(tick int) {
	p := &e.preview
	if p.trail == nil {
		return
	}
	p.tick, p.playing = max(0, min(tick, p.trail.Len())), false
	if p.hasRun() {
		e.camera.keepInView(render.Middle(p.trail.Track.At(p.tick)))
	}
}

func (e *Editor) playOrPause() {
	p := &e.preview
	if p.trail != nil && p.tick >= p.trail.Len() {
		p.tick = 0
	}
	p.playing = !p.playing
}

func (e *Editor) advanceTimeline() {
	if p := &e.preview; p.playing {
		e.seek(p.tick + 1)
		p.playing = p.trail != nil && p.tick < p.trail.Len()
	}
}

func (p *preview) drawTimeline(c canvas.Canvas, r image.Rectangle) {
	groove := grooveIn(r)
	ui.Rounded(c, groove.Inset(-1), canvas.Ink)
	if p.trail == nil {
		return
	}
	x := func(tick int) int { return groove.Min.X + tick*(groove.Dx()-1)/max(1, p.length()) }
	post := func(tick int, colour color.NRGBA) {
		c.Fill(image.Rect(x(tick), groove.Min.Y, x(tick)+1, groove.Max.Y), colour)
	}
	tick, end := min(p.tick, p.trail.Len()), p.trail.Len()
	c.Fill(image.Rect(groove.Min.X, groove.Min.Y, x(end)+1, groove.Max.Y), canvas.Dusk)
	if p.hasRun() {
		c.Fill(image.Rect(groove.Min.X, groove.Min.Y+1, x(end)+1, groove.Max.Y-1), trailColour)
		for i, m := range p.trail.Moments {
			switch later := p.trail.Moments[i+1:]; {
			case len(later) > 0 && x(later[0].Tick) == x(m.Tick): // The next post would cover this one.
			case m.Kind == world.Dashed:
				post(m.Tick, render.DashColour)
			default:
				post(m.Tick, render.JumpColour)
			}
		}
		p.drawLifeTimes(c, groove, x)
		p.drawEchoTimes(c, groove, x)
		if icon, ended := iconOf(p.trail.Fate()); ended {
			c.Draw(icon.Sprite(), image.Pt(x(end)-4, groove.Min.Y-3))
		}
	}
	knob := image.Rect(x(tick)-1, groove.Min.Y-2, x(tick)+2, groove.Max.Y+2)
	ui.Rounded(c, knob.Inset(-1), canvas.Ink)
	c.Fill(knob, canvas.Paper)
	ui.Small.Right(c, plain.Time(tick), r.Max.X-4, groove.Min.Y, canvas.Mist)
}

// iconOf returns the mark of an ending.
func iconOf(f world.Fate) (icon render.Icon, ended bool) {
	if f == world.Won {
		return render.IconBell, true
	}
	return render.IconSkull, f.Dead()
}
