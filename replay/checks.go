package replay

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/textfile"
)

// stateInterval is the number of ticks between two stored states.
const stateInterval = 300

// checks is the evidence of what a recording did, for a playback to be held against.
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

func storesState(tick int) bool { return tick > 0 && tick%stateInterval == 0 }

func storeState[W World[W]](w W, tick int) storedState {
	s := storedState{tick, map[string]Value{}}
	for _, f := range Fields(w) {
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

// digest stands for all that Verify reads in r. It is made from parsed values,
// so the file's layout does not matter. It is no signature: anyone can remake it.
func (g *Game[S, W]) digest(r *Replay[S]) Hash {
	// A setup that JSON cannot hold is reported by Encode, before any file exists.
	setup, _ := textfile.Compact(r.Setup)
	states, _ := textfile.Compact(append([]storedState{}, r.checks.states...))
	o := r.Outcome
	text := fmt.Appendf(nil, "%s\n%d %d\n%s %d %q %q\n%s %s\n",
		setup, r.Build.Rules, r.Seed, o.Kind, o.Tick, o.Cause, o.Place, r.checks.hash, states)
	for _, line := range input.Lines(r.Frames) {
		text = append(append(text, g.Actions.FormatLine(line)...), '\n')
	}
	sum := sha256.Sum256(appendTickChecks(text, r.checks.ticks))
	return Hash(binary.BigEndian.Uint64(sum[:]))
}

func appendTickChecks(data []byte, ticks []uint16) []byte {
	for _, check := range ticks {
		data = binary.BigEndian.AppendUint16(data, check)
	}
	return data
}
