package editor

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/reports/plain"
)

// randomSitting opens a shipped level for an even seed, and a random one for an odd seed.
func randomSitting(t *testing.T, seed uint64) (*rig, *rand.Rand) {
	l := worldtest.Demo(t, catalog.Names()[int(seed)%len(catalog.Names())]).Setup.Level
	if seed%2 == 1 {
		l = worldtest.RandomLevel(t, seed).Level
	}
	return newRig(t, l, nil), rand.New(rand.NewPCG(seed, 24))
}

func (r *rig) selectAnything(dice *rand.Rand) {
	r.key(ebiten.KeyV)
	switch d := r.work.Kept(); {
	case dice.IntN(4) == 0 && len(d.Entities) > 0:
		r.hand.selectOnly(selection{kind: anEntity, index: dice.IntN(len(d.Entities))})
	case dice.IntN(8) == 0 && len(d.Signs) > 0:
		r.hand.selectOnly(selection{kind: aSign, index: dice.IntN(len(d.Signs))})
	default:
		corner := pointIn(dice, d.Bounds())
		r.hand.selectOnly(selection{kind: aRegion, region: draft.Span(corner, d.Nearest(corner.Add(pointIn(dice, image.Rect(0, 0, 16, 10)))))})
	}
}

// carry moves the selection by one drag or by nudges, which may push it against an edge.
func (r *rig) carry(dice *rand.Rand, by image.Point) {
	if dice.IntN(2) == 0 {
		from := r.hand.selection.cells(r.work.Kept()).Min
		r.hand.grab(target{cell: from, thing: r.hand.selection})
		r.hand.moveTo(from.Add(by))
		r.hand.release()
	} else {
		cells := line(image.Point{}, by)
		for i := 1; i < len(cells); i++ {
			r.hand.nudge(cells[i].Sub(cells[i-1]))
		}
	}
	r.update()
}

func TestASelectionThatGoesAnywhereAndBackLeavesTheSameLevel(t *testing.T) {
	covered := 0
	for seed := range *sittings {
		r, dice := randomSitting(t, seed)
		for range 12 {
			first := r.stored()
			r.selectAnything(dice)
			corner := func() image.Point { return r.hand.selection.cells(r.work.Kept()).Min }
			home := corner()
			for range 4 {
				r.carry(dice, pointIn(dice, r.work.Kept().Bounds().Inset(-8)).Sub(corner()))
				if strings.Contains(r.warning(), "replaces") {
					covered++
				}
			}
			r.carry(dice, home.Sub(corner()))
			r.hand.putDown()
			if got := r.stored(); got != first || r.warning() != "" {
				t.Fatalf("sitting %d: it says %q, and has\n%s\nin place of\n%s", seed, r.warning(), got, first)
			}
		}
	}
	if covered < 4*int(*sittings) {
		t.Errorf("only %d moves covered anything, which is too few to show anything", covered)
	}
}

// census counts the things of a level by what the warnings call them.
func census(d draft.Draft) map[string]int {
	counts := map[string]int{"sign": len(d.Signs), "the start": len(d.Find(level.Spawn))}
	for i := range d.Entities {
		counts[kindOf(&d.Entities[i]).Name]++
	}
	return counts
}

func TestNoEditRemovesAThingWithoutNamingIt(t *testing.T) {
	removals := 0
	for seed := range *sittings {
		r, dice := randomSitting(t, seed)
		before, step := r.work.Kept(), r.work.Step()
		r.afterUpdate = func() {
			now := r.work.Kept()
			// Undo and redo bring back a level that the player has seen. Only they can leave a step to redo.
			travelled := r.work.Step() != step && (r.work.CanRedo() || r.redoing())
			has := census(now)
			for name, had := range census(before) {
				if lost := had - has[name]; lost > 0 && !travelled {
					removals++
					if name != "the start" {
						name = strings.TrimSuffix(plain.Count(lost, name), "s")
					}
					if !strings.Contains(r.warning(), name) {
						t.Fatalf("sitting %d: it has lost %s, and says %q", seed, name, r.warning())
					}
				}
			}
			r.hand.warning = status{} // Each edit needs a warning of its own.
			before, step = now, r.work.Step()
		}
		for range 80 {
			switch dice.IntN(8) {
			case 0:
				r.selectAnything(dice)
				r.carry(dice, pointIn(dice, image.Rect(-9, -9, 9, 9)))
			case 1:
				r.selectAnything(dice)
				r.key(ebiten.KeyDelete)
			default:
				r.doAnything(dice)
			}
		}
	}
	t.Logf("%d removals", removals)
	if removals < 3*int(*sittings) {
		t.Error("that is too few to show anything")
	}
}

// redoing reports whether redo's keys or its button are down.
func (r *rig) redoing() bool {
	b := buttonAt(r.buttons(), r.desktop.mouse)
	return slices.Contains(r.desktop.keys, ebiten.KeyY) || r.desktop.buttons != nil && b != nil && strings.HasPrefix(b.tip, "Redo")
}
