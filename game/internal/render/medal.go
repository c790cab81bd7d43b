package render

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// The course of a medal's award, in ticks. It drops on its ribbon and spins, lands with a burst, and at last flies to its place.
const (
	MedalLands  = 24
	MedalLeaves = 116
	MedalIsHome = 134
)

const (
	medalRadius = 19
	medalTurns  = 6 // pictures from edge on to face on, and as many from large to small
	rayLength   = 72
	rayCount    = 12
	rayFrames   = 6
)

// Metal is what a medal is made of.
type Metal int

// The metals.
const (
	Bronze Metal = iota
	Silver
	Gold
)

// tones returns a metal's shades, from dark to light.
func (m Metal) tones() []color.NRGBA {
	set := art.Shared()
	brass, wood, tin := set.Ramp("brass"), set.Ramp("wood"), set.Ramp("tin")
	return [...][]color.NRGBA{
		Bronze: {wood[0], brass[0], art.Mix(brass[1], wood[1], 35), art.Mix(wood[3], brass[1], 20)},
		Silver: {tin[0], tin[1], tin[2], canvas.Paper},
		Gold:   brass,
	}[m]
}

// Colour returns the colour for words about a metal.
func (m Metal) Colour() color.NRGBA { return art.Mix(m.tones()[2], m.tones()[3], 55) }

type medalSprites struct {
	turns, sizes [Gold + 1][]*canvas.Sprite
	rays         []*canvas.Sprite
}

var medalArt = sync.OnceValue(func() *medalSprites {
	a := &medalSprites{}
	for m := range a.turns {
		face := medalFace(Metal(m).tones())
		for turn := range medalTurns {
			width := max(2, art.Sin(art.Turn/4*(turn+1)/medalTurns, medalRadius))
			a.turns[m] = append(a.turns[m], art.Outline(art.Shade(face.Rect, func(x, y int) color.NRGBA {
				return face.NRGBAAt(art.Div(x*medalRadius, width), y)
			})))
			a.sizes[m] = append(a.sizes[m], art.Outline(art.Scale(face, medalTurns+1-turn, medalTurns+2)))
		}
	}
	for frame := range rayFrames {
		a.rays = append(a.rays, medalRays(art.Turn*frame/(rayCount*rayFrames)))
	}
	return a
})

// medalFace paints a cog with the bell in relief, lit from the top left.
func medalFace(tones []color.NRGBA) *canvas.Sprite {
	const field = medalRadius - 6
	rim := art.Gear{Radius: medalRadius, Depth: 2, Teeth: 16}
	face := art.Shade(art.Square(medalRadius), func(x, y int) color.NRGBA {
		switch {
		case !rim.Covers(x, y, 0):
			return art.Clear
		case !art.Within(x-1, y-1, field) && art.Within(x, y, field):
			return tones[0]
		case art.Within(x, y, field):
			return tones[1]
		case art.Within(x-1, y-1, field) || !rim.Covers(x-1, y-1, 0):
			return tones[3]
		case !rim.Covers(x+1, y+1, 0):
			return tones[1]
		}
		return tones[2]
	})
	brass := art.Shared().Ramp("brass")
	relief := map[color.NRGBA]color.NRGBA{canvas.Ink: tones[0], brass[0]: tones[1], brass[1]: art.Mix(tones[1], tones[2], 55), brass[2]: tones[2], brass[3]: tones[3]}
	art.Over(face, art.Recolour(art.Shared().Sprite("bell"), relief), image.Pt(0, -7))
	return face
}

// medalRays paints spokes of light that fade outwards in steps.
func medalRays(angle int) *canvas.Sprite {
	const steps = 4
	return art.Shade(art.Square(rayLength), func(x, y int) color.NRGBA {
		if art.Mod((art.Angle(2*x+1, 2*y+1)-angle)*rayCount, art.Turn) < art.Turn*2/5 {
			for step := range steps {
				if art.Within(x, y, rayLength*(step+3)/(steps+2)) {
					return canvas.Fade(canvas.Paper, uint8(0xff*(steps-step)/steps))
				}
			}
		}
		return art.Clear
	})
}

