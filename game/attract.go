package game

import (
	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replays"
)

// attract plays the shipped demos one after another, until any button is pressed.
type attract struct {
	*game
	demo     *world.Replay
	playback *world.Playback
	view     *render.View
	after    int
}

func (g *game) toDemo() { g.wipeTo(g.nextDemo) }

func (g *game) nextDemo() scene {
	names := catalog.Names()
	a := &attract{game: g}
	// Five on each time, which visits all twelve and changes the area at once.
	demo, err := decodeFile(replays.Demos, "demos/"+names[g.demos*5%len(names)]+".json")
	g.demos++
	if err == nil {
		a.demo = demo
		a.playback, err = world.Game().Play(g.input, a.demo)
	}
	if err != nil {
		g.warn("Cannot play the demo", err)
		return newTitle(g)
	}
	a.view = g.newView(a.playback.World())
	a.view.Inset(ui.ReplayBarHeight, 0)
	g.music(string(a.demo.Setup.Level.Area), false)
	return a
}

func (a *attract) Update() {
	switch p := a.playback; {
	case a.anyPressed():
		a.toTitle()
	case p.Tick() < p.Len():
		p.Seek(p.Tick() + 1)
		a.observe(a.view, p.World())
	case a.after < bellTicks:
		a.after++
		a.view.Idle(p.World())
	default:
		a.toDemo()
	}
}

func (a *attract) Draw(c canvas.Canvas) {
	a.view.Draw(c, a.playback.World())
	ui.ReplayBar(c, "demo", a.demo.Setup.Level.Name, ui.FrameAt(a.demo.Frames, a.playback.Tick()))
	if a.tick/40%3 != 0 {
		ui.Subtitle(c, "Press any button", canvas.Height-16)
	}
}

func (a *attract) showing() (*world.Replay, int) { return a.demo, a.playback.Tick() }
