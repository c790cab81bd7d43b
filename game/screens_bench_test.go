//go:build e2e

package game

import (
	"image"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/menu"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/canvas/screen"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/replay/replaytest"
)

func TestMain(m *testing.M) { os.Exit(shelltest.RunUnderXvfb(m)) }

// timeFrames times the game's update and its drawing through Ebitengine, and calls between before each. What the graphics
// driver does with the commands is left out: on a real machine that is not the processor's work.
func timeFrames(b *testing.B, r *rig, between func()) {
	view, window := screen.New(layout.Bounds().Size()), ebiten.NewImage(960, 540)
	var spent, worst time.Duration
	r.lagging = true
	for b.Loop() {
		between()
		r.scenes.Wait()
		r.Flush()
		start := time.Now()
		r.wait(1)
		r.draw(view)
		view.Show(window, window.Bounds())
		took := time.Since(start)
		spent, worst = spent+took, max(worst, took)
		window.At(0, 0) // Sends the commands, so that they do not pile up.
	}
	b.ReportMetric(float64(spent.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// BenchmarkScreens shows each from the wipe in which it is made. A scene that ends starts again.
func BenchmarkScreens(b *testing.B) {
	screens := map[string]func(*game) scene.Scene{
		"map": func(g *game) scene.Scene { return g.towerMap() }, "today": func(g *game) scene.Scene { return g.todaysCard() },
	}
	for _, c := range []profile.Cutscene{profile.Opening, profile.Ending, profile.Credits, profile.LastScene} {
		screens[string(c)] = func(g *game) scene.Scene { return g.cutscene(c, scene.Start(g.title)) }
	}
	for _, name := range slices.Sorted(maps.Keys(screens)) {
		b.Run(name, func(b *testing.B) {
			r := start(b, hadCleared(b, 26, 26, profile.Ending, profile.Credits), Options{})
			var opening time.Duration
			timeFrames(b, r, func() {
				if r.scenes.Info().Name == menu.TitleName {
					start := time.Now()
					r.scenes.Apply(scene.Start(func() scene.Scene { return screens[name](r.game) }))
					r.draw(canvas.NewImage(image.Rectangle{}))
					opening = max(opening, time.Since(start))
				}
			})
			b.ReportMetric(opening.Seconds()*1000, "opening-ms")
		})
	}
}

// BenchmarkFilm has 200 ghosts running in view.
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
	p := r.in("the results").Playback
	timeFrames(b, r, func() {
		if p.Tick() == ticks/5 {
			p.Cut(0)
		}
	})
}
