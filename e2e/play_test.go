//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/reports/reportstest"
)

const firstLevel = "01-first-steps"

// die runs right from the first level's spawn, into its spikes.
func (g *guest) die() { g.play([]string{"150 x=1"}, 0, jump) }

// checkFiles holds every replay that the game has stored against the schema, and verifies it.
func (h home) checkFiles() {
	h.t.Helper()
	schema := reportstest.LoadSchema(h.t, root, "replay")
	for _, path := range slices.Concat(h.glob(replays+"/*.json"), h.glob(replays+"/recent/*.json"), h.glob("data/oncemore/best/*.json")) {
		data, err := os.ReadFile(path)
		check(h.t, err)
		if schema.Check(data) != nil {
			h.t.Errorf("%s: %v", path, schema.Check(data))
		}
	}
	h.oncemore("verify", replays)
}

func TestDieSeeTheReplayExportAndVerify(t *testing.T) {
	t.Parallel()
	eachDevice(t, func(t *testing.T, byPad bool) {
		h := newHome(t)
		g := h.start(byPad, "--level", firstLevel)
		g.wait(20)
		if showsReplayMark(g.look("live")) {
			t.Error("live play has the replay mark")
		}
		g.die()
		g.wait(60)
		first := g.look("replay")
		g.wait(30)
		if !showsReplayMark(first) || reflect.DeepEqual(first, g.look("replay-later")) {
			t.Error("the replay is not marked, or does not move")
		}

		path := g.export()
		file := readJSON[replayFile](t, path)
		if v := h.verify(path); v.Outcome.Cause != "spikes" || v.Hash != file.Checks.Hash || !slices.Equal(file.Inputs, []string{"137 x=1"}) {
			t.Errorf("%q verifies as %+v", file.Inputs, v)
		}
		// The file's last state was taken from the live world, and inspect simulates it again.
		live := file.Checks.States[len(file.Checks.States)-1]
		replayed := parse[struct{ Fields map[string]json.RawMessage }](t, h.oncemore("inspect", "--json", "--tick", fmt.Sprint(live.Tick), path)).Fields
		maps.DeleteFunc(replayed, func(_ string, v json.RawMessage) bool { return string(v) == "0" })
		if live.Tick != file.Outcome.Tick || !reflect.DeepEqual(replayed, live.Fields) {
			t.Errorf("the live death is %s, and the replayed one %s", live.Fields, replayed)
		}

		g.tap(retry)
		g.wait(60) // The clock waits for the first move.
		g.play([]string{"14 x=1"}, 0, jump)
		if showsReplayMark(g.look("retried")) || readJSON[replayFile](t, g.export()).Outcome.Tick != 15 {
			t.Error("the retry did not give control at once")
		}
		eventually(t, "the automatic save", func() bool { return len(h.glob(replays+"/recent/*death*.json")) == 1 })
		h.checkFiles()
	})
}

func TestAPadPluggedInMidPlayWorksAndLosingItPauses(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	g := h.start(true, "--level", firstLevel)
	g.wait(10) // No pad has been announced yet.
	g.pad.StandardAxes[0] = 0.2
	g.set(unbound, true)
	g.wait(5)
	g.pad.StandardAxes[0] = 0.45
	g.set(jump, true)
	g.wait(5)
	g.session.UpdateGamepads(nil)
	g.wait(100)
	g.pad = nil
	if got := readJSON[replayFile](t, g.export()).Inputs; !slices.Equal(got, []string{"5 x=0.5 jump"}) {
		t.Errorf("the inputs are %q", got)
	}
}

func TestPressesShorterThanATickAreKept(t *testing.T) {
	t.Parallel()
	g := newHome(t).start(false, "--level", firstLevel)
	g.wait(5)
	g.set(jump, true)
	g.set(jump, false)
	g.wait(5)
	g.set(jump, true)
	g.wait(5)
	g.set(jump, false)
	g.set(jump, true)
	g.wait(4)
	if got := readJSON[replayFile](t, g.export()).Inputs; !slices.Equal(got, []string{"1 jump", "4", "5 jump", "1", "4 jump"}) {
		t.Errorf("the inputs are %q", got)
	}
}

