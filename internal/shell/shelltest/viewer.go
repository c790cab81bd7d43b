// Package shelltest has what the tests of both games share.
package shelltest

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
)

// Input is what a player does during one update.
type Input struct {
	Keys    []ebiten.Key
	Typed   string
	Mouse   image.Point // on the picture
	Down    bool
	Wheel   float64
	Dropped fstest.MapFS
}

// Game is a game with no display, in a desktop's window, in live play.
type Game interface {
	// Update runs one update, and lets the background catch up.
	Update(Input)
	// Picture draws what is on show, inside the crash guard. If fault is not nil, drawing the world panics with it.
	Picture(fault any) *image.RGBA
	// Report returns the file of an attempt that begins with the input line "200", presses
	// something on ticks 201 and 246, and dies on tick 400.
	Report(note string) string
	// Tick returns the tick that the viewer shows.
	Tick() int
	// Tamper changes the world that the viewer shows, as a wrong Clone would.
	Tamper()
	// Restart closes the game, and starts it again on the same folders as far as the viewer of its last crash.
	Restart()
	Crashed() bool
	// Notes returns the note of each export.
	Notes() []string
}

// TestViewer checks a game's viewer, as a player uses it. start makes a new game for each test.
func TestViewer(t *testing.T, start func(*testing.T) Game) {
	for name, test := range map[string]func(player){
		"the keys move through the replay":                             testKeys,
		"the mouse works as in a video player":                         testMouse,
		"most prompts are one press away, by key or by mouse":          testMore,
		"a loop repeats at any speed, either way, until it is cleared": testLoop,
		"a direction that was held before it opened is ignored":        testHeldDirection,
		"a note is read in full, edited and exported":                  testNote,
		"a divergence is marked, and the replay plays on":              testDivergence,
		"a state that was never recorded is not shown":                 testWrongSeek,
		"a panic in the drawing is shown at the next start":            testDrawingPanic,
		"a panic that the viewer is the first to meet is exported":     testNewPanic,
		"a drawing that hung is not tried again":                       testDrawingHang,
		"the error of a cut file goes when a whole one opens":          testStaleError,
	} {
		t.Run(name, func(t *testing.T) { test(player{start(t), t}) })
	}
}

type player struct {
	Game
	t *testing.T
}

func (p player) wait(updates int) {
	for range updates {
		p.Update(Input{})
	}
}

func (p player) hold(key ebiten.Key, updates int) {
	for range updates {
		p.Update(Input{Keys: []ebiten.Key{key}})
	}
	p.wait(1)
}

func (p player) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		p.hold(key, 1)
	}
}

func (p player) drag(places ...image.Point) {
	for _, at := range places {
		p.Update(Input{Mouse: at, Down: true})
	}
	p.Update(Input{Mouse: places[len(places)-1]})
}

// drop waits long enough for the file to open.
func (p player) drop(file string) {
	p.Update(Input{Dropped: fstest.MapFS{"bug.json": {Data: []byte(file)}}})
	p.wait(30)
}

// open leaves the viewer paused at the end of the report.
func (p player) open(note string) {
	p.drop(p.Report(note))
	p.tap(ebiten.KeyEnd)
}

func find(picture *image.RGBA, words string) (image.Point, bool) {
	if at, found := FindText(picture, ui.Small, words); found {
		return at, true
	}
	return FindText(picture, ui.Text, words)
}

func (p player) reads(words string) bool {
	_, found := find(p.Picture(nil), words)
	return found
}

// shows fails the test unless the words are on screen, and returns where.
func (p player) shows(words string) image.Point {
	p.t.Helper()
	at, found := find(p.Picture(nil), words)
	if !found {
		p.t.Fatalf("%q is not on screen", words)
	}
	return at
}

func (p player) at(tick int, after string) {
	p.t.Helper()
	if p.Tick() != tick {
		p.t.Fatalf("%s leads to tick %d, want %d", after, p.Tick(), tick)
	}
}

func testKeys(p player) {
	p.open("")
	p.tap(ebiten.KeyLeft, ebiten.KeyLeft, ebiten.KeyRight)
	p.at(399, "two steps back and one forward")
	p.tap(ebiten.KeyPageUp, ebiten.KeyPageUp)
	p.at(201, "two marks back")
	p.tap(ebiten.KeyPageDown)
	p.at(246, "the next mark")
	p.tap(ebiten.KeyB)
	p.wait(8)
	p.tap(ebiten.KeySpace)
	p.at(236, "ten updates in reverse")
	p.tap(ebiten.KeyUp, ebiten.KeyUp, ebiten.KeySpace)
	p.wait(3)
	p.tap(ebiten.KeySpace)
	p.at(256, "five updates at four times the speed")
	p.hold(ebiten.KeyLeft, 79)
	p.at(256-1-29-60, "holding a step, which goes ever faster,")
	p.tap(ebiten.KeyHome)
	p.at(0, "Home")
}

func testMouse(p player) {
	p.open("")
	picture := p.Picture(nil).Rect
	inPicture := image.Pt(picture.Dx()/2, picture.Dy()/3)
	p.drag(inPicture, inPicture.Sub(image.Pt(10, 0)), inPicture.Sub(image.Pt(30, 0)))
	p.at(370, "a drag of 30 pixels across the picture")
	p.Update(Input{Mouse: inPicture, Wheel: 3})
	p.at(373, "three notches of the wheel")
	onTimeline := image.Pt(picture.Dx()/2, p.shows("More").Y-15)
	p.drag(onTimeline, image.Point{})
	p.at(0, "a drag from the timeline to the corner")
	p.drag(inPicture)
	p.wait(9)
	p.drag(p.shows("Pause"))
	p.at(11, "a click on the picture, and later one on Pause,")
}

