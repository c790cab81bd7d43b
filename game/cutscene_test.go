package game

import (
	"image"
	"image/draw"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/shelltest"
)

// watching returns a game at the first update of a scene, which leads to the title. story_test.go has the ways to each.
func watching(t *testing.T, f storage.Folders, c profile.Cutscene) *rig {
	r := start(t, f, Options{})
	r.settle()
	r.scenes.Apply(scene.Replace(r.cutscene(c, scene.Start(r.title))))
	r.updates, r.machine.played = 0, nil
	return r
}

// withDeaths returns a profile in which the player has died so many times.
func withDeaths(t *testing.T, deaths string) storage.Folders {
	f := inMemory()
	must(t, f.Data.Write("progress.json", []byte(`{"format": 2, "levels": {"`+catalog.Names()[0]+
		`": {"deaths": `+deaths+`, "best_ticks": 0, "slowed": false, "cog": false, "cleared": true}}}`)))
	return f
}

// playsLike compares some moments of a scene with a golden picture that has them in rows of three.
func (r *rig) playsLike(name string, moments ...int) {
	r.t.Helper()
	const columns = 3
	sheet := image.NewRGBA(image.Rect(0, 0, columns*layout.Width, len(moments)/columns*layout.Height))
	for i, at := range moments {
		r.wait(at - r.updates)
		place := layout.Bounds().Add(image.Pt(i%columns*layout.Width, i/columns*layout.Height))
		draw.Draw(sheet, place, r.picture().RGBA, image.Point{}, draw.Src)
	}
	shelltest.Golden(r.t, filepath.Join("testdata", "scenes", name+".png"), sheet)
}

func TestGoldenCutscenes(t *testing.T) {
	watching(t, inMemory(), profile.Opening).playsLike("story-opening", 34, 170, 215, 300, 396, 456)
	watching(t, inMemory(), profile.Ending).playsLike("story-ending", 34, 160, 240, 350, 390, 470, 590, 670, 890)
	watching(t, withDeaths(t, "400"), profile.LastScene).playsLike("story-last", 30, 190, 300, 430, 615, 830)
}

func TestTheCutscenesAreShortAndTheirSoundsTellTheStory(t *testing.T) {
	for _, c := range []struct {
		scene   profile.Cutscene
		seconds int
		sounds  []sound.Effect // in order, among others
		tunes   []string
	}{
		{profile.Opening, 8, []sound.Effect{sound.Tick, sound.Tock, sound.RunDown, sound.Wind}, []string{""}},
		{profile.Ending, 16, []sound.Effect{sound.GreatBell, sound.Mend, sound.Tick, sound.Tock}, []string{"", "ending"}},
		{profile.LastScene, 15, []sound.Effect{sound.RunDown, sound.Wind}, []string{"", scene.MenuTune}},
	} {
		r := watching(t, inMemory(), c.scene)
		var tunes []string
		for r.wait(1); !r.records.HasSeen(c.scene) && r.updates < c.seconds*world.TicksPerSecond; r.wait(1) {
			tunes = append(tunes, r.machine.tune)
		}
		tunes = slices.Compact(tunes)
		if !r.records.HasSeen(c.scene) || !slices.Equal(tunes, c.tunes) {
			t.Errorf("after %d updates of %v, the scene is %s and the tunes have been %q", r.updates, c.scene, r.scenes.Info().Name, tunes)
		}
		rest := r.machine.played
		for _, want := range c.sounds {
			at := slices.Index(rest, want)
			if at < 0 {
				t.Fatalf("%v has the sounds %q, want %q among them", c.scene, r.machine.played, c.sounds)
			}
			rest = rest[at:]
		}
	}
}

// mash presses jump, which is also confirm, for so many updates.
func (r *rig) mash(updates int) {
	for range updates / 2 {
		r.machine.pressed.Keys = []ebiten.Key{ebiten.KeySpace}
		r.press(world.Jump)
		r.machine.pressed.Keys = []ebiten.Key{ebiten.KeySpace}
		r.press(confirm)
	}
}

func TestAnyKeySkipsTheOpeningButNotInItsFirstHalfSecond(t *testing.T) {
	r := watching(t, inMemory(), profile.Opening)
	r.mash(30)
	r.in("the opening")
	r.machine.pressed.Keys = []ebiten.Key{ebiten.KeyQ}
	r.wait(1)
	r.in("the title")
}

func TestATapAnywhereSkipsTheOpeningButNoClickOfADoubleClickOnPlayDoes(t *testing.T) {
	eachHand(t, func(t *testing.T, w layout.Window) {
		h := start(t, inMemory(), Options{}).handIn(w)
		h.settle()
		play := h.find("Play")
		h.drag(play)
		h.wait(25)
		h.drag(play)
		h.wait(world.TicksPerSecond)
		h.in("the opening")
		h.drag(play)
		h.settle()
		h.in("live play")
	})
}

func TestOnlyTheirPromptSkipsTheScenesThatFollowAWin(t *testing.T) {
	for c, name := range map[profile.Cutscene]string{profile.Ending: "the ending", profile.LastScene: "the last scene"} {
		eachHand(t, func(t *testing.T, w layout.Window) {
			h := watching(t, inMemory(), c).handIn(w)
			h.tap(back)
			h.mash(world.TicksPerSecond)
			h.in(name)

			h = watching(t, inMemory(), c).handIn(w)
			h.wait(5 * world.TicksPerSecond)
			if offered := len(h.prompts()) > 0; offered != h.controls.HasDeck() {
				t.Errorf("after five seconds of %s, the prompts are %v", name, h.scenes.Top().Prompts())
			}
			h.drag(h.inView(160, 172)) // Where the prompt was.
			h.settle()
			h.in(name)
			h.click("Skip")
			h.in("the title")
		})
	}
}

func TestACutsceneShakesOnlyIfTheSettingAllows(t *testing.T) {
	const toll = 16
	r := watching(t, inMemory(), profile.Ending)
	picture := func(shake bool) []uint8 {
		r.settings.Current.Shake = shake
		return r.picture().Pix
	}
	for _, at := range []int{toll - 1, toll} {
		r.wait(at - r.updates)
		if shakes := !slices.Equal(picture(true), picture(false)); shakes != (at == toll) {
			t.Errorf("at update %d, the setting changes the picture: %v", at, shakes)
		}
	}
}
