package editor

import (
	"slices"
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/internal/shell/canvas"
)

// tool is what a press on the level does.
type tool struct {
	name string // also the name of its icon
	key  string
	tip  string
}

// The tools.
var (
	selector  = tool{"select", "v", "click a thing, or drag a box"}
	brush     = tool{"brush", "b", "drag to paint, or click to place"}
	rectangle = tool{"rectangle", "r", "drag from corner to corner"}
	bucket    = tool{"fill", "f", "click an area to fill it"}
	eraser    = tool{"erase", "e", "drag over anything"}
	picker    = tool{"pick", "i", "click something to build with it"}
	panner    = tool{"pan", "h", "drag to look around"}
	reacher   = tool{"reach", "j", "gold is a jump, green adds a dash. Click to pin it"}
	// tryHere has a button of its own.
	tryHere = tool{"try from here", "t", "click where the player should start"}
)

func tools() []tool {
	return []tool{selector, brush, rectangle, bucket, eraser, picker, panner, reacher}
}

// builds reports whether the tool puts down the piece.
func (t tool) builds() bool { return t == brush || t == rectangle || t == bucket }

// piece is something to build with: a tile, an entity or, with neither, a sign.
type piece struct {
	name, tip string
	tile      level.Tile
	entity    *level.Entity // the model for new ones
	// picked is whether the model comes from the level, and so keeps its facing.
	picked bool
}

// pieces returns the palette. Every kind of entity is in it, by its row in the table.
var pieces = sync.OnceValue(func() []piece {
	list := []piece{
		{name: "ground", tip: "drag to paint", tile: level.Solid},
		{name: "plank", tip: "a floor to jump up through", tile: level.OneWay},
		{name: "spikes", tip: "choose them again to turn them", tile: draft.AnySpike},
		{name: "start", tip: "click to move it", tile: level.Spawn},
		{name: "bell", tip: "the goal; click to move it", tile: level.Goal},
	}
	for _, kind := range level.Kinds() {
		list = append(list, entityPiece(kind.New(level.Cell{})))
	}
	return append(list, piece{name: "sign", tip: "click, and type a hint"})
})

func entityPiece(model level.Entity) piece {
	kind := kindOf(&model)
	p := piece{name: kind.Name, tip: kind.Does, entity: &model}
	switch {
	case kind.HasPath:
		p.tip += "; drag out its path"
	case model.Width > 0:
		p.tip += "; drag to widen"
	case kind.Facings != nil:
		p.tip += "; drag to aim"
	}
	return p
}

func kindOf(e *level.Entity) level.KindInfo {
	kind, _ := e.Kind.Info() // A draft has only known kinds.
	return kind
}

// tilePiece returns the piece that paints t.
func tilePiece(t level.Tile) piece {
	all := pieces()
	p := all[slices.IndexFunc(all, func(p piece) bool { return p.tile == t || t.IsSpike() && p.tile == draft.AnySpike })]
	p.tile = t
	return p
}

// spikeWays is the order in which spikes turn.
var spikeWays = []level.Tile{draft.AnySpike, level.SpikeUp, level.SpikeRight, level.SpikeDown, level.SpikeLeft}

// turned returns the piece after it is chosen a second time.
func (p piece) turned() piece {
	if i := slices.Index(spikeWays, p.tile); i >= 0 {
		p.tile = spikeWays[(i+1)%len(spikeWays)]
		p.tip = [...]string{"they point up", "they point right", "they point down", "they point left", "they point away from the ground"}[i]
	}
	return p
}

func (p piece) isSign() bool { return p.tile == 0 && p.entity == nil }

// spreads reports whether many cells of the piece can be put down at once.
func (p piece) spreads() bool { return p.tile != 0 && p.tile != level.Spawn }

// samples caches the picture of each piece.
type samples map[sampleKey]*canvas.Sprite

type sampleKey struct {
	area level.Area
	name string
	tile level.Tile
}

func (s samples) of(p piece, area level.Area) *canvas.Sprite {
	key := sampleKey{area, p.name, p.tile}
	switch {
	case s[key] != nil:
	case p.entity != nil:
		s[key] = render.EntitySample(area, kindOf(p.entity))
	case p.tile == draft.AnySpike:
		s[key] = render.TileSample(area, level.SpikeUp)
	case p.tile != 0:
		s[key] = render.TileSample(area, p.tile)
	default:
		s[key] = render.ButtonIcon("sign")
	}
	return s[key]
}
