package lifecycle

import (
	"context"

	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/report"
)

// address keeps the page's address true to what is on show, so that a reload shows it again.
type address struct {
	wanted string // the fragment for what is on show, or ""
	actual string // the page's fragment
	opened bool   // whether actual has been on show, and so is worth a place in the history
	making background.Group
}

// Showing has the page's address follow an arrival that is about to be shown: it keeps a link, and loses any for a file.
func (l *Lifecycle[S, W]) Showing(a Arrival) { l.address.want(a.fragment) }

// ClearAddress takes the link out of the page's address. Call it when the player leaves what that shows.
func (l *Lifecycle[S, W]) ClearAddress() { l.address.want("") }

// SetAddress puts a link in the page's address, if there is a page. makeLink runs in the background, with an empty base.
// If it fails, as it does for a run that is too long, the address is cleared.
func (l *Lifecycle[S, W]) SetAddress(makeLink func(base string) (string, error)) {
	if l.Page == nil {
		return
	}
	l.address.making.Cancel()
	l.address.making.Go(func(context.Context) func() {
		fragment, err := makeLink("")
		if err != nil {
			return l.ClearAddress
		}
		return func() { l.address.want(fragment) }
	})
}

// HasLink reports whether the page's address has a link, which is on show or about to be.
func (l *Lifecycle[S, W]) HasLink() bool { return report.StartsLink(l.address.actual) }

func (a *address) want(fragment string) {
	a.making.Cancel()
	a.wanted = fragment
}

// navigated follows the player, who has loaded the page, pasted a link, or gone back or forward.
func (l *Lifecycle[S, W]) navigated(fragment string) {
	l.CancelIncoming()
	l.address.actual, l.address.opened = fragment, false
	switch {
	case l.HasLink():
		l.address.making.Cancel()
		l.receive(fragment, func() ([]report.File, error) { return []report.File{l.Finder.Link(fragment)}, nil })
	case l.address.wanted != "":
		l.ClearAddress()
		l.LinkGone()
	}
}

// updateAddress leaves alone a link that is still being read, and a fragment that is the page's own, such as "#play".
func (l *Lifecycle[S, W]) updateAddress() {
	a := &l.address
	a.making.Collect()
	if l.Receiving() || a.wanted == "" && !l.HasLink() {
		return
	}
	if a.wanted != a.actual {
		l.Page.SetFragment(a.wanted, a.opened || !l.HasLink())
	}
	a.actual, a.opened = a.wanted, true
}
