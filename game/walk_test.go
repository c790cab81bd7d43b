package game

import (
	"bytes"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	gotypes "go/types"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/web"
)

var shots = flag.String("shots", "", "a folder to save a picture of each scene of the walk in")

// allScenes returns each type that has the method Info, as "package.type", so that a new scene has to join the walk.
func allScenes(t *testing.T) (types []string) {
	must(t, filepath.WalkDir("internal/scene", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		for _, declaration := range file.Decls {
			if method, ok := declaration.(*ast.FuncDecl); ok && method.Recv != nil && method.Name.Name == "Info" {
				types = append(types, file.Name.Name+"."+strings.TrimPrefix(gotypes.ExprString(method.Recv.List[0].Type), "*"))
			}
		}
		return err
	}))
	if !slices.Contains(types, "play.live") {
		t.Fatalf("the scenes are %q", types)
	}
	return slices.DeleteFunc(types, func(name string) bool { return name == "scene.Stack" })
}

func typeOf(s scene.Scene) string { return strings.TrimPrefix(fmt.Sprintf("%T", s), "*") }

// walk is a tour of the scenes with one hand, by a script. The walk in walk_clicks_test.go finds its own way.
type walk struct {
	hand
	window layout.Window
	last   string // the type of the scene that it was last at
	left   map[string]bool
}

func (w *walk) begin(r *rig) { w.hand, w.last = r.handIn(w.window), "" }

// at fails the test unless the named scene is on top, and fit for the hand.
func (w *walk) at(name string) {
	w.t.Helper()
	w.in(name)
	now := typeOf(w.scenes.Top())
	if w.last != now {
		w.left[w.last] = true
	}
	w.last = now
	if !w.mouse {
		w.checkTargets()
	}
	if *shots != "" {
		w.saveShot(name)
	}
}

func (w *walk) checkTargets() {
	l := w.controls.Layout()
	for _, target := range w.prompts() {
		if size := l.ToCSS(target.Area).Size(); min(size.X, size.Y) < 44 || !target.Area.In(l.FromLayer(l.Layer)) {
			w.t.Errorf("%s has a target of %v CSS pixels, at %v", w.last, size, target.Area)
		}
	}
}

// shot returns the whole window.
func (h hand) shot() *image.RGBA {
	l, shot := h.controls.Layout(), image.NewRGBA(image.Rectangle{Max: h.machine.shape.Size})
	draw.Draw(shot, shot.Rect, image.NewUniform(canvas.Ink), image.Point{}, draw.Src)
	draw.NearestNeighbor.Scale(shot, l.Picture, h.picture(), layout.Bounds(), draw.Src, nil)
	draw.NearestNeighbor.Scale(shot, l.FromLayer(l.Layer), h.layer(), l.Layer, draw.Over, nil)
	return shot
}

func (w *walk) saveShot(name string) {
	var data bytes.Buffer
	must(w.t, png.Encode(&data, w.shot()))
	must(w.t, os.WriteFile(filepath.Join(*shots, fmt.Sprintf("%s %s.png", filepath.Base(w.t.Name()), name)), data.Bytes(), 0o644))
}

func TestEverySceneCanBeReachedUsedAndLeftWithTheMouseAloneAndWithTouchAlone(t *testing.T) {
	eachHand(t, func(t *testing.T, window layout.Window) {
		w, f := &walk{window: window, left: map[string]bool{}}, inMemory()
		only := worldtest.Setup(t, yard)
		only.Shipped, only.Level.Name = "12-yard", "The yard"
		slow, page := faulty(&f.Replays[0]), &browser{status: web.Status{Lasting: true}, downloads: map[string][]byte{}}
		w.begin(startOn(t, host{folders: f, levels: []world.Setup{only}, page: page}, Options{}))
		w.settle()
		w.throughTheMenus()
		w.throughADeath(page)
		w.throughAWin()

		w.click("Replays")
		w.at("the list of replays")
		ready := make(chan struct{})
		slow.Fail(opensWhen(ready))
		w.lagging = true
		w.click("The yard")
		w.at("the loading of a replay")
		w.click("Cancel")
		w.at("the list of replays")
		close(ready)
		w.lagging = false
		w.click("Back")
		w.at("the title")

		w.throughTheEditor(page)
		w.throughALesson()
		w.throughTrouble()
		w.throughToday()
		w.throughTheLastScene()
		for _, name := range allScenes(t) {
			if !w.left[name] {
				t.Errorf("the walk does not enter and leave %s", name)
			}
		}
	})
}

func (w *walk) throughTheMenus() {
	w.at("the title")
	w.wait(idle + 100)
	w.at("the demo")
	w.drag(w.inView(160, 110))
	w.settle()
	w.at("the title")
	w.click("Settings", "Death replay")
	w.at("the settings")
	w.shows("on request")
	w.click("Death replay", "Death replay", "Controls…", "Dash")
	w.shows("Press a key or a button")
	w.click("Cancel")
	w.at("the controls menu")
	w.scrollToTheEnd()
	w.click("Reset all")
	w.at("a dialog")
	w.click("Keep mine")
	w.at("the controls menu")
	w.click("Back", "Back", "Play")
	w.wait(world.TicksPerSecond)
	w.at("the opening")
	w.click("Skip")
}