func TestRebindWinQuitAndFindItAllThereAgain(t *testing.T) {
	t.Parallel()
	eachDevice(t, func(t *testing.T, byPad bool) {
		h, win := newHome(t), demo(t, firstLevel)
		g := h.start(byPad)
		g.tap(down, down, down, confirm, confirm, confirm, unbound, back, back, up, up, up)
		g.choose(confirm)
		g.wait(30)
		g.choose(back) // It skips the opening.
		g.playFromTick0(win.Inputs, unbound)
		g.wait(30)
		g.choose(back)
		g.choose(back)
		g.tap(up)
		g.press(confirm)
		if status := g.exit(); status != 0 {
			t.Fatalf("the game quit with status %d", status)
		}

		g = h.start(byPad)
		g.choose(confirm)
		g.choose(left, confirm) // The cursor starts on the second level only because the first is won.
		g.playFromTick0([]string{"3 jump", "3"}, jump)
		g.play([]string{"4 jump"}, 0, unbound)
		path := g.export()
		progress := readJSON[struct {
			Levels map[string]struct {
				Best int `json:"best_ticks"`
			}
		}](t, h.path("data/oncemore/progress.json"))
		inputs := readJSON[replayFile](t, path).Inputs
		if !strings.Contains(path, firstLevel) || !slices.Equal(inputs, []string{"6", "4 jump", "1"}) || progress.Levels[firstLevel].Best != win.Outcome.Tick {
			t.Errorf("played %s with %q; progress %+v", filepath.Base(path), inputs, progress)
		}
		h.checkFiles()
	})
}

func TestDieOpenTheViewerStepBackTakeOverWinAndExport(t *testing.T) {
	t.Parallel()
	eachDevice(t, func(t *testing.T, byPad bool) {
		h, win := newHome(t), demo(t, firstLevel)
		g := h.start(byPad, "--level", firstLevel, "--seed", "1")
		// The demo opens with a wait and a run, and the spikes come of not jumping after those.
		var ticks [2]int
		_, err := fmt.Sscanf(win.Inputs[0]+" "+win.Inputs[1], "%d %d x=1", &ticks[0], &ticks[1])
		check(t, err)
		g.wait(20)
		g.playFromTick0(win.Inputs[:1], jump)
		g.die()
		g.tap(viewer)
		died, from := ticks[0]+137, ticks[0]+ticks[1]-5
		for range died - from {
			g.tap(left)
		}
		g.press(takeOver)
		g.wait(91)
		g.play(win.Inputs, from, jump)
		path := g.export()
		v, file := h.verify(path), readJSON[replayFile](t, path)
		if v.Outcome.Kind != "goal" || v.Hash != win.Checks.Hash || !slices.Equal(file.Marks, []string{"taken over"}) {
			t.Errorf("it verifies as %+v with marks %q, want the demo's hash %s", v, file.Marks, win.Checks.Hash)
		}
		if len(h.glob("data/oncemore/best/*")) != 0 {
			t.Error("it set a record")
		}
	})
}

func TestWinByWayOfACheckpointAndFindTheLevelClearedWithNoTime(t *testing.T) {
	t.Parallel()
	eachDevice(t, func(t *testing.T, byPad bool) {
		h, win := newHome(t), demo(t, firstLevel)
		g := h.start(byPad, "--level", firstLevel, "--seed", "1")
		g.press(retry)
		g.play(win.Inputs[:len(win.Inputs)/2], 0, jump)
		g.play([]string{"600 x=1"}, 0, jump)
		g.look("died-past-a-checkpoint")
		g.press(retry)
		g.play(strings.Split(fromFirstCheckpoint(t), ";"), 0, jump)
		g.wait(40)
		g.look("cleared")
		path := g.export()
		if v := h.verify(path); v.Outcome.Kind != "goal" || !strings.Contains(h.oncemore("inspect", "--json", path), `"start":"75,24"`) {
			t.Errorf("it verifies as %+v", v)
		}
		eventually(t, "the level to be cleared", func() bool {
			saved, _ := os.ReadFile(h.path("data/oncemore/progress.json"))
			return strings.Contains(string(saved), `"cleared": true`) && strings.Contains(string(saved), `"best_ticks": 0`)
		})
		h.checkFiles()
	})
}

// fromFirstCheckpoint returns the stored run that wins the first level from there.
func fromFirstCheckpoint(t *testing.T) string {
	runs, err := os.ReadFile(filepath.Join(root, "game/internal/search/proofs/testdata", firstLevel, "checkpoints.txt"))
	check(t, err)
	first, _, _ := strings.Cut(string(runs), "\n")
	return first
}

