package game

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/replay"
)

func TestTheViewer(t *testing.T) {
	shelltest.TestViewer(t, func(t *testing.T) shelltest.Game { return &shellGame{inYard(t)} })
}

// shellGame is Once More as the shell's tests play it.
type shellGame struct{ *rig }

func (g *shellGame) Update(in shelltest.Input) {
	m := g.machine
	m.pressed.Keys = slices.DeleteFunc(slices.Clone(in.Keys), func(k ebiten.Key) bool { return slices.Contains(m.keys, k) })
	m.keys, m.typed, m.wheel, m.contacts = in.Keys, in.Typed, in.Wheel, nil
	m.mouse = hand{rig: g.rig}.inView(in.Mouse.X, in.Mouse.Y)
	if in.Down {
		m.contacts = []device.Contact{{Mouse: true, At: m.mouse}}
	}
	if in.Dropped != nil {
		m.dropped = in.Dropped
	}
	g.wait(1)
	g.Flush()
}

// faultyCanvas panics at its first sprite, which is one of the world's.
type faultyCanvas struct {
	canvas.Image
	fault any
}

func (c *faultyCanvas) Draw(s *canvas.Sprite, at image.Point) {
	if fault := c.fault; fault != nil && s.Rect.Min.X <= 0 { // The timeline's starts further in.
		c.fault = nil
		panic(fault)
	}
	c.Image.Draw(s, at)
}

func (g *shellGame) Picture(fault any) *image.RGBA {
	c := &faultyCanvas{canvas.NewImage(layout.Bounds()), fault}
	g.Guard(replay.InDraw, func() { g.draw(c) })
	return c.RGBA
}

func (g *shellGame) Report(note string) string {
	r := yardRun(g.t, "200, 5 jump, 40, 3 y=-1 dash, 116, "+intoSpikes)
	r.Note = note
	return fileOf(g.t, r)
}

func (g *shellGame) Tick() int { return g.scenes.Info().Tick() }

func (g *shellGame) Tamper() { g.in("the viewer").Playback.World().Player.X++ }

func (g *shellGame) Restart() {
	g.close()
	g.rig = restart(g.t, g.folders)
	g.choose(confirm) // Watch it.
}

func (g *shellGame) Notes() (notes []string) {
	for _, file := range slices.DeleteFunc(g.Archive.Files(), recording.IsRecent) {
		notes = append(notes, g.load(file).Note)
	}
	return notes
}
