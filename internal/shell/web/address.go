package web

// AddressBar is the page's address, whose fragment may be a link to a replay or a level.
type AddressBar interface {
	// Address returns the page's URL with no query and no fragment, as the base of a link.
	Address() string
	// SetFragment changes the fragment, unless the player has just changed it and the next Status will say so.
	// With keepOld, the old address stays in the history, for the browser's Back button.
	SetFragment(fragment string, keepOld bool)
}
