package menu

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// The level select has a tab for each area and one for the hard levels, and under them that page's cards.
const (
	tabsTop, tabHeight    = 22, 13
	cardsTop, cardsHeight = 39, 116
)

// page is the levels under one tab, from an index up to another.
type page struct {
	name     string
	from, to int
}

func pagesOf(levels profile.Standings) (pages []page) {
	for i, l := range levels {
		name := l.Setup.Level.Area.Name()
		if l.CogsToOpen() > 0 {
			name = "Overwound"
		}
		if i == 0 || pages[len(pages)-1].name != name {
			pages = append(pages, page{name: name, from: i})
		}
		pages[len(pages)-1].to = i + 1
	}
	return pages
}

// cardOf returns the card of the level at index i. The cards of a full page are closer together.
func (p page) cardOf(i int) image.Rectangle {
	const roomy = 4 // cards
	pitch, gap := cardsHeight/roomy, 2
	if p.to-p.from > roomy {
		pitch, gap = cardsHeight/(p.to-p.from), 1
	}
	return image.Rect(ui.Margin, 0, layout.Width-ui.Margin, pitch-gap).Add(image.Pt(0, cardsTop+(i-p.from)*pitch))
}

// LevelSelectExits is where the level select leads.
type LevelSelectExits struct {
	Title scene.Change
	Level func(world.Setup) scene.Change
	// Race starts a level against the run for a medal.
	Race func(world.Setup, catalog.Medal) scene.Change
}

// levelSelect shows the shipped levels, and what the player has done in them.
type levelSelect struct {
	in      *controls.Controls
	records *profile.Book
	exits   LevelSelectExits
	pages   []page
	cursor  int

	lastPlayed func() string
	followed   string // the value of lastPlayed that the cursor last went to
}

// NewLevelSelect puts the cursor on the next level to win. lastPlayed names the level that the cursor then follows, if any.
func NewLevelSelect(lastPlayed func() string, in *controls.Controls, records *profile.Book, exits LevelSelectExits) scene.Scene {
	return &levelSelect{in: in, records: records, exits: exits, pages: pagesOf(records.Standings()), cursor: records.Standings().Next(), lastPlayed: lastPlayed}
}

// LevelsPlace is the level select.
var LevelsPlace = scene.Place{Name: "Levels", Depth: scene.InList}

func (*levelSelect) Info() scene.Info {
	return scene.Info{Name: "the level select", Place: LevelsPlace, Tune: scene.MenuTune}
}

// Resume implements scene.Resumer. A level that a link has opened may still be locked, and does not take the cursor.
func (s *levelSelect) Resume() {
	levels, last := s.records.Standings(), s.lastPlayed()
	i := slices.IndexFunc(levels, func(l profile.Standing) bool { return l.Setup.Shipped == last })
	if last != s.followed && i >= 0 && levels.IsOpen(i) {
		s.cursor, s.followed = i, last
	}
}

func (s *levelSelect) Update(*background.Group) scene.Change {
	levels, pointer := s.records.Standings(), s.in.Pointer()
	move := s.in.Direction(controls.Up, controls.Down) + s.turned(s.in.Direction(controls.Left, controls.Right)) + s.pointedAt()
	l, card := levels[s.cursor], s.pages[s.pageNumber()].cardOf(s.cursor)
	race := catalog.NoMedal
	if s.in.Pressed(controls.Ghost) {
		race = l.Medal().Next()
	}
	for _, m := range catalog.Medals() {
		if pointer.Clicks(medalOn(card, m)) {
			race = m
		}
	}
	chosen := s.in.Pressed(controls.Confirm) || pointer.Clicks(card) || race != catalog.NoMedal
	switch {
	case s.in.Chose(controls.Back):
		return s.exits.Title
	case chosen && !levels.IsOpen(s.cursor):
		s.in.Answer(sound.Refuse)
	case race != catalog.NoMedal:
		s.in.Answer(sound.Confirm)
		return s.exits.Race(l.Setup, race)
	case chosen:
		s.in.Answer(sound.Confirm)
		return s.exits.Level(l.Setup)
	case move != 0:
		s.cursor = scene.Wrap(s.cursor+move, len(levels))
		s.in.Answer(sound.Move)
	}
	return nil
}

