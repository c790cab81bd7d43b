package device

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
)

// maxFingers is the number of pointers in a frame.
const maxFingers = 3

// Recorded has the input functions of packages ebiten and inpututil, under the same names, and answers them
// from frames. Keep one in the world, and step it first in each tick.
//
// It panics when it is asked about a key, a button or a device that its [Controls] leave out. The cursor and
// the fingers stay within the screen. Every pad has the standard layout, and is connected from its first use on,
// as in a browser.
type Recorded struct {
	// All this follows from the frames. It is not reported as state, so old replays outlive a change of Controls.
	layout      *layout               `replay:"-"`
	now, before input.Frame           `replay:"-"`
	heldFor     [input.MaxButtons]int `replay:"-"`
	clickedFor  int                   `replay:"-"`
	touches     [maxFingers]touch     `replay:"-"`
	lastTouch   ebiten.TouchID        `replay:"-"`
	padsUsedFor [maxPads]int          `replay:"-"`
}

type touch struct {
	id    ebiten.TouchID
	ticks int
}

// Recorded returns a Recorded that has seen nothing held.
func (c Controls) Recorded() *Recorded { return &Recorded{layout: c.layout(image.Point{})} }

// Step advances r to the frame of a new tick.
func (r *Recorded) Step(f input.Frame) {
	r.before, r.now = r.now, f
	for b := range r.layout.actions.Buttons {
		r.heldFor[b] = count(r.heldFor[b], f.Held(input.Button(b)))
	}
	r.clickedFor = count(r.clickedFor, f.Down(0))
	for i := range r.layout.Fingers {
		t := &r.touches[i]
		t.ticks = count(t.ticks, f.Down(r.finger(i)))
		if t.ticks == 1 {
			r.lastTouch++
			t.id = r.lastTouch
		}
	}
	for id := range ebiten.GamepadID(r.layout.Pads) {
		r.padsUsedFor[id] = count(r.padsUsedFor[id], r.padsUsedFor[id] > 0 || r.padIsUsed(id))
	}
}

func count(ticks int, goesOn bool) int {
	if goesOn {
		return ticks + 1
	}
	return 0
}

// press is the state of one key or button.
type press struct {
	ticks   int
	wasDown bool
}

func (p press) isDown() bool       { return p.ticks > 0 }
func (p press) justPressed() bool  { return p.ticks == 1 }
func (p press) justReleased() bool { return p.wasDown && p.ticks == 0 }

func (r *Recorded) button(index int) press {
	return press{r.heldFor[index], r.before.Held(input.Button(index))}
}

// indexIn finds a control in its list. A silent "not pressed" would hide a control that the port has lost.
func indexIn[T comparable](list []T, control T, field string) int {
	i := slices.Index(list, control)
	if i < 0 {
		panic(fmt.Sprintf("the game asks about the %T %[1]v, which is not recorded: add it to Controls.%s", control, field))
	}
	return i
}

func need(listed bool, device, field string) {
	if !listed {
		panic(fmt.Sprintf("the game asks about %s, which is not recorded: set Controls.%s", device, field))
	}
}

// appendIf appends each of all whose state passes a test.
func appendIf[T any](list, all []T, state func(T) press, test func(press) bool) []T {
	for _, control := range all {
		if test(state(control)) {
			list = append(list, control)
		}
	}
	return list
}

func (r *Recorded) key(k ebiten.Key) press { return r.button(indexIn(r.layout.Keys, k, "Keys")) }

// IsKeyPressed reports whether k is down.
func (r *Recorded) IsKeyPressed(k ebiten.Key) bool { return r.key(k).isDown() }

// IsKeyJustPressed reports whether k went down on this tick.
func (r *Recorded) IsKeyJustPressed(k ebiten.Key) bool { return r.key(k).justPressed() }

// IsKeyJustReleased reports whether k came up on this tick.
func (r *Recorded) IsKeyJustReleased(k ebiten.Key) bool { return r.key(k).justReleased() }

// KeyPressDuration returns the number of ticks for which k has been down.
func (r *Recorded) KeyPressDuration(k ebiten.Key) int { return r.key(k).ticks }

// AppendPressedKeys appends the listed keys that are down.
func (r *Recorded) AppendPressedKeys(keys []ebiten.Key) []ebiten.Key {
	return appendIf(keys, r.layout.Keys, r.key, press.isDown)
}

// AppendJustPressedKeys appends the listed keys that went down on this tick.
func (r *Recorded) AppendJustPressedKeys(keys []ebiten.Key) []ebiten.Key {
	return appendIf(keys, r.layout.Keys, r.key, press.justPressed)
}

// AppendJustReleasedKeys appends the listed keys that came up on this tick.
func (r *Recorded) AppendJustReleasedKeys(keys []ebiten.Key) []ebiten.Key {
	return appendIf(keys, r.layout.Keys, r.key, press.justReleased)
}
