package textfile

import "regexp"

// absoluteFolders matches the folders of an absolute path. A folder's name may have spaces in it.
var absoluteFolders = regexp.MustCompile(`(^|[\s"'(=\[:])(?:[A-Za-z]:|\\)?[/\\](?:[^/\\\s:"][^/\\\n:"]*[/\\]+)+`)

// homeFolder matches the one folder that is private even at the end of a path.
var homeFolder = regexp.MustCompile(`([/\\](?:home|Users)[/\\])[^/\\\s:"]+`)

// WithoutFolders cuts each absolute path in text down to its last name. It is for
// what goes into a report, since a folder may be named after its user.
func WithoutFolders(text string) string {
	return absoluteFolders.ReplaceAllString(homeFolder.ReplaceAllString(text, "$1~"), "$1")
}
