package lifecycle

import (
	"fmt"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
)

// LinkTo returns the function that makes the link to r, for CopyLink or WriteLink.
func (e *Sender[S, W]) LinkTo(r *replay.Replay[S]) func(base string) (string, error) {
	return func(base string) (string, error) { return report.MakeLink(e.Archive.Game, e.Finder.Links, base, r) }
}

// CopyLink puts the link that makeLink makes from the page's address on the clipboard. It needs a browser.
// opens says what the link does, and theFile is the prompt for the other way to send it, if there is one.
func (e *Sender[S, W]) CopyLink(makeLink func(base string) (string, error), opens string, theFile ...ui.Phrase) {
	address, finishCopy := e.Page.Address(), e.Page.StartCopy()
	e.Queue.Do(func() func() {
		var url string
		var err error
		copied := finishCopy(func() string {
			url, err = makeLink(address)
			return url
		})
		return func() {
			switch {
			case err != nil:
				e.Toasts.Tell(canvas.Coral, noLink, err.Error(), theFile...)
			case !copied:
				e.Toasts.Tell(canvas.Coral, notCopied, "The browser would not allow it. Try again, or send the file.")
			case len(url) > report.ChatLimit:
				detail := fmt.Sprintf("It has %d characters, and some chats take only %d. There, send the file.", len(url), report.ChatLimit)
				e.Toasts.Tell(canvas.Brass, "A long link was copied", detail, theFile...)
			default:
				e.Toasts.Tell(canvas.Mint, "Link copied", opens)
			}
			e.finish(copied)
		}
	})
}

// WriteLink prints a link and writes it to a file, on a desktop.
func (e *Sender[S, W]) WriteLink(makeLink func(base string) (string, error), file storage.File) {
	e.Queue.Do(func() func() {
		url, err := makeLink(e.Site)
		if err != nil {
			return func() { e.Toasts.Fail(noLink, err) }
		}
		return e.writeLink(url, file)
	})
}

// SendLink is CopyLink in a browser. A desktop prints the link and copies it, or with no clipboard writes it to a file.
func (e *Sender[S, W]) SendLink(makeLink func(base string) (string, error), opens string, file storage.File) {
	if e.InBrowser() {
		e.CopyLink(makeLink, opens)
		return
	}
	e.Queue.Do(func() func() {
		url, err := makeLink(e.Site)
		switch {
		case err != nil:
			return func() { e.Toasts.Fail(noLink, err) }
		case e.Clipboard(url) != nil:
			return e.writeLink(url, file)
		}
		return func() {
			fmt.Fprintln(e.Stdout, "Link", url)
			e.Toasts.Tell(canvas.Mint, "Link copied", opens)
			e.finish(true)
		}
	})
}

// writeLink runs on the queue.
func (e *Sender[S, W]) writeLink(url string, file storage.File) (then func()) {
	heading := "The link is in this file, ready to send"
	if e.Site == "" { // It is no address, so it cannot be clicked.
		heading = "Send this file, for a friend to drop on their game"
	}
	if err := file.Write([]byte(url + "\n")); err != nil {
		return e.copyInstead(url, err)
	}
	return func() {
		fmt.Fprintln(e.Stdout, "Link", url)
		e.Announce(file.Path(), heading)
	}
}

// WriteFile writes something else to send, on a desktop. makeLink makes the link that stands in for it on a full disk.
func (e *Sender[S, W]) WriteFile(file storage.File, data []byte, heading string, makeLink func(base string) (string, error)) {
	e.Queue.Do(func() func() {
		err := file.Write(data)
		if err == nil {
			return func() { e.Announce(file.Path(), heading) }
		}
		url, linkErr := makeLink(e.Site)
		if linkErr != nil {
			return func() { e.Toasts.Fail(notWritten, err) }
		}
		return e.copyInstead(url, err)
	})
}

// copyInstead runs on the queue. It puts a link on the clipboard and prints it, since no file could be written.
func (e *Sender[S, W]) copyInstead(url string, why error) (then func()) {
	copied := e.Clipboard(url) == nil
	return func() {
		fmt.Fprintln(e.Stdout, "Link", url)
		if !copied {
			e.Toasts.Fail(onlyPrinted, why)
			return
		}
		e.Toasts.Tell(canvas.Brass, "Link copied", "Paste it somewhere safe, since no file could be written: "+report.WithoutPath(why).Error())
		e.finish(true)
	}
}

// Announce tells the player of a file to send.
func (e *Sender[S, W]) Announce(path, heading string) {
	fmt.Fprintln(e.Stdout, "Exported", plain.Text(path))
	e.Toasts.TellOfFile(canvas.Mint, heading, path)
	e.finish(true)
}
