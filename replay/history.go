package replay

import (
	"slices"

	"example.com/oncemore/internal/base/textfile"
)

// stateInterval is the number of ticks between two stored states, until they thin out.
const stateInterval = 300

// stateHistory holds an attempt's stored states within the size that a file
// allows. Whenever they would outgrow it, the interval between them doubles.
type stateHistory struct {
	states    []storedState // shared with snapshots, so only ever appended to
	size      textfile.Size
	doublings int
}

// due reports whether the state of tick should be stored.
func (h *stateHistory) due(tick int) bool {
	if tick%stateInterval != 0 {
		return false // This runs on every tick, and dividing by a constant is much cheaper.
	}
	return tick > 0 && tick <= MaxTicks && tick%(stateInterval<<h.doublings) == 0
}

// add appends s, after thinning the states until it fits. It leaves out a state that no file could hold.
func (h *stateHistory) add(s storedState) {
	size, limit := s.size(), textfile.Size{Bytes: maxStatesBytes, Values: maxStatesValues}
	if !size.Fits(limit) {
		return
	}
	for !h.size.Plus(size).Fits(limit) {
		h.thin()
	}
	h.states, h.size = append(h.states, s), h.size.Plus(size)
}

func (h *stateHistory) thin() {
	all := h.states
	*h = stateHistory{doublings: h.doublings + 1}
	for _, s := range all {
		if h.due(s.Tick) {
			h.states, h.size = append(h.states, s), h.size.Plus(s.size())
		}
	}
}

// lastTick returns the tick of the last stored state, or -1 if there is none.
func (h *stateHistory) lastTick() int {
	if len(h.states) == 0 {
		return -1
	}
	return h.states[len(h.states)-1].Tick
}

// with returns the states and then last, and leaves h as it is.
func (h *stateHistory) with(last storedState) []storedState {
	fork := h.fork()
	fork.add(last)
	return fork.states
}

// fork returns a copy that can be added to without changing h.
func (h *stateHistory) fork() stateHistory {
	return stateHistory{slices.Clip(h.states), h.size, h.doublings}
}

// size returns an upper bound of what s takes in a file.
func (s storedState) size() textfile.Size {
	size := textfile.Size{Bytes: len(`{"tick":864000,"fields":{}},`), Values: 1 + max(1, len(s.Fields))}
	for _, f := range s.Fields {
		size.Bytes += len(`"":,`) + max(len("-2147483648"), len(`""`)+len(f.Value.text))
		for _, c := range []byte(f.Name) {
			if c < ' ' || c > '~' || c == '"' || c == '\\' {
				size.Bytes += len(`\u0000`) // It may be escaped.
			} else {
				size.Bytes++
			}
		}
	}
	return size
}
