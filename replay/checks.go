package replay

import (
	"maps"
	"slices"
)

// checks is what a recording did, for a later simulation to be compared with.
type checks struct {
	hash   Hash          // of every tick's state, chained
	ticks  []uint16      // 16 bits of hash as it stood at each tick, from tick 0
	states []storedState // in order of tick
	digest Hash          // of the file's content, to tell whether it was edited
}

// storedState is the world's fields at one tick. Those that are 0 are left out.
type storedState struct {
	Tick   int              `json:"tick"`
	Fields map[string]Value `json:"fields"`
}

func (h Hash) tickCheck() uint16 { return uint16(h.Add(0) >> 48) }

func storeState(fields []Field, tick int) storedState {
	s := storedState{tick, make(map[string]Value, 14)}
	for _, f := range fields {
		if f.Value != (Value{}) {
			s.Fields[f.Name] = f.Value
		}
	}
	return s
}

func (s storedState) equals(other storedState) bool { return maps.Equal(s.Fields, other.Fields) }

// differences lists the fields in which replayed is unlike s, by name.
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
