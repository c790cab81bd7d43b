package game

import (
	"context"
	"io"
	"time"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/canvas/screen"
	"example.com/oncemore/internal/shell/web"
)

// Options says how the game starts. The zero value opens at the title.
type Options struct {
	// Level is played at once. LevelFile, if set, is read again on each retry.
	Level     *world.Setup
	LevelFile string
	// ToBeat is a win on Level that plays back exactly. Its seed and rules are used, and its time is shown.
	ToBeat *world.Replay
	// Day is the date whose run is played at once.
	Day *daily.Date
	// Edit opens the editor.
	Edit *Edit
	// Watch is opened in the viewer or, with Race, is raced.
	Watch *world.Replay
	Race  bool
	// Reports are listed, for the player to open one.
	Reports []report.Report
	// Restore is merged into the player's profile.
	Restore *profile.Backup
	// Seed is used for every level, in place of a random one.
	Seed *uint64
	// Replays is the folder for replays, in place of the default.
	Replays string
	Mute    bool
	// Site is where the web build is served, for the links to levels that a desktop makes.
	Site string
}

// Edit says what the editor opens. The zero Edit is the list of the player's levels.
type Edit struct {
	// File is edited where it is. If it is New, it is empty or does not exist.
	File string
	New  bool
	// Copy goes among the player's levels, with Trail, if that is set, as its last run.
	Copy  *level.Level
	Trail *world.Replay
}

// Run plays the game until the player quits or ctx ends, and then saves the
// attempt in play. It prints where replays go to stdout, and problems to stderr.
func Run(ctx context.Context, o Options, stdout, stderr io.Writer) error {
	source, err := device.New(controls.Actions(), nil)
	if err != nil {
		return err
	}
	levels, err := catalog.All()
	if err != nil {
		return err
	}
	g := newGame(o, stdout, stderr)
	e := &engine{game: g, ctx: ctx, digest: canvas.Digest{Rect: layout.Bounds()}}
	e.start = func() {
		e.view = screen.New(layout.Bounds().Size())
		mixer := sound.Silent()
		if !o.Mute {
			mixer = sound.Open()
		}
		folders := storage.FoldersOf(world.Game().Name, o.Replays)
		g.start(host{device: source, window: e, sound: mixer, folders: folders, page: web.Open(catalog.Finder()), levels: levels, now: time.Now}, o)
	}

	return g.End(g.close, e.run())
}
