package menu

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/progress"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/background"
	"example.com/oncemore/internal/plain"
)

// The level select has a column of cards for each area.
const (
	perArea    = 4
	cardWidth  = 100
	cardHeight = 27
	cardGap    = 4
	rowGap     = 3
	cardsTop   = 36
)

// LevelSelectExits is where the level select leads.
type LevelSelectExits struct {
	Title scene.Change
	Level func(world.Setup) scene.Change
}

// levelSelect shows the shipped levels, and what the player has done in them.
type levelSelect struct {
	in      *controls.Controls
	records *progress.Book
	exits   LevelSelectExits
	cursor  int
}

// NewLevelSelect puts the cursor on the level called last, or else on the one after the furthest win.
func NewLevelSelect(last string, in *controls.Controls, records *progress.Book, exits LevelSelectExits) scene.Scene {
	levels := records.Standings()
	cursor := slices.IndexFunc(levels, func(l progress.Standing) bool { return l.Setup.Shipped == last })
	if cursor < 0 {
		cursor = min(levels.Reached(), len(levels)-1)
	}
	return &levelSelect{in: in, records: records, exits: exits, cursor: cursor}
}

func (*levelSelect) Info() scene.Info {
	return scene.Info{Name: "the level select", Tune: scene.MenuTune}
}

func (s *levelSelect) Update(*background.Group) scene.Change {
	levels := s.records.Standings()
	move := s.in.Direction(controls.Up, controls.Down) + perArea*s.in.Direction(controls.Left, controls.Right)
	pointer := s.in.Pointer()
	move += pointer.Wheel
	for i := range levels {
		if pointer.Points(cardOf(i)) {
			move = i - s.cursor
		}
	}
	chosen := s.in.Pressed(controls.Confirm) || pointer.Clicks(cardOf(s.cursor))
	switch {
	case s.in.Chose(controls.Back):
		return s.exits.Title
	case chosen && levels.IsOpen(s.cursor):
		s.in.Answer(sound.Confirm)
		return s.exits.Level(levels[s.cursor].Setup)
	case chosen:
		s.in.Answer(sound.Refuse)
	case move != 0:
		s.cursor = scene.Wrap(s.cursor+move, len(levels))
		s.in.Answer(sound.Move)
	}
	return nil
}

func (s *levelSelect) Draw(c canvas.Canvas, clock int) {
	levels := s.records.Standings()
	render.Backdrop(c, levels[s.cursor].Setup.Level.Area, clock)
	ui.Dim(c, 0x70)
	ui.Heading.Outlined(c, "Levels", ui.Margin, 6, canvas.Paper)
	x := canvas.Width - ui.Margin
	for _, total := range slices.Backward(statistics(levels.Totals())) {
		x -= ui.Text.Width(total.value)
		ui.Text.Outlined(c, total.value, x, 11, canvas.Paper)
		c.Draw(total.icon.Sprite(), image.Pt(x-12, 10))
		x -= 22
	}
	for i, l := range levels {
		card := cardOf(i)
		if i%perArea == 0 {
			ui.Text.Outlined(c, l.Setup.Level.Area.Name(), card.Min.X+2, cardsTop-12, canvas.Brass)
		}
		s.drawCard(c, card, levels, i)
	}
}

func cardOf(i int) image.Rectangle {
	corner := image.Pt(ui.Margin+i/perArea*(cardWidth+cardGap), cardsTop+i%perArea*(cardHeight+rowGap))
	return image.Rect(0, 0, cardWidth, cardHeight).Add(corner)
}

func (s *levelSelect) Prompts() []ui.Phrase {
	levels := s.records.Standings()
	list := []ui.Phrase{controls.Indirect(s.in.Prompt("Play", controls.Confirm)), s.in.Prompt("Back", controls.Back)}
	if s.in.HasDeck() {
		list = slices.Insert(list, 1, s.in.Pair("Level", controls.Up, controls.Down))
	}
	if !levels.IsOpen(s.cursor) {
		if !s.in.HasDeck() { // There, the buttons keep their places.
			list = list[1:]
		}
		return slices.Insert(list, 0, ui.Phrase{Words: "Win an earlier level to open this one"})
	}
	if l := levels[s.cursor]; l.Earlier.Exists() {
		list = append(list, ui.Phrase{Words: oldRecord(l)})
	} else if l.Cleared && !l.Best.Exists() {
		list = append(list, ui.Phrase{Words: "Win in one run to set a time"})
	}
	return list
}

// oldRecord names a time that no longer counts. Until there is a new one, it says why.
func oldRecord(l progress.Standing) string {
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

func (s *levelSelect) drawCard(c canvas.Canvas, card image.Rectangle, levels progress.Standings, i int) {
	edge, ink := canvas.Dusk, canvas.Mist
	if i == s.cursor {
		edge, ink, card = canvas.Brass, canvas.Paper, card.Sub(image.Pt(0, 1))
	}
	ui.Plate(c, card, edge)
	x, y := card.Min.X+5, card.Min.Y+4
	nameX := ui.Text.Draw(c, strconv.Itoa(i+1), x, y, canvas.Haze) + 5
	if !levels.IsOpen(i) {
		c.Draw(render.IconLock.Sprite(), image.Pt(card.Min.X+cardWidth/2-4, card.Min.Y+cardHeight/2-4))
		return
	}
	l := levels[i]
	ui.Text.Draw(c, ui.Text.Fit(l.Setup.Level.Name, card.Max.X-3-nameX), nameX, y, ink)

	y += 12
	c.Draw(render.CogIcon(l.Cog).Sprite(), image.Pt(card.Max.X-14, y-1))
	if l.Deaths > 0 {
		c.Draw(render.IconSkull.Sprite(), image.Pt(x+47, y-1))
		ui.Text.Draw(c, strconv.Itoa(min(l.Deaths, 9999)), x+58, y, canvas.Mist)
	}
	if !l.Won() {
		ui.Small.Draw(c, "not won", x, y+1, canvas.Haze)
		return
	}
	if !l.Shown().Exists() {
		c.Draw(render.IconFlag.Sprite(), image.Pt(x-1, y-1))
		ui.Small.Draw(c, "cleared", x+10, y+1, canvas.Sky)
		return
	}
	c.Draw(render.IconClock.Sprite(), image.Pt(x-1, y-1))
	ui.Text.Draw(c, l.Shown().String(), x+10, y, timeColour(l))
}

func timeColour(l progress.Standing) color.NRGBA {
	switch {
	case !l.Best.Exists():
		return canvas.Haze
	case l.Best.Slowed:
		return canvas.Sky
	default:
		return canvas.Brass
	}
}
