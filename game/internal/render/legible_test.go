package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// drawnAlone returns what draw draws on nothing.
func drawnAlone(tick int, draw func(viewport)) *image.RGBA {
	c := canvas.Image{RGBA: image.NewRGBA(layout.Bounds())}
	draw(newViewport(c, c.Rect, tick))
	return c.RGBA
}

// colouredPixels returns the opaque pixels of a part of m, without its outlines.
func colouredPixels(m *image.RGBA, part image.Rectangle) (pixels []color.RGBA) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if c := m.RGBAAt(x, y); c.A == 0xff && c != color.RGBA(canvas.Ink) {
				pixels = append(pixels, c)
			}
		}
	}
	return pixels
}

// hasHueOf returns a test for a strong colour within 25 degrees of like.
func hasHueOf(like color.NRGBA) func(color.RGBA) bool {
	hue := func(c color.RGBA) float64 {
		r, g, b := float64(c.R), float64(c.G), float64(c.B)
		return math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b) * 180 / math.Pi
	}
	return func(c color.RGBA) bool {
		return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 80 && math.Abs(math.Remainder(hue(c)-hue(color.RGBA(like)), 360)) < 25
	}
}

// luminances returns the relative luminance of each pixel, as WCAG defines it, from dark to light.
func luminances(pixels []color.RGBA) (sorted []float64) {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/0xff+0.055)/1.055, 2.4) }
	for _, c := range pixels {
		sorted = append(sorted, 0.2126*linear(c.R)+0.7152*linear(c.G)+0.0722*linear(c.B))
	}
	slices.Sort(sorted)
	return sorted
}

func lyingBody(vp viewport) {
	drawBody(vp, &world.Self{Box: player.Box{X: 40, Y: 40, W: 14, H: world.BodyHeight}}, false)
}

func runningSelf(vp viewport) { drawRunningSelf(vp, world.Figure{X: 40, Y: 40}, 1) }

// A platform is drawn without the stripes of a face that crushes, which are a warning.
func TestOnlyWhatKillsIsCoral(t *testing.T) {
	check := func(name string, kills bool, draw func(viewport)) {
		if coral := slices.ContainsFunc(colouredPixels(drawnAlone(0, draw), layout.Bounds()), hasHueOf(canvas.Coral)); coral != kills {
			t.Errorf("%s: it kills: %v, but it has coral: %v", name, kills, coral)
		}
	}
	w := showcase(t, level.Garden).world
	for i, e := range w.Entities {
		spec := w.Spec(i)
		info, _ := spec.Kind.Info()
		kills := info.Death != level.Death{} && (spec.Kind != level.Echo || spec.Chases)
		if info.Seeded {
			e.Phase = world.Active
		}
		check(info.Name, kills, func(vp viewport) { looks[spec.Kind]().draw(vp, w, &e, spec) })
	}
	for _, circuit := range circuitArt() {
		check("a circuit", false, func(vp viewport) { vp.fill(art.Rect(0, 0, 1, 1), circuit.colour) })
	}
	check("a body", false, lyingBody)
	check("a running self", false, runningSelf)
}

func TestABeetleIsMintFromAboveAndCoralFromEachSide(t *testing.T) {
	for _, frame := range art.Shared().Frames("beetle.walk") {
		at := image.Pt(40, 40)
		m, r := drawnAlone(0, func(vp viewport) { vp.draw(frame, at) }), frame.Rect.Add(at)
		back := colouredPixels(m, image.Rect(at.X-cell/2, r.Min.Y, at.X+cell/2, at.Y-5))
		if !slices.ContainsFunc(back, hasHueOf(canvas.Mint)) || slices.ContainsFunc(back, hasHueOf(canvas.Coral)) {
			t.Error("its back must have a spring's mint, and no coral")
		}
		for _, side := range []image.Rectangle{image.Rect(r.Min.X, r.Min.Y, at.X-cell/2, at.Y), image.Rect(at.X+cell/2, r.Min.Y, r.Max.X, at.Y)} {
			if !slices.ContainsFunc(colouredPixels(m, side), hasHueOf(canvas.Coral)) {
				t.Error("each end must have coral")
			}
		}
	}
}

// Half of a thing's pixels must have a contrast of 3 to 1 with four fifths of the backdrop.
func TestWhatHelpsStandsOutInEveryArea(t *testing.T) {
	w, flag := showcase(t, level.Garden).world, world.Entity{Phase: world.Resting, Box: player.Box{X: 40, Y: 8, W: cell, H: 4 * cell}}
	unraised := drawnAlone(40, func(vp viewport) { looks[level.Checkpoint]().draw(vp, w, &flag, &level.Entity{X: 20}) })
	pole := foot(flag.Box)
	things := map[string][]color.RGBA{
		"an unraised pennant": colouredPixels(unraised, image.Rect(pole.X+1, pole.Y-furledHeight, layout.Width, pole.Y-4)),
		"a body":              colouredPixels(drawnAlone(0, lyingBody), layout.Bounds()),
		"a beetle's back":     colouredPixels(drawnAlone(0, func(vp viewport) { vp.draw(art.Shared().Sprite("beetle.walk"), pole) }), image.Rect(pole.X-cell/2, 0, pole.X+cell/2, pole.Y-5)),
	}
	for _, area := range level.Areas() {
		sky := luminances(colouredPixels(drawnAlone(0, func(vp viewport) { Backdrop(vp.canvas, area, 0) }), layout.Bounds()))
		for name, pixels := range things {
			own := luminances(pixels)
			contrast := (own[len(own)/2] + 0.05) / (sky[len(sky)*4/5] + 0.05)
			t.Logf("%s in the %s: %.1f", name, area, contrast)
			if contrast < 3 {
				t.Errorf("%s has a contrast of %.1f in the %s, want 3 or more", name, contrast, area)
			}
		}
	}
}

func TestAStoppedShotOrRockIsNotDrawn(t *testing.T) {
	w := showcase(t, level.Garden).world
	for i, e := range w.Entities {
		spec := w.Spec(i)
		if spec.Kind != level.Turret && spec.Kind != level.Rock {
			continue
		}
		e.Box.X, e.Box.Y, e.Age = layout.Width/2, layout.Height/4, recoilTicks
		for phase, want := range map[world.Phase]bool{world.Active: true, world.Gone: false} {
			e.Phase = phase
			m := drawnAlone(0, func(vp viewport) { looks[spec.Kind]().draw(vp, w, &e, spec) })
			if drawn := len(colouredPixels(m, bounds(e.Box))) > 0; drawn != want {
				t.Errorf("a %s in phase %d: drawn is %v", spec.Kind, phase, drawn)
			}
		}
	}
}