func testMore(p player) {
	p.open("")
	byKey := func(string) { p.tap(ebiten.KeyV) }
	byMouse := func(words string) {
		p.drag(p.shows(words))
		p.wait(30) // Or the next click would be part of this one.
	}
	for _, press := range []func(words string){byKey, byMouse} {
		for _, toggle := range []string{"More", "Less"} {
			for _, words := range []string{"Step", "Speed", "Marks", "Reverse", "Loop A", "Export", "Note"} {
				if p.reads(words) != (toggle == "Less") {
					p.t.Errorf("beside %s, %s is on screen: %v", toggle, words, p.reads(words))
				}
			}
			p.shows("Play")
			p.shows("tick 400")
			press(toggle)
		}
	}
}

func testLoop(p player) {
	p.open("")
	p.tap(ebiten.KeyPageUp, ebiten.KeyC, ebiten.KeyPageUp) // Its end first.
	p.drag(p.shows("Loop B"))
	for _, change := range [][]ebiten.Key{nil, {ebiten.KeyUp, ebiten.KeyUp, ebiten.KeyUp}, {ebiten.KeyB}} {
		p.tap(change...)
		var ticks []int
		for range 100 {
			p.wait(1)
			ticks = append(ticks, p.Tick())
		}
		if slices.Min(ticks) != 201 || slices.Max(ticks) != 246 || ticks[98] == ticks[99] {
			p.t.Fatalf("after %v it plays the ticks %v", change, ticks)
		}
	}
	p.tap(ebiten.KeyEnd, ebiten.KeySpace)
	p.at(209, "playing from the end")
	p.tap(ebiten.KeyB, ebiten.KeyC)
	p.wait(40)
	p.at(0, "playing on backwards with no loop")
}

func testHeldDirection(p player) {
	running := Input{Keys: []ebiten.Key{ebiten.KeyRight}}
	p.Update(Input{Keys: running.Keys, Dropped: fstest.MapFS{"bug.json": {Data: []byte(p.Report(""))}}})
	for range 60 {
		p.Update(running)
	}
	p.shows("Pause")
}

func testNote(p player) {
	p.open(strings.Repeat("line\n", 90) + "the last")
	p.tap(ebiten.KeyN)
	p.shows("of 91")
	for range 9 {
		p.tap(ebiten.KeyPageDown)
	}
	p.shows("the last")
	p.tap(ebiten.KeyEnter)
	p.Update(Input{Typed: " words", Keys: []ebiten.Key{ebiten.KeyHome}})
	p.tap(ebiten.KeyBackspace, ebiten.KeyEnter)
	p.at(400, "a key that is pressed while typing")
	if notes := p.Notes(); len(notes) != 1 || !strings.HasSuffix(notes[0], "line\nthe last word") {
		p.t.Errorf("the exports have the notes %q", notes)
	}
}

func testDivergence(p player) {
	file := p.Report("")
	press := regexp.MustCompile(`"\d+ (\w+)"`).FindStringSubmatch(file)[1]
	p.drop(strings.Replace(file, `"200"`, `"29", "1 `+press+`", "170"`, 1))
	p.tap(ebiten.KeyHome, ebiten.KeyPageDown)
	p.at(30, "the first mark")
	p.shows("at tick 30: the file was edited")
	p.tap(ebiten.KeyLeft)
	if p.reads("diverged") {
		p.t.Error("it says so before the divergence")
	}
}

func testWrongSeek(p player) {
	p.open("")
	p.tap(ebiten.KeyPageUp)
	p.Tamper()
	p.tap(ebiten.KeyRight)
	if _, said := find(p.Picture("the world was drawn"), "seeking to tick 247 gives a state"); !said {
		p.t.Error("it does not say that the state is wrong, or it draws the world")
	}
	p.tap(ebiten.KeyRight)
	if p.reads("not shown") {
		p.t.Error("the next seek does not start from a keyframe")
	}
}

// crash ends the game with a fault in drawing its first ticks, and opens the report at its last tick.
func (p player) crash(fault any) {
	p.hold(ebiten.KeyRight, 10)
	p.Picture(fault)
	if !p.Crashed() {
		p.t.Fatal("live play does not crash")
	}
	p.Restart()
	p.tap(ebiten.KeyEnd)
}

func testDrawingPanic(p player) {
	p.crash("no ink")
	_, said := find(p.Picture("no ink"), "panics: no ink")
	if !said || p.Crashed() || len(p.Notes()) != 1 {
		p.t.Errorf("the panic is on show: %v; the game has crashed again: %v; there are %d reports", said, p.Crashed(), len(p.Notes()))
	}
	p.shows("Recorded here, in the draw: no ink") // As on a build with the bug fixed.
}

func testNewPanic(p player) {
	p.open("mine")
	for range 3 {
		p.Picture("no ink")
		p.wait(2)
	}
	if notes := p.Notes(); p.Crashed() || !slices.Equal(notes, []string{"mine"}) {
		p.t.Errorf("the game has crashed: %v; the exports have the notes %q", p.Crashed(), notes)
	}
}

func testDrawingHang(p player) {
	p.crash(replay.Hang{Stack: []string{"game.paint (paint.go:9)"}})
	if _, said := find(p.Picture("the world was drawn"), "never returned"); !said {
		p.t.Error("it does not say that the drawing hung, or it draws the world")
	}
}

func testStaleError(p player) {
	p.open("")
	p.drop(p.Report("")[:100])
	p.shows("Cannot open the file")
	p.drop(p.Report(""))
	if p.reads("Cannot open") {
		p.t.Error("the error stays over the replay")
	}
}