func TestAnUnwritableReplaysFolderLeavesTheGameRunningAndTheAttemptExportable(t *testing.T) {
	t.Parallel()
	// A file where a folder should be stops even root.
	h := newHome(t)
	h.write("blocked", "")
	spare := h.write(replays, "")
	g := h.start(false, "--level", firstLevel, "--replays", "blocked/replays")
	g.die()
	g.tap(export)
	if why := g.expect(&g.stderr, "Not exported", 1); !strings.Contains(why, "not a directory") {
		t.Errorf("the reason is %q", why)
	}
	g.look("export-failed")
	check(t, os.Remove(spare))
	path := g.export()
	if !strings.HasPrefix(path, spare) || h.verify(path).Outcome.Cause != "spikes" {
		t.Errorf("the second export went to %s", path)
	}
	check(t, os.Remove(h.path("blocked")))
	if path := g.export(); !strings.HasPrefix(path, "blocked/replays/") {
		t.Errorf("the third export went to %s", path)
	}
}

// With -shots, this is also the way to look at every level and screen.
func TestEveryScreenIsTheSamePixelsAtBothSizes(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.write("data/oncemore/progress.json", `{"format": 1, "levels": {"01-first-steps": {"deaths": 3, "best_ticks": 1200, "cog": true},
		"02-up-the-wall": {"deaths": 128, "best_ticks": 4000, "slowed": true}, "11-the-long-drop": {"deaths": 41, "best_ticks": 1500}}}`)
	g, n := h.start(false, "--seed", "1"), 0
	look := func(name string) {
		t.Helper()
		n++
		small := g.look(fmt.Sprintf("%02d-%s-540", n, name))
		g.resize(1920, 1080)
		large := g.look(fmt.Sprintf("%02d-%s-1080", n, name))
		g.resize(960, 540)
		for i := range 1920 * 1080 {
			if x, y := i%1920, i/1920; large.RGBAAt(x, y) != small.RGBAAt(x/6*3, y/6*3) {
				t.Fatalf("%s: pixel %d,%d is not a whole part of a pixel of the view", name, x, y)
			}
		}
	}
	g.wait(30)
	look("title")
	g.choose(down, confirm)
	look("today")
	g.choose(back)
	g.tap(down, down, down, confirm)
	look("settings")
	g.tap(confirm)
	look("controls")
	g.tap(back, back)
	g.wait(900)
	look("attract")
	g.choose(unbound)
	g.choose(up, up, up, up, confirm) // The cursor has kept its place.
	look("map")
	g.tap(left, left, left) // From the hollow, through the garden to its first level.
	g.choose(confirm)
	g.die()
	g.wait(170)
	look("death")
	g.export()
	look("exported")
	g.tap(control{key: ebiten.KeyN})
	for _, r := range "The spikes came out of nowhere, ぜんぜん見えない" {
		g.session.TypeRune(r)
	}
	g.wait(2)
	look("note")
	g.tap(back, viewer, left, left, left)
	look("viewer")
	g.tap(overlays, overlays, overlays)
	look("overlays")
	g.tap(takeOver)
	look("count-in")
	g.tap(pause)
	look("pause")
	demos, err := filepath.Glob(filepath.Join(root, "replays", "demos", "*.json"))
	check(t, err)
	story := slices.Concat(demos[:1], demos[20:21], demos[1:11], demos[12:16], demos[21:], demos[11:12]) // in the order of play, without the hard levels
	for i, path := range story {
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		win := demo(t, name)
		g.press(retry)
		afresh := restart
		for _, life := range win.Setup.Earlier {
			g.playFromTick0(life, jump)
			g.press(retry)
			afresh = retry // A restart would take a self back.
		}
		g.playFromTick0(win.Inputs[:len(win.Inputs)/2], jump)
		look(name)
		g.press(afresh)
		g.playFromTick0(win.Inputs, jump)
		g.wait(40)
		if i == 0 {
			look("results")
			g.wait(190)
			look("film")
		}
		if i == len(story)-1 {
			break
		}
		g.choose(confirm)
		if slices.Contains([]string{"04", "08", "11", "16", "26"}, name[:2]) { // The map comes after each area.
			look("map-after-" + name[:2])
			g.choose(confirm)
		}
	}
	look("great-bell")
	g.wait(400)
	look("ending")
	g.choose(back)
	g.wait(30)
	g.choose(confirm)
	g.wait(200)
	look("credits")
	g.choose(back)
	look("map-at-dawn")
	g.choose(back)
	g.choose(down, down, down, confirm)
	eventually(t, "the best runs", func() bool { return len(h.glob("data/oncemore/best/*.json")) == len(story) })
	g.wait(600)
	look("replays")

	g = h.start(false, "--level", h.write("mine.json", `{"format": 1, "rows": ["....", ".P.G", "####"]}`))
	g.wait(20)
	look("small-level")
	h.write("mine.json", `{"format": 1, "rows": ["....", ".P?G", "####"]}`)
	g.choose(retry)
	look("broken-level")
}
