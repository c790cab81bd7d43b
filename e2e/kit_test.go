//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// These play the guide's game, which followGuide has built in dir. In a window of 320×180, its screen is 240 wide.

func (h home) openDodge(binary string) *window {
	h.t.Helper()
	return h.openTitled("dodge", binary, "--replays", h.path("kept"), "--seed", "1")
}

// awaitLog waits until the log of the attempt in play has text.
func (h home) awaitLog(text string) {
	h.t.Helper()
	eventually(h.t, "a log with "+text, func() bool {
		return slices.ContainsFunc(h.glob("kept/logs/*.log"), func(log string) bool {
			data, _ := os.ReadFile(log) // It may have just become a replay.
			return strings.Contains(string(data), text)
		})
	})
}

func (h home) verifyWith(binary, path string) verdict {
	h.t.Helper()
	return parse[verdict](h.t, must(h.t, h.command(binary, "verify", "--json", path)))
}

func dieInTheKit(t *testing.T, dir string) {
	h, dodge := newHome(t), filepath.Join(dir, "dodge")
	w := h.openDodge(dodge)
	h.awaitLog("inputs")
	w.xdotool("windowsize", w.id, "320", "180") // Ebitengine undoes one that comes before its first update.
	w.xdotool("mousemove", "--window", w.id, "166", "90")
	h.awaitLog("hand=168,120") // Still under the rock.
	w.xdotool("mousedown", "1")
	w.awaitReplayMark()
	w.xdotool("mouseup", "1", "sleep", "0.6", "key", "n", "sleep", "0.3", "type", "--delay", "60", "too big")
	w.xdotool("key", "Return")
	eventually(t, "the export", func() bool { return len(w.stdout.after("Exported ")) == 1 })
	path := w.stdout.after("Exported ")[0]
	file := readJSON[replayFile](t, path)
	if v := h.verifyWith(dodge, path); v.Outcome.Cause != "rock" || file.Note != "too big" || !strings.HasSuffix(file.Inputs[len(file.Inputs)-1], " hand=168,120!") {
		t.Errorf("it verifies as %+v, with the note %q and the inputs %q", v, file.Note, file.Inputs)
	}
	if status := w.stop(syscall.SIGTERM); status != 0 || w.stderr.String() != "" {
		t.Errorf("it ends with status %d", status)
	}
}

func killTheKit(t *testing.T, dir string) {
	h, dodge := newHome(t), filepath.Join(dir, "dodge")
	w := h.openDodge(dodge)
	h.awaitLog("inputs")
	w.xdotool("keydown", "Left")
	h.awaitLog("steer=-1")
	w.stop(syscall.SIGKILL)
	w.xdotool("keyup", "Left")

	w = h.openDodge(dodge)
	eventually(t, "the report on screen", func() bool { return len(w.stdout.after("Watching ")) == 1 })
	path := w.stdout.after("The game was cut off last time: ")[0]
	v, inputs := h.verifyWith(dodge, path), readJSON[replayFile](t, path).Inputs
	if v.Status != "exact" || !strings.HasSuffix(w.stdout.after("Watching ")[0], v.Hash) || !strings.Contains(inputs[len(inputs)-1], "steer=-1") {
		t.Errorf("it verifies as %+v, with the inputs %q", v, inputs)
	}
}

func panicInTheKit(t *testing.T, dir string) {
	h := newHome(t)
	rewrite(t, filepath.Join(dir, "main.go"), "Draw: draw,", "Draw: draw, Menus: newMenus,")
	rewrite(t, filepath.Join(dir, "world.go"), "if w.started {", "_ = make([]int, 300)[w.x]\n\tif w.started {")
	must(t, command(dir, noCgo, "go", "build", "-o", h.path("planted")))

	w := h.openDodge(h.path("planted"))
	eventually(t, "the menu to begin an attempt", func() bool {
		w.xdotool("key", "Return", "sleep", "0.1")
		return len(h.glob("kept/logs/*.log")) > 0
	})
	w.xdotool("keydown", "Right")
	status := w.exit()
	w.xdotool("keyup", "Right")
	reports := w.stderr.after("dodge: the game crashed in play; please send this replay with a report: ")
	if status != 2 || len(reports) != 1 {
		t.Fatalf("it ends with status %d", status)
	}
	if v := h.verifyWith(h.path("planted"), reports[0]); !v.StillCrashes || !strings.Contains(v.Outcome.Message, "[300]") {
		t.Errorf("its own verify gives %+v", v)
	}
	if v := h.verifyWith(filepath.Join(dir, "dodge"), reports[0]); v.StillCrashes || v.Status != "exact" {
		t.Errorf("a build without the bug gives %+v", v)
	}
}

