package recording

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"path"
	"regexp"
	"strings"
	"time"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/replay"
)

// fileID is the part of a file's name that makes it unique. The stamp makes names
// sort by age, and the random part keeps two games from choosing the same one.
type fileID struct{ stamp, random string }

func newID() fileID { return fileID{storage.Stamp(time.Now()), strings.ToLower(rand.Text()[:6])} }

func (id fileID) String() string { return id.stamp + "-" + id.random }

// ownName matches the names that this package makes, without their extensions.
var ownName = regexp.MustCompile(`^(\d{8}-\d{6}-\d{3})-(?:.*-)?([a-z2-7]{6})$`)

// idOf returns the ID in a name with the given extension. A file with no ID
// was not written by a game, and is never moved or removed.
func idOf(name, extension string) (id fileID, ours bool) {
	stem, found := strings.CutSuffix(path.Base(name), extension)
	match := ownName.FindStringSubmatch(stem)
	if !found || match == nil {
		return fileID{}, false
	}
	return fileID{match[1], match[2]}, true
}

// StampOf returns when a game named a replay's file, in a form that sorts by age. It is "" for any other name.
func StampOf(name string) string {
	id, _ := idOf(name, ".json")
	return id.stamp
}

func (a *Archive[S, W]) newName(r *replay.Replay[S]) string { return a.name(newID(), r) }

func (a *Archive[S, W]) name(id fileID, r *replay.Replay[S]) string {
	return id.stamp + a.label(r.Setup, r.Outcome.Kind) + id.random + ".json"
}

// label is the middle of a replay's name, such as "-01-first-steps-death-".
func (a *Archive[S, W]) label(setup S, kind replay.Kind) string {
	return fmt.Sprintf("-%s-%s-", cmp.Or(storage.Slug(a.Title(setup)), "level"), kind)
}
