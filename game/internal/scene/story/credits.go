package story

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// The pace of the credits, in ticks. An update plays one, or hurriedTicks while the player holds a button.
const (
	firstCardTicks, lastCardTicks = 130, 200 // for which the roll stands still
	ticksPerPixel                 = 3
	hurriedTicks                  = 5
)

// credits rolls the words beside the player's own deaths.
type credits struct {
	in   *controls.Controls
	done scene.Change

	roll           roll
	screen         screen
	updates, ticks int
}

// NewCredits returns the scene that closes the story. It starts at once, and its pictures follow as they load.
func NewCredits(levels profile.Standings, footage Footage, in *controls.Controls, newViewport scene.ViewportFactory, done scene.Change) scene.Scene {
	r := &reel{Footage: footage}
	for _, l := range levels {
		r.levels = append(r.levels, l.Setup)
	}
	return &credits{in: in, done: done, roll: newRoll(levels), screen: screen{reel: r, newViewport: newViewport}}
}

func (s *credits) Info() scene.Info {
	info := scene.Info{Name: "the credits", Tune: "ending"}
	if s.screen.clip != nil {
		info.Replay, info.Playback = s.screen.clip.Replay, s.screen.playback
	}
	return info
}

func (s *credits) Update(work *background.Group) scene.Change {
	s.updates++
	if s.updates > graceUpdates && s.in.Chose(controls.Back) || s.ticks >= firstCardTicks+s.roll.travel()*ticksPerPixel+lastCardTicks {
		return s.done
	}
	ticks := 1
	if s.in.HeldFor(controls.Confirm) > 0 || s.in.Pointer().Down || s.in.PressingTarget() {
		ticks = hurriedTicks
	}
	covered := layout.Height - s.bottom()
	for range ticks {
		s.ticks++
		s.screen.advance(covered, ticks > 1)
	}
	s.screen.load(work)
	return nil
}

// bottom returns the top of the prompts, or the foot of the view if they are below it.
func (s *credits) bottom() int { return s.in.Above(s.Prompts()).Max.Y }

func (s *credits) Draw(c canvas.Canvas, clock int) {
	s.screen.draw(c, clock)
	s.roll.draw(c, art.Clamp((s.ticks-firstCardTicks)/ticksPerPixel, 0, s.roll.travel()), s.bottom(), clock)
}

func (s *credits) Prompts() []ui.Phrase {
	return []ui.Phrase{s.in.Prompt("Hold to hurry", controls.Confirm), s.in.Prompt("Skip", controls.Back)}
}
