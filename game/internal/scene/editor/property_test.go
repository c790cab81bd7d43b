package editor

import (
	"bytes"
	"flag"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/replay"
)

var anyKeys = [][]ebiten.Key{
	{ebiten.KeyV}, {ebiten.KeyV}, {ebiten.KeyB}, {ebiten.KeyR}, {ebiten.KeyF}, {ebiten.KeyE}, {ebiten.KeyI}, {ebiten.KeyH}, {ebiten.KeyT},
	{ebiten.KeyDelete}, {ebiten.KeyEscape}, {ebiten.KeyEnter}, {ebiten.KeySpace}, {ebiten.KeyEnd}, {ebiten.KeyComma}, {ebiten.KeyMinus}, {ebiten.KeyEqual},
	{ebiten.KeyZ, ebiten.KeyControlLeft}, {ebiten.KeyY, ebiten.KeyControlLeft}, {ebiten.KeyA, ebiten.KeyControlLeft}, {ebiten.KeyC, ebiten.KeyControlLeft},
	{ebiten.KeyX, ebiten.KeyControlLeft}, {ebiten.KeyV, ebiten.KeyControlLeft}, {ebiten.KeyD, ebiten.KeyControlLeft},
	{ebiten.KeyArrowLeft, ebiten.KeyShiftLeft}, {ebiten.KeyArrowDown, ebiten.KeyShiftLeft}, {ebiten.KeyArrowDown},
	{ebiten.KeyH, ebiten.KeyShiftLeft}, {ebiten.KeyV, ebiten.KeyShiftLeft}, {ebiten.KeyJ},
}

func pointIn(dice *rand.Rand, area image.Rectangle) image.Point {
	return area.Min.Add(image.Pt(dice.IntN(area.Dx()), dice.IntN(area.Dy())))
}

// doAnything does one thing that a player can do with the mouse or the keys.
func (r *rig) doAnything(dice *rand.Rand) {
	nearby := func(p image.Point) image.Point { return pointIn(dice, image.Rect(-40, -30, 40, 30).Add(p)) }
	start, entities := pointIn(dice, layout.Bounds()), r.work.Shown().Entities
	switch handles := r.handles(); dice.IntN(12) {
	case 0, 1:
		r.key(anyKeys[dice.IntN(len(anyKeys))]...)
	case 2, 3, 4:
		buttons := r.buttons()
		at := centreOf(buttons[dice.IntN(len(buttons))].area)
		r.drag(at, at.Add(image.Pt(dice.IntN(4)/3*20, 0)))
	case 5:
		r.dragWith(ebiten.MouseButtonRight, start, nearby(start))
	case 6:
		if len(handles) > 0 {
			start = handles[dice.IntN(len(handles))].at
		}
		r.drag(start, nearby(start))
	case 7:
		if len(entities) > 0 {
			e := entities[dice.IntN(len(entities))]
			start = r.at(int(e.X), int(e.Y))
		}
		r.drag(start, nearby(start))
	default:
		r.drag(start, nearby(start), nearby(start))
	}
	for r.scenes.Info().Overlay {
		r.answerAnything(dice)
	}
}

func (r *rig) answerAnything(dice *rand.Rand) {
	switch {
	case r.scenes.Info().Name == "the text box":
		r.answer([]string{"", "0,5", "9999999", "-3", "24 x 16", "2000x1", "  {jump} \"<b>\" 跳 "}[dice.IntN(7)])
	case dice.IntN(3) == 0:
		r.key(ebiten.KeyEscape)
	default:
		r.key([]ebiten.Key{ebiten.KeyArrowDown, ebiten.KeyEnter}[dice.IntN(2)])
	}
}

var sittings = flag.Uint64("sittings", 12, "how many random sittings the property test has")

