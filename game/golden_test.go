package game

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene/menu"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/shelltest"
	"example.com/oncemore/replay"
)

// These tests reach each scene as a player does, and compare it with its picture
// in testdata/scenes. They know nothing of how the scenes are built.

func init() { time.Local = time.UTC } // The list of replays shows local time.

func (r *rig) looksLike(name string) {
	r.t.Helper()
	shelltest.Golden(r.t, filepath.Join("testdata", "scenes", name+".png"), r.picture().RGBA)
}

func firstDemo(t testing.TB) *world.Replay { return worldtest.Demo(t, "01-first-steps") }

// intoFirstSpikes is a death in the first level.
const intoFirstSpikes = "600 x=1"

func TestGoldenMenus(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.wait(30)
	r.looksLike("title")
	r.tap(down, down, down, confirm, down, down, down, down, left)
	r.looksLike("settings")
	r.tap(up, up, up, up, confirm, down)
	r.looksLike("controls")
	r.tap(confirm)
	r.wait(70)
	r.looksLike("controls-listening")
	r.wait(236)
	r.tap(back, back, up)
	r.choose(confirm)
	r.looksLike("replays-empty")
	r.choose(back)
	r.records.MarkSeen(profile.Opening)
	r.tap(up, up, confirm)
	r.wait(4)
	r.looksLike("wipe")
	r.settle()
	r.choose(back)
	r.wait(900)
	r.looksLike("demo")
}

func TestGoldenDeath(t *testing.T) {
	r := inLevelOf(t, inMemory(), firstDemo(t))
	r.script("40 x=1")
	r.looksLike("play")
	r.tap(pause, down)
	r.looksLike("pause")
	r.tap(down, down, confirm)
	r.looksLike("settings-over-play")
	r.tap(back, back)
	r.script(intoFirstSpikes)
	r.wait(8)
	r.looksLike("death-burst")
	r.wait(20)
	r.looksLike("death-rewind")
	r.wait(200)
	r.looksLike("death-replay")
	r.tap(note)
	r.machine.typed = "The spikes came out of nowhere, and I had pressed jump in good time. ぜんぜん見えない "
	r.wait(1)
	r.looksLike("note")
	r.tap(cancel, pause)
	r.looksLike("pause-over-death")
	r.tap(back, view, left, left, left)
	r.looksLike("viewer")
	r.tap(view)
	r.wait(20)
	r.looksLike("viewer-more")
	r.tap(view, overlay, overlay)
	r.looksLike("viewer-boxes")
	r.tap(overlay)
	r.looksLike("viewer-state")
	r.tap(overlay, last, right, right, right)
	r.looksLike("viewer-past-the-death")
	r.tap(down, reverse)
	r.wait(40)
	r.looksLike("viewer-reverse")
	r.tap(takeOver)
	r.wait(40)
	r.looksLike("count-in")
	r.wait(50)
	r.script(intoFirstSpikes)
	r.wait(100)
	r.looksLike("death-taken-over")
	r.tap(retry)
	r.looksLike("retry")
}

// The way on takes seconds after the death, so the replay must wait for the ghost, and the camera go with it.
func TestGoldenDeathWithALongWayOn(t *testing.T) {
	demo := worldtest.Demo(t, "10-thin-air")
	r := inLevelOf(t, inMemory(), demo)
	r.feed(demo.Frames[:300])
	r.script("32 x=1")
	r.wait(270)
	r.looksLike("death-then")
	r.wait(100)
	r.looksLike("death-ghost-ahead")
}

func TestGoldenDeathOnRequestByPadInABrowser(t *testing.T) {
	s := inMemory()
	putSettings(t, s, `{"format": 1, "death_replay": "on request", "coach": false, "speed": 80}`)
	r := startInBrowser(t, s, Options{Level: new(worldtest.Setup(t, yard)), Seed: new(uint64(1))})
	r.machine.padInUse = true
	r.script(intoSpikes)
	r.wait(40)
	r.looksLike("death-on-request")
	r.tap(view)
	r.wait(90)
	r.looksLike("death-without-coach")
}

func TestGoldenWins(t *testing.T) {
	r := inLevelOf(t, inMemory(), firstDemo(t))
	r.script(intoFirstSpikes)
	r.press(restartLevel)
	r.feed(firstDemo(t).Frames)
	r.wait(147)
	r.looksLike("results")
	r.wait(140)
	r.looksLike("film-of-one-run")
	r.press(retry)
	r.script("50")
	r.looksLike("play-with-ghost")
	r.feed(firstDemo(t).Frames)
	r.wait(40)
	r.looksLike("results-slower")
}

