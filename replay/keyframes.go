package replay

import (
	"slices"
	"sort"

	"example.com/oncemore/internal/base/deep"
)

// keyframeInterval is the number of ticks between two keyframes of a world that can always
// be copied, and so the most steps that its seeks and take-overs can cost.
const keyframeInterval = 128

// keyframe is a world to seek from, and what a recorder needs to carry on from there.
type keyframe[W any] struct {
	tick    int
	world   W
	hash    Hash
	history stateHistory
}

// keyframes are those of one attempt.
type keyframes[W World[W]] struct {
	list    []keyframe[W] // in order, and only ever appended to
	due     int           // the tick at which to try for the next
	backOff int           // ticks since the last try, if that failed
}

// add keeps key with a clone of its world. If there is none to be had, it waits twice as long as the last time.
// A closure that lives for a few ticks thus only delays a keyframe, and one that stays costs little.
func (k *keyframes[W]) add(key keyframe[W]) {
	clone, ok := deep.TryClone(key.world)
	if !ok {
		k.backOff = min(2*k.backOff+1, keyframeInterval-1)
		k.due = key.tick + k.backOff
		return
	}
	key.world = clone
	*k = keyframesOf(append(k.list, key))
}

func keyframesOf[W World[W]](list []keyframe[W]) keyframes[W] {
	k := keyframes[W]{list: list}
	k.due = (k.lastTick() + keyframeInterval) / keyframeInterval * keyframeInterval
	return k
}

// upTo returns the keyframes at tick and before it. They can be added to without changing k.
func (k keyframes[W]) upTo(tick int) keyframes[W] {
	count := tick/keyframeInterval + 1
	if count > len(k.list) || k.list[count-1].tick > tick { // Some are late or missing.
		count = sort.Search(len(k.list), func(i int) bool { return k.list[i].tick > tick })
	}
	return keyframesOf(slices.Clip(k.list[:count]))
}

// lastTick returns the tick of the last keyframe, or -1 if there is none.
func (k keyframes[W]) lastTick() int {
	if len(k.list) == 0 {
		return -1
	}
	return k.list[len(k.list)-1].tick
}

// cloneLast returns the last keyframe, with a world that the caller may step.
func (k keyframes[W]) cloneLast() (key keyframe[W], ok bool) {
	if len(k.list) > 0 {
		key = k.list[len(k.list)-1]
		key.world, ok = deep.TryClone(key.world)
	}
	return key, ok
}
