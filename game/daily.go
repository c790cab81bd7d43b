package game

import (
	"fmt"
	"strings"

	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/menu"
	"example.com/oncemore/game/internal/scene/play"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
)

// This file has the routes of today's run.

func (g *game) today() daily.Date { return daily.DateOf(g.now()) }

// toToday leads to the card of today's run, whose Back then leads to from.
func (g *game) toToday(from func() scene.Scene) scene.Change {
	return scene.WipeTo(func() scene.Scene {
		g.beforeToday = from
		return g.todaysCard()
	})
}

func (g *game) newTodaysCard() scene.Scene {
	return menu.NewToday(g.now, g.controls, g.records, g.newViewport, menu.TodayExits{
		Back:  scene.WipeTo(func() scene.Scene { return g.beforeToday() }),
		Share: g.shareDay,
		Play: func(date daily.Date) scene.Change {
			v := g.enterDay(date, true) // Now, and not after the wipe, by when it may be tomorrow.
			return scene.WipeTo(func() scene.Scene { return g.live(v) })
		},
	})
}

// enterDay begins a visit to a day's run. If it is onTime, a win adds to the streak.
func (g *game) enterDay(date daily.Date, onTime bool) visit {
	run := daily.On(date)
	v := g.newVisit(run.Setup(), run.Seed, world.Rules)
	v.KeepDay(play.Day{Records: g.records, Date: date, IsToday: date == g.today(), OnTime: onTime})
	v.day = &date
	return v
}

// dayNearToday returns the day whose run r is an attempt at. A friend's today may be the player's yesterday or tomorrow.
func (g *game) dayNearToday(r *world.Replay) (_ daily.Date, ok bool) {
	today := g.today()
	for date := today - 1; date <= today+1; date++ {
		if date.IsValid() && profile.IsRunOf(date, r) {
			return date, true
		}
	}
	return 0, false
}

// dayExits changes the exits of a visit to a day's run, which all lead back to the card.
func (g *game) dayExits(date daily.Date, exits *play.Exits) {
	exits.Next, exits.EditCopy = scene.WipeTo(g.todaysCard), nil
	exits.LevelsLabel, exits.Levels = menu.TodayPlace.Name, exits.Next
	exits.ShareDay = func() { g.shareDay(date) }
}

// shareDay hands over one line about a day's best run, which ends in the link to a race against it.
func (g *game) shareDay(date daily.Date) {
	run := g.records.DayRun(date)
	words, linkTo := dayInWords(run, g.records.Days()), g.Sender.LinkTo(run)
	line := func(base string) (string, error) {
		link, err := linkTo(base)
		return words + link + raceSuffix, err
	}
	file := storage.File{Folder: g.folders.Data, Name: fmt.Sprintf("links/%s.txt", date)}
	opens := "Paste it to a friend: it has your time, and a race against you."
	if !g.Sender.InBrowser() && g.Sender.Site == "" { // It is no address, so it cannot be clicked.
		opens = "To race you, a friend saves it as a text file and drops that on their game."
	}
	g.Sender.SendLink(line, opens, file)
}

// dayInWords returns the part of that line before the link.
func dayInWords(run *world.Replay, days profile.Days) string {
	date, day, _ := profile.DayOf(run) // Only such runs are kept.
	parts := []string{"Once More " + date.String(), daily.On(date).Setup().Level.Name, plain.Time(day.Ticks), plain.Count(day.DeathsBefore, "death")}
	if day.Slowed {
		parts[2] += " (slowed)"
	}
	if streak := days.Streak(date); days[date].OnTime && streak > 1 {
		parts = append(parts, plain.Count(streak, "day")+" running")
	}
	return strings.Join(append(parts, ""), " · ")
}
