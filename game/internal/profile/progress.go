// Package profile is all that the game keeps for a player: their progress in the
// shipped levels, their settings, and the levels that they make.
package profile

import (
	"maps"
	"slices"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
)

// Record is a winning time. It belongs to the version of the level and rules
// that it was set on. The zero Record is no win.
type Record struct {
	Ticks   int     `json:"best_ticks"`
	Slowed  bool    `json:"slowed"` // played below full speed
	Version Version `json:"version,omitempty"`
}

// recordOf returns the record that a winning run sets, or none for nil or a run from a checkpoint.
func recordOf(r *world.Replay) Record {
	if r == nil || r.Setup.Start != nil {
		return Record{}
	}
	return Record{world.Time(r), slices.Contains(r.Marks, recording.Slowed), versionOf(r.Setup, r.Build.Rules)}
}

// Exists reports whether r is a win.
func (r Record) Exists() bool { return r.Ticks > 0 }

// String returns the time as a clock shows it, with a star if it was slowed.
func (r Record) String() string {
	if r.Slowed {
		return plain.Time(r.Ticks) + "*"
	}
	return plain.Time(r.Ticks)
}

// Beats reports whether r is better than other. Any run at full speed beats a slowed one.
func (r Record) Beats(other Record) bool {
	switch {
	case !r.Exists() || !other.Exists():
		return r.Exists()
	case r.Slowed != other.Slowed:
		return other.Slowed
	default:
		return r.Ticks < other.Ticks
	}
}

// levelProgress is all that the player has done in one level. Deaths, the cog and having won hold for every version of
// the level.
type levelProgress struct {
	Deaths int `json:"deaths"`
	Record
	Cog bool `json:"cog"`
	// Cleared is whether the level has been won by way of checkpoints, which sets no time.
	Cleared bool `json:"cleared,omitempty"`
	// Stretches is the shortest total of such a win's stretches. It is shown, but not ranked.
	Stretches int `json:"stretches_ticks,omitempty"`
	// EndedStory is whether the level is the finale, and has been won once the story had led there.
	EndedStory bool `json:"ended_story,omitempty"`
	// Open is whether an earlier release had opened the level, where today's order would not.
	Open bool `json:"open,omitempty"`
	// Earlier has the records that no longer count, the oldest first: those of
	// other versions, and those whose runs were lost.
	Earlier []Record `json:"earlier,omitempty"`
}

func (h levelProgress) timed() bool { return h.Exists() || len(h.Earlier) > 0 }

func (h levelProgress) won() bool { return h.Cleared || h.timed() }

// recordOn returns the record that counts on a version of the level.
func (h levelProgress) recordOn(version Version) Record {
	if h.Version != version {
		return Record{}
	}
	return h.Record
}

// bestEverOn is recordOn, with the records whose runs were lost too.
func (h levelProgress) bestEverOn(version Version) Record {
	best := h.recordOn(version)
	for _, old := range h.Earlier {
		if old.Version == version && old.Beats(best) {
			best = old
		}
	}
	return best
}

// withRecord makes r the record. It keeps every old record as an earlier one, unless r beats it on the same version.
func (h levelProgress) withRecord(r Record) levelProgress {
	h.Earlier = slices.DeleteFunc(append(slices.Clone(h.Earlier), h.Record), func(old Record) bool {
		return !old.Exists() || old.Version == r.Version && !old.Beats(r)
	})
	h.Record = r
	return h
}

// progress is the history of each level, by name.
type progress struct {
	Format int                      `json:"format"`
	Levels map[string]levelProgress `json:"levels"`
	Seen   []Cutscene               `json:"seen,omitempty"`
	Days   Days                     `json:"days,omitempty"`
}

func (p *progress) edit(level string, change func(*levelProgress)) {
	h := p.Levels[level]
	change(&h)
	p.Levels[level] = h
}

// addStretches takes in a total, or 0 for none.
func (h *levelProgress) addStretches(ticks int) {
	if h.Stretches == 0 || ticks > 0 && ticks < h.Stretches {
		h.Stretches = ticks
	}
}

// addWin reports whether the win is the new record. A win by way of checkpoints is the zero Record.
func (p *progress) addWin(level string, win Record, cog bool) (best bool) {
	h := p.Levels[level]
	h.Cog, h.Cleared = h.Cog || cog, h.Cleared || !win.Exists()
	best = win.Beats(h.recordOn(win.Version))
	if best {
		h = h.withRecord(win)
	}
	p.Levels[level] = h
	return best
}

// absorb takes in all that other knows and p does not.
// Absorbing twice changes nothing, so a count of deaths is the larger of the two and not their sum.
func (p *progress) absorb(other *progress) {
	p.markSeen(other.Seen...)
	for date, theirs := range other.Days {
		p.Days.absorb(date, theirs)
	}
	for name, theirs := range other.Levels {
		h := p.Levels[name]
		h.Deaths, h.Cog, h.Cleared = max(h.Deaths, theirs.Deaths), h.Cog || theirs.Cog, h.Cleared || theirs.Cleared
		h.EndedStory, h.Open = h.EndedStory || theirs.EndedStory, h.Open || theirs.Open
		h.addStretches(theirs.Stretches)
		for _, r := range append(slices.Clone(theirs.Earlier), theirs.Record) {
			if r.Beats(h.bestEverOn(r.Version)) {
				h = h.withRecord(r)
			}
		}
		p.Levels[name] = h
	}
}

// changedIn reports whether a level's record, cog or win differs from that in other.
func (p *progress) changedIn(level string, other *progress) bool {
	a, b := p.Levels[level], other.Levels[level]
	return a.Record != b.Record || a.Cog != b.Cog || a.Cleared != b.Cleared
}

func (p *progress) clone() *progress {
	return &progress{Format: p.Format, Levels: maps.Clone(p.Levels), Seen: p.Seen, Days: maps.Clone(p.Days)}
}

// hasEveryCog reports whether the level of w has cogs, and the player has taken them all.
func hasEveryCog(w *world.World) bool {
	taken, all := w.Cogs()
	return all > 0 && taken == all
}
