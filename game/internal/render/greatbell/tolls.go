package greatbell

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// A ring of sound grows from the bell's own size until it has passed the corners of the view.
const (
	ringTicks           = 56
	ringFirst, ringLast = 30, 250 // its radius, in pixels
)

// DrawRings draws the rings of sound, which belong in front of everything.
func (b Bell) DrawRings(c canvas.Canvas) {
	b.eachToll(func(_, age int) {
		left := ringTicks - age
		if left <= 0 {
			return
		}
		radius := ringLast - (ringLast-ringFirst)*left*(left+ringTicks)/(2*ringTicks*ringTicks)
		fade := func(c color.NRGBA, alpha int) color.NRGBA {
			return canvas.Fade(c, uint8(alpha*min(2*left, ringTicks)/ringTicks))
		}
		art.DrawRing(c, b.Mouth(), radius, 2, fade(art.Shared().Ramp("brass")[3], 235))
		art.DrawRing(c, b.Mouth(), radius-2, 4+age/6, fade(canvas.Sky, 56))
		art.DrawRing(c, b.Mouth(), radius*3/4, 1, fade(canvas.Brass, 170))
	})
}

// drawSnow draws what each toll has shaken off the roof: lumps that drop, and powder that drifts after them.
func (b Bell) drawSnow(c canvas.Canvas) {
	const flakes, lumps, fallTicks = 44, 14, 130
	tones := art.SetOf(b.Area).Ramp("cap")
	b.eachToll(func(toll, since int) {
		for i := range flakes {
			h := art.Hash(i, toll, 1)
			age := since - h%14
			if age <= 0 || age > fallTicks {
				continue
			}
			x := (Reach - h/16%Reach*(h/2048%8+1)/8) * (i%2*2 - 1) // Most of it comes off the ends.
			at, size := image.Pt(x+x*min(age, 40)/(200+h%300), roofAt(x)-art.Sin(min(age, 16)*art.Turn/32, 2+h%4)), 1
			if i < lumps {
				at.Y, size = at.Y+age*age/(24+h%16), 2+i%3/2
			} else {
				at = at.Add(image.Pt(art.Wave(age+h, 50, min(age/8, 3)), age*age/(age+20)*(12+h%9)/16))
			}
			if at.Y < b.Posts[i%2] {
				c.Fill(art.Rect(at.X, at.Y, size, size).Add(b.Pivot), tones[2+h%2])
			}
		}
	})
}

// perches are the columns of the roof on which a bird sits. The rest of the flock roosts out of sight, under it.
var perches = []int{-55, -44, -23, 30, 49}

// birdSprites is a bird that faces left, and one that faces right.
type birdSprites struct{ sits, flies [2][]*canvas.Sprite }

var birdArt = sync.OnceValue(func() birdSprites {
	both := func(name string) [2][]*canvas.Sprite {
		right := art.Shared().Frames(name)
		return [...][]*canvas.Sprite{art.Each(right, art.Mirror), right}
	}
	return birdSprites{both("great.bird"), both("great.flight")}
})

// drawBirds draws the flock. Those on the roof go up at the first toll, and the others follow a few at a time.
func (b Bell) drawBirds(c canvas.Canvas) {
	const flock, apart, flightTicks = 22, 7, 200
	birds := birdArt()
	for i := range flock {
		h := art.Hash(i, 0, 2)
		at, age := image.Pt((18+h%24)*(i%2*2-1), 4+h/32%8), b.RungFor-(i-len(perches)+2)*apart
		if i < len(perches) {
			at, age = image.Pt(perches[i], roofAt(perches[i])-1), b.RungFor-2*i
		}
		side := art.Clamp(at.X, 0, 1)
		switch {
		case age > 0 && age < flightTicks:
			away := age * age / (age + 12) * (14 + h/8%14) / 16
			rise := age*(h/128%5)/16 + age*age/(300+h/512%500) + art.Wave(age+h, 40, min(age/6, 2))
			flaps := birds.flies[side]
			c.Draw(flaps[(age/4+i)%len(flaps)], b.Pivot.Add(at).Add(image.Pt(away*(2*side-1), -rise)))
		case age <= 0 && i < len(perches):
			pecks := art.Mod(b.Tick+h, 170) / 155
			c.Draw(birds.sits[art.Mod(b.Tick+h, 600)/300][pecks], b.Pivot.Add(at))
		}
	}
}
