package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// Gather returns the reports in files, and separately the files that were skipped. The files share one budget.
// If no report can be opened, it returns only the first, so that the caller has one error to show.
func Gather(files []File) (reports, skipped []Report) { return newLister(maxUnpacked).gather(files) }

func (l *lister) gather(files []File) (reports, skipped []Report) {
	reports, skipped = Separate(l.list(files))
	if !slices.ContainsFunc(reports, func(r Report) bool { return r.err == nil }) {
		reports = reports[:min(1, len(reports))]
	}
	return reports, skipped
}

// Separate takes the files that were skipped out of a list of reports.
func Separate(all []Report) (reports, skipped []Report) {
	for _, r := range all {
		if r.Skipped == "" {
			reports = append(reports, r)
		} else {
			skipped = append(skipped, r)
		}
	}
	return reports, skipped
}

// Reports lists the reports in the file, under a budget of its own. A part that
// cannot be opened is listed too, and gives its error when it is read.
func (f File) Reports() []Report {
	l := newLister(maxUnpacked)
	l.cache = cmp.Or(f.cache, l.cache)
	return l.list([]File{f})
}

// lister finds the reports in the files that arrive together. It measures all that they unpack to before
// any report is read, and keeps almost none of it: a report is unpacked again when it is read.
type lister struct {
	limit, left int64
	*cache
	prose   []byte       // a buffer for unwrapping each text
	garbage atomic.Int64 // the bytes loaded since load last collected garbage
}

func newLister(limit int64) *lister { return &lister{limit: limit, left: limit, cache: &cache{}} }

var errEmptyFolder = errors.New("there is no .json file, link or other report in this folder")

func (l *lister) list(given []File) []Report {
	files := withFoldersOpened(given)
	found := make([][]Report, len(files))
	refused := l.unpackAll(files, found)
	for _, i := range refused {
		found[i] = files[i].fail(l.refusal(len(files) == 1))
	}
	l.prose = nil
	for i, f := range files {
		found[i] = dated(f.wanted(found[i]), f.modified)
	}
	reports := slices.Concat(found...)
	if len(given) == 1 && given[0].kind == folder && !anyReport(reports) {
		return append(given[0].fail(errEmptyFolder), reports...)
	}
	return reports
}

func (l *lister) refusal(alone bool) error {
	if alone {
		return fmt.Errorf("it unpacks to more than the limit of %d MiB: unpack it, and open a part at a time", l.limit>>20)
	}
	return fmt.Errorf("with the files beside it, it unpacks to more than the limit of %d MiB: open fewer at a time", l.limit>>20)
}

// unpackAll puts the reports of each file in found, and returns the indexes of the files that are refused.
// Each file first gets only a share that suits its size. Those that need more wait until the
// end, so that one bomb in a folder does not use up the budget of the ordinary files.
func (l *lister) unpackAll(files []File, found [][]Report) (refused []int) {
	var packed, dense []int
	for i, f := range files {
		if f.isPacked() {
			packed = append(packed, i)
		} else {
			found[i] = l.unpack(f, &budget{})
		}
	}
	fits := func(i int, share int64) bool {
		b := budget{left: share}
		found[i] = l.unpack(files[i], &b)
		l.left -= share - b.left
		return !b.over
	}
	for _, i := range packed {
		share := l.usualShare(files[i])
		isLast := share >= l.left || len(packed) == 1 // There would be no more for a second try.
		switch {
		case isLast && !fits(i, l.left):
			return packed
		case !isLast && !fits(i, share):
			dense = append(dense, i)
		}
	}
	for _, i := range dense {
		if !fits(i, l.left) {
			return dense
		}
	}
	return nil
}

// usualShare returns more than a report of the file's size usually unpacks to.
func (l *lister) usualShare(f File) int64 {
	const least, ratio = 32 << 10, 32
	return min(least+ratio*f.size, l.limit/8)
}

// isPacked reports whether the file has to be read to list its reports.
func (f File) isPacked() bool {
	return f.kind == gzipFile || f.kind == zipFile || f.kind == textFile || f.named && f.kind != jsonFile
}

// unpack lists the reports in one file. The list is incomplete if b runs out.
func (l *lister) unpack(f File, b *budget) []Report {
	switch {
	case f.kind == jsonFile:
		return []Report{{Name: f.Name, open: f.open}}
	case f.kind == gzipFile:
		return l.inGzip(f, b)
	case f.kind == zipFile:
		return l.inZip(&f, b)
	case f.isPacked():
		return l.inText(&f, b)
	case f.kind == macMetadata:
		return f.skip("macOS metadata")
	case f.kind == special:
		return f.skip("not a regular file")
	default:
		return f.skip("not .json, .txt, .gz or .zip")
	}
}

// wanted returns those of the file's reports that the user named, or the error of the whole file.
func (f File) wanted(reports []Report) []Report {
	if f.only == "" || len(reports) == 1 && reports[0].Name == f.Name && reports[0].err != nil {
		return reports
	}
	reports = slices.DeleteFunc(reports, func(r Report) bool { return !within(r.Name, f.only) })
	if len(reports) == 0 {
		return []Report{{Name: f.only, err: fmt.Errorf("there is no such report in %s", f.Name)}}
	}
	return reports
}

// dated gives a file's time to those of its reports that have none of their own.
func dated(reports []Report, modified time.Time) []Report {
	for i := range reports {
		if reports[i].Modified.IsZero() {
			reports[i].Modified = modified
		}
	}
	return reports
}

// within reports whether name is part, or is inside it.
func within(name, part string) bool {
	rest, found := strings.CutPrefix(name, strings.TrimSuffix(part, "/"))
	return found && (rest == "" || rest[0] == '/' || rest[0] == '#')
}
