package scenery

import (
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// shades is the number of brightness levels of a stone, from fully lit to deep rock.
const shades = 5

// style is the art of one area's terrain.
type style struct {
	tones  []color.NRGBA // of the rock, from dark to light
	stones [shades][]*canvas.Sprite
	grain  int // each row of stones is shifted by a multiple of this many pixels

	caps                    []*canvas.Sprite
	leftCorner, rightCorner *canvas.Sprite

	behind, inlaid []prop // props in the air, and on the rock
	lamp           color.NRGBA
	glow           *canvas.Sprite

	spikes                          art.Facings
	planks                          []*canvas.Sprite
	leftBrace, rightBrace, plankEnd *canvas.Sprite
	stop                            *canvas.Sprite
	groove                          color.NRGBA
}

var styles = art.PerArea(func(area level.Area) *style {
	set := art.SetOf(area)
	own := func(name string) []*canvas.Sprite { return set.Frames(string(area) + "." + name) }
	s := &style{
		tones: set.Ramp("stone"), grain: 1,
		caps: own("cap"), leftCorner: own("corner")[0], rightCorner: art.Mirror(own("corner")[0]),
		inlaid: []prop{{own("face"), onFace, 9}, {own("buried"), buried, 22}},
		lamp:   set.Colour("lamp"), glow: art.Glow(18, canvas.Fade(set.Colour("glow"), 64)),
		spikes: art.FromUp(set.Frames("spike")),
		planks: set.Frames("plank"), plankEnd: set.Sprite("plank.end"),
		leftBrace: set.Sprite("plank.brace"), rightBrace: art.Mirror(set.Sprite("plank.brace")),
		stop: set.Sprite("track.stop"), groove: set.Ramp("coral")[1],
	}
	switch area {
	case level.Works:
		s.grain = cell
		s.behind = []prop{{own("pipe"), onFloor, 6}, {own("scrap"), onFloor, 5}, {own("chain"), onCeiling, 5}, {own("lamp"), onCeiling, 7}}
	case level.Belfry:
		s.behind = []prop{{own("rail"), onFloor, 5}, {own("lamp"), onFloor, 13}, {own("drift"), onFloor, 3}, {own("banner"), onCeiling, 5}}
	case level.Hollow:
		s.grain = own("stones")[0].Rect.Dx()
		s.behind = []prop{
			{own("crystal"), onFloor, 7}, {own("lamp"), onFloor, 13}, {own("toadstool"), onFloor, 3},
			{own("thread"), onCeiling, 3}, {own("stalactite"), onCeiling, 2},
		}
	case level.Attic:
		s.grain = cell
		s.behind = []prop{
			{own("toy"), onFloor, 6}, {own("lamp"), onFloor, 11}, {own("clutter"), onFloor, 3},
			{own("mobile"), onCeiling, 7}, {own("cobweb"), onCeiling, 4},
		}
	default:
		s.behind = []prop{
			{own("ruin"), onFloor, 9}, {own("bush"), onFloor, 5}, {own("lamp"), onFloor, 23},
			{own("tuft"), onFloor, 2}, {own("flower"), onFloor, 4}, {own("vine"), onCeiling, 2},
		}
	}
	for shade := range shades {
		stain := set.Colour("cap") // Moss or rust, which fades with the stone.
		darker := map[color.NRGBA]color.NRGBA{stain: art.Mix(stain, s.tones[0], min(100, shade*100/(shades-2)))}
		for i, tone := range s.tones {
			darker[tone] = s.tones[max(0, i-shade)]
		}
		s.stones[shade] = art.Each(own("stones"), func(stone *canvas.Sprite) *canvas.Sprite { return art.Recolour(stone, darker) })
	}
	return s
})
