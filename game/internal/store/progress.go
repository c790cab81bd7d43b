package store

import (
	"fmt"

	"example.com/oncemore/game/internal/world"
)

const progressFile = "progress.json"

// Progress is what the player has done in the shipped levels, by their names.
type Progress struct {
	versioned
	Levels map[string]Record `json:"levels"`
}

// Record is what the player has done in one level.
type Record struct {
	Deaths int  `json:"deaths"`
	Best   int  `json:"best_ticks"` // 0 until the level is won
	Slowed bool `json:"slowed"`     // the best run was played below full speed
	Cog    bool `json:"cog"`
}

// Result is one attempt that counts: a death, or a win in so many ticks.
type Result struct {
	Level       string
	Died        bool
	Ticks       int
	Slowed, Cog bool
}

func newProgress() *Progress { return &Progress{versioned{saveFormat}, map[string]Record{}} }

func (p *Progress) validate() error {
	if p.Levels == nil {
		p.Levels = map[string]Record{}
	}
	for name, r := range p.Levels {
		if r.Deaths < 0 || r.Best < 0 {
			return fmt.Errorf("levels.%.40s: a number is below zero", name)
		}
	}
	return nil
}

// Add counts a result, and reports whether it is the level's best run. Any run
// at full speed beats a slowed one.
func (p *Progress) Add(result Result) (best bool) {
	r := p.Levels[result.Level]
	if result.Died {
		r.Deaths++
	} else {
		r.Cog = r.Cog || result.Cog
		best = r.Best == 0 || r.Slowed && !result.Slowed || r.Slowed == result.Slowed && result.Ticks < r.Best
	}
	if best {
		r.Best, r.Slowed = result.Ticks, result.Slowed
	}
	p.Levels[result.Level] = r
	return best
}

// LoadProgress returns the saved progress. With an error, it returns none.
func (s *Store) LoadProgress() (*Progress, error) {
	progress := newProgress()
	if err := load(s.Data, progressFile, progress); err != nil {
		return newProgress(), err
	}
	return progress, nil
}

// SaveResult adds a result to the saved progress, and keeps its replay if it is the best run.
func (s *Store) SaveResult(result Result, r *world.Replay) error {
	var best bool
	if err := update(s.Data, progressFile, newProgress, func(p *Progress) { best = p.Add(result) }); err != nil || !best {
		return err
	}
	return write(s.Data, bestFile(result.Level), r)
}

// Best returns the best run of a shipped level.
func (s *Store) Best(level string) (*world.Replay, error) {
	return File{s.Data, bestFile(level)}.Load()
}

func bestFile(level string) string { return "best/" + level + ".json" }
