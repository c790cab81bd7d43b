package coach

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// fall is an attempt that has died, and what it leaves as an earlier self.
type fall struct {
	frames  []input.Frame
	cost    int          // of those, to the search
	figure  world.Figure // as it died
	place   level.Cell   // likewise
	body    player.Box   // the zero Box if it leaves none
	hooked  bool
	trodden plateSet // on its way
	held    plateSet // by its body
}

// fallOf describes the end of an attempt. It leaves the frames and the trodden plates to the caller.
func fallOf(end *world.World) fall {
	f := fall{figure: end.Figure(), place: route.Place(&end.Player)}
	if !end.Fate.Dead() {
		return f
	}
	if body, lies := end.Remains(); lies {
		killer := end.Level().At(end.Hazard.X, end.Hazard.Y)
		f.body, f.held = body, platesUnder(end, body)
		f.hooked = end.Fate == world.Spiked && (killer == level.SpikeLeft || killer == level.SpikeRight) &&
			!end.Floor(player.Box{X: end.Player.X, Y: body.Bottom() - player.Height, W: player.Width, H: player.Height})
	}
	return f
}

func (f *fall) lies() bool { return f.body.W > 0 }

func (f *fall) holdsDash() bool {
	return slices.ContainsFunc(f.frames, func(held input.Frame) bool { return held.Held(world.Dash) })
}

// cell returns the cell that the body lies in.
func (f *fall) cell() level.Cell {
	return level.Cell{X: (f.body.X + f.body.W/2) / level.CellSize, Y: (f.body.Bottom() - 1) / level.CellSize}
}

// pixelsFrom returns how far apart two bodies lie, across or up, whichever is more.
func (f *fall) pixelsFrom(other *fall) int32 {
	return max(abs(f.body.X-other.body.X), abs(f.body.Y-other.body.Y))
}

// crowd is the earlier selves of an attempt, the oldest first.
type crowd []fall

func (c crowd) with(f fall) crowd { return append(slices.Clip(c), f) }

func (c crowd) earlier() (earlier world.Earlier) {
	for i := range c {
		earlier = append(earlier, c[i].frames)
	}
	return earlier
}

// plates returns those that the selves hold for good, and those that they only tread on.
func (c crowd) plates() (held, trodden plateSet) {
	for i := range c {
		held, trodden = held|c[i].held, trodden|c[i].trodden
	}
	return held, trodden &^ held
}

// Use is what an earlier self does for the attempts after it.
type Use string

// The uses.
const (
	noUse       Use = ""
	HoldsPlate  Use = "holds a plate"
	TreadsPlate Use = "treads on a plate"
	HoldsGate   Use = "holds a gate"
	StopsShots  Use = "stops shots"
	Ledge       Use = "ledge"
	Step        Use = "step"
)

// useOf returns what a fall could add to the life that o has explored. Only a search can tell whether that helps.
func (o *outlook) useOf(f *fall) Use {
	held, trodden := o.crowd.plates()
	cell, treads := f.cell(), f.trodden&^(held|trodden|o.holdable) != 0
	isBeside := func(other fall) bool { return other.lies() && f.pixelsFrom(&other) < f.body.W }
	isNewFooting := f.lies() && !o.hasStoodAt(cell) && !slices.ContainsFunc(o.crowd, isBeside) &&
		(!treads || o.isBeyond(f))
	switch {
	case f.held&^held != 0:
		return HoldsPlate
	case f.lies() && isInGateway(o.start, f.body):
		return HoldsGate
	case o.turretStoppedBy(f) != nil:
		return StopsShots
	case isNewFooting && f.hooked:
		return Ledge
	case isNewFooting && o.start.Level().At(cell.X, cell.Y) == level.SpikeUp:
		return Step
	case treads:
		return TreadsPlate
	default:
		return noUse
	}
}

// isBeyond reports whether the top of a body is nearer the goal than anywhere that the player has stood.
func (o *outlook) isBeyond(f *fall) bool {
	at := f.cell()
	return o.toGoal.Of(level.Cell{X: at.X, Y: at.Y - 1}) < o.nearest
}

// turretStoppedBy returns the turret whose shots a body would stop well short of where they end now, or nil.
func (o *outlook) turretStoppedBy(f *fall) *level.Entity {
	const shelter = 3 // cells
	for i, cells := range o.ranges {
		if cells <= shelter {
			continue
		}
		turret := o.start.Spec(i)
		dx, dy := turret.Facing.Unit()
		middle := player.Box{X: turret.X*level.CellSize + level.CellSize/2, Y: turret.Y*level.CellSize + level.CellSize/2, W: 1, H: 1}
		end := middle.Moved(dx*(cells-shelter)*level.CellSize, dy*(cells-shelter)*level.CellSize)
		line := player.Box{X: min(middle.X, end.X), Y: min(middle.Y, end.Y), W: abs(end.X-middle.X) + 1, H: abs(end.Y-middle.Y) + 1}
		if f.lies() && line.Overlaps(f.body) {
			return turret
		}
	}
	return nil
}

func isInGateway(w *world.World, body player.Box) bool {
	gate := gateAt(w, body)
	return gate != nil && !gate.Bridge
}
