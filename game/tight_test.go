package game

import (
	"strings"
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

func TestTheCoachSaysWhenItsOnlyFixIsVeryTight(t *testing.T) {
	for spikes, tight := range map[int]bool{5: false, 7: true} {
		floor := ".P......" + strings.Repeat("^", spikes) + strings.Repeat(".", 31-spikes) + "G"
		setup := worldtest.Setup(t, strings.Repeat(strings.Repeat(".", 40)+" ", 5)+floor+" "+strings.Repeat("#", 40))
		setup.Tuning.DashSpeed = 1 // That leaves nothing but a jump.
		r := start(t, inMemory(), Options{Level: &setup})
		r.script("99 x=1")
		r.wait(burst + 3*world.TicksPerSecond)
		r.shows("Jump")
		onDeath := r.reads("very tight")
		if tight {
			r.looksLike("death-very-tight")
		}
		r.tap(view)
		r.wait(10)
		r.shows("before the hit")
		if inViewer := r.reads("very tight"); onDeath != tight || inViewer != tight {
			t.Errorf("%d spikes: the death replay warns: %v, and the viewer: %v", spikes, onDeath, inViewer)
		}
	}
}
