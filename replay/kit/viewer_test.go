package kit

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/replay"
)

func TestTheViewer(t *testing.T) {
	shelltest.TestViewer(t, func(t *testing.T) shelltest.Game {
		r := play(t)
		r.window.Screen = r.window.layer().Size() // The mouse can then reach every dot.
		return &shellGame{r}
	})
}

// shellGame is a game on the kit, as the shell's tests play it.
type shellGame struct{ *rig }

func (g *shellGame) Update(in shelltest.Input) {
	g.pressed = slices.DeleteFunc(slices.Clone(in.Keys), func(k ebiten.Key) bool { return slices.Contains(g.held, k) })
	g.held, g.typed, g.wheel, g.mouse, g.clicking = in.Keys, in.Typed, in.Wheel, in.Mouse, in.Down
	if in.Dropped != nil {
		g.dropped = in.Dropped
	}
	g.wait(1)
}

func (g *shellGame) Picture(fault any) *image.RGBA {
	g.Guard(replay.InDraw, func() {
		g.drawWorld(func(*kite) {
			if fault != nil {
				panic(fault)
			}
		})
	})
	return g.layer().RGBA
}

func (g *shellGame) Report(note string) string {
	frames := make([]input.Frame, 400)
	frames[200], frames[245] = frames[0].WithButton(0, true), frames[0].WithButton(0, true)
	r, err := kites.Run(380, 1, frames)
	g.must(err)
	r.Note = note
	file, err := kites.Encode(r)
	g.must(err)
	return string(file)
}

func (g *shellGame) Tick() int { return g.replay.Tick() }

func (g *shellGame) Tamper() { g.replay.World().height++ }

func (g *shellGame) Restart() {
	g.close()
	g.rig = start(g.t, desktop, g.folders).wait(2)
	if g.replay == nil { // The report of a hang in the drawing does not open by itself.
		g.watch(g.stored(".")[0], storage.File{})
		g.wait(1)
	}
}

func (g *shellGame) Notes() (notes []string) {
	for _, r := range g.stored(".") {
		notes = append(notes, r.Note)
	}
	return notes
}
