package profile

import (
	"slices"

	"example.com/oncemore/game/internal/catalog"
)

// Cutscene is a scene of the story, which the game shows by itself only once.
type Cutscene string

// The scenes of the story.
const (
	Opening   Cutscene = "opening"
	Ending    Cutscene = "ending"
	Credits   Cutscene = "credits"
	LastScene Cutscene = "last scene"
)

// Earned returns the scenes that the player has come to, in the order of the story.
func (b *Book) Earned() []Cutscene {
	all, earned := b.Standings(), []Cutscene{Opening}
	if slices.ContainsFunc(all, func(s Standing) bool { return s.EndedStory }) {
		earned = append(earned, Ending, Credits)
	}
	hard := slices.DeleteFunc(all, func(s Standing) bool { return !catalog.IsHard(s.Setup.Shipped) })
	if len(hard) > 0 && hard.Totals().Won == len(hard) {
		earned = append(earned, LastScene)
	}
	return earned
}

// Due returns those of the given scenes that the player has come to, and has not seen.
func (b *Book) Due(scenes ...Cutscene) []Cutscene {
	return slices.DeleteFunc(b.Earned(), func(c Cutscene) bool { return !slices.Contains(scenes, c) || b.HasSeen(c) })
}

// HasSeen reports whether a scene has been watched or skipped.
func (b *Book) HasSeen(c Cutscene) bool { return slices.Contains(b.current.Seen, c) }

// MarkSeen notes that a scene has been watched or skipped.
func (b *Book) MarkSeen(c Cutscene) {
	b.change(func(p *progress) { p.markSeen(c) })
}

func (p *progress) markSeen(scenes ...Cutscene) {
	p.Seen = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.Seen, scenes))))
}
