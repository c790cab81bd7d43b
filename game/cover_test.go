package game

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// lateCanvas ignores the first so many calls, and keeps only what is drawn over them.
type lateCanvas struct {
	canvas.Image
	ignore int
}

func (c *lateCanvas) keeps() bool {
	c.ignore--
	return c.ignore < 0
}

func (c *lateCanvas) Fill(r image.Rectangle, colour color.NRGBA) {
	if c.keeps() {
		c.Image.Fill(r, colour)
	}
}

func (c *lateCanvas) Draw(s *canvas.Sprite, at image.Point) {
	if c.keeps() {
		c.Image.Draw(s, at)
	}
}

func (c *lateCanvas) Stamp(s *canvas.Sprite, at image.Point, colour color.NRGBA) {
	if c.keeps() {
		c.Image.Stamp(s, at, colour)
	}
}

func clearCanvas() canvas.Image { return canvas.Image{RGBA: image.NewRGBA(layout.Bounds())} }

// filmed is a game that remembers the viewport which it made last.
type filmed struct {
	*rig
	viewport *scene.Viewport
}

func filmedIn(t *testing.T, demo *world.Replay) *filmed {
	f, o := &filmed{rig: startInBrowser(t, inMemory(), Options{})}, Options{Level: &demo.Setup}
	f.seed = &demo.Seed
	newViewport := f.newViewport
	f.newViewport = func(w *world.World) *scene.Viewport {
		f.viewport = newViewport(w)
		return f.viewport
	}
	f.scenes.Apply(scene.Start(func() scene.Scene { return f.firstScene(o) }))
	f.settle()
	return f
}

// percentCovered counts every pixel that is drawn over the world, however faintly.
func (f *filmed) percentCovered() float64 {
	bare := &lateCanvas{Image: clearCanvas()}
	f.viewport.Draw(bare, f.scenes.Info().Playback.World())
	over := &lateCanvas{Image: clearCanvas(), ignore: -bare.ignore}
	f.draw(over)
	covered := 0
	for alpha := 3; alpha < len(over.Pix); alpha += 4 {
		covered += min(1, int(over.Pix[alpha]))
	}
	return 100 * float64(covered) / (layout.Width * layout.Height)
}

func TestTheDeathReplayCoversAtMostASixthOfThePicture(t *testing.T) {
	devices := []struct {
		name string
		use  func(*rig)
	}{
		{"keys", func(*rig) {}},
		{"pad", func(r *rig) { r.machine.padInUse = true }},
		{"mouse", func(r *rig) { r.machine.padInUse = false; r.handIn(desktop).hover(image.Pt(9, 9)) }},
		{"landscape", func(r *rig) { r.handIn(landscape) }},
		{"portrait", func(r *rig) { r.handIn(portrait) }},
	}
	first := firstDemo(t)
	first.Setup.Shipped, first.Setup.Level.Signs = "", []level.Sign{} // Signs belong to the picture.
	deaths := []struct {
		name         string
		demo         *world.Replay
		times, ticks int
		script, says string
	}{
		{"one line", first, 1, 0, intoFirstSpikes, "Jump over the spikes"},
		{"two lines, and stuck", worldtest.Demo(t, "10-thin-air"), 4, 300, "32 x=1", "Then dash up"},
	}
	for _, d := range deaths {
		f := filmedIn(t, d.demo)
		for range d.times {
			f.tap(restartLevel)
			f.feed(d.demo.Frames[:d.ticks])
			f.script(d.script)
		}
		f.wait(burst + 200)
		if offered := f.reads("Stuck?"); offered != (d.times == 4) {
			t.Errorf("%s: the lesson is on offer: %v", d.name, offered)
		}
		for _, device := range devices {
			device.use(f.rig)
			f.in("the death replay").Playback.PlayFrom(1) // That is before the coach's ghost comes.
			f.wait(1)
			f.shows(d.says, "Hit the spikes")
			percent := f.percentCovered()
			t.Logf("%s, %s: %.1f%%", d.name, device.name, percent)
			if percent > 100.0/6 {
				t.Error("that is over a sixth")
			}
		}
	}
}

