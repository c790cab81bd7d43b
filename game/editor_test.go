package game

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/draft"
	"example.com/oncemore/game/internal/layout"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/link"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/internal/storage"
	"example.com/oncemore/internal/storage/storagetest"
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
const groundPiece, spikesPiece, startPiece, springPiece, cogPiece, sawPiece, signPiece = 0, 2, 3, 7, 9, 11, 15

func (m maker) take(piece int) {
	if m.mouse {
		m.drag(m.inView(25+17*piece, 8))
		return
	}
	m.drag(m.inView(36, 11))
	m.drag(m.inView(36+61*(piece%5), 40+28*(piece/5)))
}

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
	r.flush()
	data, err := storage.File{Folder: r.folders.Levels, Name: name}.Read()
	must(r.t, err)
	return string(data)
}

// addSaw puts one in the way of overTheGap.
func (m maker) addSaw() {
	m.take(sawPiece)
	m.drag(m.cell(26, 18))
}

func TestMakeALevelBreakItsClearUndoShareAndAFriendBeatsIt(t *testing.T) {
	r := startInBrowser(t, inMemory(), Options{})
	m := newLevel(r, desktop)
	m.take(sawPiece)
	m.drag(m.cell(26, 12))
	r.shows("Not cleared yet")
	r.try("10, " + overTheGap)
	r.shows("Cleared 2.85")

	m.put(0, m.cell(26, 12))
	r.wait(1)
	m.put(0, m.cell(26, 18))
	r.wait(1)
	r.shows("Clear broken", "That breaks the clear: Caught by a saw") // While the button is still down.
	m.lift(0)
	r.wait(1)
	m.click("Share")
	r.shows("Clear this version first,")
	r.tap(back)
	r.undo()
	r.shows("Cleared 2.85")
	m.click("Share")
	r.shows("Time to beat: 2.85", "This run plays back exactly")
	m.click("Copy the link")

	friend := startInBrowser(t, inMemory(), Options{})
	friend.goTo(strings.TrimPrefix(r.page.(*browser).clipboard, "http://localhost/"))
	friend.in("live play")
	friend.shows("Time to beat: 2.85", "this run plays back exactly")
	friend.script(overTheGap)
	friend.wait(30)
	friend.shows("beat 2.85 by 0.16")
	won := friend.exportNow()
	if string(won.Setup.Level.File("")) != r.levelFile("level-1.json") || len(friend.folders.Levels.List(".")) > 0 {
		t.Errorf("the friend won\n%s", won.Setup.Level.File(""))
	}
}

func TestALinksRunShowsNothingOfItsRoute(t *testing.T) {
	setup := worldtest.Setup(t, yard)
	pictureWith := func(script string) []byte {
		run := worldtest.Record(t, setup, 1, worldtest.Frames(t, "%s", script))
		address, err := link.MakeLevel("", setup.Level, run)
		must(t, err)
		r := startInBrowser(t, inMemory(), Options{})
		r.goTo(address)
		r.script("30 jump")
		r.shows(plain.Time(run.Outcome.Tick))
		return r.picture().Pix
	}
	if !bytes.Equal(pictureWith(overSpikes), pictureWith("26 x=1, 20 x=1 jump, 40 x=1")) {
		t.Error("two runs of one time give different pictures")
	}
}

func TestALinkWhoseRunIsNotExactPlaysWithNoTimeToBeat(t *testing.T) {
	setup := worldtest.Setup(t, yard)
	run := worldtest.Record(t, setup, 1, worldtest.Frames(t, overSpikes))
	run.Outcome.Tick, run.Frames = 6, run.Frames[:6]
	address, err := link.MakeLevel("", setup.Level, run)
	must(t, err)
	r := startInBrowser(t, inMemory(), Options{})
	r.goTo(address)
	r.in("live play")
	r.complains("The link has no time to beat", "does not play back")
	if r.reads("this run plays back exactly") {
		t.Error("it is offered as exact")
	}
}

