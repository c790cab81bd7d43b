package cutscene

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// Lengths of the clock, in pixels from the middle of its dial.
const (
	dialRadius, bezelRadius, surroundRadius = 48, 53, 61
	heartRadius                             = 19 // of the opening through which its gears show
	wallReach                               = 92
)

// clockWindow is the opening below the dial, behind which the pendulum swings.
var clockWindow = image.Rect(-44, 68, 44, 104)

// Clock is the tower's clock from close by, with the middle of its dial at 0,0. It says eight o'clock, as it does
// far off in the garden's sky.
type Clock struct {
	// Area is whose stone it is built of.
	Area level.Area
	// Light is how far the light has spread from the middle of the dial, in percent.
	Light int
	// Quarters is the time that the second hand shows, in quarters of a second.
	Quarters int
	// Swing is the angle of the pendulum.
	Swing int
}

// Draw draws the clock and the wall round it.
func (k Clock) Draw(c canvas.Canvas) {
	lamp, glow := art.Shared().Colour("lamp"), art.Shared().Colour("glow")
	unlit := Tinted(c, canvas.Night, 40*(100-k.Light)/100)
	c.Fill(clockWindow, art.Mix(canvas.Ink, art.Mix(glow, brass()[0], 55), k.Light))
	c.Stamp(halo(44), image.Pt(0, clockWindow.Max.Y), faint(lamp, k.Light))
	pendulum(unlit, image.Pt(0, -20), 106, 11, k.Swing)
	c.Fill(art.Square(heartRadius), art.Mix(canvas.Dusk, lamp, min(100, 3*k.Light)))
	c.Stamp(heart(art.Mod(k.Quarters, 2*ToothSteps)), image.Point{}, art.Mix(canvas.Haze, brass()[1], min(100, 3*k.Light)))
	unlit.Draw(clockWall(k.Area), image.Point{})

	c.Stamp(halo(118), image.Point{}, faint(glow, k.Light*42/100))
	unlit.Draw(dial(false), image.Point{})
	if k.Light >= 100 {
		c.Draw(dial(true), image.Point{})
	} else {
		c.Draw(litPart(dialRadius*k.Light/100/4*4), image.Point{})
	}
	const quartersInATurn = 4 * 60
	for _, h := range [...]handLook{{8 * art.Turn / 12, 29, 3}, {0, 43, 2}, {art.Mod(k.Quarters, quartersInATurn) * art.Turn / quartersInATurn, 44, 0}} {
		c.Stamp(clockHand(h), image.Pt(-2, 2), faint(canvas.Ink, 22))
		unlit.Draw(clockHand(h), image.Point{})
	}
	unlit.Draw(boss(4), image.Point{})
	c.Stamp(halo(30), image.Point{}, faint(lamp, min(k.Light*2, 100-k.Light)))
}

// heart is the shape of the wheel that shows in the middle of the dial, by the steps that it has turned.
var heart = kept(func(steps int) *canvas.Sprite {
	wheel := art.Gear{Radius: heartRadius - 2, Depth: 4, Teeth: 12, Spokes: 6, Rim: 3}
	return art.Shade(art.Square(heartRadius), func(x, y int) color.NRGBA {
		if wheel.Covers(x, y, -steps*art.Turn/(wheel.Teeth*ToothSteps)) {
			return canvas.Paper
		}
		return art.Clear
	})
})

