package worldtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
)

// dice reduces its numbers itself, so that a seed gives the same level in every Go release.
type dice struct{ *rand.PCG }

func (d dice) between(low, high int) int { return low + int(d.Uint64()%uint64(high-low+1)) }

// speed is often the highest, since that is where faults are.
func (d dice) speed(most int) int { return min(most, d.between(1, most*3/2)) }

func (d dice) oneOf(words string) string {
	list := strings.Fields(words)
	return list[d.between(0, len(list)-1)]
}

// The size of a random level, in cells. It is small, so that things meet.
const columns, rows = 18, 14

// RandomLevel returns the nth of a seeded series of legal levels, crowded with the tiles and
// the kinds of rules 1. One in three has the fastest tuning allowed. Stored hashes depend on
// the series, so it never changes.
func RandomLevel(t testing.TB, n uint64) world.Setup {
	t.Helper()
	d := dice{rand.NewPCG(n, 1)}
	return firstLegal(t, n, func() (rows, entities []string) {
		for range d.between(2, 12) {
			entities = append(entities, d.entity())
		}
		return d.rows(), entities
	})
}

// firstLegal draws until it has a legal level, and gives it the tuning of the nth of a series.
func firstLegal(t testing.TB, n uint64, draw func() (rows, entities []string)) world.Setup {
	t.Helper()
	for {
		cells, entities := draw()
		list, err := json.Marshal(cells)
		if err != nil {
			t.Fatal(err)
		}
		text := fmt.Appendf(nil, `{"format":1,"name":"Random","rows":%s,"entities":[%s]}`, list, strings.Join(entities, ","))
		setup, err := catalog.Read(bytes.NewReader(text))
		if err != nil { // Something is on top of the spawn.
			continue
		}
		if u := &setup.Tuning; n%3 == 2 {
			u.RunSpeed, u.FallSpeed, u.DashSpeed, u.WallJumpSpeed, u.JumpSpeed = 600, 600, 600, 600, 300
			u.RunAccel, u.Gravity = 9000, 4000
		}
		return setup
	}
}

func (d dice) rows() (text []string) {
	cells := bytes.Repeat([]byte("."), columns*rows)
	copy(cells[columns*(rows-1):], strings.Repeat("#", d.between(columns-3, columns)))
	for range d.between(4, 30) {
		cells[d.between(0, columns*(rows-1)-1)] = d.oneOf("# # # # # # = = ^ v < >")[0]
	}
	spawn := d.between(columns*rows/2, columns*(rows-1)-1)
	cells[d.between(0, columns*3)], cells[spawn-columns], cells[spawn] = 'G', '.', 'P'
	for y := range rows {
		text = append(text, string(cells[y*columns:][:columns]))
	}
	return text
}

func (d dice) cell() (x, y int) { return d.between(0, columns-1), d.between(rows/4, rows-1) }

func (d dice) entity() string {
	kind := d.oneOf("platform platform platform platform platform spring spring crumble refill cog saw beetle turret rock")
	x, y := d.cell()
	keys := ""
	switch kind {
	case "platform":
		keys = fmt.Sprintf(`,"width":%d,"height":%d%s`, d.between(1, 4), d.between(1, 3), d.path(x, y))
	case "saw":
		keys = d.path(x, y)
	case "spring":
		keys = fmt.Sprintf(`,"facing":%q,"speed":%d`, d.oneOf("up left right"), d.speed(600))
	case "crumble":
		keys = fmt.Sprintf(`,"width":%d,"warning":%d,"respawn":%d`, d.between(1, 4), d.between(1, 30), d.between(1, 60))
	case "beetle":
		y, keys = rows-2, fmt.Sprintf(`,"speed":%d`, d.speed(120))
	case "turret":
		keys = fmt.Sprintf(`,"facing":%q,"speed":%d,"min_wait":0,"max_wait":20`, d.oneOf("up down left right"), d.speed(240))
	}
	return fmt.Sprintf(`{"kind":%q,"x":%d,"y":%d%s}`, kind, x, y, keys)
}

// path has a leg across, a leg up or down, or any two.
func (d dice) path(x, y int) string {
	toX, toY := d.cell()
	thenX, thenY := d.cell()
	stops := d.oneOf(fmt.Sprintf("[%d,%d] [%d,%d] [%d,%d],[%d,%d]", toX, y, x, toY, toX, toY, thenX, thenY))
	return fmt.Sprintf(`,"speed":%d,"wait":%s,"offset":%d,"path":[%s],"loop":%s`,
		d.speed(240), d.oneOf("0 0 12"), d.between(0, 60), stops, d.oneOf("true false"))
}
