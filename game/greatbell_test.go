package game

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

func TestTheGreatBellTollsInPlaceOfTheUsualOneInTheViewerToo(t *testing.T) {
	demo := worldtest.Demo(t, catalog.Finale)
	r := inLevelOf(t, inMemory(), demo)
	heard := func() (bells []sound.Effect) {
		bells = slices.DeleteFunc(r.machine.played, func(e sound.Effect) bool { return e != sound.GreatBell && e != sound.Effect(world.Finished) })
		r.machine.played = nil
		return bells
	}
	r.feed(demo.Frames)
	r.wait(30)
	if got := heard(); !slices.Equal(got, []sound.Effect{sound.GreatBell}) {
		t.Errorf("the win plays %v", got)
	}
	r.choose(view)
	r.in("the viewer")
	r.tap(left, left, confirm)
	r.wait(300)
	if got := heard(); !slices.Equal(got, slices.Repeat([]sound.Effect{sound.GreatBell}, 4)) {
		t.Errorf("the viewer plays %v", got)
	}
}
