package controls

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input/device"
)

func named(name string) Rebindable {
	return Rebindables[slices.IndexFunc(Rebindables, func(r Rebindable) bool { return r.Name == name })]
}

func TestANoteCannotHaveTheBottomButtonAndPauseOutlivesLosingStart(t *testing.T) {
	own := device.Bindings{}
	if _, err := Rebind(own, named("note"), device.Binding{Pad: pad{device.Bottom}}); err == nil || len(own) > 0 {
		t.Errorf("the bottom button gives %v, %v", own, err)
	}
	takenFrom, err := Rebind(own, named("note"), device.Binding{Pad: pad{device.Start}})
	if got := allBindings(own)["pause"].Pad; err != nil || takenFrom != "Pause" || !slices.Equal(got, pad{device.LeftStickPress}) {
		t.Errorf("pause is on %v, after %q, %v", got, takenFrom, err)
	}
}

func TestAMouseAloneKeepsItsJump(t *testing.T) {
	if _, err := Rebind(device.Bindings{}, named("pause"), device.Binding{Mouse: mouse{ebiten.MouseButtonRight}}); err == nil {
		t.Error("pause has taken the only button that jumps")
	}
}

func TestJumpOnLLeavesTheLinkAnotherKey(t *testing.T) {
	rebound := device.Bindings{}
	_, _ = Rebind(rebound, named("jump"), device.Binding{Keys: keys{ebiten.KeyL}})
	stored := device.Bindings{"jump": {Keys: keys{ebiten.KeyL}, Pad: pad{device.Bottom}}} // As release 1.0.0 saved it.
	for _, own := range []device.Bindings{rebound, stored} {
		all := allBindings(own)
		if link := all["share"].Keys; !slices.Equal(all["jump"].Keys, keys{ebiten.KeyL}) || len(link) == 0 || slices.Contains(link, ebiten.KeyL) {
			t.Errorf("jump is on %v, and the link on %v", all["jump"].Keys, link)
		}
	}
}

func TestAnActionThatAnOldFileLeftWithNothingGetsItsControlBack(t *testing.T) {
	var own device.Bindings
	if err := json.Unmarshal([]byte(`{"note": {"keys": ["N"], "pad": ["bottom"]}, "jump": {"keys": ["Space"], "pad": null}}`), &own); err != nil {
		t.Fatal(err)
	}
	if all := allBindings(own); !slices.Equal(all["jump"].Pad, pad{device.Bottom}) || len(all["note"].Pad) > 0 {
		t.Errorf("jump is on %v, and the note on %v", all["jump"].Pad, all["note"].Pad)
	}
}

// works reports whether r has a control of its own, which no fixed action of its scenes has too.
func works[C comparable](all device.Bindings, r Rebindable, listOf func(device.Binding) []C) bool {
	others := slices.Clone(r.meets)
	for _, other := range Rebindables {
		if other.Name != r.Name {
			others = append(others, other.Name)
		}
	}
	if slices.Contains(others, "enter") {
		others = append(others, "confirm")
	}
	return slices.ContainsFunc(listOf(all[r.Name]), func(c C) bool {
		return !slices.ContainsFunc(others, func(other string) bool { return slices.Contains(listOf(all[other]), c) })
	})
}

func TestNoSeriesOfRebindingsLeavesAnActionOutOfReach(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var inUse keys
	for _, r := range Rebindables {
		inUse = append(inUse, r.preset.Keys...)
	}
	inUse = append(inUse, ebiten.KeyEnter, ebiten.KeyB, ebiten.KeyTab, ebiten.KeyBackspace, ebiten.KeyF11, ebiten.KeyC, ebiten.KeyF)
	for range 100 {
		own := device.Bindings{}
		for range 40 {
			pressed := device.Binding{Pad: pad{device.Control(random.IntN(int(device.RightStickDown) + 1))}}
			if random.IntN(2) == 0 {
				pressed = device.Binding{Keys: keys{inUse[random.IntN(len(inUse))]}}
			}
			_, _ = Rebind(own, Rebindables[random.IntN(len(Rebindables))], pressed)
			all := allBindings(own)
			for _, r := range Rebindables {
				onPad := r.Name == "note" || works(all, r, func(b device.Binding) pad { return b.Pad }) // A note needs a keyboard.
				if !onPad || !works(all, r, func(b device.Binding) keys { return b.Keys }) {
					t.Fatalf("%s is out of reach in %v", r.Name, all)
				}
			}
		}
	}
}

func TestRacingAndEditingGiveWayToKeysThatThePlayerHasChosen(t *testing.T) {
	all := allBindings(device.Bindings{
		"retry":  {Keys: keys{ebiten.KeyG}, Pad: pad{device.LeftStickPress}},
		"export": {Keys: keys{ebiten.KeyM}},
	})
	for action, want := range map[string]ebiten.Key{"retry": ebiten.KeyG, "export": ebiten.KeyM, "ghost": ebiten.KeyJ, "edit": ebiten.KeyI} {
		if !slices.Equal(all[action].Keys, keys{want}) || len(all["ghost"].Pad) > 0 {
			t.Errorf("%s has %v", action, all[action])
		}
	}
}