func TestGoldenReports(t *testing.T) {
	death := worldtest.Record(t, firstDemo(t).Setup, 1, worldtest.Frames(t, "50, "+intoFirstSpikes))
	death.Date, death.Note = "2026-03-04T05:06:07Z", "I jumped, honestly"
	slowed := *firstDemo(t)
	slowed.Date, slowed.Marks = "2026-03-02T18:00:00Z", []string{"slowed"}
	s := inMemory()
	putReplay(t, s, "death.json", fileOf(t, death))
	putReplay(t, s, "recent/win.json", fileOf(t, &slowed))
	putReplay(t, s, junk, "{")

	r := start(t, s, Options{})
	r.choose(down, down, confirm)
	r.looksLike("replays")
	r.choose(confirm)
	r.tap(confirm, first)
	r.looksLike("viewer-note")
	r.tap(note)
	r.looksLike("note-reader")

	drop := func(text string) {
		r = start(t, inMemory(), Options{})
		r.drop(fstest.MapFS{"bug.json": holding(text)})
	}
	death.Note = ""
	drop(strings.Replace(fileOf(t, death), `"50"`, `"29", "21 jump"`, 1))
	r.tap(last)
	r.looksLike("viewer-diverged")

	crash := worldtest.Record(t, firstDemo(t).Setup, 1, worldtest.Frames(t, "90 x=1"))
	crash.Outcome.Kind, crash.Outcome.In, crash.Outcome.Message = replay.Crash, replay.InDraw, "index out of range"
	drop(fileOf(t, crash))
	r.tap(last)
	r.looksLike("viewer-crash")

	drop(`{"format": 1`)
	r.looksLike("toast-failure")

	r.drop(fstest.MapFS{"ann/bug.json": holding(fileOf(t, death)), "crash.json": holding(fileOf(t, crash)), "shot.png": holding("PNG")})
	r.Toasts.Clear()
	r.looksLike("reports")
}

func TestGoldenTouch(t *testing.T) {
	h := inYard(t).handIn(landscape)
	shelltest.Golden(t, "testdata/scenes/touch-controls.png", h.opaqueLayer())
	h.pause()
	h.settle()
	h.Toasts.TellOfFile(canvas.Mint, "Exported", "/a/long/way/down/to/the/replays/20260304-050607-000-01-first-steps-stopped-abcdef.json")
	h.looksLike("touch-pause")
	h.click("Settings")
	h.Toasts.Clear()
	h.looksLike("touch-settings")
	h = inYard(t).handIn(portrait)
	h.play("60 x=1")
	h.wait(burst)
	shelltest.Golden(t, "testdata/scenes/touch-deck.png", h.opaqueLayer())
}

func TestGoldenLeftHanded(t *testing.T) {
	shelltest.Golden(t, "testdata/scenes/left-handed-landscape.png", leftHandedIn(t, landscape).opaqueLayer())
	shelltest.Golden(t, "testdata/scenes/left-handed-portrait.png", leftHandedIn(t, portrait).opaqueLayer())
}

func (r *rig) opaqueLayer() *image.RGBA {
	c := canvas.Image{RGBA: image.NewRGBA(r.controls.Layout().Layer)}
	c.Fill(c.Rect, canvas.Ink)
	r.controls.DrawLayer(c)
	return c.RGBA
}

func TestGoldenHang(t *testing.T) {
	recorder, err := world.Game().TakeOver(nil, &world.Opened{Replay: firstDemo(t)}, 200)
	must(t, err)
	hang := recorder.Crashed(replay.Hang{Stack: []string{"example.com/oncemore/player.(*Player).Step (player.go:90)"}}, replay.InUpdate)
	f := inMemory()
	putReplay(t, f, "hang.json", fileOf(t, hang))
	must(t, (&menu.Incident{Hung: true, Name: "hang.json", Path: "~/.local/share/oncemore/replays/20260304-050607-01-first-steps-crash.json"}).Remember(f.Data))
	r := restart(t, f)
	r.looksLike("incident")
}

func TestGoldenLoading(t *testing.T) {
	f, ready := inMemory(), make(chan struct{})
	defer close(ready)
	putReplay(t, f, "slow.json", fileOf(t, firstDemo(t)))
	disk := faulty(&f.Replays[0])
	r := start(t, f, Options{})
	r.choose(down, down, confirm)
	disk.Fail(opensWhen(ready))
	r.lagging = true
	r.choose(confirm)
	r.looksLike("loading")
}

func TestGoldenBrokenLevel(t *testing.T) {
	pictures, err := filepath.Abs(filepath.Join("testdata", "scenes"))
	if err != nil {
		t.Fatal(err)
	}
	r := start(t, inMemory(), Options{Level: new(worldtest.Setup(t, yard)), LevelFile: "mine.json"})
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.json", []byte(`{"format": 1, "rows": ["....", ".P?G", "####"]}`), 0o644); err != nil {
		t.Fatal(err)
	}
	r.choose(retry)
	shelltest.Golden(t, filepath.Join(pictures, "broken-level.png"), r.picture().RGBA)
}
