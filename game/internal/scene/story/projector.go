// Package story has the scenes that tell the story: the opening, the ending, the credits and the last scene.
package story

import (
	"cmp"
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/cutscene"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// Lengths, in updates.
const (
	graceUpdates  = 30  // at the start, in which a press is taken to be meant for the scene before
	promptUpdates = 240 // for which Skip is on show, after the start and after any press
	joltUpdates   = 14
)

// shot is a stretch of a scene between two cuts. Its picture depends only on its own clock, which counts updates.
type shot struct {
	length int
	draw   func(c canvas.Canvas, t int)
	cues   []cue
}

// cue is a sound at a moment of a shot.
type cue struct {
	at     int
	effect sound.Effect
	jolt   int    // how many pixels it shakes the picture by
	tune   string // starts with it, and plays to the end of the scene
}

// projector plays shots to their end, unless it is skipped.
type projector struct {
	name  string
	shots []shot
	// anyPressSkips is set where no press can be left over from play. Elsewhere only the prompt skips.
	anyPressSkips bool

	in       *controls.Controls
	settings *profile.Settings
	done     scene.Change

	shot, t   int // the shot on show, and its clock
	tune      string
	updates   int
	lastPress int // the update in which the player last stirred
}

// loaded draws each shot once, to nowhere. Its scenery is thus painted behind the wipe, where a pause does not show.
func (p *projector) loaded() *projector {
	for _, s := range p.shots {
		s.draw(canvas.NewImage(image.Rectangle{}), 0)
	}
	return p
}

func (p *projector) Info() scene.Info { return scene.Info{Name: p.name, Tune: p.tune} }

func (p *projector) Update(*background.Group) scene.Change {
	p.updates++
	if p.in.AnyPressed() || p.in.Pointer().Moved || p.in.PressingTarget() {
		p.lastPress = p.updates
	}
	if p.skipped() || !p.advance() {
		return p.done
	}
	for _, cue := range p.shots[p.shot].cues {
		if cue.at == p.t {
			p.in.Answer(cue.effect)
			p.tune = cmp.Or(cue.tune, p.tune)
		}
	}
	return nil
}

func (p *projector) skipped() bool {
	if p.updates <= graceUpdates {
		return false
	}
	return p.in.Chose(controls.Back) || p.anyPressSkips && p.in.AnyPressed() && !p.in.Ignoring() && !p.in.Pressed(controls.FullScreen)
}

// advance reports false at the end, where the last picture stays on show under the wipe.
func (p *projector) advance() bool {
	switch {
	case p.t < p.shots[p.shot].length-1:
		p.t++
	case p.shot < len(p.shots)-1:
		p.shot, p.t = p.shot+1, 0
	default:
		return false
	}
	return true
}

func (p *projector) Draw(c canvas.Canvas, _ int) {
	s := p.shots[p.shot]
	for _, cue := range s.cues {
		if since := p.t - cue.at; cue.jolt > 0 && p.settings.Shake && since >= 0 && since < joltUpdates {
			c.Fill(c.Bounds(), canvas.Ink) // For the edge that the jolt uncovers.
			c = cutscene.Moved(c, image.Pt(0, art.Cos(since*art.Turn/5, cue.jolt*(2*joltUpdates-since)/(2*joltUpdates))))
		}
	}
	s.draw(c, p.t)
}

// Prompts gets out of the picture's way while the player only watches.
func (p *projector) Prompts() []ui.Phrase {
	if p.updates-p.lastPress >= promptUpdates && !p.in.HasDeck() {
		return nil
	}
	return []ui.Phrase{p.in.Prompt("Skip", controls.Back)}
}
