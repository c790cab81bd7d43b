package trace

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
)

// Means is what it takes to get to a cell. An easier one is greater.
type Means uint8

// The means.
const (
	OutOfReach Means = iota
	ByDash           // a jump, and then one dash
	ByJump
)

const (
	// ReachShare is how many ticks of flight fit in an update, with any tuning.
	ReachShare = 16_000
	// dropRows is how many rows below the take-off a flight is followed.
	dropRows = 12
	// runUpCells is the longest run-up, where the floor allows it.
	runUpCells = 4
	// maxFlightTicks ends a flight that a tuning with almost no gravity would never end.
	maxFlightTicks = 5 * world.TicksPerSecond
	// steerTicks is the ticks between two tries at steering. They only fill the space inside the farthest flights.
	steerTicks = 3
	held       = 100 // a direction of player.Controls, all the way
)

// Reach is the cells that the player's feet can get to with one jump from a cell. It flies the real controller among a
// level's tiles, and ignores hazards and entities. Like a trail, it works a share at a time.
type Reach struct {
	From level.Cell
	// Bounds has every cell that has been reached.
	Bounds image.Rectangle

	room    ledgeRoom
	tuning  player.Tuning
	columns int
	means   []Means // row by row
	lowest  int32   // the lowest row that is followed
	flights []flight
}

// ledgeRoom is a level's tiles, and a plank under the take-off in case that has no floor.
type ledgeRoom struct {
	*world.World
	soles player.Box // the row of pixels under the take-off
}

func (r *ledgeRoom) Floor(b player.Box) bool {
	return b.Bottom() == r.soles.Y && b.Moved(0, 1).Overlaps(r.soles) || r.World.Floor(b)
}

// flight is a way through the air that has yet to be followed.
type flight struct {
	player     player.Player
	first, in  player.Controls // for its first tick, and for all others
	steers     bool            // it branches into flights that hold other directions
	dashesSide int32           // it branches into dashes towards this side, unless that is 0
}

// NewReach returns a reach with no flight followed yet. The player must have room to stand in the cell.
func NewReach(rows []string, tuning *player.Tuning, from level.Cell) *Reach {
	tiles, _ := world.Unplayed(level.Level{Rows: rows}) // Only an entity can fail.
	start := world.StandingIn(from)
	r := &Reach{
		From: from, room: ledgeRoom{tiles, player.Box{X: start.X, Y: start.Bottom(), W: level.CellSize, H: 1}}, tuning: *tuning,
		columns: len(rows[0]), lowest: min(from.Y+dropRows, int32(len(rows))-1),
	}
	r.means = make([]Means, r.columns*int(r.lowest+1))
	r.mark(start, start.Bottom(), ByJump)
	for _, side := range [...]int32{-1, 1} {
		standing := player.Controls{Jump: true}
		r.flights = append(r.flights, flight{player.New(start.X, start.Y, &r.room), standing, standing, side > 0, side})
		r.runUp(start, side)
	}
	return r
}

// runUp runs through the take-off, and adds a jump from each place in it and each of the ticks of grace after it.
func (r *Reach) runUp(start player.Box, side int32) {
	for range runUpCells * level.CellSize {
		if back := start.Moved(-side, 0); !r.room.Solid(back) && r.room.Floor(back) {
			start = back
		}
	}
	run, jump := player.Controls{X: side * held}, player.Controls{X: side * held, Jump: true}
	p := player.New(start.X, start.Y, &r.room)
	highest, farthest := p, p
	for late := int32(0); late <= r.tuning.CoyoteTicks; {
		if ahead := (p.X - r.room.soles.X) * side; ahead > -player.Width && p.X != farthest.X {
			r.flights = append(r.flights, flight{player: p, first: jump, in: jump})
		}
		farthest = p
		if late == 0 {
			highest = p
		}
		p.Step(run, &r.tuning, &r.room)
		if (p.X-r.room.soles.X)*side >= level.CellSize || p.SpeedX == 0 {
			late++
		}
	}
	r.flights = append(r.flights,
		flight{player: farthest, first: run, in: run, steers: true}, // It runs off the edge.
		flight{highest, jump, jump, true, side},
		flight{farthest, jump, jump, false, side})
}

// Extend follows flights for about so many ticks.
func (r *Reach) Extend(ticks int) {
	for ticks > 0 && !r.Done() {
		last := len(r.flights) - 1
		f := r.flights[last]
		r.flights = r.flights[:last]
		ticks -= r.fly(&f)
	}
}

// Done reports whether every flight has been followed.
func (r *Reach) Done() bool { return len(r.flights) == 0 }

// fly follows a flight until it lands or falls too far, and returns the ticks that it took.
func (r *Reach) fly(f *flight) (ticks int) {
	p, in, means := &f.player, f.first, ByJump
	if in.Dash {
		means = ByDash
	}
	for ticks = 1; ticks < maxFlightTicks; ticks++ {
		soles := p.Box().Bottom()
		if p.Step(in, &r.tuning, &r.room)&player.WallJumped != 0 {
			break
		}
		r.mark(p.Box(), soles, means)
		if p.Grounded || rowOfFeet(p.Box().Bottom()) > r.lowest {
			break
		}
		in = f.in
		r.branch(f, ticks)
	}
	return ticks
}

func (r *Reach) branch(f *flight, tick int) {
	if f.steers && tick%steerTicks == 0 {
		for _, in := range [...]player.Controls{{X: -held, Jump: f.in.Jump}, {X: held, Jump: f.in.Jump}, {}, {X: f.in.X}} {
			if in != f.in {
				r.flights = append(r.flights, flight{player: f.player, first: in, in: in})
			}
		}
	}
	if x := f.dashesSide * held; x != 0 {
		for _, aim := range [...]player.Controls{{X: x}, {X: x, Y: -held}, {Y: -held}} {
			aim.Jump, aim.Dash = true, true
			r.flights = append(r.flights, flight{player: f.player, first: aim, in: player.Controls{X: x, Jump: true}})
		}
	}
}

func rowOfFeet(bottom int32) int32 { return (bottom - 1) / level.CellSize }

// mark notes the cells that the feet are in, and any that they have fallen through in this tick. It leaves out those of
// a rise, which may have slipped round a solid corner.
func (r *Reach) mark(b player.Box, lastBottom int32, means Means) {
	top, bottom := rowOfFeet(min(lastBottom, b.Bottom())), min(r.lowest, rowOfFeet(b.Bottom()))
	for y := int(top); y <= int(bottom); y++ {
		for x := int(b.X / level.CellSize); x <= int((b.Right()-1)/level.CellSize); x++ {
			if m := &r.means[y*r.columns+x]; *m < means {
				*m, r.Bounds = means, r.Bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
}

// At returns the easiest means of getting to a cell.
func (r *Reach) At(cell image.Point) Means {
	if !cell.In(r.Bounds) {
		return OutOfReach
	}
	return r.means[cell.Y*r.columns+cell.X]
}
