// Package report finds replays however they arrive: as a file, a link, a text
// that holds either, a gzip, a zip or a folder. Nothing is extracted to disk.
//
// A [Finder] lists files, [Gather] lists their reports, and [Read] reads one. All that
// arrives together has one budget for what it unpacks to, however it is nested.
package report

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// Report is one replay that has not been read yet, or a file that was skipped.
type Report struct {
	// Name is a path by which a Finder can find the report again, unless it came as a link or a stream.
	Name string
	// Skipped is the reason that the file was skipped, or "".
	Skipped string
	// Modified is when its file was last written, or zero if that is not known.
	Modified time.Time

	open opener
	err  error // why it cannot be opened, if listing it showed that
}

// opener opens a file's content. Whatever is inflated on the way is charged to the budget.
type opener func(*budget) (io.ReadCloser, error)

var errChanged = errors.New("the file has changed since it was listed: open it again")

func openBytes(data []byte) opener {
	return func(*budget) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
}

func openError(err error) opener {
	return func(*budget) (io.ReadCloser, error) { return nil, err }
}

// Read hands a report's text to parse. Its errors do not name the report.
func Read[T any](r Report, parse func(io.Reader) (T, error)) (value T, err error) {
	switch {
	case r.Skipped != "":
		return value, errors.New(r.Skipped)
	case r.err != nil:
		return value, r.err
	}
	// Listing has charged for the report. This budget only guards against a file that has changed since.
	return read(r.open, &budget{left: maxUnpacked}, parse)
}

func read[T any](open opener, b *budget, parse func(io.Reader) (T, error)) (value T, err error) {
	content, err := open(b)
	if err != nil {
		return value, WithoutPath(err)
	}
	defer func() { _ = content.Close() }()
	value, err = parse(content)
	return value, WithoutPath(err)
}

// WithoutPath returns the cause of an error about a path, for a message that names the path itself.
func WithoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// File is something that may hold reports. Its extension tells what it is.
type File struct {
	Name string

	finder Finder
	open   opener
	kind   kind
	size   int64  // in bytes, or 0 if that is not known
	inside []File // of a folder: every file under it
	// modified is zero if it is not known.
	modified time.Time
	// cache is shared by the files that can be opened again, so that keeping their reports keeps one zip or text in memory.
	cache *cache
	// named is whether the user named the file. Such a file is never skipped: it gives an error.
	named bool
	// only is the name of the one part that is wanted, such as "a.zip/b.json", or "" for all.
	only string
}

type kind int

const (
	unknown kind = iota
	jsonFile
	textFile
	gzipFile
	zipFile
	folder
	macMetadata
	special // A pipe or a device, where a read could block for ever.
)

var kinds = map[string]kind{".json": jsonFile, ".txt": textFile, ".gz": gzipFile, ".zip": zipFile}

func kindOf(name string) kind {
	name = "/" + strings.ReplaceAll(name, `\`, "/")
	if strings.HasPrefix(path.Base(name), "._") {
		return macMetadata
	}
	return kinds[strings.ToLower(path.Ext(name))]
}

func (f File) fail(err error) []Report { return []Report{{Name: f.Name, err: WithoutPath(err)}} }

func (f File) skip(why string) []Report {
	if f.named {
		return f.fail(errors.New(why))
	}
	return []Report{{Name: f.Name, Skipped: why}}
}

func anyReport(reports []Report) bool {
	return slices.ContainsFunc(reports, func(r Report) bool { return r.Skipped == "" })
}
