package replay

// checks is what a recording did, for a later simulation to be compared with.
type checks struct {
	hash   Hash          // the chained hash of every tick's state
	ticks  []uint16      // 16 bits of that hash at each tick, from tick 0
	states []storedState // in order of tick
	digest Hash          // the hash of the file's content, which shows an edit
}

func (h Hash) tickCheck() uint16 { return uint16(h.Add(0) >> 48) }
