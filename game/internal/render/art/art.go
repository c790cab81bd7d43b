// Package art reads the palette and the sprites of assets/art, whose format docs/art.md describes. It also has the
// shapes and the arithmetic for painting sprites in code. They use only integers, so that every processor paints the
// same picture.
package art

import (
	"fmt"
	"image/color"
	"io/fs"
	"slices"
	"sync"

	"example.com/oncemore/assets"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/internal/shell/canvas"
)

const paletteFile = "art/palette.txt"

// Set is all the art in one area's colours. It never changes, and is safe to share.
type Set struct {
	ramps   map[string][]color.NRGBA
	sprites map[string][]*canvas.Sprite
}

// Load reads the folder art of files in the colours of an area.
func Load(files fs.FS, area level.Area) (*Set, error) {
	text, err := fs.ReadFile(files, paletteFile)
	if err != nil {
		return nil, err
	}
	p, err := parsePalette(string(text), max(0, slices.Index(level.Areas(), area)))
	if err != nil {
		return nil, fmt.Errorf("%s:%w", paletteFile, err)
	}
	set := &Set{ramps: p.ramps, sprites: map[string][]*canvas.Sprite{}}
	paths, _ := fs.Glob(files, "art/*.txt") // Only a bad pattern fails.
	for _, path := range paths {
		if path == paletteFile {
			continue
		}
		sheet, err := fs.ReadFile(files, path)
		if err != nil {
			return nil, err
		}
		if err := parseSheet(string(sheet), p, set.sprites); err != nil {
			return nil, fmt.Errorf("%s:%w", path, err)
		}
	}
	return set, nil
}

// PerArea returns a function that builds a value once for each area, on first use. An
// unknown area gets the first area's value.
func PerArea[T any](build func(level.Area) T) func(level.Area) T {
	areas := level.Areas()
	values := make([]func() T, len(areas))
	for i, area := range areas {
		values[i] = sync.OnceValue(func() T { return build(area) })
	}
	return func(area level.Area) T { return values[max(0, slices.Index(areas, area))]() }
}

var builtIn = PerArea(func(area level.Area) *Set {
	set, err := Load(assets.Art, area)
	if err != nil {
		panic(err) // The files are embedded, and a test reads them.
	}
	return set
})

// SetOf returns the game's own art in the colours of an area.
func SetOf(area level.Area) *Set { return builtIn(area) }

// Shared returns the game's own art, for what looks the same in every area.
func Shared() *Set { return builtIn(level.Garden) }

// Frames returns the frames of a sprite, which must exist.
func (s *Set) Frames(name string) []*canvas.Sprite {
	if s.sprites[name] == nil {
		panic(fmt.Sprintf("art: no sprite is called %q", name))
	}
	return s.sprites[name]
}

// Sprite returns the first frame of a sprite, which must exist.
func (s *Set) Sprite(name string) *canvas.Sprite { return s.Frames(name)[0] }

// Ramp returns the palette's colours that share a name, in file order. The name must exist.
func (s *Set) Ramp(name string) []color.NRGBA {
	if s.ramps[name] == nil {
		panic(fmt.Sprintf("art: no colour is called %q", name))
	}
	return s.ramps[name]
}

// Colour returns the first colour of a ramp.
func (s *Set) Colour(name string) color.NRGBA { return s.Ramp(name)[0] }
