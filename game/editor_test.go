package game

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/storage"
)

// maker is a hand at the editor. Until its camera moves, it knows where the cells of a new level are.
type maker struct{ hand }

func newLevel(r *rig, window layout.Window) maker {
	r.t.Helper()
	m := maker{r.handIn(window)}
	m.settle()
	m.click("Make levels", "New level")
	m.in("the editor")
	return m
}

func (m maker) cell(x, y int) image.Point {
	corner := image.Pt(0, -26)
	if m.mouse {
		corner.X = 15
	}
	return m.inView(corner.X+x*level.CellSize+4, corner.Y+y*level.CellSize+4)
}

// The places of some pieces in the palette.
const spikesPiece, springPiece, sawPiece, signPiece = 2, 7, 13, 18

func (m maker) take(piece int) {
	if m.mouse {
		m.drag(m.inView(24+16*piece, 8))
		return
	}
	m.drag(m.inView(36, 11))
	m.drag(m.inView(36+61*(piece%5), 40+28*(piece/5)))
}

// takeTool taps a tool by its place in a phone's top row.
func (m maker) takeTool(tool int) { m.drag(m.inView(55+22*tool, 11)) }

func (r *rig) key(keys ...ebiten.Key) {
	r.machine.keys, r.machine.pressed.Keys = keys, keys
	r.wait(1)
	r.machine.keys = nil
	r.wait(1)
}

func (r *rig) undo() { r.key(ebiten.KeyZ, ebiten.KeyControlLeft) }

// overTheGap wins a new level.
const overTheGap = "62 x=1, 24 x=1 jump, 90 x=1"

// try plays a script from the editor, and comes back.
func (r *rig) try(script string) {
	r.t.Helper()
	r.tap(enter)
	r.script(script)
	r.tap(pause)
	r.in("the editor")
	r.wait(scene.WipeUpdates)
}

// levelFile returns one of the player's levels, once all saves are done.
func (r *rig) levelFile(name string) string {
	r.t.Helper()
	r.wait(1)
	r.Flush()
	data, err := storage.File{Folder: r.folders.Levels, Name: name}.Read()
	must(r.t, err)
	return string(data)
}

// addSaw puts one in the way of overTheGap.
func (m maker) addSaw() {
	m.take(sawPiece)
	m.drag(m.cell(26, 18))
}

func TestATryFromTheMouseLeavesATrailButNoClearAndUndoSurvivesIt(t *testing.T) {
	r := start(t, inMemory(), Options{})
	m := newLevel(r, desktop)
	m.drag(m.cell(8, 12))
	r.machine.mouse = m.cell(28, 19) // In the ground.
	r.wait(1)
	r.key(ebiten.KeyT)
	r.script("60 x=1")
	if start := r.in("the results").Replay.Setup.Start; start == nil || start.Cell.String() != "28,18" {
		t.Errorf("it began at %v", start)
	}
	r.wait(30)
	r.shows("a clear begins at the start")
	r.tap(back)
	r.wait(scene.WipeUpdates)
	r.shows("Not cleared yet")
	m.take(sawPiece)
	m.drag(m.cell(31, 18))
	r.shows("Your run now ends: Caught by a saw")
	r.undo()
	r.undo()
	if fresh := draft.Starter("Level 1"); r.levelFile("level-1.json") != string(fresh.File("")) {
		t.Error("undo does not reach back past the try")
	}
}

func TestAnEditThatBreaksTheClearIsToldOfWhateverRunIsTheTrail(t *testing.T) {
	r := start(t, inMemory(), Options{})
	m := newLevel(r, desktop)
	r.try(overTheGap)
	r.try("20 x=1")
	m.addSaw()
	r.wait(3)
	r.shows("Clear broken", "That breaks the clear: Caught by a saw")
	m.click("Clear broken")
	if r.reads("0.00") {
		t.Error("the timeline has not gone to the death")
	}
}

func TestAShippedLevelAndTheLevelOfAReplayOpenAsCopies(t *testing.T) {
	r := start(t, inMemory(), Options{})
	m := maker{r.handIn(desktop)}
	m.settle()
	m.click("Make levels", "Start from one", "Up the wall")
	m.drag(m.inView(100, 90), m.inView(200, 110))
	if !strings.Contains(r.levelFile("up-the-wall.json"), `"name": "Up the wall"`) {
		t.Error("there is no copy")
	}

	r = start(t, inMemory(), Options{Watch: worldtest.Record(t, worldtest.Setup(t, yard), 1, worldtest.Frames(t, overSpikes))})
	m = maker{r.handIn(desktop)}
	r.settle()
	m.click("More", "Edit")
	r.shows("Not cleared yet") // The run may be somebody else's.
	m.take(spikesPiece)
	m.drag(m.inView(191, 104))
	r.shows("Your run now ends: Hit the spikes")
}

