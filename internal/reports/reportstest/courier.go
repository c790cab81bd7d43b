package reportstest

import (
	"math/rand/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// Copyable is the setup of the courier's game: when its world holds no closure.
type Copyable string

// The setups.
const (
	Always    Copyable = "always"
	Sometimes Copyable = "sometimes"
	AtFirst   Copyable = "at first"
	Never     Copyable = "never"
)

// Copyables lists every setup.
var Copyables = []Copyable{Always, Sometimes, AtFirst, Never}

// Courier is a world as existing games write them, with a queue of closures and a set of pointers.
// It walks along a line, from 0 to a goal at 150, and dies at -5. Its button orders a parcel.
type Courier struct {
	Tick, X, Pay int

	when    Copyable
	random  *rand.Rand
	parcels map[*int]bool
	errands []func() (done bool)
	each    func(*Courier) `replay:"-"`
}

// Step implements replay.World.
func (c *Courier) Step(f input.Frame) {
	c.Tick, c.X = c.Tick+1, c.X+int(f.Axis(0)/input.Full)
	if f.Held(0) && len(c.errands) == 0 {
		c.order([]int{3, 9, 40, 700}[c.random.IntN(4)])
	}
	if len(c.errands) > 0 && c.errands[0]() {
		c.errands = c.errands[1:]
	}
	c.each(c)
}

func (c *Courier) order(ticks int) {
	c.Pay += ticks
	if c.when == Always {
		return
	}
	c.parcels[&ticks] = true
	c.errands = append(c.errands, func() bool {
		ticks, c.Pay = ticks-1, c.Pay+c.random.IntN(3)
		if c.when != Sometimes || ticks > 0 {
			return false
		}
		delete(c.parcels, &ticks)
		return true
	})
}

// Clone implements replay.World.
func (c *Courier) Clone() *Courier { return replay.Copy(c) }

// State implements replay.World.
func (c *Courier) State(s *replay.State) { s.Reflect("", c) }

// Ending implements replay.World.
func (c *Courier) Ending() replay.Ending {
	switch c.X {
	case 150:
		return replay.Ending{Kind: replay.Goal}
	case -5:
		return replay.Ending{Kind: replay.Death}
	}
	return replay.Ending{}
}

// CourierGame returns a build of the courier's game that calls each at the end of every step.
func CourierGame(each func(*Courier)) *replay.Game[Copyable, *Courier] {
	return &replay.Game[Copyable, *Courier]{
		Name: "courier", Rules: 1, Actions: input.Actions{Buttons: []string{"order"}, Axes: []string{"walk"}},
		Start: func(when Copyable, seed uint64, _ int) (*Courier, error) {
			c := &Courier{when: when, random: rand.New(rand.NewPCG(seed, 0)), parcels: map[*int]bool{}, each: each}
			if when == Never {
				c.order(1)
			}
			return c, nil
		},
	}
}

// Orders returns so many frames in which the courier stands still and now and then gets an order, and then five that kill.
func Orders(seed uint64, ticks int) []input.Frame {
	random, frames := rand.New(rand.NewPCG(seed, 1)), make([]input.Frame, ticks)
	for i := range frames {
		frames[i] = frames[i].WithButton(0, random.IntN(50) == 0)
	}
	for range 5 {
		frames = append(frames, input.Frame{}.WithAxis(0, -input.Full))
	}
	return frames
}
