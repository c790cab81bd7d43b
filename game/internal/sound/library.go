package sound

import (
	"io/fs"
	"path"
	"strings"

	"example.com/oncemore/game/internal/sound/synth"
)

const (
	effectsFile     = "sounds/effects.txt"
	instrumentsFile = "sounds/instruments.txt"
	tuneFiles       = "sounds/tunes/*.txt"
)

// A library is every sound of the game, parsed.
type library struct {
	effects synth.Recipes
	tunes   map[string]*synth.Tune
}

func loadLibrary(files fs.FS) (*library, error) {
	effects, err := loadRecipes(files, effectsFile)
	if err != nil {
		return nil, err
	}
	tunes, err := loadTunes(files)
	if err != nil {
		return nil, err
	}
	return &library{effects, tunes}, nil
}

func loadRecipes(files fs.FS, file string) (synth.Recipes, error) {
	text, err := fs.ReadFile(files, file)
	if err != nil {
		return nil, err
	}
	return synth.ParseRecipes(file, string(text))
}

func loadTunes(files fs.FS) (map[string]*synth.Tune, error) {
	instruments, err := loadRecipes(files, instrumentsFile)
	if err != nil {
		return nil, err
	}
	found, err := fs.Glob(files, tuneFiles)
	if err != nil {
		return nil, err
	}
	tunes := map[string]*synth.Tune{}
	for _, file := range found {
		text, err := fs.ReadFile(files, file)
		if err != nil {
			return nil, err
		}
		name := strings.TrimSuffix(path.Base(file), ".txt")
		tunes[name], err = synth.ParseTune(file, string(text), instruments)
		if err != nil {
			return nil, err
		}
	}
	return tunes, nil
}
