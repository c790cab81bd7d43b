package tower

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// This file is the clockwork: the mainspring, the train of cogs that leads from it, and the clock at the train's end.

const barrelRadius = 28

// mainspring paints the spring in its barrel, the rail that carries the train, and a ledge for each hard level.
func (p painting) mainspring() {
	iron, copper := ramp(level.Works, "tin"), ramp(level.Works, "cap")
	for _, i := range []int{9, 12, 14, 19, 21} {
		p.line(iron[0], mainspring, train[i], train[i].Add(image.Pt(1, 0)), mainspring.Add(image.Pt(1, 0)))
	}
	for i := 1; i < Levels; i++ {
		art.Line(train[i-1], train[i], 1, func(at image.Point) { p.box(art.Rect(at.X-1, at.Y-1, 3, 3), iron[0]) })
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

// train has the middle of each cog. It starts under the mainspring, arches over it, and ends at the clock.
var train = [Levels]image.Point{
	{279, 135}, {286, 141}, {294, 143}, {303, 142}, {309, 136}, {313, 128}, {313, 119}, {314, 110}, {314, 101},
	{314, 92}, {313, 84}, {311, 75}, {307, 67}, {303, 60}, {296, 54}, {288, 49}, {280, 47}, {271, 48},
	{263, 51}, {256, 57}, {251, 64}, {245, 71}, {239, 76}, {230, 78}, {221, 76}, {213, 74},
}

// CogPlace returns the middle of a cog of the train.
func CogPlace(i int) image.Point { return train[i] }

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
				return shades[0]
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

// drawTrain draws the cogs that are fitted, large and small by turns, and bare pegs for the rest.
func drawTrain(c canvas.Canvas, fitted, tick int) {
	const ticksPerFrame = 12
	set := art.SetOf(level.Works)
	for _, at := range train[min(fitted, Levels):] {
		c.Draw(set.Sprite("tower.peg"), at)
	}
	for size, name := range [...]string{"tower.pinion", "tower.cog"} {
		frames := set.Frames(name)
		for i := 1 - size; i < min(fitted, Levels); i += 2 {
			c.Draw(frames[art.Mod(tick/ticksPerFrame+i/2, len(frames))], train[i])
		}
	}
}

const hours, seconds = 12, 60

// towards returns the point at a distance from the dial's middle, a share of the way round from twelve.
func towards(share, of, distance int) image.Point {
	return art.Polar(share*art.Turn/of-art.Turn/4, distance)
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
