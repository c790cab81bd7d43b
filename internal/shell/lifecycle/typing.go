package lifecycle

import (
	"cmp"
	"io/fs"

	"example.com/oncemore/internal/shell/canvas"
)

const waitsForTheBox = "Close this box first"

// collectIncoming takes in what has come from outside. While the player types, that only waits:
// showing it would leave the scene, and lose the text.
func (l *Lifecycle[S, W]) collectIncoming(dropped fs.FS) {
	fragment := cmp.Or(l.Status.Fragment, l.heldFragment)
	if l.in.Typing {
		if dropped != nil || l.Status.Chosen != nil || l.Status.Fragment != nil {
			l.Toasts.Tell(canvas.Brass, waitsForTheBox, "")
		}
		l.Status.Fragment, l.heldFragment = nil, fragment
	} else {
		l.Toasts.Withdraw(waitsForTheBox)
		l.Status.Fragment, l.heldFragment = fragment, nil
		l.incoming.jobs.Collect()
	}
	l.takeIncoming(dropped)
}
