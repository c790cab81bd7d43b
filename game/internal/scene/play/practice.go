package play

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// The search for the last safe footing, in ticks.
const (
	lookBack   = 20 * world.TicksPerSecond
	runUp      = 24 // Practice starts this long before the footing ends, and at least this long before the death.
	brinkTicks = 10 // A player who would run off the ground sooner than this is on the brink.
)

// Practise begins an attempt that carries on from a tick of the player's last death, at their first press.
func Practise(v *Visit, from *trace.LoadedReplay, tick int,
	in *controls.Controls, s *profile.Settings, exporter *scene.Exporter, exits Exits,
) (scene.Change, error) {
	a, err := v.takeOver(takeOverPoint{from, tick, true})
	if err != nil {
		return nil, err
	}
	return scene.Blink(rewindBlink, scene.Replace(newWaiting(a, in, s, exporter, exits))), nil
}

// lastSafeFooting returns a tick to practise a death from, which is 0 if there is no later one.
func lastSafeFooting(p *world.Playback) (footing int) {
	var scratch world.World
	safeFor := 0
	for tick := max(0, p.Len()-lookBack); tick <= p.Len()-runUp; tick++ {
		p.Seek(tick)
		w := p.World()
		awayFromBrink := route.FootingTest{Ticks: brinkTicks, Hold: route.Steer.Set(input.Frame{}, w.Player.Facing*input.Full)}
		if w.Player.Grounded && route.SafeFooting.Passes(w, &scratch) && awayFromBrink.Passes(w, &scratch) {
			footing = tick - min(safeFor, runUp)
			safeFor++
		} else {
			safeFor = 0
		}
	}
	return footing
}
