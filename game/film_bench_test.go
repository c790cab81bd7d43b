//go:build e2e

package game

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/shell/canvas/screen"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/replay/replaytest"
)

func TestMain(m *testing.M) { os.Exit(shelltest.RunUnderXvfb(m)) }

// BenchmarkFilm times the game's update and its drawing through Ebitengine,
// with 200 ghosts running in view. What the graphics driver does with the
// commands is left out: on a real machine that is not the processor's work.
func BenchmarkFilm(b *testing.B) {
	const ghosts, ticks = 200, 600
	ground := strings.Repeat(strings.Repeat(".", 40)+" ", 18) + ".P" + strings.Repeat(".", 37) + "G " + strings.Repeat(strings.Repeat("#", 40)+" ", 4)
	r := start(b, inMemory(), Options{Level: new(worldtest.Setup(b, ground))})
	for n := range uint64(ghosts) {
		r.feed(replaytest.RandomFrames(world.Actions(), n, ticks))
		r.press(retry)
	}
	r.script("590, 600 x=1")
	r.wait(bell + scene.WipeUpdates)
	r.shows("201 of 201 attempts still going")
	p, view, window := r.in("the results").Playback, screen.New(layout.Bounds().Size()), ebiten.NewImage(960, 540)
	var spent time.Duration
	for b.Loop() {
		if p.Tick() == ticks/5 {
			p.Cut(0)
		}
		start := time.Now()
		r.wait(1)
		r.draw(view)
		view.Show(window, window.Bounds())
		spent += time.Since(start)
		window.At(0, 0) // Sends the commands, so that they do not pile up.
	}
	b.ReportMetric(float64(spent.Nanoseconds())/float64(b.N), "ns/op")
}
