package game

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/menu"
	"example.com/oncemore/game/internal/scene/play"
	"example.com/oncemore/game/internal/scene/viewer"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/shell/lifecycle"
)

// This file has the routes between scenes: it makes each scene, and says where its exits lead. making.go, racing.go, story.go and daily.go have the rest.

// retryBlink is how far the wipe has closed at a retry, in percent.
const retryBlink = 60

// goBack leads to the place that the player came from.
var goBack = scene.Wipe(scene.Return())

func (g *game) firstScene(o Options) scene.Scene {
	if o.Watch != nil && o.Race {
		return g.resumeRace(trace.Ready("the replay", o.Watch))
	}
	if o.Watch != nil {
		return g.watch(trace.Ready("the replay", o.Watch))
	}
	if o.Reports != nil {
		return g.received(o.Reports)
	}
	if o.Edit != nil {
		return g.editAsAsked(*o.Edit)
	}
	if o.Day != nil {
		return g.live(g.enterDay(*o.Day, *o.Day == g.today()))
	}
	if o.Level != nil {
		visit := g.enterToBeat(*o.Level, o.ToBeat)
		visit.ReloadFrom(o.LevelFile)
		return g.live(visit)
	}
	return g.title()
}

func (g *game) newTitle() scene.Scene {
	exits := menu.TitleExits{
		Levels:   scene.WipeTo(g.play),
		Today:    g.toToday(g.title),
		MyLevels: scene.WipeTo(g.myLevels),
		Replays:  scene.WipeTo(g.library),
		Demo:     scene.WipeTo(g.demo),
		Settings: g.toSettings,
	}
	if g.page == nil {
		exits.Quit = g.quit
	}
	return menu.NewTitle(g.today, g.controls, g.records, g.newViewport, exits)
}

func (g *game) demo() scene.Scene {
	exits := menu.DemoExits{Title: scene.WipeTo(g.title), NextDemo: scene.WipeTo(g.demo)}
	demo, err := menu.NewDemo(g.demosShown, g.controls, g.newViewport, exits)
	g.demosShown++
	if err != nil {
		g.Toasts.Warn("Cannot play the demo", err)
		return g.title()
	}
	return demo
}

func (g *game) toSettings(backdrop scene.Backdrop) scene.Change {
	return scene.Push(menu.NewSettings(g.controls, g.settings, backdrop, g.backupDialog))
}

func (g *game) newMap() scene.Scene {
	return menu.NewMap(func() string { return g.lastLevel }, g.controls, g.records, menu.MapExits{
		Title: scene.WipeTo(g.title),
		Level: func(setup world.Setup) scene.Change {
			return scene.WipeTo(func() scene.Scene { return g.live(g.enter(setup)) })
		},
		Race:  g.raceFor,
		Today: func() scene.Change { return g.toToday(g.towerMap) },
		Story: g.storyAgain,
	})
}

// newLibrary lists the game's own replays.
func (g *game) newLibrary() scene.Scene {
	return g.list("Replays", g.deleteReplays, func() (sources []trace.Source) {
		<-g.Saves.Drained() // The last attempt may still be on its way to the disk.
		for _, file := range slices.Concat(g.Archive.Files(), g.records.BestRuns()) {
			sources = append(sources, trace.Stored(file))
		}
		return sources
	})
}

func (g *game) deleteReplays(files []storage.File) {
	g.Saves.Do(func() func() {
		if err := recording.Delete(files); err != nil {
			return func() { g.Toasts.Fail("The replay was not deleted", err) }
		}
		return nil
	})
}

// received lists reports that came together, as in a zip.
func (g *game) received(reports []report.Report) scene.Scene {
	return g.list("Reports", nil, func() (sources []trace.Source) {
		for _, r := range reports {
			sources = append(sources, trace.Received(r))
		}
		return sources
	})
}

func (g *game) list(heading string, remove func([]storage.File), sources func() []trace.Source) scene.Scene {
	exits := menu.LibraryExits{
		Delete: remove,
		Title:  scene.WipeTo(g.title),
		Watch: func(source trace.Source) scene.Change {
			return scene.WipeTo(func() scene.Scene { return g.watch(source) })
		},
	}
	if g.page != nil {
		exits.ChooseFile = g.page.Choose
	}
	return menu.NewLibrary(heading, sources, g.controls, exits)
}

func (g *game) incident(i *menu.Incident) scene.Scene {
	return menu.NewIncident(i, g.controls, g.exporter, menu.IncidentExits{
		Title: scene.WipeTo(g.title),
		Watch: func(subject *scene.Subject) scene.Change {
			about := func(*trace.LoadedReplay) *scene.Subject { return subject }
			return scene.WipeTo(func() scene.Scene { return g.load(trace.Ready(i.Path, i.Replay), about) })
		},
	})
}

// visit is a stay in a level, and its ways to the editor.
type visit struct {
	*play.Visit
	// edit is set for any of the player's levels, and opens it in the editor. tried is whether the visit began there.
	edit  scene.Change
	tried bool
	// counted is the level, if it is a shipped one as it is today.
	counted *world.Setup
	// day is set if the level is that day's run.
	day *daily.Date
}