func TestADesktopWritesTheLinkToAFileThatPlaysWhenDropped(t *testing.T) {
	r := start(t, inMemory(), Options{Site: "https://example.com/"})
	newLevel(r, desktop).click("Share", "Save the link")
	text := r.levelFile("shared/level-1.txt")
	if !strings.HasPrefix(text, "https://example.com/#r2.") || !strings.Contains(r.out.String(), "Link "+text) {
		t.Fatalf("the file has %q, and the game printed %q", text, r.out.String())
	}
	friend := start(t, inMemory(), Options{})
	friend.drop(fstest.MapFS{"level-1.txt": holding(text)})
	friend.script(overTheGap)
	friend.in("the results")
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

func TestWorkSurvivesAKillWhileTheLevelCannotBePlayed(t *testing.T) {
	f := inMemory()
	r := start(t, f, Options{})
	m := newLevel(r, desktop)
	r.try(overTheGap)
	m.drag(m.cell(3, 18))
	r.tap(enter)
	r.in("the editor")
	r.shows("Place the start")
	r.levelFile("level-1.json")

	m = maker{start(t, f, Options{}).handIn(desktop)} // The first game has not been closed.
	m.settle()
	m.click("Make levels")
	m.shows("not cleared")
	m.click("Level 1", "Play")
	m.shows("Place the start")
	m.in("the editor")
}

func TestMyLevelsRenamesCopiesAndDeletesAndKeepsBestTimes(t *testing.T) {
	r := start(t, inMemory(), Options{})
	m := newLevel(r, desktop)
	r.try("10, " + overTheGap)
	r.tap(cancel)
	m.click("My levels")
	r.shows("2.85")
	m.click("Level 1", "Play")
	r.script(overTheGap)
	r.wait(30)
	r.shows("new best")
	m.click("Levels", "Level 1", "Rename…")
	r.machine.typed = "../<b>Gap</b>"
	r.wait(1)
	r.choose(enter)
	m.click("../<b>Gap</b>", "Copy")
	if !strings.Contains(r.levelFile("b-gap-b-copy-1.json"), `"name": "../<b>Gap</b>, copy 1"`) {
		t.Error("the copy has another name")
	}
	r.tap(up, up, up) // From the first level, round to the last.
	r.choose(confirm)
	m.click("Delete…", "Delete it")
	r.shows("2.68", "copy 1")
	if got := slices.Concat(r.folders.Levels.List("."), r.folders.Levels.List("runs")); len(got) != 3 {
		t.Errorf("the files are %q", got)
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
	m.click("Edit")
	r.shows("Not cleared yet") // The run may be somebody else's.
	m.take(spikesPiece)
	m.drag(m.inView(191, 104))
	r.shows("Your run now ends: Hit the spikes")
}

func TestADroppedLevelPlaysButAmongMyLevelsOrUnfinishedItIsEdited(t *testing.T) {
	const typed = `{"format": 1, "rows": ["      ", " p  g ", "######"]}`
	r := start(t, inMemory(), Options{})
	r.drop(fstest.MapFS{"From Sam.json": holding(typed)})
	r.in("live play")
	r.shows("From Sam")
	r.tap(pause)
	r.handIn(desktop).click("Edit a copy")
	r.drop(fstest.MapFS{"second.json": holding(typed)})
	r.in("the editor")
	r.levelFile("second.json")

	r = start(t, inMemory(), Options{})
	r.drop(fstest.MapFS{"a.json": holding(strings.Replace(typed, "g", " ", 1))})
	r.shows("Place the bell")
	r.drop(fstest.MapFS{"b.json": holding(strings.Replace(typed, "g", "", 1))})
	r.complains("Cannot open the file", "b.json: rows: make all rows equal")
}

// editing opens a file of the user's, which has a new level in it as an editor on Windows would save it.
func editing(t *testing.T) (m maker, path, text string) {
	fresh := draft.Starter("Mine")
	path, text = filepath.Join(t.TempDir(), "mine.json"), strings.ReplaceAll(string(fresh.File("schema.json")), "\n", "\r\n")
	must(t, os.WriteFile(path, []byte("\ufeff"+text), 0o644))
	m = maker{start(t, inMemory(), Options{Edit: &Edit{File: path}}).handIn(desktop)}
	m.wait(scene.WipeUpdates)
	return m, path, text
}

func (m maker) onDisk(path string) string {
	m.wait(1)
	m.flush()
	data, err := os.ReadFile(path)
	must(m.t, err)
	return string(data)
}

func TestAFileIsWrittenOnlyWhenItChangesAndThenOnlyTheLineThatDoes(t *testing.T) {
	m, path, text := editing(t)
	m.try("20 x=1")
	if m.onDisk(path) != "\ufeff"+text {
		t.Error("opening and trying have changed the file")
	}
	m.drag(m.cell(5, 18))
	if got := m.onDisk(path); got != strings.Replace(text, "...P..", "...P.#", 1) {
		t.Errorf("the file is\n%s", got)
	}
	if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 {
		t.Errorf("its folder has %v", beside)
	}
}

func TestAChangeFromOutsideIsReloadedAndCanBeUndone(t *testing.T) {
	m, path, text := editing(t)
	m.try(overTheGap)
	theirs := strings.Replace(text, "...P...", "...P..^", 1)
	must(t, os.WriteFile(path, []byte(theirs), 0o644))
	m.wait(32)
	m.shows("Reloaded", "Clear broken")
	if m.onDisk(path) != theirs {
		t.Error("their version was written over")
	}
	m.undo()
	if m.onDisk(path) != text {
		t.Error("undo does not go back")
	}
}

func TestAChangeFromOutsideIsNeverWrittenOver(t *testing.T) {
	for name, change := range map[string]struct {
		from, to string
		wait     int
	}{"at the same moment": {"Mine", "Theirs", 0}, "with a mistake": {`"Mine",`, `"Theirs"`, 32}} {
		t.Run(name, func(t *testing.T) {
			m, path, text := editing(t)
			theirs := strings.Replace(text, change.from, change.to, 1)
			must(t, os.WriteFile(path, []byte(theirs), 0o644))
			m.wait(change.wait)
			if change.wait > 0 {
				m.shows("the file was changed, and has a mistake: line 5")
			}
			m.drag(m.cell(5, 18))
			m.wait(2)
			m.complains("Your changes are in a copy, in My levels", "mine.json is left alone")
			m.drag(m.cell(6, 18))
			if m.onDisk(path) != theirs || !strings.Contains(m.levelFile("mine.json"), "...P.##") {
				t.Errorf("the file is\n%s\nand the copy\n%s", m.onDisk(path), m.levelFile("mine.json"))
			}
		})
	}
}

func TestASaveThatFailsIsSaidAndTriedAgain(t *testing.T) {
	f := inMemory()
	disk := faulty(&f.Levels)
	m := newLevel(start(t, f, Options{}), desktop)
	disk.Fail(storagetest.Full)
	m.drag(m.cell(5, 18))
	m.wait(2)
	m.complains("The level is not saved; Share can still send it", "")
	m.shows("not saved:")
	disk.Fail(nil)
	m.wait(32)
	if !strings.Contains(m.levelFile("level-1.json"), "...P.#") || m.reads("not saved:") {
		t.Error("it has not been saved since")
	}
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
