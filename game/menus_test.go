package game

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/ui"
)

// rebind gives the action under the cursor the next raw press.
func (r *rig) rebind(pressed device.Binding) {
	r.tap(confirm)
	r.machine.pressed = pressed
	r.wait(1)
}

func TestAReboundKeyIsKeptFromTheBrowserAndTheOldOneIsGivenBack(t *testing.T) {
	r := startInBrowser(t, inMemory(), Options{})
	page := r.page.(*browser)
	r.tap(down, down, down, confirm, confirm)
	if !slices.Contains(page.keptKeys, "Space") || slices.Contains(page.keptKeys, "F6") {
		t.Errorf("at first the game keeps %v", page.keptKeys)
	}
	r.rebind(device.Binding{Keys: []ebiten.Key{ebiten.KeyF6}})
	if slices.Contains(page.keptKeys, "Space") || !slices.Contains(page.keptKeys, "F6") {
		t.Errorf("with jump on F6 the game keeps %v", page.keptKeys)
	}
}

func TestRebindingTakesAControlFromItsOldActionAndLeavesNoneWithout(t *testing.T) {
	type (
		keys = []ebiten.Key
		pad  = []device.Control
	)
	f := inMemory()
	r := start(t, f, Options{})
	r.tap(down, down, down, confirm, confirm)
	r.rebind(device.Binding{Keys: keys{ebiten.KeyR}})
	r.rebind(device.Binding{Pad: pad{device.Left}})
	r.rebind(device.Binding{Keys: keys{ebiten.KeyEscape}})
	r.close()

	r = start(t, f, Options{})
	for action, want := range map[string]device.Binding{
		"jump":    {Keys: keys{ebiten.KeyR}, Pad: pad{device.Left}, Mouse: []ebiten.MouseButton{ebiten.MouseButtonRight}},
		"retry":   {Keys: keys{ebiten.KeySpace, ebiten.KeyZ}, Pad: pad{device.Top}},
		"confirm": {Keys: keys{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyR}, Pad: pad{device.Bottom}},
		"dash":    {Keys: keys{ebiten.KeyX, ebiten.KeyShiftLeft}, Pad: pad{device.Bottom}, Mouse: []ebiten.MouseButton{ebiten.MouseButtonMiddle}},
	} {
		if got := r.machine.bindings[action]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s is bound to %v, want %v", action, got, want)
		}
	}
	byKey := r.controls.Cap("jump")
	r.machine.padInUse = true
	if byPad := r.controls.Cap("jump"); byKey != (ui.Cap{Label: "R"}) || byPad != (ui.Cap{Face: image.Pt(-1, 0)}) {
		t.Errorf("the prompts for jump are %v and %v", byKey, byPad)
	}
}

func TestEveryActionIsBound(t *testing.T) {
	r, actions := start(t, inMemory(), Options{}), controls.Actions()
	used := slices.DeleteFunc(actions.Buttons, func(name string) bool { return strings.HasPrefix(name, "unused") })
	if got, want := len(r.machine.bindings), len(used)+2*len(actions.Axes); got != want || r.err.Len() > 0 {
		t.Errorf("%d bindings, want %d: %s", got, want, r.err.String())
	}
}

func TestLeftAloneTheTitlePlaysTheDemosAndAnyButtonReturns(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.wait(idle + scene.WipeUpdates + 100)
	demo := r.in("the demo")
	if mode := r.controls.Manager().Mode(); demo.Tick() < 90 || mode != input.Replaying {
		t.Errorf("the demo is at tick %d, and the input manager in mode %d", demo.Tick(), mode)
	}
	r.wait(demo.Playback.Len() + bell)
	if r.in("the demo").Replay.Setup.Shipped == demo.Replay.Setup.Shipped {
		t.Error("the same demo plays again")
	}
	r.machine.pressed.Keys = []ebiten.Key{ebiten.KeyF5}
	r.wait(1 + scene.WipeUpdates)
	r.in("the title")
}