// checkSigns fails the test unless each sign whose place is in view can be read. It returns how many of those places are under a bar.
func (f *filmed) checkSigns(l *level.Level) (underABar int) {
	f.t.Helper()
	picture := sync.OnceValue(f.picture)
	for _, sign := range l.Signs {
		at := image.Pt(int(sign.X), int(sign.Y)).Mul(level.CellSize).Add(image.Pt(level.CellSize/2, 0)).Sub(f.viewport.Camera())
		place := scene.NewSign(sign.Text, at, f.controls).Area
		if place.Min.X < 0 || place.Max.X > layout.Width || !place.Overlaps(layout.Bounds()) {
			continue
		}
		if !place.In(f.viewport.Uncovered()) {
			underABar++
		}
		for _, words := range regexp.MustCompile(`\{\w+\}`).Split(sign.Text, -1) {
			words = strings.TrimSpace(words)
			if len(words) > 1 && !shelltest.HasText(picture().RGBA, ui.Text, words) {
				f.t.Errorf("%s: %s hides %q", l.Name, f.scenes.Info().Name, words)
			}
		}
	}
	alone := clearCanvas()
	f.viewport.DrawSigns(alone, l, f.controls)
	for i := 0; i < len(alone.Pix); i += 4 {
		if alone.Pix[i+3] == 0xff && !bytes.Equal(alone.Pix[i:i+4], picture().Pix[i:i+4]) {
			f.t.Errorf("%s: %s covers a sign at %d,%d", l.Name, f.scenes.Info().Name, i/4%layout.Width, i/4/layout.Width)
			break
		}
	}
	return underABar
}

// dieNearASign follows a demo until it is nearest to a sign, and then runs right or left. It reports whether that was fatal.
func (f *filmed) dieNearASign(demo *world.Replay, sign level.Sign) bool {
	opened, err := world.Game().Open(demo, nil)
	must(f.t, err)
	nearest, least := 0, math.MaxInt
	for tick := 0; tick < opened.Playback.Len(); tick += 20 {
		opened.Playback.Seek(tick)
		gap := render.Middle(opened.Playback.World().Figure()).Sub(image.Pt(int(sign.X), int(sign.Y)).Mul(level.CellSize))
		if distance := gap.X*gap.X + gap.Y*gap.Y; distance < least {
			nearest, least = tick, distance
		}
	}
	for _, script := range []string{"150 x=1", "150 x=-1"} {
		f.tap(restartLevel)
		f.feed(demo.Frames[:nearest])
		if f.scenes.Info().Playing {
			f.script(script)
		}
		if f.scenes.Info().Name == "the death replay" {
			return true
		}
	}
	return false
}

func TestNoBarOrSubtitleHidesASignOfAShippedLevel(t *testing.T) {
	deaths, underABar := 0, 0
	for _, name := range catalog.Names() {
		demo := worldtest.Demo(t, name)
		l := &demo.Setup.Level
		if len(l.Signs) == 0 || l.Selves > 0 { // The demo of a level with selves cannot be followed alone.
			continue
		}
		f := filmedIn(t, demo)
		f.handIn(landscape) // Its prompts are the tallest.
		if !slices.ContainsFunc(l.Signs, func(s level.Sign) bool { return f.dieNearASign(demo, s) }) {
			continue
		}
		deaths++
		f.wait(burst + 2*scene.WipeUpdates)
		for range 3 {
			f.wait(40)
			underABar += f.checkSigns(l)
		}
		f.choose(view, viewer.More)
		underABar += f.checkSigns(l)
	}
	t.Logf("%d deaths, %d places under a bar", deaths, underABar)
	if deaths < 10 || underABar < 5 {
		t.Errorf("only %d deaths were tried, with %d signs whose places are under a bar", deaths, underABar)
	}
}

func TestSignsKeepTheirOrderAndStayClearOfTheBarsOfEverySceneThatShowsThem(t *testing.T) {
	tall := worldtest.Setup(t, strings.Repeat(strings.Repeat(".", 20)+" ", 16)+yard)
	for i, y := range []int32{2, 4, 19, 21} {
		tall.Level.Signs = append(tall.Level.Signs, level.Sign{X: 1, Y: y, Text: fmt.Sprint("Sign ", i)})
	}
	f := filmedIn(t, &world.Replay{Setup: tall})
	check := func(name string) {
		f.in(name)
		f.checkSigns(&tall.Level)
		if h := f.handIn(desktop); h.find("Sign 2").Y >= h.find("Sign 3").Y {
			t.Errorf("%s has the signs out of order", name)
		}
	}
	f.script(intoSpikes)
	f.wait(burst + 60)
	check("the death replay")
	played := f.viewport
	f.tap(view)
	check("the viewer")
	f.tap(viewer.More)
	check("the viewer")
	f.choose(takeOver)
	f.viewport = played
	check("the count-in")
}

func TestTheLessonShowsTheSignsClearOfItsBars(t *testing.T) {
	demo := firstDemo(t)
	f := filmedIn(t, demo)
	f.handIn(landscape)
	for range 4 {
		f.tap(retry)
		f.script(intoFirstSpikes)
	}
	f.choose(controls.Ghost)
	f.in("the lesson")
	f.shows("to run")
	for range 8 {
		f.wait(30)
		f.checkSigns(&demo.Setup.Level)
	}
}
