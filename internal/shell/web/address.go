package web

// AddressBar is the page's address, whose fragment may be a link to a replay or a level.
type AddressBar interface {
	// Address returns the page's URL without its fragment, as the base of a link.
	Address() string
	// Forget takes a link out of the address, unless another link has replaced it. A link that opened stays in the history.
	Forget(fragment string, opened bool)
}
