// Package viewer shows any game's replay: first as a death replay, and then with a timeline and the world's state.
// It draws all but the world itself.
package viewer

import (
	"fmt"

	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/viewer"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit/internal/controls"
)

// The death replay, in updates.
const (
	graceUpdates  = 30 // in which a press is still meant for the game
	lingerUpdates = 50 // for which the ending stands, before each showing
	deathTicks    = 180
)

// Exit is where the player wants to go.
type Exit int

// The exits.
const (
	Stay Exit = iota
	Back
	Retry
	TakeOver
)

// Exits has the words of each exit's prompt. One with no words is closed.
type Exits struct{ Back, Retry, TakeOver string }

// Parts is what every viewer of one game has.
type Parts[S any, W replay.World[W]] struct {
	In       *controls.Controls
	Sender   *lifecycle.Sender[S, W]
	Bindings device.Bindings // the game's, whose buttons retry after a death
}

// Viewer is one replay on show.
type Viewer[S any, W replay.World[W]] struct {
	Parts[S, W]
	opened   *replay.Opened[S, W]
	subject  *lifecycle.Subject[S]
	exits    Exits
	playback *viewer.Transport[W]

	tag       string
	brief     bool // it is the death replay
	updates   int
	statePage int // from 1, or 0 for none
	note      *noteBox
	drawPanic string // of the last DrawWorld

	places places
	lanes  lanes
}

// unseen is a transport's view of a game whose whole picture is in its world.
type unseen[W any] struct{}

func (unseen[W]) Observe(W) {}
func (unseen[W]) Idle(W)    {}
func (unseen[W]) Follow(W)  {}
func (unseen[W]) Reset(W)   {}

func (p Parts[S, W]) open(opened *replay.Opened[S, W], subject *lifecycle.Subject[S], exits Exits, tag string) *Viewer[S, W] {
	v := &Viewer[S, W]{Parts: p, opened: opened, subject: subject, exits: exits, tag: tag}
	v.playback = viewer.NewTransport(opened.Playback, unseen[W]{}, 0)
	v.playback.Cut(v.playback.Len())
	p.In.LetGo()
	return v
}

// DeathReplay shows the ending, and then plays the last seconds again and again.
func (p Parts[S, W]) DeathReplay(opened *replay.Opened[S, W], subject *lifecycle.Subject[S], exits Exits) *Viewer[S, W] {
	v := p.open(opened, subject, exits, "replay")
	v.brief, v.playback.Linger = true, lingerUpdates
	v.arrange()
	return v
}

// Paused stands at the end of an attempt that is still going on.
func (p Parts[S, W]) Paused(opened *replay.Opened[S, W], subject *lifecycle.Subject[S], exits Exits) *Viewer[S, W] {
	v := p.open(opened, subject, exits, "paused")
	v.playback.Playing = false
	v.arrange()
	return v
}

// Report plays from shortly before the end, or before a divergence.
func (p Parts[S, W]) Report(opened *replay.Opened[S, W], subject *lifecycle.Subject[S], exits Exits) *Viewer[S, W] {
	v := p.open(opened, subject, exits, "replay")
	v.play()
	v.arrange()
	return v
}

func (v *Viewer[S, W]) play() {
	about, diverges := v.divergesAt()
	if !diverges {
		about = v.playback.Len()
	}
	v.playback.PlayFrom(viewer.LeadIn(about))
}

func (v *Viewer[S, W]) divergesAt() (tick int, known bool) {
	if v.opened.Result.Exact() || v.opened.Replay.IsBrief() {
		return 0, false
	}
	return min(v.opened.Result.Divergence.Tick, v.playback.Len()), true
}

// Replay returns what is on show.
func (v *Viewer[S, W]) Replay() *replay.Replay[S] { return v.opened.Replay }

// Tick returns the tick on show.
func (v *Viewer[S, W]) Tick() int { return v.playback.Tick() }

// DrawWorld calls draw with the world at this tick, unless it is one that the recording never had.
// If draw panics, the viewer says so and goes on: that may be the very bug that the replay reports.
func (v *Viewer[S, W]) DrawWorld(draw func(W)) {
	v.drawPanic = ""
	defer func() {
		if value := recover(); value != nil {
			v.drawPanic = fmt.Sprintf("Drawing tick %d panics: %.300v, in %s", v.Tick(), fmt.Sprint(value), simulate.Panicker())
		}
	}()
	if v.playback.Err() == nil {
		draw(v.playback.World())
	}
}

// Update answers the controls, and plays on.
func (v *Viewer[S, W]) Update() (exit Exit) {
	v.updates++
	switch {
	case v.note != nil:
		v.updateNote()
	case v.brief:
		exit = v.updateDeathReplay()
	default:
		exit = v.answer()
		v.steer()
		v.playback.Update()
	}
	v.arrange()
	return exit
}

// Leave takes away what the viewer has put on a browser's page.
func (v *Viewer[S, W]) Leave() {
	if v.note != nil {
		v.note.close()
	}
}