// DrawMedal draws the award of a medal at an age. It hangs at one point, and ends at home.
func DrawMedal(c canvas.Canvas, m Metal, age int, hangs, home image.Point) {
	a := medalArt()
	faces, shown := a.turns[m], age-MedalLands
	switch {
	case age < 0 || age >= MedalIsHome:
	case age < MedalLands:
		at := hangs.Sub(image.Pt(0, (hangs.Y+medalRadius)*(MedalLands*MedalLands-age*age)/(MedalLands*MedalLands)))
		drawRibbon(c, image.Pt(hangs.X, 0), at)
		c.Draw(faces[art.Abs(art.Cos(shown*art.Turn/MedalLands, medalTurns-1))], at)
	case age < MedalLeaves:
		const settles, bounces, swings = 70, 16, 44
		energy := max(0, settles-shown)
		at := hangs.Add(image.Pt(art.Wave(shown, swings, 5*energy/settles), art.Wave(shown, bounces, 6*energy*energy/(settles*settles))))
		light := min(0xff, 40*shown, 20*(MedalLeaves-age))
		c.Stamp(a.rays[age/4%rayFrames], hangs, canvas.Fade(m.Colour(), uint8(light*(3+int(m))/10)))
		drawRibbon(c, image.Pt(hangs.X, 0), at)
		c.Draw(faces[medalTurns-1], at)
		drawMedalSparks(c, m, shown, hangs)
	default:
		const flight = MedalIsHome - MedalLeaves
		flown := age - MedalLeaves
		drawRibbon(c, image.Pt(hangs.X, 0), hangs.Sub(image.Pt(0, 8*flown)))
		c.Draw(once(a.sizes[m], flown, flight), hangs.Add(home.Sub(hangs).Mul(flown*flown).Div(flight*flight)))
	}
}

// drawRibbon draws two bands that meet behind a medal.
func drawRibbon(c canvas.Canvas, top, medal image.Point) {
	const width, spread = 9, 3 // A band moves out by a pixel for each spread of rows.
	blue, end := art.Shared().Ramp("flag"), medal.Y-medalRadius+4
	for side, tones := range [...][2]color.NRGBA{{blue[0], blue[1]}, {blue[1], blue[2]}} {
		for y := range end {
			x := top.X + (medal.X-top.X)*y/end - (2*side-1)*(end-y)/spread - width/2
			c.Fill(art.Rect(x-1, y, width+2, 1), canvas.Ink)
			c.Fill(art.Rect(x, y, width, 1), tones[0])
			c.Fill(art.Rect(x+width/3, y, width/3, 1), tones[1])
		}
	}
}

// drawMedalSparks draws the burst of a medal that has landed, and then its glints. A better metal has more.
func drawMedalSparks(c canvas.Canvas, m Metal, shown int, at image.Point) {
	const burstTicks, gravity = 60, 90 // The second divides the square of the age.
	a := particleArt()
	colours := [...]color.NRGBA{m.tones()[2], canvas.Paper, canvas.Mint, canvas.Sky}
	for i := range 20 * (int(m) + 1) {
		if shown < burstTicks-art.Hash(i, 0, 1)%(burstTicks/2) {
			angle, reach := art.Hash(i, 0, 2)%art.Turn, 30+art.Hash(i, 0, 3)%90
			gone := medalRadius + reach*shown/(shown+10)
			c.Stamp(a.confetti.frames[(i+shown/4)%len(a.confetti.frames)], at.Add(image.Pt(art.Cos(angle, gone), art.Sin(angle, gone*2/3)+shown*shown/gravity)), colours[i%len(colours)])
		}
	}
	angle := art.Hash(shown/glintTicks, 0, 4) % art.Turn
	c.Draw(once(a.spark.frames, shown%glintTicks, glintTicks), at.Add(art.Polar(angle, medalRadius-4)))
}
