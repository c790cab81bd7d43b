package menu

import (
	"time"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/ui"
)

// TodayPlace is the card of today's run, as a place to come back to.
var TodayPlace = scene.Place{Name: "Today's run", Depth: scene.InList}

const (
	// teaserTicks is how much of the scripted win the card plays: enough to show the twist, and not the way.
	teaserTicks = 5 * world.TicksPerSecond
	// winLinger is how many updates the player's own win stays on show.
	winLinger = 90
)

// TodayExits is where the card leads.
type TodayExits struct {
	Back scene.Change
	Play func(daily.Date) scene.Change
	// Share hands over the line about a day's best run.
	Share func(daily.Date)
}

// today is the card of today's run. Behind it plays the player's best run of the day, or else the start of a scripted one.
type today struct {
	now         func() time.Time
	in          *controls.Controls
	records     *profile.Book
	newViewport scene.ViewportFactory
	exits       TodayExits

	date     daily.Date
	run      daily.Run
	name     string // of the level, without the twist
	start    *world.World
	viewport *scene.Viewport

	best    *world.Replay // the run on show, or nil for the scripted one
	frames  []input.Frame
	world   *world.World
	updates int // since the run on show began
}

// NewToday returns the card of the date that now gives.
func NewToday(now func() time.Time, in *controls.Controls, records *profile.Book, newViewport scene.ViewportFactory, exits TodayExits) scene.Scene {
	return &today{now: now, in: in, records: records, newViewport: newViewport, exits: exits}
}

func (*today) Info() scene.Info {
	return scene.Info{Name: "today's run", Place: TodayPlace, Tune: scene.MenuTune}
}

// Resume implements scene.Resumer.
func (t *today) Resume() {
	t.date = daily.DateOf(t.now())
	t.run = daily.On(t.date)
	t.name = t.run.LevelName()
	start, err := world.New(t.run.Setup(), t.run.Seed, world.Rules)
	if err != nil {
		panic(err) // A test plays every run.
	}
	t.start, t.viewport = start, t.newViewport(start)
	t.viewport.Muted = true
	t.records.LoadDay(t.date, nil)
	t.rewind()
}

func (t *today) rewind() {
	t.best, t.world, t.updates = t.records.DayRun(t.date), t.start.Clone(), 0
	if t.best != nil && profile.IsRunOf(t.date, t.best) { // Under other rules, its input may play differently.
		t.frames = t.best.Frames
	} else {
		t.frames = t.run.Script()[:teaserTicks]
	}
	t.viewport.Inset(0, t.covered())
	t.viewport.Reset(t.world)
}

func (t *today) Update(*background.Group) scene.Change {
	switch {
	case t.in.Chose(controls.Confirm):
		return t.exits.Play(t.date)
	case t.in.Chose(controls.Back):
		return t.exits.Back
	case t.in.Pressed(controls.Share) && t.canShare():
		t.exits.Share(t.date)
	case daily.DateOf(t.now()) != t.date:
		t.in.Answer(sound.Tock)
		t.Resume()
		return scene.Blink(100, nil)
	}
	t.animate()
	return nil
}

func (t *today) canShare() bool { return t.records.DayRun(t.date) != nil }

func (t *today) animate() {
	t.updates++
	t.viewport.Inset(0, t.covered())
	switch {
	case t.best != t.records.DayRun(t.date): // It has been loaded.
		t.rewind()
	case t.updates <= len(t.frames):
		t.world.Step(t.frames[t.updates-1])
		t.viewport.Observe(t.world)
	case t.world.Fate == world.Won && t.updates < len(t.frames)+winLinger:
		t.viewport.Idle(t.world)
	default:
		t.rewind()
	}
}

// updatesLeft returns how long it is until the run on show begins again.
func (t *today) updatesLeft() int {
	if len(t.frames) == teaserTicks {
		return teaserTicks - t.updates
	}
	return len(t.frames) + winLinger - t.updates
}

func (t *today) Prompts() []ui.Phrase {
	play, back := t.in.Prompt("Play", controls.Confirm), t.in.Prompt("Back", controls.Back)
	if t.records.Days()[t.date].Exists() {
		play.Words = "Once more"
	}
	if t.canShare() {
		return []ui.Phrase{play, t.in.Prompt("Share", controls.Share), back}
	}
	return []ui.Phrase{play, back}
}
