package editor

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/viewer"
)

// This file is the editor's menu, which has the level's own values.

func (e *Editor) openMenu() scene.Change {
	e.cancelEdit()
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
		{Label: "Share…", Choose: func() scene.Change { return scene.Swap(newShareDialog(e)) }},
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
	return e.ask(viewer.Question{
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