// newVisit returns a visit whose own attempts count, if the level is a shipped one as it is today.
func (g *game) newVisit(setup world.Setup, seed uint64, rules int) visit {
	game := g.WatchedGame().WithRules(rules)
	counts := g.records.Counts(setup, rules)
	if counts { // A stranger's copy may have another name or other signs.
		setup = g.records.Standing(setup.Shipped).Setup
	}
	v := visit{Visit: play.NewVisit(setup, seed, game, g.controls.Manager(), g.Keeper, g.newViewport)}
	if counts {
		v.KeepRecords(g.records)
		g.lastLevel, v.counted = setup.Shipped, &setup
	}
	return v
}

// enter begins a visit to a level that the player has chosen.
func (g *game) enter(setup world.Setup) visit {
	return g.newVisit(setup, g.seedOr(rand.Uint64()), world.Rules)
}

func (g *game) seedOr(seed uint64) uint64 {
	if g.seed != nil {
		return *g.seed
	}
	return seed
}

func (g *game) live(v visit) scene.Scene {
	live, err := play.NewLive(v.Visit, g.controls, g.settings.Current, g.exporter, g.playExits(v))
	if err != nil {
		fmt.Fprintln(g.Stderr, plain.Text(err.Error()))
		return play.NewBrokenLevel(v.Visit, err, g.controls, g.playExits(v))
	}
	if v.IsReloaded() {
		g.warnOfMistakes(v.Level())
	}
	return live
}

func (g *game) playExits(v visit) play.Exits {
	exits := play.Exits{
		Retry: scene.Blink(retryBlink, scene.Start(func() scene.Scene { return g.live(v) })),
		Restart: scene.Blink(retryBlink, scene.Start(func() scene.Scene {
			v.Restart()
			return g.live(v)
		})),
		TakeOver: g.takeOverIn(v, play.TakeOver),
		Practise: g.takeOverIn(v, play.Practise),
		Title:    scene.WipeTo(g.title),
		Next:     scene.Wipe(scene.Via(g.towerMap, scene.Start(func() scene.Scene { return g.after(v.Shipped()) }))),
		Settings: g.toSettings,
	}
	exits.LevelsLabel, exits.Levels = g.toList()
	if v.tried {
		exits.Editor = v.edit
	}
	if v.counted != nil {
		exits.Race = func(m catalog.Medal) scene.Change { return g.raceFor(*v.counted, m) }
		exits.Climax = func() scene.Change { return g.climax(v.Shipped()) }
		exits.Lesson = func() scene.Change { return g.lesson(v, exits.Retry) }
	}
	if v.Shipped() == "" && v.edit == nil {
		exits.EditCopy = scene.WipeTo(func() scene.Scene { return g.editCopy(v.Level(), nil) })
	}
	if v.day != nil {
		g.dayExits(*v.day, &exits)
	}
	exits.Viewer = func(loaded *trace.LoadedReplay, subject *scene.Subject, a *scene.Advice) scene.Change {
		out := viewer.Exits{Back: scene.Pop(), TakeOver: exits.TakeOver, Retry: exits.Retry, EditCopy: g.toCopy}
		if v.edit != nil {
			out.EditCopy = func(*world.Replay) scene.Change { return v.edit }
		}
		return scene.Push(g.viewer(loaded, subject, a, out))
	}
	return exits
}

// toList leads from a level back to where it was chosen. A player who came by a link is shown the game's levels.
func (g *game) toList() (label string, _ scene.Change) {
	if from := g.scenes.Place(); from.Depth > scene.AtTitle && from != menu.MapPlace {
		return from.Name, goBack
	}
	return menu.MapPlace.Name, scene.WipeTo(g.toMap)
}

func (g *game) takeOverIn(v visit, begin play.CarryOn) func(*trace.LoadedReplay, int) scene.Change {
	return func(from *trace.LoadedReplay, tick int) scene.Change {
		change, err := begin(v.Visit, from, tick, g.controls, g.settings.Current, g.exporter, g.playExits(v))
		if err != nil {
			g.Toasts.Fail("Cannot take over", err)
		}
		return change
	}
}

// viewer sets the coach to work, unless a is its advice already.
func (g *game) viewer(loaded *trace.LoadedReplay, subject *scene.Subject, a *scene.Advice, exits viewer.Exits) *viewer.Viewer {
	if a == nil && g.settings.Current.Coach {
		a = scene.NewAdvice(loaded)
	}
	return viewer.New(loaded, subject, a, g.controls, g.newViewport, g.exporter, exits)
}

// watch loads a replay from a file or a link, and plays it in the viewer.
func (g *game) watch(source trace.Source) scene.Scene {
	about := func(loaded *trace.LoadedReplay) *scene.Subject {
		return lifecycle.Opened(loaded.Replay, source.File)
	}
	return g.load(source, about)
}

func (g *game) load(source trace.Source, about func(*trace.LoadedReplay) *scene.Subject) scene.Scene {
	toViewer := func(loaded *trace.LoadedReplay) scene.Change {
		takeOver := func(from *trace.LoadedReplay, tick int) scene.Change {
			r := from.Replay
			return g.takeOverIn(g.newVisit(r.Setup, r.Seed, r.Build.Rules), play.TakeOver)(from, tick)
		}
		v := g.viewer(loaded, about(loaded), nil, viewer.Exits{Back: goBack, TakeOver: takeOver, Race: g.race, EditCopy: g.toCopy})
		v.Play()
		g.Watching(loaded.Result)
		return scene.Blink(100, scene.Swap(v))
	}
	return viewer.NewLoading(source, g.controls, g.Toasts, viewer.LoadingExits{Loaded: toViewer, Back: goBack})
}
