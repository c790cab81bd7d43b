package kit

import (
	"slices"
	"time"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
	"example.com/oncemore/replay"
)

// graceTime is how long after an ending a press is still meant for the game.
const graceTime = time.Second / 2

// exit is where the player wants to go from a replay.
type exit int

const (
	stay exit = iota
	back
	retry
	takeOver
)

// exitWords has the words of each exit's prompt. An exit with no words is closed.
type exitWords struct{ back, retry, takeOver string }

// showing is how a replay is shown.
type showing int

const (
	asDeath  showing = iota // the ending, and then the last seconds again and again
	asPause                 // standing at the end of an attempt that is still going on
	asReport                // playing, from shortly before what it is about
)

// replayScreen is the shell's viewer, laid out around a game's screen of any size. It is the death replay too.
type replayScreen[S any, W replay.World[W]] struct {
	*viewer.Viewer[S, W]
	app      App[S, W]
	in       *controls
	exporter *viewer.Exporter[S, W]
	exits    exitWords

	isIncoming bool // It is from a file or a link, and not the attempt in play.

	showing   showing
	updates   int
	reel      reel // of a death replay
	statePage int  // from 1, or 0 for none
	note      *viewer.TextBox

	places places
	lanes  lanes
}

// cover gives the window to a replay.
func (s *shell[S, W]) cover(opened *replay.Opened[S, W], subject *lifecycle.Subject[S], exits exitWords, how showing) {
	v := &replayScreen[S, W]{app: s.app, in: s.in, exporter: s.exporter, exits: exits, showing: how}
	v.Viewer = viewer.New(opened, subject, func(W) viewer.View[W] { return effects[S, W]{v} }, s.exporter)
	v.OnOverlay, v.Linger = v.turnStatePage, s.app.aftermathOf(opened.Result.Outcome)
	switch how {
	case asDeath:
		v.startDeathReplay(s.attempt.moves)
	case asReport:
		v.Play()
	case asPause:
		v.Cut(v.Len())
	}
	s.in.LetGo()
	v.arrange()
	s.replay = v
}

// update answers the controls, and plays on.
func (v *replayScreen[S, W]) update() (to exit) {
	v.updates++
	note, showing := v.note, v.showing
	switch {
	case v.note != nil:
		if left := v.note.Update(); left {
			v.closeNote()
		}
	case v.showing == asDeath:
		to = v.updateDeathReplay()
	default:
		to = v.answer()
		v.Steer()
		v.Update()
	}
	if v.note != note || v.showing != showing {
		v.in.LetGo()
	}
	v.arrange()
	return to
}

func (v *replayScreen[S, W]) closeNote() {
	if v.note != nil {
		v.note.Close()
		v.note = nil
	}
}

func (v *replayScreen[S, W]) updateDeathReplay() exit {
	v.playReel()
	in := v.in
	switch {
	case v.updates <= ticksIn(graceTime, viewerRate) && (in.pressedAny(v.app.Bindings) || in.Pointer().Down):
		in.LetGo()
		return stay
	case in.Pressed(buttons.View):
		v.showing, v.Playing, v.Linger = asReport, false, v.app.aftermathOf(v.Opened.Result.Outcome)
		return stay
	case slices.ContainsFunc([]input.Button{buttons.Back, buttons.Export, buttons.Note, buttons.Share, buttons.Retry}, in.Pressed):
		return v.answer()
	case in.Pressed(buttons.Confirm) || in.pressedAny(v.app.buttonBindings()) || in.Pointer().Clicks(v.places.room):
		in.PlayOn()
		return retry
	default:
		return stay
	}
}

// answer acts on the buttons that lead somewhere, or send something.
func (v *replayScreen[S, W]) answer() exit {
	switch in := v.in; {
	case in.Pressed(buttons.Back) && v.exits.back != "":
		return back
	case in.Pressed(buttons.Retry) && v.exits.retry != "":
		return retry
	case in.Pressed(viewer.TakeOver) && v.exits.takeOver != "":
		return takeOver
	}
	v.note = v.Send()
	return stay
}

func (v *replayScreen[S, W]) prompts() []ui.Phrase {
	offer := func(words string, b input.Button) []ui.Phrase {
		if words == "" {
			return nil
		}
		return []ui.Phrase{v.in.Prompt(words, b)}
	}
	again, leave := offer(v.exits.retry, buttons.Retry), offer(v.exits.back, buttons.Back)
	switch {
	case v.note != nil:
		return v.note.Prompts()
	case v.showing == asDeath:
		return slices.Concat(again, offer("Viewer", buttons.View), v.exporter.Prompts(), leave)
	default:
		few := slices.Concat(offer(v.exits.takeOver, viewer.TakeOver), again)
		return append(v.Prompts(few, slices.Concat(offer("State", viewer.Overlay), few)), leave...)
	}
}
