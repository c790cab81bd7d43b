package replay

import (
	"maps"
	"slices"
)

// checks is what a recording did, for a later simulation to be compared with.
type checks struct {
	hash   Hash          // the chained hash of every tick's state
	ticks  []uint16      // 16 bits of that hash at each tick, from tick 0
	states []storedState // in order of tick
	digest Hash          // the hash of the file's content, which shows an edit
}

// storedState is the world's fields at one tick. Fields that are 0 are left out.
type storedState struct {
	Tick   int              `json:"tick"`
	Fields map[string]Value `json:"fields"`
}

func (h Hash) tickCheck() uint16 { return uint16(h.Add(0) >> 48) }

func storeState(fields []Field, tick int) storedState {
	const usualNonZeroFields = 14
	s := storedState{tick, make(map[string]Value, usualNonZeroFields)}
	for _, f := range fields {
		if f.Value != (Value{}) {
			s.Fields[f.Name] = f.Value
		}
	}
	return s
}

func (s storedState) equals(other storedState) bool { return maps.Equal(s.Fields, other.Fields) }

// differences lists the fields in which replayed differs from s, sorted by name.
func (s storedState) differences(replayed storedState) []Difference {
	names := slices.AppendSeq(slices.Collect(maps.Keys(s.Fields)), maps.Keys(replayed.Fields))
	slices.Sort(names)
	list := []Difference{}
	for _, name := range slices.Compact(names) {
		if s.Fields[name] != replayed.Fields[name] {
			list = append(list, Difference{name, s.Tick, s.Fields[name], replayed.Fields[name]})
		}
	}
	return list
}