func TestAfterAnyEditsTheFileTheTrailAndThePictureAreTrueAndUndoGivesTheFirstFile(t *testing.T) {
	steps, trails := 0, 0
	for seed := range *sittings {
		dice := rand.New(rand.NewPCG(seed, 14))
		demo := worldtest.Demo(t, catalog.Names()[int(seed)%len(catalog.Names())])
		l := demo.Setup.Level
		if seed%2 == 1 {
			l = worldtest.RandomLevel(t, seed).Level
		}
		r := newRig(t, l, trace.RunOf(demo))
		first := r.stored()
		for n := range 60 {
			r.doAnything(dice)
			r.Draw(&canvas.Digest{}, 0)
			if n%6 == 5 {
				r.checkFile(t, seed)
				r.checkPicture(t, seed)
				trails += r.checkTrail(t, seed)
			}
		}
		r.key(ebiten.KeyZ, ebiten.KeyControlLeft)
		for r.work.CanRedo() {
			r.key(ebiten.KeyY, ebiten.KeyControlLeft)
		}
		last := r.stored()
		for ; r.work.CanUndo(); steps++ {
			r.key(ebiten.KeyZ, ebiten.KeyControlLeft)
		}
		if got := r.stored(); got != first {
			t.Fatalf("sitting %d: undoing all gives\n%s\nand the first file was\n%s", seed, got, first)
		}
		for r.work.CanRedo() {
			r.key(ebiten.KeyZ, ebiten.KeyControlLeft, ebiten.KeyShiftLeft)
		}
		if r.stored() != last {
			t.Fatalf("sitting %d: redoing all does not give the last file", seed)
		}
	}
	t.Logf("%d edits were undone, and %d trails compared", steps, trails)
	if steps < 8*int(*sittings) || trails < 4*int(*sittings) {
		t.Error("that is too few to show anything")
	}
}

func (r *rig) checkFile(t *testing.T, seed uint64) {
	stored := r.stored()
	opened, err := level.ReadDraft(strings.NewReader(stored))
	if err != nil || !r.work.Kept().Equal(draft.Draft{Level: opened}) || string(opened.File("")) != stored {
		t.Fatalf("sitting %d: the file does not open as it was saved: %v\n%s", seed, err, stored)
	}
}

// checkPicture compares the terrain that has been patched after each edit with one painted afresh.
func (r *rig) checkPicture(t *testing.T, seed uint64) {
	patched, fresh := canvas.NewImage(layout.Bounds()), canvas.NewImage(layout.Bounds())
	r.sketch.Draw(patched, r.preview.world(), r.camera.Lens)
	new(render.Sketch).Draw(fresh, r.preview.world(), r.camera.Lens)
	if !bytes.Equal(patched.Pix, fresh.Pix) {
		t.Fatalf("sitting %d: the picture has parts left from an earlier version", seed)
	}
}

// checkTrail compares it with a recording on the level as it is shown. It returns 0 if that cannot be played.
func (r *rig) checkTrail(t *testing.T, seed uint64) int {
	shown, run := r.work.Shown().Level, r.work.Last
	setup, err := catalog.Read(bytes.NewReader(shown.File("")))
	if (err != nil) != (r.preview.problem != nil) {
		t.Fatalf("sitting %d: the file gives %v, and the editor %+v", seed, err, r.preview.problem)
	}
	if err != nil {
		return 0
	}
	for !r.preview.trail.Done() {
		r.update()
	}
	setup.Earlier = run.Earlier
	setup = setup.Before(r.preview.trail.Selves())
	fresh, err := trace.Load(t.Context(), worldtest.Record(t, setup, run.Seed, run.Frames), nil)
	if err != nil || !reflect.DeepEqual(fresh.Trace, r.preview.trail.Trace) || fresh.Fate != r.preview.trail.Fate() {
		t.Fatalf("sitting %d: the trail is not the recording's: %v", seed, err)
	}
	for _, tick := range []int{fresh.Playback.Len(), 1, fresh.Playback.Len() * 2 / 3} {
		fresh.Playback.Seek(tick)
		if !slices.Equal(replay.Fields(fresh.Playback.World()), replay.Fields(r.preview.trail.At(tick))) {
			t.Fatalf("sitting %d: the timeline shows another state at tick %d", seed, tick)
		}
	}
	return 1
}
