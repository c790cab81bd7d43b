package tower

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// This file is the clockwork: the mainspring, the train of cogs that leads from it, and the clock at the train's end.

const barrelRadius = 28

// mainspring paints the spring in its barrel, the rail that carries the train, and a ledge for each hard level.
func (p painting) mainspring() {
	iron, copper := ramp(level.Works, "tin"), ramp(level.Works, "cap")
	for i := 1; i < Levels; i++ {
		for _, d := range []image.Point{{}, {-1, -1}, {0, -1}} {
			p.line(art.Mix(iron[0], canvas.Night, 30), CogPlace(i-1).Add(d), CogPlace(i).Add(d))
		}
	}
	for dx := range 5 {
		for _, side := range []int{-1, 1} {
			p.line(iron[max(0, 1-dx)], mainspring.Add(image.Pt(dx-2, 0)), image.Pt(mainspring.X+side*24+dx-2, groundFloor))
		}
	}
	steel := iron
	if !p.whole {
		steel = copper[:3]
	}
	art.Over(p.Sprite, art.Outline(art.Shade(art.Square(barrelRadius), func(x, y int) color.NRGBA {
		const pitch, fine = 5, 4 // The coils are pitch pixels apart, and distances are in fractions of a pixel.
		angle, distance := art.Angle(2*x+1, 2*y+1), 0
		for !art.Within(x*fine+1, y*fine+1, distance) {
			distance++
		}
		lit := art.Cos(angle-5*art.Turn/8, 50) + 50
		across := art.Mod(distance-angle*pitch*fine/art.Turn, pitch*fine) / fine
		switch {
		case distance > barrelRadius*fine:
			return art.Clear
		case distance > (barrelRadius-1)*fine:
			return copper[1+lit/40]
		case distance > (barrelRadius-3)*fine:
			return copper[1+lit/60]
		case distance > (barrelRadius-4)*fine || across > 1:
			return art.Mix(canvas.Ink, ramp(level.Works, "coral")[0], 100-distance*2/3)
		}
		return art.Mix(steel[1-across], steel[2-across], lit/34*50)
	})), mainspring)
	for _, stop := range Stops[overwound+1:] {
		p.box(art.Rect(stop.X-8, stop.Y-1, 16, 5), canvas.Ink)
		p.ledge(art.Rect(stop.X-7, stop.Y, 14, 3), copper[3], copper[1])
	}
}

// CogPlace returns the middle of a cog of the train. The train goes over the mainspring, and across to the clock.
func CogPlace(i int) image.Point {
	const round, first, step = 20, art.Turn * 43 / 360, art.Turn * 21 / 720
	if i >= round {
		return image.Pt(246-(i-round)*13/2, 78-i%2*5)
	}
	return mainspring.Add(polar(first-i*step, barrelRadius+4+i%2*5))
}

// wheel returns the frames in which a gear turns by one tooth, in a ramp's last three shades.
func wheel(g art.Gear, shades []color.NRGBA, frames int) (turning []*canvas.Sprite) {
	shades = shades[len(shades)-3:]
	for i := range frames {
		angle := i * art.Turn / max(g.Spokes, 1) / frames
		if g.Spokes == 0 {
			angle /= g.Teeth
		}
		turning = append(turning, art.Outline(art.Shade(art.Square(g.Radius), func(x, y int) color.NRGBA {
			switch {
			case !g.Covers(x, y, angle):
				return art.Clear
			case art.Within(x, y, 1):
				return canvas.Ink
			case x+y < -g.Radius*2/3:
				return shades[2]
			case x+y > g.Radius/3:
				return shades[0]
			}
			return shades[1]
		})))
	}
	return turning
}

var cogs = sync.OnceValue(func() [2][]*canvas.Sprite {
	return [2][]*canvas.Sprite{
		wheel(art.Gear{Radius: 4, Depth: 2, Teeth: 5}, ramp(level.Works, "cap"), 4),
		wheel(art.Gear{Radius: 5, Depth: 2, Teeth: 6}, ramp(level.Works, "brass"), 4),
	}
})

// drawTrain draws the cogs that are fitted, each turning against the last, and bare pegs for the rest.
func drawTrain(c canvas.Canvas, fitted, tick int) {
	const ticksPerFrame = 8
	for i := Levels - 1; i >= 0; i-- {
		if frames := cogs()[i%2]; i < fitted {
			c.Draw(frames[art.Mod(tick/ticksPerFrame*(i%2*2-1), len(frames))], CogPlace(i))
		} else {
			c.Draw(art.Shared().Sprite("tower.peg"), CogPlace(i))
		}
	}
}

const hours, seconds = 12, 60

// towards returns the point at a distance from the dial's middle, a share of the way round from twelve.
func towards(share, of, distance int) image.Point {
	return polar(share*art.Turn/of-art.Turn/4, distance)
}

// face returns the clock's face without its hands, anchored at its middle.
func face() *canvas.Sprite {
	brass := ramp(level.Garden, "brass")
	s := art.Shade(art.Square(DialRadius), func(x, y int) color.NRGBA {
		switch {
		case !art.Within(x, y, DialRadius):
			return art.Clear
		case !art.Within(x, y, DialRadius-2):
			return brass[art.Clamp(2-(x+y)/12, 1, 3)]
		case !art.Within(x, y, DialRadius-3):
			return brass[0]
		case !art.Within(x-1, y-1, DialRadius-3) || art.Within(x, y, 9) && !art.Within(x, y, 8):
			return ramp(level.Garden, "wood")[3]
		}
		return canvas.Paper
	})
	for hour := range hours {
		if hour%3 == 0 {
			art.Disc(s, towards(hour, hours, DialRadius-5), 1, canvas.Night)
			art.Disc(s, towards(hour, hours, DialRadius-6), 1, canvas.Night)
		} else {
			art.Disc(s, towards(hour, hours, DialRadius-5), 1, ramp(level.Garden, "wood")[2])
		}
	}
	return art.Outline(s)
}

// SecondTicks is how many ticks pass between two steps of the clock's second hand.
const SecondTicks = 60

// drawHands draws the hands at eight, as they stand in the garden's sky. Once the clock goes, a minute hand steps with each second.
func drawHands(c canvas.Canvas, going bool, tick int) {
	const stoppedAt = 8 * seconds
	minutes := stoppedAt
	if going {
		minutes += tick / SecondTicks
	}
	hand := func(tip image.Point) {
		art.Line(Dial, Dial.Add(tip), 1, func(p image.Point) { c.Fill(art.Square(1).Add(p), canvas.Ink) })
	}
	hand(towards(minutes%(hours*seconds), hours*seconds, 7))
	hand(towards(minutes%seconds, seconds, 11))
	c.Fill(art.Square(1).Add(Dial), canvas.Brass)
}
