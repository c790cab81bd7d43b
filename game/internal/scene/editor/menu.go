package editor

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
)

// This file is the editor's two dialogs: the level's own values, and sharing it.

func (e *Editor) openMenu() scene.Change {
	e.settle()
	return scene.Push(newDialog(e.in, e.Draw, e.menu))
}

func (e *Editor) menu() contents {
	d := e.work.Kept()
	size := d.Bounds().Size()
	c := contents{heading: e.work.Name(), items: []scene.Item{
		{Label: "Rename…", Choose: func() scene.Change {
			return e.ask(nameQuestion(e.work.Name(), func(name string) { e.do(d.Renamed(name)) }))
		}},
		{Label: "Area", Value: func() string { return e.work.Kept().Area.Name() }, Adjust: func(direction int) {
			areas := level.Areas()
			e.do(d.InArea(areas[scene.Wrap(slices.Index(areas, d.Area)+direction, len(areas))]))
		}},
		{Label: fmt.Sprintf("Size: %d × %d…", size.X, size.Y), Choose: e.askSize},
		{Label: "Share…", Choose: func() scene.Change { return scene.Swap(e.shareDialog()) }},
		scene.Exit("My levels", e.exits.MyLevels),
	}}
	if win := e.review.win(); win != nil && d.PlaysLike(e.review.of) {
		c.items = append(c.items, choice("Show the search's win", func() {
			e.showRun(&trace.Run{Seed: e.work.Seed, Frames: win})
			e.status.say("The search's win is the trail. A clear is yours to make")
		}))
	}
	if e.work.File.Folder != nil && !e.workshop.Exporter.InBrowser() {
		c.remarks = []string{storage.Abbreviate(e.work.File.Path())}
	}
	return c
}

var twoNumbers = regexp.MustCompile(`^(\d{1,6})[ xX×*,]+(\d{1,6})$`)

// askSize keeps the bottom left, where the ground most often is.
func (e *Editor) askSize() scene.Change {
	d := e.work.Kept()
	size := d.Bounds().Size()
	return e.ask(scene.Question{
		Heading: "Columns and rows", Remark: fmt.Sprintf("up to %d × %d", level.MaxColumns, level.MaxRows), Verb: "Done",
		Text: fmt.Sprintf("%d x %d", size.X, size.Y), Most: 16, Selected: true,
		Answer: func(text string) {
			match := twoNumbers.FindStringSubmatch(text)
			if match == nil {
				e.refuse("Type two numbers, as in 80 x 30")
				return
			}
			columns, _ := strconv.Atoi(match[1]) // The pattern allows only digits.
			rows, _ := strconv.Atoi(match[2])
			e.hand.selection = selection{}
			e.do(d.Resized(image.Rect(0, size.Y-rows, columns, size.Y)))
			if columns < size.X || rows < size.Y {
				e.status.say("Cropped. Undo brings the rest back")
			}
		},
	})
}

func (e *Editor) openShare() scene.Change {
	e.settle()
	return scene.Push(e.shareDialog())
}

func (e *Editor) shareDialog() scene.Scene {
	l, exporter := e.work.Level(), e.workshop.Exporter
	run, remarks := e.timeToBeat()
	asLink, fileLabel := choice("Save the link", func() { exporter.WriteLevelLink(l, run, e.work.SharedFile(".txt")) }), "Save the level's file"
	if exporter.InBrowser() {
		asLink, fileLabel = choice("Copy the link", func() { exporter.CopyLevelLink(l, run) }), "Download the level's file"
	}
	c := contents{heading: "Share " + l.Name}
	if p := e.preview.problem; p != nil {
		c.remarks = []string{"A link needs a level that can be played", p.words}
	} else {
		c.remarks, c.items = remarks, []scene.Item{asLink}
	}
	c.items = append(c.items, choice(fileLabel, func() { exporter.ExportLevel(l, e.work.SharedFile(".json")) }))
	return newDialog(e.in, e.Draw, func() contents { return c })
}

// timeToBeat returns the clear on this version of the level, or nil, and what to say of that.
func (e *Editor) timeToBeat() (*world.Replay, []string) {
	best := e.work.Best()
	if !best.Exists() {
		return nil, []string{"Clear this version first, and the link", "will have your time to beat"}
	}
	run, err := e.work.Clear.Record(e.work.Level())
	if err != nil || best.Ticks > catalog.MaxToBeat {
		return nil, []string{"Your clear is too long to go into a link"}
	}
	return run, []string{"Time to beat: " + plain.Time(best.Ticks), "This run plays back exactly", "Its route is not shown"}
}
