package game

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
)

func TestEveryActionIsBound(t *testing.T) {
	all := allBindings(nil)
	if _, err := device.New(actions(), all); err != nil || len(all) != int(buttons)+4 {
		t.Errorf("%d bindings for %d buttons and two axes: %v", len(all), buttons, err)
	}
}

func TestRebindingTakesAControlFromItsOldActionAndLeavesNoneWithout(t *testing.T) {
	s := inMemory()
	r := start(t, s, Options{})
	r.tap(down, down, confirm, confirm)
	for _, pressed := range []device.Binding{{Keys: keys{ebiten.KeyR}}, {Pad: pad{device.Left}}, {Keys: keys{ebiten.KeyEscape}}} {
		r.tap(confirm)
		r.machine.pressed = pressed
		r.wait(1)
	}
	r.close()

	r = start(t, s, Options{})
	for action, want := range map[string]device.Binding{
		"jump":    {Keys: keys{ebiten.KeyR}, Pad: pad{device.Left}},
		"retry":   {Keys: keys{ebiten.KeySpace, ebiten.KeyZ}, Pad: pad{device.Top}},
		"confirm": {Keys: keys{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyR}, Pad: pad{device.Bottom}},
		"dash":    {Keys: keys{ebiten.KeyX, ebiten.KeyShiftLeft}, Pad: pad{device.Bottom}},
	} {
		if got := r.bindings[action]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s is bound to %v, want %v", action, got, want)
		}
	}
	byKey := r.capOf("jump")
	r.machine.padInUse = true
	if byPad := r.capOf("jump"); byKey != (ui.Cap{Label: "R"}) || byPad != padCaps[device.Left] {
		t.Errorf("the prompts for jump are %v and %v", byKey, byPad)
	}
}

func TestLeftAloneTheTitlePlaysTheDemosAndAnyButtonReturns(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.wait(idleTicks + wipeTicks + 100)
	a := sceneOf[*attract](r)
	if a.playback.Tick() < 90 || r.input.Mode() != input.Replaying {
		t.Errorf("the demo is at tick %d, and the input manager in mode %d", a.playback.Tick(), r.input.Mode())
	}
	r.wait(a.playback.Len() + bellTicks)
	if next := sceneOf[*attract](r); next.demo.Setup.Shipped == a.demo.Setup.Shipped {
		t.Error("the same demo plays again")
	}
	r.machine.pressed.Keys = keys{ebiten.KeyF5}
	r.wait(1 + wipeTicks)
	sceneOf[*title](r)
}

func TestAWindowThatNeverHadTheFocusDoesNotPause(t *testing.T) {
	r := inYard(t)
	r.machine.unfocused = true
	r.wait(10)
	sceneOf[*play](r)
}

func TestADamagedSaveIsSetAsideWithAMessage(t *testing.T) {
	s := inMemory()
	if err := s.Data.Write("progress.json", []byte(`{"format": 1, "lev`)); err != nil {
		t.Fatal(err)
	}
	start(t, s, Options{}).says("progress.json was damaged")
}

func TestTheWholeGameCanBePlayedThroughAndEverySceneDrawsItsOwnPicture(t *testing.T) {
	demos := worldtest.Kept(t, "demos")
	r := start(t, inMemory(), Options{Seed: new(uint64(1))})
	var pictures [][]byte
	look := func() {
		t.Helper()
		r.toasts, r.wipe = nil, 0
		c := r.picture()
		if !c.Opaque() || slices.ContainsFunc(pictures, func(p []byte) bool { return bytes.Equal(p, c.Pix) }) {
			t.Errorf("the picture of %T has holes, or is an earlier one", r.scene)
		}
		pictures = append(pictures, c.Pix)
	}
	tour := func(buttons ...input.Button) {
		for _, b := range buttons {
			r.choose(b)
			look()
		}
	}
	tour(down, confirm, back, down, down, confirm, confirm)
	r.tap(back, back, up, up)
	tour(confirm, right)
	if r.choose(confirm); sceneOf[*levelSelect](r).open != openAhead {
		t.Fatal("a closed level was played")
	}
	tour(left, confirm)
	r.script("600 x=1")
	tour(export, note, cancel, pause, back, view, overlay, overlay, overlay, takeOver, pause)
	r.press(retry)
	for _, name := range catalog.Names() {
		demo := demos[name+".json"]
		r.attempt.seed = demo.Seed
		r.attempt.again()
		r.feed(demo.Frames)
		r.wait(bellTicks + 10)
		look()
		tour(confirm)
	}
	sceneOf[*ending](r)
	if got := totalsOf(r.progress); got.won != 12 || got.deaths != 1 {
		t.Errorf("the totals are %+v", got)
	}
	if saved, err := r.store.LoadProgress(); err != nil || !reflect.DeepEqual(saved, r.progress) {
		t.Errorf("the saved progress is %+v, %v", saved, err)
	}
	tour(confirm, confirm)
}

func TestASlowedWinIsMarkedInTheRecord(t *testing.T) {
	demo := worldtest.Kept(t, "demos")["01-first-steps.json"]
	r := inLevelOf(t, inMemory(), demo)
	r.settings.Speed = 90
	r.feed(demo.Frames)
	if got := r.progress.Levels[demo.Setup.Shipped]; got != (store.Record{Best: len(demo.Frames), Slowed: true}) {
		t.Errorf("the record is %+v", got)
	}
}
