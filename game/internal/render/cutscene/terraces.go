package cutscene

import (
	"image"
	"image/color"
	"strings"
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/internal/shell/canvas"
)

// tiers has the two terraces, from far to near. Each digit is a seat, and says how many cells the ground lies below
// the terrace's top. They dip in the middle, where the sky shows.
var tiers = [...]struct {
	seats string
	at    image.Point
}{
	{"0112233322110", image.Pt(10, 36)},
	{"0001111111000", image.Pt(-2, 78)},
}

const (
	seatsInTier = 13
	seatWidth   = 3 * level.CellSize
	// Seats is how many toys the Terraces hold.
	Seats = len(tiers) * seatsInTier
)

// Terraces draws the garden's walls behind the Lawn, darkened by so many percent. It calls sit for each seat with a
// toy that stands there, which the wall then hides below its feet. Seats with close numbers are far apart.
func Terraces(c canvas.Canvas, dark int, sit func(c canvas.Canvas, seat int, toy Toy)) {
	for i, tier := range tiers {
		haze := 42 - 14*i
		stone := Tinted(c, art.Mix(art.Shared().Ramp("layer")[2], canvas.Ink, dark), 15+haze+dark/3)
		stone.Draw(terraces()[i].props, tier.at)
		for column, drop := range tier.seats {
			toy := Toy{Pose: Standing, Size: Small, Self: true, Eyes: Open}
			toy.At = tier.at.Add(image.Pt(column*seatWidth+seatWidth/2, int(drop-'0')*level.CellSize+1))
			toy.Gaze = image.Pt(art.Clamp(4*(seatsInTier*2/3-column), -4, 4), 1)
			const stride, firstColumn = 5, 6 // seatsInTier is prime, so every seat comes up.
			seat := art.Mod((column-firstColumn)*stride, seatsInTier)*len(tiers) + len(tiers) - 1 - i
			sit(Tinted(c, canvas.Night, haze+dark/6), seat, toy)
		}
		stone.Draw(terraces()[i].wall, tier.at)
	}
}

// terrace is what lies behind the toys on a tier, and what lies in front.
type terrace struct{ props, wall *canvas.Sprite }

// terraces is painted as a level's ground is, which at the side of a large toy looks far away.
var terraces = sync.OnceValue(func() (pictures [len(tiers)]terrace) {
	const sky, depth = 14, 10 // In cells from the top. A level lower than the view would be given a ceiling.
	for i, tier := range tiers {
		l := level.Level{Area: level.Garden}
		for y := -sky; y < depth; y++ {
			var row strings.Builder
			for _, drop := range tier.seats {
				tile := level.Empty
				if y >= int(drop-'0') {
					tile = level.Solid
				}
				row.WriteString(strings.Repeat(string(rune(tile)), seatWidth/level.CellSize))
			}
			l.Rows = append(l.Rows, row.String())
		}
		ground := scenery.NewTerrain(&l)
		whole := ground.Paint(image.Rect(-seatWidth, (sky-4)*level.CellSize, (seatsInTier+2)*seatWidth, (sky+depth)*level.CellSize))
		part := func(tile level.Tile) *canvas.Sprite {
			return art.Shade(whole.Rect.Sub(image.Pt(0, sky*level.CellSize)), func(x, y int) color.NRGBA {
				y += sky * level.CellSize
				if ground.Tile(art.Div(x, level.CellSize), y/level.CellSize) != tile {
					return art.Clear
				}
				return whole.NRGBAAt(x, y)
			})
		}
		pictures[i] = terrace{part(level.Empty), part(level.Solid)}
	}
	return pictures
})
