package route

// spotEffort is that of running the length of a spot.
const spotEffort = 11 * tickEffort

// goal returns the spot that every win leads to.
func goal() spot { return spot{x: -1} }

// waysInto has, for each spot, the least effort seen of a hop to it from each other spot.
type waysInto map[spot]map[spot]int

func (w waysInto) add(from, to spot, effort int) {
	if to != goal() { // The least seen is from the very end of a spot, and leaves out the way along it.
		effort = max(effort, int(abs(int32(to.x-from.x)))*spotEffort)
	}
	if w[to] == nil {
		w[to] = map[spot]int{}
	}
	if known, ok := w[to][from]; !ok || effort < known {
		w[to][from] = effort
	}
}

// remaining returns the least effort from each spot to the goal. It leaves out those with no way there.
func (w waysInto) remaining() map[spot]int {
	least := map[spot]int{}
	var open queue[spot]
	for open.push(goal(), 0); len(open.items) > 0; {
		to, effort := open.pop()
		if _, done := least[to]; done {
			continue
		}
		least[to] = effort
		for from, hop := range w[to] { // In any order: a least effort does not depend on it.
			open.push(from, effort+hop)
		}
	}
	return least
}
