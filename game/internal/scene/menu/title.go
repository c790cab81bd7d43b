package menu

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// TitleName is the name of the title in its Info.
const TitleName = "the title"

// idleUpdates is how long the title waits before it plays the demos.
const idleUpdates = 10 * world.TicksPerSecond

// The logo and the line under it go here, or higher if the menu needs the room. Past mostLift, the line is left out.
const logoMiddle, mottoTop, mostLift = 38, 71, 14

// todayRow is the place of today's run in the menu, and todayMarkWidth the room that it needs to say whether it is won.
const todayRow, todayMarkWidth = 1, 26

var titleRows = []string{
	"...................................G....",
	"...................................G....",
	"......P............................G....",
	"#########.......................########",
	"##########....................##########",
	"##########.^^..............^^.##########",
	"########################################",
	"########################################",
	"########################################",
}

// TitleExits is where the title leads.
type TitleExits struct {
	Levels, Today, MyLevels, Replays, Demo scene.Change
	Settings                               func(scene.Backdrop) scene.Change
	// Quit is nil in a browser, where there is nothing to quit to.
	Quit scene.Change
}

type title struct {
	in       *controls.Controls
	today    func() daily.Date
	records  *profile.Book
	exits    TitleExits
	scenery  scenery
	menu     scene.Menu
	idle     int  // updates since the last press
	hasToday bool // whether the menu has the row of today's run
}

// NewTitle returns the first scene of the game.
func NewTitle(today func() daily.Date, in *controls.Controls, records *profile.Book, newViewport scene.ViewportFactory, exits TitleExits) scene.Scene {
	t := &title{in: in, today: today, records: records, exits: exits, scenery: newScenery(newViewport, level.Garden, titleRows)}
	t.menu.Items = []scene.Item{
		scene.Exit("Play", exits.Levels),
		scene.Exit("Make levels", exits.MyLevels),
		scene.Exit("Replays", exits.Replays),
		{Label: "Settings", Choose: func() scene.Change { return exits.Settings(t.scenery.draw) }},
	}
	if exits.Quit != nil {
		t.menu.Items = append(t.menu.Items, scene.Exit("Quit", exits.Quit))
	}
	return t
}

func (*title) Info() scene.Info {
	return scene.Info{Name: TitleName, Place: scene.Place{Name: "Title", Depth: scene.AtTitle}, Tune: scene.MenuTune}
}

// Resume implements scene.Resumer.
func (t *title) Resume() {
	t.idle = 0
	t.offerToday()
}

// offerToday adds the row of today's run once that is open.
func (t *title) offerToday() {
	if t.hasToday || !t.records.TodayIsOpen() {
		return
	}
	t.hasToday, t.menu.Items = true, slices.Insert(t.menu.Items, todayRow, scene.Exit(TodayPlace.Name, t.exits.Today))
	if t.menu.Cursor >= todayRow {
		t.menu.Cursor++
	}
}

func (t *title) Update(*background.Group) scene.Change {
	t.scenery.update()
	t.idle++
	if t.idle%world.TicksPerSecond == 1 { // A backup may have been restored since.
		t.offerToday()
	}
	if t.in.AnyPressed() || t.in.Pointer().Active() {
		t.idle = 0
	}
	if t.idle >= idleUpdates {
		return t.exits.Demo
	}
	return t.menu.Update(t.in, t.menuArea())
}

func (t *title) menuArea() image.Rectangle {
	const top, gap = 92, 8
	lowest := t.in.Above(t.Prompts()).Max.Y - gap
	height := t.menu.Height(t.in, layout.Height)
	width := max(72, 40+2*t.in.RowHeight())
	if t.hasToday {
		width = max(width, 72+todayMarkWidth)
	}
	return layout.Centred(min(top, lowest-height), width, height)
}

func (t *title) Prompts() []ui.Phrase { return t.menu.Prompts(t.in, "Choose") }

func (t *title) Draw(c canvas.Canvas, clock int) {
	t.scenery.draw(c, clock)
	const gap = 3
	panel := t.menuArea().Inset(-6)
	lift := max(0, mottoTop+ui.Text.Leading+gap-panel.Min.Y)
	c.Draw(render.Logo(), image.Pt(layout.Centre, max(logoMiddle-lift, -render.Logo().Rect.Min.Y)))
	if lift <= mostLift {
		ui.Subtitle(c, "Fall. Watch why. Wind up again.", mottoTop-lift)
	}
	ui.Panel(c, panel)
	t.menu.Draw(c, t.in, t.menuArea(), clock)
	if row := t.menu.Row(t.menu.Rows(t.in, t.menuArea()), todayRow); t.hasToday && !row.Empty() {
		t.drawTodayMark(c, row, clock)
	}
	ui.Small.Right(c, world.Version, layout.Width-ui.Margin, t.in.Above(t.Prompts()).Max.Y-9, canvas.Haze)
}

// drawTodayMark shows whether today's run is still to do.
func (t *title) drawTodayMark(c canvas.Canvas, row image.Rectangle, clock int) {
	const words = "new"
	if t.records.Days()[t.today()].OnTime {
		c.Draw(render.DayBell(true, clock), image.Pt(row.Max.X-12, ui.TextIn(row)-1))
		return
	}
	ui.Tag(c, words, row.Max.X-3-ui.TagWidth(words), ui.TextIn(row), canvas.Brass)
}
