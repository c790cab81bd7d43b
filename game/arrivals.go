package game

import (
	"errors"
	"image"
	"io/fs"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/link"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
)

// window is what the game needs of its window.
type window interface {
	Focused() bool
	SetFullScreen(on bool)
	// Dropped returns the files dropped during this update, or nil.
	Dropped() fs.FS
	// ToView turns a position in the window into one in the view.
	ToView(x, y int) image.Point
}

// page is the web page around the game.
type page interface {
	Download(name string, data []byte)
	// Address returns the page's URL, and Copy puts text on the clipboard.
	Address() string
	Copy(text string)
	// Choose asks the player for a file, which then arrives.
	Choose()
	// Arrived returns a chosen file or a followed link, if one has come.
	Arrived() (arrival, bool)
}

// arrival is a replay that comes from outside the game.
type arrival struct {
	name string
	load func() (*world.Replay, error)
}

func (g *game) takeArrivals() {
	if files := g.window.Dropped(); files != nil {
		g.openDropped(files)
	}
	if g.page != nil {
		if a, ok := g.page.Arrived(); ok {
			g.open(a.name, a.load, g.toTitle)
		}
	}
}

// openDropped opens the first file of a drop. Even listing them blocks in a browser.
func (g *game) openDropped(files fs.FS) {
	g.errands.Do(func() func() {
		var name string
		err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			name = path
			return fs.SkipAll
		})
		if err == nil && name == "" {
			err = errors.New("there is no file in what was dropped")
		}
		if err != nil {
			return func() { g.fail("Cannot open the replay", err) }
		}
		return func() { g.open(name, func() (*world.Replay, error) { return decodeFile(files, name) }, g.toTitle) }
	})
}

func decodeFile(files fs.FS, name string) (*world.Replay, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return world.Decode(file)
}

func (g *game) copyLink(r *world.Replay) {
	url, err := link.Make(g.page.Address(), r)
	if err != nil {
		g.fail("No link was made", err)
		return
	}
	g.page.Copy(url)
	g.sound.Play(sound.Export)
	g.tell(canvas.Mint, "Link copied", "It opens this attempt in the viewer.")
}
