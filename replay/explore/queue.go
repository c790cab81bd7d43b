package explore

// entry is what the archive knows of a cell. It has a world only while it is in the queue.
type entry[W any] struct {
	world W
	way   *Way
	base  base[W] // for when world cannot be copied
	cost  int

	picks int
	rank  int    // its picks, on top of Options.Rank
	turn  uint64 // when it last joined the queue, which breaks a tie
	index int    // in the queue, or -1
}

// queue is a heap with the least picked cell on top.
type queue[W any] []*entry[W]

func (q queue[W]) Len() int { return len(q) }

func (q queue[W]) Less(i, j int) bool {
	a, b := q[i], q[j]
	return a.rank < b.rank || a.rank == b.rank && a.turn < b.turn
}

func (q queue[W]) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].index, q[j].index = i, j
}

func (q *queue[W]) Push(item any) {
	e := item.(*entry[W])
	e.index, *q = len(*q), append(*q, e)
}

func (q *queue[W]) Pop() any {
	last := len(*q) - 1
	e := (*q)[last]
	*e, *q = entry[W]{cost: e.cost, picks: e.picks, index: -1}, (*q)[:last]
	return e
}