func TestCheckMarksATrapAWarningAndTheTightestMove(t *testing.T) {
	l := worldtest.Setup(t, `
		.............................................
		.............................................
		.............................................
		.........P..........................G........
		###############...............###############
		`+strings.Repeat("#...........................................#\n", 12)+strings.Repeat("#", 45), `{"kind": "spring", "x": 33, "y": 4}`).Level
	r := start(t, inMemory(), Options{Edit: &Edit{Copy: &l}, Seed: new(uint64(1))})
	m := maker{r.handIn(desktop)}
	r.wait(20)
	r.shows("Checking")
	r.wait(30)
	for _, words := range []string{"A trap", "The spring is inside solid cells", "The tightest move"} {
		m.click("Trap found")
		r.shows(words)
	}
	r.looksLike("editor-check")
	m.drag(m.inView(160, 140))
	if r.reads("Trap found") {
		t.Error("the verdict outlives an edit")
	}
}

func TestCheckDrawsAShortcutAndCanPlayIt(t *testing.T) {
	l := worldtest.Setup(t, strings.Repeat("......................................... ", 10)+`
		...P................................G....
		#########################################`,
		`{"kind": "plate", "x": 9, "y": 10}`, `{"kind": "gate", "x": 20, "y": 6, "height": 5, "wait": 20}`).Level
	r := start(t, inMemory(), Options{Edit: &Edit{Copy: &l}, Seed: new(uint64(1))})
	m := maker{r.handIn(desktop)}
	r.wait(50)
	m.click("Shortcut found")
	r.shows("A shortcut")
	r.looksLike("editor-shortcut")
	r.tap(cancel)
	r.tap(cancel)
	m.click("Show the search's shortcut")
	r.shows("The search's shortcut is the trail")
}

func TestTwoFingersPanAndZoomAndPaintNothing(t *testing.T) {
	m := newLevel(start(t, inMemory(), Options{}), landscape)
	m.put(0, m.cell(10, 12))
	m.wait(2)
	for spread := 2; spread <= 4; spread++ {
		m.put(1, m.cell(10+spread, 12))
		m.wait(1)
	}
	m.lift(0)
	m.wait(1)
	m.put(1, m.cell(20, 14))
	m.wait(1)
	m.lift(1)
	m.wait(1)
	if files := m.folders.Levels.List("."); len(files) > 0 {
		t.Fatalf("a pinch has made %q", files)
	}
	m.drag(m.cell(10, 12), m.cell(18, 12))
	if file := m.levelFile("level-1.json"); !strings.Contains(file, ".#####.") {
		t.Errorf("eight cells' worth of stroke is not four or five cells, after zooming in:\n%s", file)
	}
}

// pan puts a finger down and moves it a little, and then drags the view down by a cell with a second finger.
func (m maker) pan(from image.Point) {
	down, beside := m.cell(0, 1).Sub(m.cell(0, 0)), m.cell(4, 0).Sub(m.cell(0, 0))
	m.put(0, from.Sub(down))
	m.wait(2)
	m.put(0, from)
	m.wait(2)
	m.put(1, from.Add(beside))
	m.wait(1)
	m.put(0, from.Add(down))
	m.put(1, from.Add(beside).Add(down))
	m.wait(1)
	m.lift(0)
	m.lift(1)
	m.wait(scene.WipeUpdates)
}

func TestATwoFingerPanLeavesNoEditAndOpensNothingWhateverIsInHand(t *testing.T) {
	choices := map[string]func(m maker){
		"a sign":        func(m maker) { m.take(signPiece) },
		"a saw":         func(m maker) { m.take(sawPiece) },
		"try from here": func(m maker) { m.click("Here") },
	}
	for i, tool := range []string{"select", "brush", "rectangle", "fill", "erase", "pick"} {
		choices[tool] = func(m maker) { m.takeTool(i) }
	}
	for name, choose := range choices {
		t.Run(name, func(t *testing.T) {
			m := newLevel(start(t, inMemory(), Options{}), landscape)
			choose(m)
			m.pan(m.cell(3, 19)) // From the start.
			m.in("the editor")
			if files := m.folders.Levels.List("."); len(files) > 0 || m.reads("Delete") {
				t.Errorf("it has left a panel or a warning, or made %q", files)
			}
		})
	}
}