func browseTheKit(t *testing.T, dir string) {
	site := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(dir, "site"))))
	defer site.Close()
	b, dodge := newTab(t), filepath.Join(dir, "dodge")
	b.visit(site.URL)

	send(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: 166, Y: 90}}})
	eventually(t, "the death replay", func() bool { return b.showsReplay("kit-browser") })
	send(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	b.settle()
	path := b.download(func() { b.tap("KeyE") })
	played, inputs := b.verifyWith(dodge, path), readJSON[replayFile](t, path).Inputs
	if played.Outcome.Cause != "rock" || !strings.HasSuffix(inputs[len(inputs)-1], " hand=168,120!") {
		t.Errorf("it verifies as %+v, with the inputs %q", played, inputs)
	}

	link := b.copy(func() { b.tap("KeyL") })
	b.mustWatch(played.Hash, func() { b.visit(link) })
	if v := b.verifyWith(dodge, link); v.Hash != played.Hash {
		t.Errorf("the link verifies as %+v", v)
	}
	b.tap("Escape")
	b.until(`location.hash === ""`)
	shareAnOrigin(b, dir, site.URL, path)
}

// shareAnOrigin uploads the guide's game again, and another of its name. report is one of the guide's game.
func shareAnOrigin(b *tab, dir, site, report string) {
	t := b.t
	for _, upload := range []string{"again", "namesake"} {
		check(t, os.CopyFS(filepath.Join(dir, upload), os.DirFS(filepath.Join(dir, "site"))))
	}
	must(t, command(root, []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-o", filepath.Join(dir, "namesake", "dodge.wasm"), "./e2e/testdata/guest"))
	for _, upload := range []string{"again", "namesake"} {
		check(t, os.Rename(filepath.Join(dir, upload), filepath.Join(dir, "site", upload)))
	}
	const own, ofRelease110 = `oncemore.openFolder(document.documentElement.dataset.folder)`, `oncemore.openFolder("dodge")`
	has := func(folder, part string) string {
		return fmt.Sprintf(`%s.list().then((names) => names.some((name) => name.includes(%q)))`, folder, part)
	}
	b.eval(fmt.Sprintf(`%s.write("old.json", new TextEncoder().encode(%q))`, ofRelease110, readText(t, report)))

	b.visit(site + "/namesake/")
	b.until(has(own, "logs/"))
	if b.eval(has(own, ".json")) != "false" || b.eval(has(ofRelease110, "old.json")) != "true" {
		t.Errorf("another game of the same name has %s", b.eval(own+".list()"))
	}
	b.visit(site + "/again/")
	b.until(has(own, "old.json"))
	b.until(has(own, "-death-"))
}

func TestTheKitIsAGuestInAGameWithItsOwnWindowFlagsAndRate(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	guest := h.path("guest")
	must(t, command(root, noCgo, "go", "build", "-o", guest, "./e2e/testdata/guest"))
	const moved = "18 ticks a second, cursor 1 resizing 0"
	move := func(w *window) {
		if got := w.stdout.next(t, "Move: ", func() { w.xdotool("key", "space") }); got != moved {
			t.Errorf("it plays with %s, want %s", got, moved)
		}
	}
	quit := func(w *window, deferred string) {
		w.xdotool("key", "q")
		if status := w.exit(); status != 0 || !slices.Equal(w.stdout.after("Deferred: "), []string{deferred}) {
			t.Errorf("it ends with status %d", status)
		}
	}

	w := h.openTitled("Its own title", guest, "-mute", "--", "--replays", "kept", "--seed", "1")
	h.awaitLog("inputs")
	for range 3 {
		move(w)
	}
	eventually(t, "a replay's tag in the game's colour", func() bool {
		picture, err := png.Decode(strings.NewReader(must(t, w.command("import", "-silent", "-window", w.id, "png:-"))))
		check(t, err)
		return colourAt(picture, image.Pt(4, 6)) == colourAt(image.NewUniform(color.RGBA{0, 0, 0xff, 0xff}), image.Point{})
	})
	w.stdout.next(t, "Replay: false", func() { w.xdotool("key", "r") })
	move(w)
	quit(w, "mute true")
	if told := w.stdout.after("Replay: "); !slices.Equal(told, []string{"true cursor 0", "false cursor 1"}) {
		t.Errorf("it was told %q", told)
	}
	saved := h.glob("kept/recent/*.json")
	if printed := must(t, h.command(guest, "-mute", "verify", "kept/recent")); !strings.Contains(printed, "2 exact") || !strings.Contains(readText(t, saved[0]), `"tps": 18`) {
		t.Errorf("verify prints %s", printed)
	}

	w = h.openTitled("Its own title", guest, "-plain")
	eventually(t, "an attempt", func() bool { return len(h.glob("data/dodge/replays/logs/*.log")) > 0 })
	move(w)
	quit(w, "mute false")
	if saved := h.glob("data/dodge/replays/recent/*.json"); len(saved) != 1 || h.verifyWith(guest, saved[0]).Status != "exact" {
		t.Errorf("run as a plain game, it has saved %q", saved)
	}
}