func (w *walk) throughADeath(page *browser) {
	w.at("live play")
	w.pause()
	w.settle()
	w.settle() // Prompts that are new are guarded from the thumbs.
	w.at("the pause menu")
	w.click("Resume")
	w.play("60 x=1")
	w.wait(burst + 30)
	w.at("the death replay")
	w.click("Menu", "Note")
	w.at("the text box")
	*page.field = "Too sharp"
	w.click("Save the note", "Exported, with the note", "Link", "Link copied", "Resume", "Viewer")
	w.at("the viewer")
	if len(page.downloads) != 1 || page.clipboard == "" {
		w.t.Errorf("there are %d downloads, and the link is %q", len(page.downloads), page.clipboard)
	}
	w.click("More")
	w.at("the viewer")
	w.click("Note")
	w.at("the note")
	w.click("Back", "Less", "Take over")
	w.at("the count-in")
	w.wait(countIn)
	w.at("live play")
	w.pause()
	w.click("Retry")
	w.play("60 x=1")
	w.wait(burst + 30)
	w.click("Practise")
	w.at("live play")
	w.shows("practice")
	w.pause()
	w.click("Retry")
}

func (w *walk) throughAWin() {
	w.play(overSpikes)
	w.wait(6 * world.TicksPerSecond)
	w.at("the ending")
	w.click("Skip")
	w.wait(bell)
	w.at("the results")
	w.shows("new best")
	w.click("Next")
	w.wait(3 * world.TicksPerSecond)
	w.at("the credits")
	w.click("Skip")
	w.at("the map")
	w.click("Back")
	w.at("the title")
}

func (w *walk) throughTheLastScene() {
	first, hard := worldtest.Setup(w.t, yard), worldtest.Setup(w.t, yard)
	first.Shipped, hard.Shipped = "01-yard", "20-yard"
	w.begin(startOn(w.t, host{folders: inMemory(), levels: []world.Setup{first, hard}}, Options{Level: &hard}))
	w.play(overSpikes)
	w.wait(6 * world.TicksPerSecond)
	w.at("the last scene")
	w.click("Skip")
	w.wait(bell)
	w.at("the results")
	w.click("Map")
	w.at("the map")
}

func (w *walk) throughALesson() {
	w.begin(startInBrowser(w.t, inMemory(), Options{}))
	w.settle()
	w.records.MarkSeen(profile.Opening)
	w.click("Play", map[bool]string{true: "19.28", false: "Race bronze"}[w.mouse])
	for range 4 {
		w.pause()
		w.click("Retry")
		w.play(intoFirstSpikes)
		w.wait(burst + 30)
		w.at("the death replay")
		w.click("Once more")
	}
	w.pause()
	w.at("the pause menu")
	w.click("Show me this part", "Back", "Resume")
	w.play(intoFirstSpikes)
	w.wait(burst + 30)
	w.at("the death replay")
	w.click("Stuck? Show me", "Slower")
	w.at("the lesson")
	w.click("My turn")
	w.at("live play")
}

func (w *walk) throughTheEditor(page *browser) {
	w.click("Make levels")
	w.at("my levels")
	w.click("New level")
	w.at("the editor")
	m := maker{w.hand}
	m.take(signPiece)
	m.drag(m.cell(10, 12))
	w.wait(1)
	w.at("the text box")
	*page.field = "Mind the gap"
	w.click("Done", "Try")
	w.play("10, " + overTheGap)
	w.wait(60)
	w.click("Editor", "Share")
	w.at("a dialog")
	w.shows("Time to beat")
	w.click("Download the level's file", "Downloaded")
	if !bytes.Contains(page.downloads["level-1.json"], []byte("Mind the gap")) {
		w.t.Errorf("the download is %s", page.downloads["level-1.json"])
	}
	w.drag(w.inView(8, 8))
	w.at("a dialog")
	w.click("My levels", "Back")
	w.at("the title")
}

func (w *walk) throughTrouble() {
	t, f := w.t, inMemory()
	setup, path := worldtest.Setup(t, yard), filepath.Join(t.TempDir(), "mine.json")
	w.begin(start(t, f, Options{Level: &setup, LevelFile: path}))
	w.pause()
	w.settle()
	w.click("Retry")
	w.at("the broken level")
	level, err := textfile.Encode(setup.Level)
	must(t, err)
	must(t, os.WriteFile(path, level, 0o644))
	w.click("Load it again")
	w.at("live play")

	w.play("5 x=1")
	w.crash()
	w.begin(restart(t, f))
	w.at(reportScene)
	w.click("Watch it")
	w.at("the viewer")
}
