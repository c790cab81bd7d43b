package triage

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"example.com/oncemore/internal/reports/plain"
)

// Endings in cells belong together if none is further than linkCells from the
// next, as along a bed of spikes, and all fit into one picture.
const (
	linkCells               = 4
	groupColumns, groupRows = 18, 12
)

// Group is the reports that are most likely one bug, or one hard spot.
type Group struct {
	symptom
	Rank    int       // 1 for the most urgent group.
	Level   *Version  // Nil for a crash, since crashes are grouped across levels.
	Members []*Member // The shortest first.
	Ruling

	sample []*Member // Those that are drawn, of which the first are also coached.
}

// IsTooTight reports whether the level is to blame for a group's deaths.
func (g *Group) IsTooTight() bool { return g.Verdict == TooTight }

// isMishap reports whether a group is of deaths that the level does not ask for.
func (g *Group) isMishap() bool { return g.Kind == death && g.Verdict != OnPurpose }

// urgency is lower for what should be fixed sooner.
func (g *Group) urgency() int {
	return slices.Index([]bool{g.isCrash(), g.IsTooTight(), g.isMishap(), g.Kind == death, true}, true)
}

// groupsOf returns the groups, the largest first.
func groupsOf(members []*Member) (groups []*Group) {
	type key struct {
		symptom
		level *Version
	}
	var keys []key
	alike := map[key][]*Member{}
	for _, m := range members {
		k := key{m.symptom, m.version}
		if k.isCrash() {
			k.level = nil
		}
		if alike[k] == nil {
			keys = append(keys, k)
		}
		alike[k] = append(alike[k], m)
	}
	for _, k := range keys {
		for _, near := range clusters(alike[k]) {
			slices.SortStableFunc(near, func(a, b *Member) int { return cmp.Compare(a.Ticks, b.Ticks) })
			g := &Group{symptom: k.symptom, Level: k.level, Members: near, sample: spread(near, pathsPerGroup)}
			if g.inCells {
				cell := commonest(near, func(m *Member) image.Point { return m.cell })
				g.Where = fmt.Sprintf("cell %d,%d", cell.X, cell.Y)
			}
			if g.Selves > 0 {
				g.Where += " with " + plain.Selves(g.Selves)
			}
			groups = append(groups, g)
		}
	}
	slices.SortStableFunc(groups, func(a, b *Group) int {
		return cmp.Or(cmp.Compare(len(b.Members), len(a.Members)), cmp.Compare(a.Members[0].Name, b.Members[0].Name))
	})
	return groups
}

// clusters grows each cluster outwards from the fullest cell that is left.
func clusters(members []*Member) (list [][]*Member) {
	var cells []image.Point
	left := map[image.Point][]*Member{}
	for _, m := range members {
		if left[m.cell] == nil {
			cells = append(cells, m.cell)
		}
		left[m.cell] = append(left[m.cell], m)
	}
	slices.SortFunc(cells, func(a, b image.Point) int {
		return cmp.Or(cmp.Compare(len(left[b]), len(left[a])), cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	})
	for _, seed := range cells {
		var cluster []*Member
		var extent image.Rectangle
		for queue := []image.Point{seed}; len(queue) > 0; queue = queue[1:] {
			cell := queue[0]
			grown := extent.Union(pixelAt(cell))
			if left[cell] == nil || grown.Dx() > groupColumns || grown.Dy() > groupRows {
				continue
			}
			cluster, extent = append(cluster, left[cell]...), grown
			delete(left, cell)
			for dy := -linkCells; dy <= linkCells; dy++ {
				for dx := -linkCells; dx <= linkCells; dx++ {
					queue = append(queue, cell.Add(image.Pt(dx, dy)))
				}
			}
		}
		if cluster != nil {
			list = append(list, cluster)
		}
	}
	return list
}

// commonest returns the value that most members have. Of equals, it returns the one that gets there first.
func commonest[T comparable](members []*Member, of func(*Member) T) (value T) {
	counts := map[T]int{}
	for _, m := range members {
		counts[of(m)]++
		if counts[of(m)] > counts[value] {
			value = of(m)
		}
	}
	return value
}

// spread returns up to n members from all over a group: the middle one by where they ended, then the quartiles, and so on.
func spread(members []*Member, n int) (sample []*Member) {
	sorted := slices.SortedStableFunc(slices.Values(members), func(a, b *Member) int {
		return cmp.Or(cmp.Compare(a.path.end().X, b.path.end().X), cmp.Compare(a.path.end().Y, b.path.end().Y))
	})
	for parts := [][]*Member{sorted}; len(parts) > 0 && len(sample) < n; parts = parts[1:] {
		if part, middle := parts[0], len(parts[0])/2; len(part) > 0 {
			sample, parts = append(sample, part[middle]), append(parts, part[:middle], part[middle+1:])
		}
	}
	return sample
}
