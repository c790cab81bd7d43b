package menu

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/tower"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// MapPlace is the map.
var MapPlace = scene.Place{Name: "Map", Depth: scene.InList}

// MapExits is where the map leads.
type MapExits struct {
	Title scene.Change
	Level func(world.Setup) scene.Change
	// Race starts a level against the run for a medal.
	Race func(world.Setup, catalog.Medal) scene.Change
	// Today starts today's run, and Story shows the story's scenes again.
	Today, Story func() scene.Change
}

// towerMap is the tower and its grounds, with a stop for each shipped level and a card for the chosen stop.
type towerMap struct {
	in      *controls.Controls
	records *profile.Book
	exits   MapExits
	levels  profile.Standings // as of the last update
	stops   stops
	cursor  int // an index of stops

	aim      aim
	hero     walker
	repairs  repairs
	pictures pictures

	lastPlayed func() string
	followed   string // the value of lastPlayed that the cursor last went to
}

// NewMap puts the cursor on the next level to win. lastPlayed names the level that the cursor then follows, if any.
func NewMap(lastPlayed func() string, in *controls.Controls, records *profile.Book, exits MapExits) scene.Scene {
	levels := records.Standings()
	m := &towerMap{in: in, records: records, exits: exits, levels: levels, stops: stopsFor(len(levels)), cursor: levels.Next(), lastPlayed: lastPlayed}
	m.repairs.shown = m.earned()
	return m
}

func (*towerMap) Info() scene.Info {
	return scene.Info{Name: "the map", Place: MapPlace, Tune: scene.MenuTune}
}

// Resume implements scene.Resumer. A level that a link has opened may still be locked, and does not take the cursor.
func (m *towerMap) Resume() {
	m.levels = m.records.Standings()
	last := m.lastPlayed()
	i := slices.IndexFunc(m.levels, func(l profile.Standing) bool { return l.Setup.Shipped == last })
	if last != m.followed && i >= 0 && m.levels.IsOpen(i) {
		m.cursor, m.followed = i, last
	}
	m.aim, m.hero = aim{}, standingAt(m.stops[m.cursor])
	m.repairs.resume(m.earned())
	m.pictures.resume()
}

// earned returns the state that the player's progress has put the tower in.
func (m *towerMap) earned() tower.State {
	s := tower.State{Cogs: m.levels.Totals().Cogs, Going: m.records.HasSeen(profile.Ending)}
	for i, l := range m.levels {
		s.Mended[i] = l.Done()
	}
	return s
}

// level returns the level under the cursor, unless that is on the sundial or the clock.
func (m *towerMap) level() (l profile.Standing, ok bool) {
	if m.cursor >= len(m.levels) {
		return l, false
	}
	return m.levels[m.cursor], true
}

func (m *towerMap) isOpen(stop int) bool {
	switch stop {
	case m.stops.sundial():
		return m.records.TodayIsOpen()
	case m.stops.clock():
		return true
	default:
		return m.levels.IsOpen(stop)
	}
}

func (m *towerMap) Update(work *background.Group) scene.Change {
	m.levels = m.records.Standings()
	to, clicked := m.aim.follow(m.in.Pointer(), m.stops, m.cursor, m.cardTarget())
	if way := image.Pt(m.in.Direction(controls.Left, controls.Right), m.in.Direction(controls.Up, controls.Down)); way != (image.Point{}) {
		to = m.stops.towards(m.cursor, way)
	}
	if to != m.cursor {
		m.cursor = to
		m.hero.hopTo(m.stops[to])
		m.in.Answer(sound.Move)
	}
	m.hero.update()
	if m.repairs.update(m.earned()) {
		m.in.Answer(sound.Mend)
	}
	// While a key is held, the hero never lands, and so no picture is begun.
	if l, ok := m.level(); ok && m.isOpen(m.cursor) && m.hero.hasLanded() {
		m.pictures.want(work, m.cursor, l.Setup)
	}

	race := m.raceAskedFor()
	switch {
	case m.in.Chose(controls.Back):
		return m.exits.Title
	case !m.in.Pressed(controls.Confirm) && !clicked && race == catalog.NoMedal:
		return nil
	case !m.isOpen(m.cursor):
		m.in.Answer(sound.Refuse)
		return nil
	}
	m.in.Answer(sound.Confirm)
	return m.enter(race)
}

func (m *towerMap) raceAskedFor() catalog.Medal {
	l, ok := m.level()
	if !ok {
		return catalog.NoMedal
	}
	if m.in.Pressed(controls.Ghost) {
		return l.Medal().Next()
	}
	for _, medal := range catalog.Medals() {
		if m.aim.onCard && m.in.Pointer().Clicks(medalTarget(medal)) {
			return medal
		}
	}
	return catalog.NoMedal
}

func (m *towerMap) enter(race catalog.Medal) scene.Change {
	switch {
	case m.cursor == m.stops.sundial():
		return m.exits.Today()
	case m.cursor == m.stops.clock():
		return m.exits.Story()
	case race != catalog.NoMedal:
		return m.exits.Race(m.levels[m.cursor].Setup, race)
	default:
		return m.exits.Level(m.levels[m.cursor].Setup)
	}
}

func (m *towerMap) Draw(c canvas.Canvas, clock int) {
	tower.Draw(c, m.repairs.shown, clock)
	m.drawStops(c, clock)
	m.repairs.draw(c)
	m.hero.draw(c, clock)
	drawTotals(c, m.levels.Totals())
	m.drawCard(c)
}

func (m *towerMap) Prompts() []ui.Phrase {
	play, back := controls.OfRow(m.in.Prompt("Play", controls.Confirm), "Click a stop to play"), m.in.Prompt("Back", controls.Back)
	if m.cursor == m.stops.clock() {
		play.Words, play.ByMouse = "Watch", "Click the clock to watch"
	}
	l, isLevel := m.level()
	race := controls.OfRow(m.in.Prompt("Race "+l.Medal().Next().String(), controls.Ghost), "or a medal to race it")
	switch {
	case m.in.HasDeck(): // On the deck, the buttons keep their places.
		play.Indirect = true
		return []ui.Phrase{play, m.in.Pair("Level", controls.Left, controls.Right), m.in.Pair("Area", controls.Up, controls.Down), race, back}
	case !m.isOpen(m.cursor):
		return []ui.Phrase{back}
	case !isLevel:
		return []ui.Phrase{play, back}
	default:
		return []ui.Phrase{play, race, back}
	}
}
