package route

// spotCost is the cost of running the length of a spot.
const spotCost = 11 * TickCost

// Every win leads to goalSpot, and every other ending to nowhere.
var goalSpot, nowhere = spot{x: -1}, spot{x: -2}

// hopGraph holds the cheapest hop seen between two spots, by destination and then by origin.
type hopGraph map[spot]map[spot]int

func (g hopGraph) add(from, to spot, cost int) {
	if to != goalSpot { // The cheapest hop starts at the very end of its spot, so add the cost of getting there.
		cost = max(cost, int(abs(int32(to.x-from.x)))*spotCost)
	}
	if g[to] == nil {
		g[to] = map[spot]int{}
	}
	if known, ok := g[to][from]; !ok || cost < known {
		g[to][from] = cost
	}
}

// costsToGoal returns the least cost from each spot that has a way to the goal, by Dijkstra's algorithm.
func (g hopGraph) costsToGoal() map[spot]int {
	costs := map[spot]int{}
	var open queue[spot]
	for open.push(goalSpot, 0); len(open) > 0; {
		to, cost := open.pop()
		if _, done := costs[to]; done {
			continue
		}
		costs[to] = cost
		for from, hop := range g[to] { // The map's order cannot change a least cost.
			open.push(from, cost+hop)
		}
	}
	return costs
}