var clockWall = kept(func(area level.Area) *canvas.Sprite {
	set := art.SetOf(area)
	m := masonry{set.Ramp("stone"), image.Pt(21, 10)}
	inWindow := func(x, y, margin int) bool {
		return spot{(2*x + 1) * fine / 2, (2*y + 1) * fine / 2}.from(0, clockWindow.Max.Y).inBox(clockWindow.Max.X+margin, clockWindow.Dy()+margin, 26+margin) && y < clockWindow.Max.Y
	}
	s := art.Shade(image.Rect(-wallReach-8, -120, wallReach+8, 220), func(x, y int) color.NRGBA {
		switch in := wallReach - art.Abs(2*x+1)/2; {
		case in <= 0, art.Within(x, y, heartRadius), inWindow(x, y, 0):
			return art.Clear
		case in == 1, inWindow(x, y, 1), inWindow(x, y, 5) && !inWindow(x, y, 4):
			return canvas.Ink
		case inWindow(x, y, 4):
			return m.tones[4]
		case in < 16: // A buttress.
			return m.at(x+7, y, 0)
		case in < 19:
			return m.at(x, y, 4)
		}
		return m.at(x, y, 2)
	})
	art.Over(s, bevel(art.Square(surroundRadius), metal(m.tones[2:]), 3, func(x, y int) bool {
		const stones = 20
		joint := art.Mod(art.Angle(2*x+1, 2*y+1)*stones+art.Turn/2, art.Turn) < art.Turn/16
		return art.Within(x, y, surroundRadius) && !art.Within(x, y, dialRadius) && !joint
	}), image.Point{})
	for _, y := range []int{-76, clockWindow.Max.Y} {
		r := image.Rect(-wallReach-6, y, wallReach+6, y+9)
		m.ledge(s, r)
		heap(s, image.Rect(r.Min.X, y-2, r.Max.X, y+2), set.Ramp("cap"))
	}
	return s
})

// dial is the clock's face with its bezel, lit from behind or dark.
var dial = kept(func(lit bool) *canvas.Sprite {
	lamp := art.Shared().Colour("lamp")
	glass, rim, marks := art.Mix(canvas.Haze, canvas.Mist, 40), canvas.Haze, canvas.Night
	if lit {
		glass, rim, marks = art.Mix(lamp, canvas.Paper, 70), lamp, art.Shared().Colour("wood")
	}
	s := art.Shade(art.Square(bezelRadius+1), func(x, y int) color.NRGBA {
		const minutes = 60
		minute := art.Mod(art.Angle(2*x+1, 2*y+1)*minutes+art.Turn/10, art.Turn) < art.Turn/5
		switch {
		case !art.Within(x, y, dialRadius) || art.Within(x, y, heartRadius):
			return art.Clear
		case !art.Within(x, y, dialRadius-4) && minute, art.Within(x, y, dialRadius-4) && !art.Within(x, y, dialRadius-5):
			return art.Mix(marks, rim, 45)
		case !art.Within(x+2, y-2, dialRadius-3), art.Within(x, y, heartRadius+7+art.Mod(x+y, 2)):
			return rim
		}
		return glass
	})
	for hour, numeral := range art.Shared().Frames("story.numeral") {
		at := rotated(image.Pt(0, 13-dialRadius), (hour+1)*art.Turn/12)
		art.Over(s, art.Recolour(numeral, map[color.NRGBA]color.NRGBA{canvas.Ink: marks}), at)
	}
	for _, ring := range [...]struct{ outer, inner, depth int }{{bezelRadius, dialRadius, 3}, {heartRadius + 2, heartRadius, 1}} {
		art.Over(s, bevel(art.Square(ring.outer), brass(), ring.depth, func(x, y int) bool {
			return art.Within(x, y, ring.outer) && !art.Within(x, y, ring.inner)
		}), image.Point{})
	}
	return s
})

// litPart is the lit dial out to a radius.
var litPart = kept(func(radius int) *canvas.Sprite {
	lit := dial(true)
	return art.Shade(art.Square(radius+1), func(x, y int) color.NRGBA {
		if art.Within(x, y, radius-art.Mod(x+y, 2)*3) {
			return lit.NRGBAAt(x, y)
		}
		return art.Clear
	})
})

// handLook is a hand of the clock. The second hand is the one with no spade at its tip.
type handLook struct{ angle, length, spade int }

var clockHand = kept(func(h handLook) *canvas.Sprite {
	f, m := newFrame(h.angle, Medium), metal{canvas.Night, canvas.Night, canvas.Dusk, canvas.Haze}
	if h.spade == 0 {
		m = metal{brass()[1], brass()[1], brass()[2], brass()[2]}
	}
	return bevel(art.Square(h.length), m, 1, func(x, y int) bool {
		s := f.at(x, y)
		across, toTip := art.Abs(s.x), s.y+h.length*fine
		stem := toTip > 0 && s.y < 10*fine && across < min(toTip/6+fine/3, (h.spade+3)*fine/4)
		if h.spade == 0 {
			return stem || s.from(0, 11).inDisc(3)
		}
		return stem || s.from(0, 3*h.spade-h.length+2).inDisc(h.spade) || toTip < 3*h.spade*fine && across < toTip/3
	})
})