// pageNumber returns the index of the page that has the cursor.
func (s *levelSelect) pageNumber() int {
	return slices.IndexFunc(s.pages, func(p page) bool { return s.cursor < p.to })
}

// turned returns how far the cursor moves when so many pages are turned. It keeps its row if it can.
func (s *levelSelect) turned(pages int) (move int) {
	from, to := s.pages[s.pageNumber()], s.pages[scene.Wrap(s.pageNumber()+pages, len(s.pages))]
	return min(to.from+s.cursor-from.from, to.to-1) - s.cursor
}

// pointedAt returns how far the pointer moves the cursor.
func (s *levelSelect) pointedAt() (move int) {
	pointer, shown := s.in.Pointer(), s.pages[s.pageNumber()]
	for n, p := range s.pages {
		tab := s.tabOf(n)
		tab.Min.Y = tab.Max.Y - ui.TouchRowHeight
		if pointer.Clicks(tab) {
			return p.from - s.cursor
		}
	}
	for i := shown.from; i < shown.to; i++ {
		if pointer.Points(shown.cardOf(i)) {
			return i - s.cursor
		}
	}
	return pointer.Wheel
}

func (s *levelSelect) tabOf(page int) image.Rectangle {
	width := (layout.Width - 2*ui.Margin) / len(s.pages)
	return image.Rect(0, 0, width, tabHeight).Add(image.Pt(ui.Margin+page*width, tabsTop))
}

func (s *levelSelect) Draw(c canvas.Canvas, clock int) {
	levels := s.records.Standings()
	render.Backdrop(c, levels[s.cursor].Setup.Level.Area, clock)
	ui.Dim(c, 0x70)
	ui.Heading.Outlined(c, "Levels", ui.Margin, 4, canvas.Paper)
	x := layout.Width - ui.Margin
	for _, total := range slices.Backward(statistics(levels.Totals())) {
		x -= ui.Text.Width(total.value)
		ui.Text.Outlined(c, total.value, x, 8, canvas.Paper)
		c.Draw(total.icon.Sprite(), image.Pt(x-12, 7))
		x -= 20
	}
	for n, p := range s.pages {
		drawTab(c, s.tabOf(n), p.name, n == s.pageNumber(), levels.IsOpen(p.from))
	}
	shown := s.pages[s.pageNumber()]
	for i := shown.from; i < shown.to; i++ {
		drawCard(c, shown.cardOf(i), levels, i, i == s.cursor)
	}
}

func drawTab(c canvas.Canvas, tab image.Rectangle, name string, here, open bool) {
	plate, ink := canvas.Night, canvas.Mist
	if here {
		plate, ink = canvas.Brass, canvas.Ink
	} else if !open {
		ink = canvas.Haze
	}
	ui.Rounded(c, tab.Inset(1), plate)
	ui.Small.Centre(c, name, (tab.Min.X+tab.Max.X)/2, tab.Min.Y+4, ink)
}

func (s *levelSelect) Prompts() []ui.Phrase {
	levels := s.records.Standings()
	l := levels[s.cursor]
	list := []ui.Phrase{controls.Indirect(s.in.Prompt("Play", controls.Confirm))}
	switch {
	case s.in.HasDeck(): // On the deck, the buttons keep their places.
		list = append(list, s.in.Pair("Level", controls.Up, controls.Down), s.in.Pair("Area", controls.Left, controls.Right))
	case !levels.IsOpen(s.cursor):
		return []ui.Phrase{s.in.Prompt("Back", controls.Back)}
	}
	list = append(list, controls.OfRow(s.in.Prompt("Race "+l.Medal().Next().String(), controls.Ghost), "or a medal to race it"), s.in.Prompt("Back", controls.Back))
	if l.Earlier.Exists() {
		list = append(list, ui.Phrase{Words: oldRecord(l)})
	} else if l.Cleared && !l.Best.Exists() {
		list = append(list, ui.Phrase{Words: "Win in one run to set a time"})
	}
	return list
}

// oldRecord names a time that no longer counts. Until there is a new one, it says why.
func oldRecord(l profile.Standing) string {
	words := "Old record " + plain.Time(l.Earlier.Ticks) // The small font has no star.
	switch {
	case l.Best.Exists():
		return words
	case l.Changed:
		return words + ": the level has changed"
	default:
		return words + ": its replay is lost"
	}
}
