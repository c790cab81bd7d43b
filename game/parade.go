package game

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
)

// After the winner is home, the stragglers are hurried to their ends in
// hurryTicks, and the parade rests until restTicks.
const (
	hurryTicks = 90
	restTicks  = 180
)

// parade runs all of a visit's attempts at once, each ending where it did.
// Only the winner is simulated: the others are tracks.
type parade struct {
	*attempt
	playback *world.Playback
	others   []*ghost.Track
	longest  int
	after    int // ticks since the winner got home
	ghosts   []render.Ghost
	running  int
}

func newParade(winner *attempt) *parade {
	p := &parade{attempt: winner, playback: winner.rec.Playback()}
	p.others = slices.DeleteFunc(slices.Clone(winner.runs), func(t *ghost.Track) bool { return t == winner.track })
	for _, t := range p.others {
		p.longest = max(p.longest, t.Last())
	}
	p.restart()
	return p
}

func (p *parade) restart() {
	p.playback.Seek(0)
	p.view.Inset(ui.ReplayBarHeight, resultsHeight)
	p.view.Reset(p.playback.World())
	p.after, p.wipe = 0, wipeTicks/2
	p.place()
}

func (p *parade) update() {
	switch {
	case p.playback.Tick() < p.playback.Len():
		p.playback.Seek(p.playback.Tick() + 1)
		p.observe(p.view, p.playback.World())
	case p.after < restTicks:
		p.after++
		p.view.Idle(p.playback.World())
	default:
		p.restart()
	}
	p.place()
}

// place puts each ghost where it is now.
func (p *parade) place() {
	behind := max(0, p.longest-p.playback.Len())
	tick := p.playback.Tick() + max(p.after, behind*p.after/hurryTicks)
	p.ghosts, p.running = p.ghosts[:0], 1
	for _, t := range p.others {
		g := ghostAt(t, tick, paradeGhost)
		if tick < t.Last() {
			p.running++
		} else if !t.Died {
			continue // Given up or won, it leaves no mark.
		}
		p.ghosts = append(p.ghosts, g)
	}
}

func (p *parade) draw(c canvas.Canvas) {
	p.view.Draw(c, p.playback.World(), p.ghosts...)
	caption := "At the first attempt"
	if len(p.others) > 0 {
		caption = fmt.Sprintf("%d of %d attempts still going", p.running, len(p.others)+1)
	}
	ui.ReplayBar(c, "replay", caption, ui.FrameAt(p.final.Frames, p.playback.Tick()))
}
