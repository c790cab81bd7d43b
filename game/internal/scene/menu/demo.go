package menu

import (
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

const (
	// demoStride is how many levels on the next demo is. It has no factor in
	// common with the number of levels, so every level comes up, and each is from another area.
	demoStride = 7
	// demoLinger is how many ticks the win stays on show.
	demoLinger = 90
)

// DemoExits is where a demo leads.
type DemoExits struct{ Title, NextDemo scene.Change }

// demo plays a shipped winning run, until any button is pressed.
type demo struct {
	in       *controls.Controls
	exits    DemoExits
	replay   *world.Replay
	viewport *scene.Viewport
	playback *viewer.Transport[*world.World]
}

// NewDemo returns the nth in an endless series of demos.
func NewDemo(n int, in *controls.Controls, newViewport scene.ViewportFactory, exits DemoExits) (scene.Scene, error) {
	names := slices.DeleteFunc(catalog.Names(), catalog.IsFinale) // The great bell is not given away.
	setup, err := catalog.Load(names[n*demoStride%len(names)])
	if err != nil {
		return nil, err
	}
	r, err := catalog.LadderOf(setup.Shipped).Replay(catalog.Bronze, setup) // The run for bronze is the level's demo.
	if err != nil {
		return nil, err
	}
	p, err := world.Game().Play(in.Manager(), r)
	if err != nil {
		return nil, err
	}
	d := &demo{in: in, exits: exits, replay: r, viewport: newViewport(p.World())}
	d.viewport.Inset(render.ReplayBarHeight, 0)
	d.playback = viewer.NewTransport(p, d.viewport, demoLinger)
	return d, nil
}

func (d *demo) Info() scene.Info {
	return scene.Info{Name: "the demo", Tune: string(d.replay.Setup.Level.Area), Replay: d.replay, Playback: d.playback}
}

func (d *demo) Update(*background.Group) scene.Change {
	switch {
	case d.in.AnyPressed():
		return d.exits.Title
	case d.playback.Finished():
		return d.exits.NextDemo
	}
	d.playback.Update()
	return nil
}

func (d *demo) Draw(c canvas.Canvas, clock int) {
	d.viewport.Draw(c, d.playback.World())
	render.ReplayBar(c, "demo", d.replay.Setup.Level.Name, viewer.FrameAt(d.replay.Frames, d.playback.Tick()))
	if clock/40%3 != 0 {
		ui.Subtitle(c, d.invitation(), layout.Height-16)
	}
}

func (d *demo) invitation() string {
	if d.in.UsingTouch() {
		return "Tap to play"
	}
	return "Press any button"
}

func (*demo) Prompts() []ui.Phrase { return nil }
