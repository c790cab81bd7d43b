package editor

import (
	"context"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
)

// shareDialog offers the level as a link or a file. The link carries the clear as a
// replay on this version of the level, so the dialog first records that in the background.
type shareDialog struct {
	scene.Scene
	editor *Editor

	started  bool
	recorded bool
	toBeat   *world.Replay // nil if the link has no time to beat
	remarks  []string
}

func (e *Editor) openShare() scene.Change {
	e.cancelEdit()
	return scene.Push(newShareDialog(e))
}

func newShareDialog(e *Editor) *shareDialog {
	s := &shareDialog{editor: e, remarks: []string{"Checking your clear…", ""}} // The blank line keeps the rows in place.
	if e.work.Clear == nil || e.preview.problem != nil {
		s.started, s.recorded, s.remarks = true, true, notCleared
	}
	s.Scene = scene.NewDialog(e.in, e.Draw, s.list)
	return s
}

var notCleared = []string{"Clear this version first, and the link", "will have your time to beat"}

// Update implements scene.Scene.
func (s *shareDialog) Update(jobs *background.Group) scene.Change {
	if !s.started {
		s.started = true
		l, run := s.editor.work.Level(), s.editor.work.Clear
		jobs.Go(func(ctx context.Context) func() {
			toBeat, remarks := timeToBeat(ctx, l, run)
			return func() { s.recorded, s.toBeat, s.remarks = true, toBeat, remarks }
		})
	}
	return s.Scene.Update(jobs)
}

// timeToBeat runs in the background. It returns the clear as a replay if that can go into a link, and the remarks to show.
func timeToBeat(ctx context.Context, l level.Level, run *trace.Run) (*world.Replay, []string) {
	switch r, tooLong := profile.TimeToBeat(ctx, l, run); {
	case r != nil:
		toBeat := append([]string{"Time to beat: " + plain.Time(world.Time(r))}, scene.MarksOnTime(r)...)
		return r, []string{strings.Join(toBeat, ", "), "Its route is not shown"}
	case tooLong:
		return nil, []string{"Your clear is too long to go into a link"}
	default:
		return nil, notCleared
	}
}

func (s *shareDialog) list() scene.Dialog {
	e := s.editor
	l, exporter := e.work.Level(), e.workshop.Exporter
	asLink, fileLabel := scene.Choice("Save the link", func() { exporter.WriteLevelLink(l, s.toBeat, e.work.SharedFile(".txt")) }), "Save the level's file"
	if exporter.InBrowser() {
		asLink, fileLabel = scene.Choice("Copy the link", func() { exporter.CopyLevelLink(l, s.toBeat) }), "Download the level's file"
	}
	if !s.recorded {
		asLink.Choose = func() scene.Change { return e.refuse("Wait for the clear to be checked") }
	}
	c := scene.Dialog{Heading: "Share " + l.Name, Remarks: s.remarks, Items: []scene.Item{asLink}}
	if p := e.preview.problem; p != nil {
		c.Remarks, c.Items = []string{"A link needs a level that can be played", p.words}, nil
	}
	c.Items = append(c.Items, scene.Choice(fileLabel, func() { exporter.ExportLevel(l, e.work.SharedFile(".json")) }))
	return c
}
