//go:build e2e

package e2e

import (
	"image"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// cell returns where the editor shows a cell of a new level.
func cell(x, y int) image.Point { return image.Pt(19+8*x, 8*y-22) }

// piece returns the place of one in the palette.
func piece(name string) image.Point {
	names := "ground plank spikes start bell platform crumble spring refill cog checkpoint plate gate saw"
	return image.Pt(24+16*slices.Index(strings.Fields(names), name), 8)
}

// clearChip is the rim of the chip that says whether the level is cleared.
var clearChip = image.Pt(18, 24)

// jumpTheGap wins a new level, after some other input.
func (u user) jumpTheGap(first ...string) {
	u.play(append(first, "62 x=1", "24 x=1 jump", "90 x=1"))
	u.wait(40)
}

func (u user) openMyLevels() {
	u.wait(40)
	u.press(ebiten.KeyArrowDown)
	u.press(ebiten.KeyEnter)
	u.wait(20)
}

// makeAndShare goes from the title to the choice that makes the link.
func (u user) makeAndShare() {
	u.openMyLevels()
	u.choose(160, 34) // New level.
	for _, put := range []struct {
		kind string
		at   []image.Point
	}{
		{"platform", []image.Point{cell(16, 9), cell(22, 9)}},
		{"crumble", []image.Point{cell(16, 19), cell(17, 19)}},
		{"spring", []image.Point{cell(1, 18)}},
		{"cog", []image.Point{cell(10, 18)}},
		{"saw", []image.Point{cell(26, 12)}},
	} {
		u.drag(piece(put.kind))
		u.drag(put.at...)
	}
	u.press(ebiten.KeyEnter)
	u.jumpTheGap("20 x=-1", "20 x=1") // It leaves the friend some time to gain.
	u.press(ebiten.KeyEscape)
	u.sees("the clear", clearChip, mint)
	if u.showsSkull("cleared") {
		u.t.Error("the trail dies before the saw has moved")
	}

	u.drag(cell(26, 12), cell(26, 15), cell(26, 18))
	u.sees("the broken clear", clearChip, coral)
	if !u.showsSkull("broken") {
		u.t.Error("the trail has no mark of death at the saw")
	}
	u.press(ebiten.KeyControlLeft, ebiten.KeyZ)
	u.sees("the clear again", clearChip, mint)
	u.choose(247, 174) // Share.
	u.picture("share")
	u.press(ebiten.KeyEnter)
}

// showsSkull looks for the coral rim of the mark of a death, on the ground just before column 26.
func (u user) showsSkull(name string) bool {
	picture, run := u.picture(name), 0
	for y := cell(0, 16).Y; y < cell(0, 19).Y; y++ {
		for x := cell(23, 0).X; x < cell(26, 0).X; x++ {
			run++
			if colourAt(picture, image.Pt(x, y)) != coral {
				run = 0
			} else if run == 7 {
				return true
			}
		}
	}
	return false
}

// checkShared holds a link, and a friend's run from it, to the level that makeAndShare makes.
func (h home) checkShared(link, run string) {
	type entity struct {
		Kind string
		X, Y int
	}
	type level struct {
		Rows     []string
		Entities []entity
	}
	want := []entity{{"platform", 16, 9}, {"crumble", 16, 19}, {"spring", 1, 18}, {"cog", 10, 18}, {"saw", 26, 12}}
	shared := parse[level](h.t, h.oncemore("unpack", link, "-o", "-"))
	played := readJSON[struct{ Setup struct{ Level level } }](h.t, run).Setup.Level
	if !slices.Equal(shared.Entities, want) || !slices.Equal(played.Entities, want) || !slices.Equal(played.Rows, shared.Rows) {
		h.t.Errorf("the link has %v, and the friend played %v", shared, played)
	}
	makers, friends := h.verify(link), h.verify(run)
	if makers.Outcome.Kind != "goal" || friends.Outcome.Kind != "goal" || friends.Outcome.Tick >= makers.Outcome.Tick {
		h.t.Errorf("the run to beat ends %+v, and the friend's %+v", makers.Outcome, friends.Outcome)
	}
}

func TestALevelIsMadeAndSharedNativelyAndAFriendWinsIt(t *testing.T) {
	t.Parallel()
	maker := deskSeat{newHome(t).start(false, "--base", "http://localhost/")}
	user{maker, t}.makeAndShare()
	link := maker.expect(&maker.stdout, "Link ", 1)

	friend := deskSeat{newHome(t).start(false, link)}
	friend.wait(40)
	friend.picture("to-beat")
	user{friend, t}.jumpTheGap()
	friend.picture("beaten")
	friend.checkShared(link, friend.export())
}

func TestALevelIsMadeAndSharedInABrowserAndAFriendWinsIt(t *testing.T) {
	t.Parallel()
	maker, site := newWebSeat(t), serve(t)
	maker.visit(site)
	u := user{maker, t}
	link := maker.copy(u.makeAndShare)

	t.Log("the level and its clear outlive the page")
	maker.visit(site)
	u.openMyLevels()
	u.choose(160, 82) // The first level.
	u.press(ebiten.KeyEnter)
	u.sees("the clear after a reload", clearChip, mint)

	friend := newWebSeat(t)
	friend.visit(link)
	friend.wait(40)
	friend.picture("to-beat")
	user{friend, t}.jumpTheGap()
	friend.picture("beaten")
	friend.checkShared(link, friend.download(func() { user{friend, t}.press(ebiten.KeyE) }))
}

func TestALevelWithNoStartSurvivesAKillInTheRealWindow(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	file := func() string {
		data, _ := os.ReadFile(h.path("mine.json")) // It is made once the editor has opened.
		return string(data)
	}
	paintAndKill := func(at image.Point) string {
		w := h.open(build(t), "edit", "mine.json", "--mute")
		eventually(t, "the file", func() bool { return file() != "" }) // Its making must not pass for the edit.
		before := file()
		eventually(t, "the file to change", func() bool {
			w.xdotool("windowsize", w.id, "320", "180", "sleep", "0.5") // The game may have set its own size since it was opened.
			w.xdotool("mousemove", "--window", w.id, strconv.Itoa(at.X), strconv.Itoa(at.Y), "sleep", "0.2", "click", "1", "sleep", "0.3")
			return file() != before
		})
		w.stop(syscall.SIGKILL)
		return file()
	}
	first := paintAndKill(cell(3, 18)) // Over the start.
	second := paintAndKill(cell(20, 10))
	if strings.Contains(first+second, "P") || strings.Count(second, "#") != strings.Count(first, "#")+1 {
		t.Errorf("the file was\n%s\nand then\n%s", first, second)
	}
}
