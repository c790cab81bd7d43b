package game

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
)

// The level select has a column of cards for each area.
const (
	perArea    = 4
	cardWidth  = 100
	cardHeight = 27
	cardGap    = 4
	cardsTop   = 38
)

// openAhead is how many levels past the furthest win are open, so that one hard
// level stops nobody.
const openAhead = 2

var areaNames = map[level.Area]string{level.Garden: "The Garden", level.Works: "The Works", level.Belfry: "The Belfry"}

// levelSelect shows the shipped levels and what the player has done in them.
type levelSelect struct {
	*game
	setups []world.Setup
	open   int // the first so many can be played
	cursor int
}

func (g *game) toLevels() { g.wipeTo(func() scene { return newLevelSelect(g) }) }

func newLevelSelect(g *game) *levelSelect {
	g.abandon()
	g.music(titleTune, false)
	s, names := &levelSelect{game: g, open: openAhead}, catalog.Names()
	for i, name := range names {
		setup, err := catalog.Load(name)
		g.warn("Cannot open the level", err)
		s.setups = append(s.setups, setup)
		if g.progress.Levels[name].Best > 0 {
			s.open, s.cursor = i+1+openAhead, min(i+1, len(names)-1)
		}
	}
	if g.attempt != nil && g.attempt.counts {
		s.cursor = slices.Index(names, g.attempt.setup.Shipped)
	}
	return s
}

func (s *levelSelect) Update() {
	switch step := s.step(up, down) + perArea*s.step(left, right); {
	case s.chose(back):
		s.toTitle()
	case s.isOpen(s.cursor) && s.chose(confirm):
		s.toLevel(s.setups[s.cursor].Shipped)
	case s.input.Pressed(confirm):
		s.sound.Play(sound.Refuse)
	case step != 0:
		s.cursor = ((s.cursor+step)%len(s.setups) + len(s.setups)) % len(s.setups)
		s.sound.Play(sound.Move)
	}
}

func (s *levelSelect) isOpen(i int) bool { return i < s.open }

func (s *levelSelect) Draw(c canvas.Canvas) {
	render.Backdrop(c, s.setups[s.cursor].Level.Area, s.tick)
	ui.Dim(c, 0x70)
	ui.Heading.Outlined(c, "Levels", ui.Margin, 6, canvas.Paper)
	t := totalsOf(s.progress)
	x := canvas.Width - ui.Margin
	for _, figure := range t.figures() {
		x -= ui.Text.Width(figure.text)
		ui.Text.Outlined(c, figure.text, x, 11, canvas.Paper)
		c.Draw(figure.icon.Sprite(), image.Pt(x-12, 10))
		x -= 22
	}
	for i := range s.setups {
		card := image.Rect(0, 0, cardWidth, cardHeight).
			Add(image.Pt(ui.Margin+i/perArea*(cardWidth+cardGap), cardsTop+i%perArea*(cardHeight+cardGap)))
		if i%perArea == 0 {
			ui.Text.Outlined(c, areaNames[s.setups[i].Level.Area], card.Min.X+2, cardsTop-12, canvas.Brass)
		}
		s.drawCard(c, card, i)
	}
	choose := s.prompt("Play", confirm)
	if !s.isOpen(s.cursor) {
		choose = ui.Phrase{Words: "Win an earlier level to open this one"}
	}
	ui.PromptBar(c, choose, s.prompt("Back", back))
}

func (s *levelSelect) drawCard(c canvas.Canvas, card image.Rectangle, i int) {
	edge, ink := canvas.Dusk, canvas.Mist
	if i == s.cursor {
		edge, ink, card = canvas.Brass, canvas.Paper, card.Sub(image.Pt(0, 1))
	}
	ui.Plate(c, card, edge)
	x, y := card.Min.X+5, card.Min.Y+4
	nameX := ui.Text.Draw(c, strconv.Itoa(i+1), x, y, canvas.Haze) + 5
	if !s.isOpen(i) {
		c.Draw(render.IconLock.Sprite(), image.Pt(card.Min.X+cardWidth/2-4, card.Min.Y+cardHeight/2-4))
		return
	}
	ui.Text.Draw(c, ui.Text.Fit(s.setups[i].Level.Name, card.Max.X-3-nameX), nameX, y, ink)

	y += 12
	record := s.progress.Levels[s.setups[i].Shipped]
	c.Draw(cogIcon(record.Cog), image.Pt(card.Max.X-14, y-1))
	if record.Deaths > 0 {
		c.Draw(render.IconSkull.Sprite(), image.Pt(x+47, y-1))
		ui.Text.Draw(c, strconv.Itoa(min(record.Deaths, 9999)), x+58, y, canvas.Mist)
	}
	if record.Best == 0 {
		ui.Small.Draw(c, "not won", x, y+1, canvas.Haze)
		return
	}
	c.Draw(render.IconClock.Sprite(), image.Pt(x-1, y-1))
	if record.Slowed {
		ui.Text.Draw(c, plain.Time(record.Best)+"*", x+10, y, canvas.Sky)
	} else {
		ui.Text.Draw(c, plain.Time(record.Best), x+10, y, canvas.Brass)
	}
}

// totals sums the progress over the shipped levels.
type totals struct{ levels, won, cogs, deaths, ticks int }

func totalsOf(p *store.Progress) (t totals) {
	for _, name := range catalog.Names() {
		r := p.Levels[name]
		t.levels, t.won, t.deaths, t.ticks = t.levels+1, t.won+min(1, r.Best), t.deaths+r.Deaths, t.ticks+r.Best
		if r.Cog {
			t.cogs++
		}
	}
	return t
}

type figure struct {
	icon        render.Icon
	label, text string
}

func (t totals) figures() []figure {
	return []figure{
		{render.IconSkull, "Times wound up again", strconv.Itoa(t.deaths)},
		{render.IconCog, "Cogs found", fmt.Sprintf("%d/%d", t.cogs, t.levels)},
		{render.IconBell, "Bells rung", fmt.Sprintf("%d/%d", t.won, t.levels)},
	}
}
