// Package editor has the scenes in which levels are made: the editor, the list of
// the player's levels, and their dialogs.
//
// The editor's parts each have a file. The hand turns the pointer into edits, the
// preview plays the last run on each version, and the review checks the level.
package editor

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// Exits is where the editor leads.
type Exits struct {
	// Try plays the level from a start, or from the spawn for nil, and comes back.
	Try      func(*world.Start) scene.Change
	MyLevels scene.Change
	// Lists has a row for the list that the player came from, if that is another.
	Lists []scene.Item
}

// Workshop is what the scenes of this package share, and what lasts from one level to the next.
type Workshop struct {
	In       *controls.Controls
	Shelf    *profile.Shelf
	Exporter *scene.Exporter

	clipboard draft.Clip
}

// Editor is the scene. It is left for each try, and entered again as it was.
type Editor struct {
	workshop *Workshop
	in       *controls.Controls
	work     *profile.Work
	exits    Exits

	camera    camera
	hand      hand
	preview   preview
	review    review
	reach     reach
	inspector inspector
	status    status
	sketch    render.Sketch
	samples   samples

	// atTrailEnd waits for the trail to be simulated to its end. Any input calls it off, so that the camera never jumps under the player's hand.
	atTrailEnd func()

	press  press
	drawer bool // the palette is open over the level, for a finger
}

// New returns the editor of a level.
func New(workshop *Workshop, work *profile.Work, exits Exits) *Editor {
	e := &Editor{workshop: workshop, in: workshop.In, work: work, exits: exits, samples: samples{}}
	e.hand = hand{history: work.History, clipboard: &workshop.clipboard, say: e.status.say, signCells: e.signCells}
	e.hand.tool, e.hand.piece = brush, pieces()[0]
	e.camera = camera{Lens: render.Lens{Zoom: level.CellSize}, room: e.barLayout().room}
	e.preview.update(work)
	e.camera.open(work.Kept())
	return e
}

// Info implements scene.Scene.
func (e *Editor) Info() scene.Info {
	return scene.Info{
		Name: "the editor", Place: scene.Place{Name: "Editor", Depth: scene.InEditor}, Making: true,
		Toolbar: e.barLayout().top.Dy(), Tune: string(e.work.Kept().Area), Muffled: true,
	}
}

// Prompts implements scene.Scene. The editor has buttons of its own, which are too small on an upright phone.
func (e *Editor) Prompts() []ui.Phrase {
	if !e.in.HasDeck() {
		return nil
	}
	return []ui.Phrase{e.in.Prompt("Try it", controls.Enter), e.in.Prompt("Menu", controls.Back)}
}

// Update implements scene.Scene.
func (e *Editor) Update(jobs *background.Group) scene.Change {
	e.status.update()
	e.hand.warning.update()
	e.camera.room = e.barLayout().room
	if e.in.Pointer().Pressed || e.in.Pointer().Wheel != 0 || e.in.AnyPressed() {
		e.atTrailEnd = nil
	}
	change := e.answerPointer()
	if change == nil {
		change = e.answerKeys()
	}
	if change == nil && e.press.on == onNothing && e.work.Reload() {
		e.hand.putDown()
		e.follow()
		e.status.say("Reloaded: the file was changed outside. Undo goes back")
		e.in.Answer(sound.Export)
	}
	e.follow()
	e.review.update(jobs, e.work, &e.preview, e.in.Pointer().Active() || e.in.AnyPressed() || e.preview.playing)
	e.advanceTimeline()
	e.updateReach()
	return change
}

// follow brings the file, the camera and the trail up to date with the level.
func (e *Editor) follow() {
	e.work.Provisional = e.hand.coversSomething()
	e.work.Update()
	d := e.work.Shown()
	e.hand.selection.dropIfGone(d)
	e.camera.follow(d)
	if notice := e.preview.update(e.work); notice != "" {
		e.status.say(notice)
	}
	e.checkTrailEnd()
	if e.preview.justBroke {
		e.in.Answer(sound.Refuse)
	}
	if !e.in.Pointer().Down {
		e.inspector.keepClearOf(e.hand.selection.extent(d), e.camera)
	}
}

func (e *Editor) checkTrailEnd() {
	if then := e.atTrailEnd; then != nil && e.preview.trail != nil && e.preview.trail.Done() {
		e.atTrailEnd = nil
		then()
	}
}

// cancelEdit takes back any edit under way, before another scene sees the level.
func (e *Editor) cancelEdit() {
	e.hand.cancel()
	e.follow()
}

// do makes an edit from a dialog, under which the editor gets no updates.
func (e *Editor) do(d draft.Draft) {
	e.hand.do(d)
	e.follow()
}

// Leave implements scene.Leaver.
func (e *Editor) Leave() {
	e.cancelEdit()
	e.review.stop()
	e.press, e.preview.playing = press{}, false
}

// Resume readies the editor after a try, with the camera on where that ended.
func (e *Editor) Resume() {
	played := e.work.Last != e.preview.last
	e.preview.update(e.work)
	if played {
		e.preview.tick = 0
		e.atTrailEnd = func() { e.camera.bringIntoView(render.Middle(e.preview.trail.Track.At(e.preview.trail.Len()))) }
		e.checkTrailEnd()
		e.status.say("Your run is the trail. Edit, and watch it change")
	}
}

// try plays the level from the spawn, or from a cell.
func (e *Editor) try(from *image.Point) scene.Change {
	e.cancelEdit()
	if p := e.preview.problem; p != nil {
		return e.refuse(p.words)
	}
	var start *world.Start
	if from != nil {
		unplayed, _ := world.Unplayed(e.preview.of.Level) // In the trail's world, a self may have opened a gate by tick 0.
		at, found := roomNear(unplayed, *from)
		if !found {
			return e.refuse("There is no room for the player there")
		}
		start = &world.Start{Cell: draft.CellOf(at)}
	}
	e.in.Answer(sound.Confirm)
	return e.exits.Try(start)
}

func (e *Editor) refuse(why string) scene.Change {
	e.status.say(why)
	e.in.Answer(sound.Refuse)
	return nil
}

func (e *Editor) undo() { e.moveInHistory(e.work.Undo) }

func (e *Editor) redo() { e.moveInHistory(e.work.Redo) }

// moveInHistory moves through the history, or only calls off a paste. The selection goes if it might now be something else.
func (e *Editor) moveInHistory(step func()) {
	if e.hand.pasting {
		e.hand.cancel()
		return
	}
	before, from := e.work.Kept(), e.work.Step()
	step()
	if e.work.Step() == from {
		return
	}
	e.hand.warning = status{}
	now := e.work.Kept()
	if len(now.Entities) != len(before.Entities) || len(now.Signs) != len(before.Signs) || e.hand.selection.kind == aRegion {
		e.hand.selection = selection{}
	}
}

// askSign asks for the text of Signs[i]. The index after the last adds a sign.
func (e *Editor) askSign(i int, at image.Point) scene.Change {
	q := viewer.Question{Heading: "The sign says", Remark: "jump, dash or move in curly brackets shows its key", Verb: "Done", Most: level.MaxText}
	if signs := e.work.Kept().Signs; i < len(signs) {
		q.Text = signs[i].Text
	}
	q.Answer = func(text string) {
		e.hand.putDown()
		e.do(e.work.Kept().WithSign(i, at, text))
	}
	return e.ask(q)
}

func (e *Editor) ask(q viewer.Question) scene.Change {
	return scene.PushBox(e.workshop.Exporter.Typist.Ask(q), e)
}
