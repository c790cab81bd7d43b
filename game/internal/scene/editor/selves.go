package editor

import (
	"fmt"
	"image"
	"strconv"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// This file follows the trail's earlier selves, and draws them on the level and on the timeline.

var selfColour = canvas.Brass

// livesDone reports whether every earlier self of the trail has been followed to its end.
func (p *preview) livesDone() bool {
	n := len(p.lives)
	return n == p.trail.Selves() && (n == 0 || p.lives[n-1].Done())
}

// extendLives spends what is left of an update's share on the selves, the oldest first. Each needs a world of its
// own, which is built only if the share covers that, or is still whole.
func (p *preview) extendLives(left, share int) {
	for left > 0 && !p.livesDone() {
		n := len(p.lives)
		if n > 0 && !p.lives[n-1].Done() {
			left = p.lives[n-1].Extend(left)
			continue
		}
		work := workToBegin(p.of, n)
		if work > left && left < share {
			return
		}
		p.lives, left = append(p.lives, p.trail.BeginLife(n)), left-work
	}
}

// noteLives returns what to say if a self that left a body on the previous version leaves none now.
func (p *preview) noteLives() (notice string) {
	if !p.livesDone() {
		return ""
	}
	before := p.lying
	p.lying = [level.MaxSelves]bool{}
	for i, l := range p.lives {
		p.lying[i] = l.Lies
		switch {
		case l.Lies || !before[i] || notice != "":
		case l.Track.Died:
			notice = fmt.Sprintf("Self %d now falls out of the level", i+1)
		default:
			notice = fmt.Sprintf("Self %d no longer dies, so it leaves no body", i+1)
		}
	}
	return notice
}

// drawLifePaths draws each self's way. They lie one above another, since the attempts often begin alike.
func (p *preview) drawLifePaths(c canvas.Canvas, lens render.Lens) {
	const dotTicks, laneHeight = 2, 2
	for i, l := range p.lives {
		lane := image.Pt(0, -laneHeight*(len(p.lives)-i)-1)
		eachDot(l.Track, lens, dotTicks*max(1, level.CellSize/lens.Zoom), func(at image.Point, _ world.Figure) {
			c.Fill(dot(at.Add(lane).Add(image.Pt(0, 1)), 1), canvas.Fade(canvas.Ink, 0x70))
			c.Fill(dot(at.Add(lane), 1), selfColour)
		})
	}
}

// drawLifeEnds marks where each self dies, and outlines its body. The number of a self that leaves none is red.
func (p *preview) drawLifeEnds(c canvas.Canvas, lens render.Lens) {
	const tagRise = 13 // It clears the trail's skull, since the next attempt often dies in the same place.
	for i, l := range p.lives {
		if !l.Done() {
			continue
		}
		end := render.Middle(l.Track.At(l.Track.Last()))
		end.Y = min(end.Y, len(p.of.Rows)*level.CellSize-badgeRadius)
		at, colour := lens.ToView(end), canvas.Coral
		if l.Lies {
			colour = selfColour
			body := image.Rectangle{lens.ToView(image.Pt(int(l.Body.X), int(l.Body.Y))), lens.ToView(image.Pt(int(l.Body.Right()), int(l.Body.Bottom())))}
			for y := at.Y; y < body.Min.Y; y += 3 {
				c.Fill(dot(image.Pt(at.X, y), 1), colour)
			}
			drawOutline(c, body.Inset(1), colour)
		}
		c.Fill(image.Rect(at.X, at.Y-tagRise, at.X+1, at.Y+1), colour)
		tag := dot(at.Sub(image.Pt(0, tagRise)), 9)
		ui.Plate(c, tag, colour)
		ui.Small.Centre(c, strconv.Itoa(i+1), centreOf(tag).X, tag.Min.Y+2, colour)
	}
}

// drawSelvesNow frames each self that is running at the timeline's tick.
func (p *preview) drawSelvesNow(c canvas.Canvas, lens render.Lens) {
	for _, s := range p.world().Selves() {
		if s.Phase == world.SelfRunning {
			drawOutline(c, dot(lens.ToView(render.Middle(s.Figure)), max(3, 2*lens.Zoom)), selfColour)
		}
	}
}

// drawLifeTimes draws a line over the timeline's groove for as long as each self runs, up to a post where it ends.
func (p *preview) drawLifeTimes(c canvas.Canvas, groove image.Rectangle, x func(tick int) int) {
	for _, l := range p.lives {
		end := l.Track.Last() - l.Lead
		right, y := x(max(0, min(end, p.length())))+1, groove.Min.Y-3
		c.Fill(image.Rect(groove.Min.X, y, right, y+1), selfColour)
		if end <= p.length() {
			c.Fill(image.Rect(right-1, y-1, right+1, groove.Min.Y), selfColour)
		}
	}
}

// selvesWords returns the value of the menu's row.
func selvesWords(selves int32) string {
	if selves == 0 {
		return "None"
	}
	return fmt.Sprint("Up to ", selves)
}
