// Package web is the page around the game in a browser. It calls the scripts in page/.
package web

import (
	"image"

	"example.com/oncemore/internal/reports/report"
)

// Page does for the game what only a web page can.
type Page interface {
	AddressBar

	// Update returns the page's status. Call it once in each update.
	Update() Status
	// WhenHidden registers a callback for when the tab is hidden or shown, since a hidden tab gets no updates.
	WhenHidden(changed func(hidden bool))
	SetFullScreen(on bool)
	// KeepKeys names the keys that the player has bound, which then go to the game and not to the browser.
	KeepKeys(names []string)
	// KeepShortcuts says whether undo, copy, paste and their like go to the game.
	KeepShortcuts(on bool)

	// AskToLast asks the browser to keep what the game stores. The answer arrives in a later Status.
	// Firefox puts the question to the player, so ask only when there is something to lose.
	AskToLast()
	// WarnOnLeaving says whether the browser should ask the player before it closes or reloads the page.
	WarnOnLeaving(on bool)

	Download(name string, data []byte)
	// Choose asks the player for files, which arrive in a later Status.
	Choose()
	// StartCopy claims the clipboard, which a browser allows only just after a press. Call finish in the background:
	// it calls makeText, and blocks until that text is copied. If the browser refuses, the page offers a button,
	// and finish waits for the player's answer. An empty text copies nothing.
	StartCopy() (finish func(makeText func() string) (copied bool))

	// ShowField puts a text field on the page, or moves the one that is there, and returns what it holds.
	// place is in CSS pixels.
	ShowField(f Field, place image.Rectangle) string
	HideField()
}

// Sides is a width for each side of a rectangle.
type Sides struct{ Left, Top, Right, Bottom int }

// Field is a text field.
type Field struct {
	Label    string // The name for a screen reader.
	First    string // The initial text.
	Most     int    // The maximum number of characters.
	Selected bool   // Whether typing replaces the initial text.
}

// Status is what the page knows at one update.
type Status struct {
	// Interrupted is whether the tab has been hidden or has lost the focus since the last update.
	Interrupted bool
	// FullScreen is whether the page fills the screen, or has asked to.
	FullScreen bool
	// Silenced is whether the browser still blocks all sound.
	Silenced bool
	// Handheld is whether fingers are the device's main pointer.
	Handheld bool
	// LeftOnPurpose is whether the last page was closed or hidden, and not killed while in use.
	LeftOnPurpose bool
	// Lasting is whether the browser has promised to keep what the game stores.
	Lasting bool
	// Unsafe is the margins that a notch or rounded corners may cover, in CSS pixels.
	Unsafe Sides

	// Chosen is the files that the player has just chosen, or the text just dragged onto the page.
	Chosen []report.File
	// Fragment is the URL's fragment, if it has just changed.
	Fragment *string
	// Trouble is something that the browser has just refused.
	Trouble string
}