func TestAPanLeavesASelectionFloatingAndACopyInHand(t *testing.T) {
	m := newLevel(start(t, inMemory(), Options{}), landscape)
	m.takeTool(0)
	m.drag(m.cell(6, 19), m.cell(8, 19))
	m.drag(m.cell(7, 19), m.cell(3, 18))
	m.shows("replaces the start")
	m.pan(m.cell(12, 10))
	m.shows("replaces the start")
	m.drag(m.cell(3, 19), m.cell(7, 20)) // The view is a cell lower.
	if fresh := draft.Starter("Level 1"); m.levelFile("level-1.json") != string(fresh.File("")) {
		t.Errorf("the file is\n%s", m.levelFile("level-1.json"))
	}
	m.click("Copy")
	m.pan(m.cell(12, 10))
	m.shows("Tap to place the copy")
}

func TestAFingerUndoesWithATapButNotAsTheFirstOfTwo(t *testing.T) {
	m := newLevel(start(t, inMemory(), Options{}), landscape)
	m.drag(m.cell(5, 18))
	undo := m.inView(228, 11)
	m.put(0, undo)
	m.wait(3)
	m.put(1, m.cell(20, 10))
	m.wait(1)
	m.lift(0)
	m.lift(1)
	m.wait(1)
	if !strings.Contains(m.levelFile("level-1.json"), "...P.#") {
		t.Error("the pan has undone an edit")
	}
	m.drag(undo)
	if strings.Contains(m.levelFile("level-1.json"), "...P.#") {
		t.Error("the tap has not undone it")
	}
}

func TestTheMenuRepeatsAWarningThatItHides(t *testing.T) {
	m := newLevel(start(t, inMemory(), Options{}), landscape)
	m.takeTool(0)
	m.drag(m.cell(6, 19), m.cell(8, 19))
	m.drag(m.cell(7, 19), m.cell(3, 18))
	m.looksLike("editor-float")
	m.drag(m.inView(12, 11))
	m.in("a dialog")
	m.shows("Replaced the start")
}

func TestAFingerClosesThePanelAndADoubleTapBuildsNothingBeneathIt(t *testing.T) {
	m := newLevel(start(t, inMemory(), Options{}), landscape)
	m.take(sawPiece)
	m.wait(scene.WipeUpdates)
	m.drag(m.cell(8, 12))
	before, button := m.levelFile("level-1.json"), m.find("Close")
	m.drag(button)
	m.drag(button)
	if m.reads("Speed") || m.levelFile("level-1.json") != before {
		t.Errorf("the panel is open, or the file has changed to\n%s", m.levelFile("level-1.json"))
	}
}

func TestUndoAfterASecondClearDoesNotCallTheFirstOneBroken(t *testing.T) {
	m := newLevel(start(t, inMemory(), Options{}), desktop)
	m.try(overTheGap)
	m.drag(m.cell(16, 19), m.cell(19, 19)) // A bridge.
	m.try("4 x=1 dash, 200 x=1")
	m.wait(10)
	if m.reads("Cleared 2.68") {
		t.Fatal("the run over the bridge is not the clear")
	}
	m.undo()
	for range 10 {
		if m.reads("breaks the clear") || m.reads("Clear broken") {
			t.Fatal("it says that the clear is broken")
		}
		m.wait(1)
	}
	m.shows("Cleared 2.68")
	m.addSaw()
	m.wait(10)
	m.shows("That breaks the clear")
}

func TestALevelThatIsTypedAndPlayedWarnsOfItsMistakes(t *testing.T) {
	setup := worldtest.Setup(t, yard, `{"kind": "spring", "x": 4, "y": 6}`)
	setup.Level.Signs = []level.Sign{{X: 4, Y: 2, Text: "{Jump}"}}
	r := start(t, inMemory(), Options{Level: &setup, LevelFile: "mine.json"})
	r.wait(scene.WipeUpdates)
	r.complains("Warning", "entities[0]: the spring is inside solid cells; signs[0]: {Jump} is shown as it is typed")
}

func TestALongSignWrapsAndStaysInView(t *testing.T) {
	text := "First " + strings.Repeat("then {jump} and wait, ", 8) + "and last"
	for _, at := range []level.Cell{{}, {X: 39, Y: 22}, {X: 20, Y: 12}} {
		l := draft.Draft{Level: draft.Starter("")}.Resized(image.Rect(0, 0, 200, 23)).Level
		l.Signs = []level.Sign{{X: at.X, Y: at.Y, Text: text}}
		r := start(t, inMemory(), Options{Level: new(world.SetupOf(l))})
		r.wait(160)
		r.shows("and last")
		if at.X > 0 { // In the corner it is under the clock.
			r.shows("First then")
		}
	}
}

