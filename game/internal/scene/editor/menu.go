package editor

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// This file is the editor's menu, which has the level's own values.

func (e *Editor) openMenu() scene.Change {
	e.cancelEdit()
	e.hand.putDown()
	return scene.Push(scene.NewDialog(e.in, e.Draw, e.menu))
}

func (e *Editor) menu() scene.Dialog {
	d := e.work.Kept()
	size := d.Bounds().Size()
	c := scene.Dialog{Heading: e.work.Name(), Items: []scene.Item{
		{Label: "Rename…", Choose: func() scene.Change {
			return e.ask(nameQuestion(e.work.Name(), func(name string) { e.do(d.Renamed(name)) }))
		}},
		{Label: "Area", Value: func() string { return e.work.Kept().Area.Name() }, Adjust: func(direction int) {
			areas := level.Areas()
			e.do(d.InArea(areas[scene.Wrap(slices.Index(areas, d.Area)+direction, len(areas))]))
		}},
		{Label: "Earlier selves", Value: func() string { return selvesWords(e.work.Kept().Selves) }, Adjust: func(direction int) {
			e.do(d.KeepingSelves(int32(scene.Wrap(int(d.Selves)+direction, level.MaxSelves+1))))
		}},
		{Label: fmt.Sprintf("Size: %d × %d…", size.X, size.Y), Choose: e.askSize},
	}}
	if !e.in.UsingTouch() { // A finger has the button, and its rows are too tall for this and the way out.
		c.Items = append(c.Items, scene.Item{Label: "Share…", Choose: func() scene.Change { return scene.Swap(newShareDialog(e)) }})
	}
	c.Items = append(append(c.Items, e.exits.Lists...), scene.Exit("My levels", e.exits.MyLevels))
	kind := check.Win
	if e.review.result.Has(check.Shortcut) {
		kind = check.Shortcut
	}
	if win := e.review.result.Run(kind); win.Frames != nil && d.PlaysLike(e.review.of) {
		c.Items = append(c.Items, scene.Choice("Show the search's "+string(kind), func() {
			e.showRun(&trace.Run{Seed: e.work.Seed, Earlier: win.Earlier, Frames: win.Frames})
			e.status.say("The search's " + string(kind) + " is the trail. A clear is yours to make")
		}))
	}
	if warning := e.hand.warning.notice; warning != "" { // The menu hides its plate, and leads to where undo is no more.
		c.Remarks = ui.Text.Wrap(warning, scene.DialogWidth, 2)
	} else if d.CheckpointAmongSelves() >= 0 {
		c.Remarks = []string{"With selves, remove the checkpoints to play"}
	} else if e.work.File.Folder != nil && !e.workshop.Exporter.InBrowser() {
		c.Remarks = []string{storage.Abbreviate(e.work.File.Path())}
	}
	return c
}

func nameQuestion(name string, answer func(string)) viewer.Question {
	return viewer.Question{Heading: "The level's name", Verb: "Done", Text: name, Most: level.MaxText, Selected: true, Check: checkName, Answer: answer}
}

func checkName(name string) (why string) {
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return "A level needs a name"
	}
	return ""
}

var twoNumbers = regexp.MustCompile(`^(\d{1,6})[ xX×*,]+(\d{1,6})$`)

// askSize keeps the bottom left, where the ground most often is.
func (e *Editor) askSize() scene.Change {
	d := e.work.Kept()
	size := d.Bounds().Size()
	return e.ask(viewer.Question{
		Heading: "Columns and rows", Remark: fmt.Sprintf("up to %d × %d", level.MaxColumns, level.MaxRows), Verb: "Done",
		Text: fmt.Sprintf("%d x %d", size.X, size.Y), Most: 16, Selected: true,
		Check: func(text string) string {
			_, why := parseSize(text)
			return why
		},
		Answer: func(text string) {
			asked, _ := parseSize(text) // Check has passed it.
			e.do(d.Resized(image.Rect(0, size.Y-asked.Y, asked.X, size.Y)))
		},
	})
}

// parseSize returns the columns and rows in a text, or else why it will not do.
func parseSize(text string) (size image.Point, why string) {
	match := twoNumbers.FindStringSubmatch(text)
	if match == nil {
		return size, "Type two numbers, as in 80 x 30"
	}
	size.X, _ = strconv.Atoi(match[1]) // The pattern allows only digits.
	size.Y, _ = strconv.Atoi(match[2])
	if !size.In(image.Rect(1, 1, level.MaxColumns+1, level.MaxRows+1)) {
		return size, fmt.Sprintf("A level is from 1 × 1 to %d × %d", level.MaxColumns, level.MaxRows)
	}
	return size, ""
}
