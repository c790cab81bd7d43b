package viewer

import (
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
	"example.com/oncemore/replay/kit/internal/controls"
)

func (v *Viewer[S, W]) updateDeathReplay() Exit {
	v.playback.Update()
	if v.playback.Finished() {
		v.playback.PlayFrom(v.playback.Len() - deathTicks)
	}
	in := v.In
	pressedGames := in.PressedAny(v.Bindings)
	switch {
	case v.updates <= graceUpdates && (pressedGames || in.Pointer.Down && in.Pointer.From.Y < v.places.promptsTop):
		in.LetGo()
		return Stay
	case in.Pressed(controls.View):
		v.brief, v.playback.Playing, v.playback.Linger = false, false, 0
		return Stay
	case slices.ContainsFunc([]input.Button{controls.Back, controls.Export, controls.Note, controls.Link, controls.Retry}, in.Pressed):
		return v.answer()
	case in.Pressed(controls.Play) || in.PressedAny(v.gameButtons()) || in.Pointer.Clicks(v.places.room):
		return Retry
	default:
		return Stay
	}
}

// gameButtons leaves out the axes, which a player nudges without meaning to.
func (v *Viewer[S, W]) gameButtons() device.Bindings {
	buttons := device.Bindings{}
	for _, name := range v.Sender.Archive.Game.Actions.Buttons {
		buttons[name] = v.Bindings[name]
	}
	return buttons
}

// answer acts on the buttons that lead somewhere, or send something.
func (v *Viewer[S, W]) answer() Exit {
	switch in := v.In; {
	case in.Pressed(controls.Back) && v.exits.Back != "":
		return Back
	case in.Pressed(controls.Retry) && v.exits.Retry != "":
		return Retry
	case in.Pressed(controls.TakeOver) && v.exits.TakeOver != "":
		return TakeOver
	case in.Pressed(controls.Export):
		v.Sender.Export(v.subject)
	case in.Pressed(controls.Note) || in.Pointer.Clicks(v.places.note):
		v.Sender.Toasts.Clear() // They would cover the box.
		v.note = &noteBox{in: in, page: v.Sender.Page, first: v.subject.Note(), text: []rune(v.subject.Note())}
	case in.Pressed(controls.Link) && v.Sender.InBrowser():
		r, game := v.subject.Replay(), v.Sender.Archive.Game
		v.Sender.CopyLink(func(base string) (string, error) { return report.MakeLink(game, report.Links{}, base, r) }, lifecycle.OpensViewer)
	}
	return Stay
}

func (v *Viewer[S, W]) updateNote() {
	text, closed := v.note.update()
	if !closed {
		return
	}
	if text != v.note.first {
		v.Sender.SetNote(v.subject, text)
	}
	v.note = nil
}

// steer moves through the replay, as in a video player.
func (v *Viewer[S, W]) steer() {
	p, in, pointer := v.playback, v.In, v.In.Pointer
	switch {
	case pointer.Down && pointer.From.In(v.places.timeline):
		v.pauseAt(v.lanes.timeline.TickAt(pointer.At.X))
	case pointer.Wheel != 0:
		v.pauseAt(p.Tick() + pointer.Wheel)
	case in.Pressed(controls.Play) || pointer.Clicks(v.places.room):
		p.Playing, p.Backwards = !p.Playing, false
		if p.Playing && p.AtEnd() {
			v.play()
		}
	case in.Pressed(controls.Reverse):
		p.Reverse()
	case in.Pressed(controls.Up):
		p.ChangeSpeed(1)
	case in.Pressed(controls.Down):
		p.ChangeSpeed(-1)
	case in.HeldFor(controls.Left) > 0 && in.HeldFor(controls.Left) < v.updates:
		v.pauseAt(p.Tick() - viewer.ScrubRate(in.HeldFor(controls.Left), p.Len()))
	case in.HeldFor(controls.Right) > 0 && in.HeldFor(controls.Right) < v.updates:
		v.pauseAt(p.Tick() + viewer.ScrubRate(in.HeldFor(controls.Right), p.Len()))
	case in.Pressed(controls.First):
		p.Cut(0)
	case in.Pressed(controls.Last):
		v.pauseAt(p.Len())
	case in.Pressed(controls.State):
		v.turnStatePage()
	}
}

func (v *Viewer[S, W]) pauseAt(tick int) {
	v.playback.Playing = false
	v.playback.Cut(tick)
}

func (v *Viewer[S, W]) prompts() (list []ui.Phrase) {
	in := v.In
	add := func(words string, b input.Button) {
		if words != "" {
			list = append(list, in.Prompt(words, b))
		}
	}
	if v.note != nil {
		return []ui.Phrase{in.Prompt("Save the note", controls.Enter), in.Prompt("Cancel", controls.Back)}
	}
	if v.brief {
		add(v.exits.Retry, controls.Retry)
		add("Viewer", controls.View)
	} else {
		if v.playback.Playing {
			add("Pause", controls.Play)
		} else {
			add("Play", controls.Play)
		}
		list = append(list, in.Pair("Step", controls.Left, controls.Right, [2]string{"◀", "▶"}), in.Pair("Speed", controls.Down, controls.Up, [2]string{"-", "+"}))
		add("Reverse", controls.Reverse)
		add("State", controls.State)
		add(v.exits.TakeOver, controls.TakeOver)
	}
	add("Export", controls.Export)
	if !in.UsingPad() { // A note needs a keyboard.
		add("Note", controls.Note)
	}
	if v.Sender.InBrowser() {
		add("Link", controls.Link)
	}
	if !v.brief {
		add(v.exits.Retry, controls.Retry)
	}
	add(v.exits.Back, controls.Back)
	return list
}
