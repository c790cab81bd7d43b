package editor

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/trace"
)

// reachesFrom waits for the overlay, and fails the test unless it is from a cell.
func (r *rig) reachesFrom(t *testing.T, x, y int) *measuredReach {
	t.Helper()
	for range 2 { // One may have been under way from an earlier cell.
		for r.update(); r.reach.next != nil; {
			r.update()
		}
	}
	if r.reach.shown == nil || draft.PointOf(r.reach.shown.From) != image.Pt(x, y) {
		t.Fatalf("the reach is not from %d,%d", x, y)
	}
	return r.reach.shown
}

func TestTheReachFollowsTheMouseUntilAClickPinsItAndThenFollowsEdits(t *testing.T) {
	r := inRoom(t)
	r.key(ebiten.KeyJ)
	r.desktop.mouse = r.at(8, 3) // In the ground.
	r.reachesFrom(t, 8, 2)
	r.drag(r.at(3, 2))
	r.has(t, "")
	r.key(ebiten.KeyB)
	beyond := image.Pt(7, 2)
	if r.reachesFrom(t, 3, 2).At(beyond) != trace.ByJump {
		t.Error("a jump does not reach 4 cells")
	}
	r.drag(r.at(6, 0), r.at(6, 2))
	if r.reachesFrom(t, 3, 2).At(beyond) != trace.OutOfReach {
		t.Error("it reaches through a new wall")
	}
	r.do(r.work.Kept().Resized(image.Rect(-2, -1, 12, 4)))
	r.reachesFrom(t, 5, 3)
}

func TestSwitchingTheReachOffGivesTheToolBackAndLeavesARegionFloating(t *testing.T) {
	for name, key := range map[string]ebiten.Key{"J": ebiten.KeyJ, "Esc": ebiten.KeyEscape} {
		r := withLedge(t)
		r.nudge(ebiten.KeyArrowRight, 6)
		r.click(t, "reach")
		r.key(key)
		if r.reach.on || r.hand.tool != selector || r.hand.selection.float == nil {
			t.Errorf("after %s the reach is on (%v), the tool is %s, or the region is down", name, r.reach.on, r.hand.tool.name)
		}
	}
}
