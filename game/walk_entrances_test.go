package game

import (
	"fmt"
	"image"
	"path/filepath"
	"testing"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/menu"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/shell/web"
)

// entrance starts a game, and brings it to a screen that clicks alone do not lead to.
type entrance struct {
	name  string
	enter func(v visitor) hand
}

// visitor is a player in a browser, who has some replays and a level of their own.
type visitor struct {
	t         *testing.T
	window    layout.Window
	levels    []world.Setup     // the shipped ones
	replays   map[string]string // by name
	own       world.Setup
	forgetful bool // the browser does not promise to keep them
}

// corridor is so small that the editor's check of it takes no time.
const corridor = `
	#######
	#.....#
	#P...G#
	#######`

func newVisitor(t *testing.T, w layout.Window) visitor {
	v := visitor{t: t, window: w, own: worldtest.Setup(t, corridor)}
	for i, name := range []string{"The yard", "The lawn"} {
		s := worldtest.Setup(t, yard)
		s.Shipped, s.Level.Name = fmt.Sprintf("%02d-yard", i+1), name
		v.levels = append(v.levels, s)
	}
	death := yardRun(t, intoSpikes)
	death.Note = "Too sharp"
	v.replays = map[string]string{"death.json": fileOf(t, death), "recent/win.json": fileOf(t, yardRun(t, overSpikes))}
	return v
}

func (v visitor) folders() storage.Folders {
	f := inMemory()
	putSettings(v.t, f, `{"format": 1, "coach": false}`)
	for name, text := range v.replays {
		putReplay(v.t, f, name, text)
	}
	level, err := textfile.Encode(v.own.Level)
	must(v.t, err)
	must(v.t, f.Levels.Write("mine.json", level))
	return f
}

func (v visitor) openOn(f storage.Folders, o Options) hand {
	o.Seed = new(uint64(1))
	page := &browser{status: web.Status{Lasting: !v.forgetful}, downloads: map[string][]byte{}}
	h := startOn(v.t, host{folders: f, levels: v.levels, page: page}, o).handIn(v.window)
	if h.mouse {
		h.hover(image.Pt(1, 1))
	}
	h.wait(2)
	return h
}

func (v visitor) open(o Options) hand { return v.openOn(v.folders(), o) }

// play plays a script in the first level, and waits.
func (v visitor) play(script string, updates int) hand {
	h := v.open(Options{Level: &v.levels[0]})
	h.script(script)
	h.wait(updates)
	return h
}

// placeASpring puts one into the wall of the visitor's level, and waits.
func (v visitor) placeASpring(updates int) hand {
	m := maker{v.open(Options{Edit: &Edit{Copy: &v.own.Level}})}
	m.take(springPiece)
	m.drag(m.inView(164, 76))
	m.wait(updates)
	return m.hand
}

// Of two entrances that lead to one screen, the nearer is used. The cheap ones are thus here too.
var entrances = []entrance{
	{"the title", func(v visitor) hand { return v.open(Options{}) }},
	{"the map", func(v visitor) hand {
		h := v.open(Options{})
		h.toMap()
		return h
	}},
	{"a death", func(v visitor) hand { return v.play(intoSpikes, burst+20) }},
	{"a win", func(v visitor) hand { return v.play(overSpikes, 30) }},
	{"the ending", func(v visitor) hand {
		v.levels = []world.Setup{v.levels[0]}
		v.levels[0].Shipped = "12-yard" // The finale's number.
		return v.play(overSpikes, 6*world.TicksPerSecond)
	}},
	{"the credits", func(v visitor) hand {
		h := v.open(Options{})
		h.scenes.Apply(scene.Replace(h.cutscene(profile.Credits, scene.WipeTo(h.game.toMap))))
		h.wait(world.TicksPerSecond)
		return h
	}},
	{"today's run", visitor.atTodaysCard},
	{"the editor", func(v visitor) hand { return v.open(Options{Edit: &Edit{Copy: &v.own.Level}}) }},
	{"the values panel", func(v visitor) hand { return v.placeASpring(2) }},
	{"a warning in the editor", func(v visitor) hand { return v.placeASpring(60) }},
	{"the offer of a backup", func(v visitor) hand {
		v.forgetful = true
		h := v.open(Options{})
		h.wait(2 * answerUpdates)
		h.shows(mayBeErased)
		return h
	}},
	{"the demo", func(v visitor) hand {
		v.levels = nil
		h := v.open(Options{})
		h.wait(idle + 30)
		return h
	}},
	{"a lesson", func(v visitor) hand {
		v.levels = nil
		h := v.open(Options{Level: &firstDemo(v.t).Setup})
		for range 5 {
			h.tap(retry)
			h.script(intoFirstSpikes)
		}
		h.wait(burst)
		h.choose(controls.Ghost)
		return h
	}},
	{"a slow disk", func(v visitor) hand {
		f, ready := v.folders(), make(chan struct{})
		disk := faulty(&f.Replays[0])
		h := v.openOn(f, Options{})
		v.t.Cleanup(func() { close(ready) })
		h.choose(down, down, confirm)
		disk.Fail(opensWhen(ready))
		h.lagging = true
		h.choose(confirm)
		return h
	}},
	{"a broken level", func(v visitor) hand {
		h := v.open(Options{Level: &v.own, LevelFile: filepath.Join("testdata", "missing.json")})
		h.choose(retry)
		return h
	}},
	{"a crash", func(v visitor) hand {
		f := v.folders()
		must(v.t, (&menu.Incident{Name: "death.json", Path: "death.json"}).Remember(f.Data))
		return v.openOn(f, Options{})
	}},
}
