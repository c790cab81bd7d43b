package replay

import (
	"fmt"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/textfile"
)

// digest is a hash of all that Verify reads in r. It is made from parsed values,
// so the file's layout does not matter. It is no signature: anyone can remake it.
func (g *Game[S, W]) digest(r *Replay[S]) Hash {
	// A setup that JSON cannot hold is reported by Encode, before any file exists.
	setup, _ := textfile.Compact(r.Setup)
	o := r.Outcome
	h := hashOf(fmt.Appendf(setup, " %d %d %s %d %q %q %s", r.Build.Rules, r.Seed, o.Kind, o.Tick, o.Cause, o.Place, r.checks.hash))
	h = h.Add(uint64(digestFrames(g.Actions, r.Frames)))
	for _, check := range r.checks.ticks {
		h = h.Add(uint64(check))
	}
	for _, s := range r.checks.states {
		var sum Hash
		for _, f := range s.Fields {
			sum += hashOf(f.Name).Add(uint64(hashOf(f.Value.text))).Add(uint64(f.Value.number))
		}
		h = h.Add(uint64(s.Tick)).Add(uint64(sum))
	}
	return h
}

// digestFrames hashes actions by name, as a file does, so that a game can
// add or reorder its actions.
func digestFrames(actions input.Actions, frames []input.Frame) (h Hash) {
	var names []Hash
	for _, name := range slices.Concat(actions.Buttons, actions.Axes, actions.Pointers) {
		names = append(names, hashOf(name))
	}
	var before input.Frame
	for tick, f := range frames {
		if f == before {
			continue
		}
		var sum Hash
		for b := range actions.Buttons {
			if f.Held(input.Button(b)) {
				sum += names[b]
			}
		}
		for a := range actions.Axes {
			if v := f.Axis(input.Axis(a)); v != 0 {
				sum += names[len(actions.Buttons)+a].Add(uint64(v))
			}
		}
		for p := range input.Pointer(len(actions.Pointers)) {
			sum += digestPointer(names[len(actions.Buttons)+len(actions.Axes)+int(p)], f, p)
		}
		h, before = h.Add(uint64(tick)).Add(uint64(sum)), f
	}
	return h.Add(uint64(len(frames)))
}

// digestPointer is 0 for a pointer that an input line leaves out.
func digestPointer(name Hash, f input.Frame, p input.Pointer) Hash {
	at := f.At(p)
	h := name.Add(uint64(at.X)).Add(uint64(at.Y))
	switch {
	case f.Down(p):
		return h.Add(1)
	case at.X != 0 || at.Y != 0:
		return h
	default:
		return 0
	}
}