func TestGoldenEditor(t *testing.T) {
	r := start(t, inMemory(), Options{Seed: new(uint64(1))})
	m := newLevel(r, desktop)
	r.looksLike("editor-new")
	r.try(overTheGap)
	m.take(springPiece)
	m.drag(m.cell(13, 18))
	m.take(sawPiece)
	m.drag(m.cell(22, 9), m.cell(22, 15))
	m.drag(m.inView(120, 174))
	r.looksLike("editor-trail")
	r.undo()
	r.undo()
	m.addSaw()
	r.key(ebiten.KeyMinus)
	r.looksLike("editor-broken")
	r.undo()
	m.click("Share")
	r.looksLike("editor-share")
	r.tap(back, cancel)
	m.click("My levels", "Start from one", "Saw mill")
	m.drag(m.inView(160, 40))
	r.key(ebiten.KeyMinus)
	r.key(ebiten.KeyMinus)
	r.looksLike("editor-far")
	r.tap(cancel)
	r.looksLike("editor-menu")
	m.click("My levels")
	r.looksLike("my-levels")

	m = newLevel(start(t, inMemory(), Options{}), landscape)
	m.take(sawPiece)
	m.drag(m.cell(8, 12), m.cell(12, 12))
	m.looksLike("editor-touch")
	m.drag(m.inView(36, 11))
	m.looksLike("editor-touch-palette")
}

func TestAFingerMeasuresAJumpBuildsToItAndFlipsWhatItBuilt(t *testing.T) {
	const selectTool, brushTool, reachTool = 0, 1, 7
	m := newLevel(start(t, inMemory(), Options{}), landscape)
	m.takeTool(reachTool)
	m.drag(m.cell(10, 12), m.cell(15, 18))
	m.takeTool(brushTool)
	m.drag(m.cell(20, 16), m.cell(23, 16))
	m.drag(m.cell(23, 15))
	m.takeTool(selectTool)
	m.drag(m.cell(20, 15), m.cell(23, 16))
	m.click("Flip ◀▶")
	m.wait(10)
	m.looksLike("editor-reach")
	if file := m.levelFile("level-1.json"); !strings.Contains(file, `"`+strings.Repeat(".", 20)+"#...") {
		t.Errorf("the post has not moved to the ledge's left end:\n%s", file)
	}
}

func TestGoldenEditorEchoes(t *testing.T) {
	r := start(t, inMemory(), Options{Watch: worldtest.Demo(t, "13-hold-the-door")})
	m := maker{r.handIn(desktop)}
	r.settle()
	m.click("More", "Edit")
	m.drag(m.inView(54, 174))
	r.looksLike("editor-echoes")
	r.key(ebiten.KeyH)
	m.drag(m.inView(280, 130), m.inView(80, 130))
	r.looksLike("editor-echo-out-of-view")
}

func TestACopyOfAReplayKeepsItsSelvesAndAFingerSetsTheirNumber(t *testing.T) {
	r := start(t, inMemory(), Options{Watch: worldtest.Demo(t, "21-stepping-stones")})
	m := maker{r.handIn(landscape)}
	r.settle()
	m.click("More", "Edit")
	m.drag(m.inView(8, 8))
	m.click("Earlier selves")
	r.shows("None", "My levels")
	m.click("Back")
	r.shows("Your run now ends")
	m.drag(m.inView(8, 8))
	m.click("Earlier selves", "Earlier selves", "Earlier selves")
	r.shows("Up to 3")
	m.click("Back")
	r.shows("Your run now wins")
}

func TestAFallLeavesTheCameraWhereItWasAndANewSignClearsThePlayersHead(t *testing.T) {
	r := start(t, inMemory(), Options{})
	m := newLevel(r, desktop)
	r.try("200 x=1")
	m.take(signPiece)
	m.drag(m.cell(10, 18))
	r.machine.typed = "Mind the gap"
	r.wait(1)
	r.choose(enter)
	if file := r.levelFile("level-1.json"); !strings.Contains(file, `"x": 10, "y": 14, "text"`) {
		t.Errorf("the file is\n%s", file)
	}
}

func TestUndosKeysChooseNothingInTheMenu(t *testing.T) {
	r := start(t, inMemory(), Options{})
	newLevel(r, desktop)
	r.tap(cancel)
	r.machine.keys = []ebiten.Key{ebiten.KeyControlLeft}
	r.choose(confirm)
	r.in("a dialog")
}
