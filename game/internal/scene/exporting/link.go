package exporting

import (
	"fmt"
	"path"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/link"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/internal/report"
	"example.com/oncemore/internal/storage"
)

func (e *Exporter) copyLink(r *world.Replay, opens string) {
	address, theFile := e.page.Address(), e.in.Prompt("Export the file", controls.Export)
	e.queue.Do(func() func() {
		url, err := link.Make(address, r)
		return e.copy(url, err, opens, theFile)
	})
}

// copy runs on the queue, with a link or why there is none. theFile is the prompt for the other way to send it, if there is one.
func (e *Exporter) copy(url string, err error, opens string, theFile ...ui.Phrase) (then func()) {
	copied := err == nil && e.page.Copy(url)
	return func() {
		answer := sound.Export
		switch {
		case err != nil:
			answer = sound.Refuse
			e.toasts.Tell(canvas.Coral, "No link was made", err.Error(), theFile...)
		case !copied:
			answer = sound.Refuse
			e.toasts.Tell(canvas.Coral, "The link was not copied", "The browser would not allow it, so the page shows the link.")
		case len(url) > report.ChatLimit:
			detail := fmt.Sprintf("It has %d characters, and some chats take only %d. There, send the file.", len(url), report.ChatLimit)
			e.toasts.Tell(canvas.Brass, "A long link was copied", detail, theFile...)
		default:
			e.toasts.Tell(canvas.Mint, "Link copied", opens)
		}
		e.in.Answer(answer)
	}
}

// CopyLevelLink copies the link that plays a level, with a win on it or nil. It needs a browser.
func (e *Exporter) CopyLevelLink(l level.Level, run *world.Replay) {
	address, opens := e.page.Address(), "It plays this level."
	if run != nil {
		opens = "It plays this level, with " + plain.Time(run.Outcome.Tick) + " to beat."
	}
	e.queue.Do(func() func() {
		url, err := link.MakeLevel(address, l, run)
		return e.copy(url, err, opens)
	})
}

// WriteLevelLink is CopyLevelLink for a desktop.
func (e *Exporter) WriteLevelLink(l level.Level, run *world.Replay, file storage.File) {
	e.writeLink(file, func() (string, error) { return link.MakeLevel(e.Site, l, run) })
}

// SendBack makes the link that answers a race.
func (e *Exporter) SendBack(s *Subject) {
	r := s.Replay()
	if e.InBrowser() {
		e.copyLink(r, "Send it: it shows this run, and can be raced.")
		return
	}
	name := fmt.Sprintf("links/%s-%d-ticks.txt", storage.Slug(r.Setup.Level.Name), r.Outcome.Tick)
	e.writeLink(storage.File{Folder: e.Data, Name: name}, func() (string, error) { return link.Make(e.Site, r) })
}

// writeLink prints a link and writes it to a file, since a desktop has no clipboard for the game.
func (e *Exporter) writeLink(file storage.File, makeLink func() (string, error)) {
	heading := "The link is in this file, ready to send"
	if e.Site == "" { // It is no address, so it cannot be clicked.
		heading = "Send this file, for a friend to drop on their game"
	}
	e.queue.Do(func() func() {
		url, err := makeLink()
		if err != nil {
			return func() { e.toasts.Fail("No link was made", err) }
		}
		then := e.writeShared(file, []byte(url+"\n"), heading)
		return func() {
			fmt.Fprintln(e.stdout, "Link", url)
			then()
		}
	})
}

// ExportLevel hands over a level's file, to send or to keep.
func (e *Exporter) ExportLevel(l level.Level, file storage.File) {
	if e.page == nil {
		e.queue.Do(func() func() { return e.writeShared(file, l.File(""), "The level is in this file, ready to send") })
		return
	}
	e.page.Download(path.Base(file.Name), l.File(""))
	e.announceShared(path.Base(file.Name), "Downloaded")
}

// writeShared runs on the queue.
func (e *Exporter) writeShared(file storage.File, data []byte, heading string) (then func()) {
	if err := file.Write(data); err != nil {
		return func() { e.toasts.Fail("The file was not written", err) }
	}
	return func() { e.announceShared(file.Path(), heading) }
}

func (e *Exporter) announceShared(path, heading string) {
	fmt.Fprintln(e.stdout, "Exported", plain.Text(path))
	e.toasts.TellOfFile(canvas.Mint, heading, path)
	e.in.Answer(sound.Export)
}
