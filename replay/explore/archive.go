package explore

import "example.com/oncemore/replay"

// key sets a world that has ended apart from those that go on in its cell.
type key[C comparable] struct {
	cell  C
	ended replay.Kind
}

// archive has an entry for each key that has been found. Nearly every lookup is for a
// world that goes on, so those have a map of their own, which need not hash a string.
type archive[W any, C comparable] struct {
	going map[C]*entry[W]
	ended map[key[C]]*entry[W]
}

func newArchive[W any, C comparable]() archive[W, C] {
	return archive[W, C]{map[C]*entry[W]{}, map[key[C]]*entry[W]{}}
}

// get returns nil for a key that is new.
func (a archive[W, C]) get(k key[C]) *entry[W] {
	if k.ended == "" {
		return a.going[k.cell]
	}
	return a.ended[k]
}

func (a archive[W, C]) add(k key[C]) *entry[W] {
	e := &entry[W]{index: -1}
	if k.ended == "" {
		a.going[k.cell] = e
	} else {
		a.ended[k] = e
	}
	return e
}
