package worldtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay/replaytest"
)

// RandomGatedLevel is [RandomLevel] for a second series, which also has gates, bridges and plates. Every other level
// has echoes and things that travel, and the rest have neither. Rules 2 can play them all.
func RandomGatedLevel(t testing.TB, n uint64) world.Setup {
	t.Helper()
	d := dice{rand.NewPCG(n, 2)}
	return firstLegal(t, n, func() (text, entities []string) {
		for range d.between(4, 12) {
			entities = append(entities, d.entity())
		}
		for range d.between(2, 4) {
			x, y := d.cell()
			entities = append(entities, fmt.Sprintf(`{"kind":"gate","x":%d,"y":%d,"width":%s,"height":%d,"wait":%d,"circuit":%d,"bridge":%s}`,
				x, max(y, d.between(0, rows-2)), d.oneOf("1 1 3"), d.between(1, 3), d.between(1, 40), d.between(1, 2), d.oneOf("false false true")))
		}
		for _, kind := range []string{`"plate","circuit":1`, `"plate","circuit":2`, `"echo","delay":30,"chases":` + d.oneOf("true false")} {
			entities = append(entities, fmt.Sprintf(`{"kind":%s,"x":%d,"y":%d}`, kind, d.between(0, columns-1), rows-2))
		}
		if n%2 == 0 {
			entities = slices.DeleteFunc(entities, func(e string) bool {
				return strings.Contains(e, `"path"`) || strings.Contains(e, `"beetle"`) || strings.Contains(e, `"echo"`)
			})
		}
		return d.rows(), entities
	})
}

// RandomLives returns attempts of random input at the nth gated level. Each has all before it as its earlier selves.
func RandomLives(t testing.TB, n uint64) (lives []*world.Replay) {
	t.Helper()
	const tries, ticks = 8, 300
	setup := RandomGatedLevel(t, n)
	setup.Level.Selves = level.MaxSelves
	for try := uint64(0); ; try++ {
		r := Record(t, setup, n, replaytest.RandomFrames(world.Actions(), n*tries+try, ticks))
		if try == tries-1 || len(lives) == level.MaxSelves {
			return append(lives, r)
		}
		if next, err := world.Following(r); err == nil {
			setup, lives = next, append(lives, r)
		}
	}
}
