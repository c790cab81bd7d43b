// Package report finds replays however they arrive: as a file, a link, a text
// that holds either, a gzip, a zip or a folder. Nothing is extracted to disk.
//
// A [Finder] lists files, each [File] yields its reports, and [Read] reads one.
package report

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Report is one replay that has not been read yet, or a file that was skipped.
type Report struct {
	// Name is a path by which a Finder can find the report again, unless it came as a link or a stream.
	Name string
	// Skipped is the reason that the file was skipped, or "".
	Skipped string

	open opener
}

type opener func() (io.ReadCloser, error)

func openBytes(data []byte) opener {
	return func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
}

func openError(err error) opener { return func() (io.ReadCloser, error) { return nil, err } }

// Read hands a report's text to parse. Its errors do not name the report.
func Read[T any](r Report, parse func(io.Reader) (T, error)) (value T, err error) {
	if r.Skipped != "" {
		return value, errors.New(r.Skipped)
	}
	return read(r.open, parse)
}

func read[T any](open opener, parse func(io.Reader) (T, error)) (value T, err error) {
	content, err := open()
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

// Gather returns the reports in files, and separately the files that were skipped.
func Gather(files []File) (reports, skipped []Report) {
	for _, f := range files {
		for _, r := range f.Reports() {
			if r.Skipped == "" {
				reports = append(reports, r)
			} else {
				skipped = append(skipped, r)
			}
		}
	}
	return reports, skipped
}

// File is something that may hold reports. Its extension tells what it is.
type File struct {
	Name string

	finder Finder
	open   opener
	kind   kind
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
	macMetadata
	special // A pipe or a device, where a read could block for ever.
)

func kindOf(name string) kind {
	name = "/" + strings.ReplaceAll(name, `\`, "/")
	if strings.HasPrefix(path.Base(name), "._") {
		return macMetadata
	}
	kinds := map[string]kind{".json": jsonFile, ".txt": textFile, ".gz": gzipFile, ".zip": zipFile}
	return kinds[strings.ToLower(path.Ext(name))]
}

// Reports lists the reports in the file, reading no more of it than necessary. A part
// that cannot be opened is listed too, and gives its error when it is read.
func (f File) Reports() []Report {
	reports := f.unpack()
	if f.only == "" || len(reports) == 1 && reports[0].Name == f.Name && f.kind == zipFile {
		return reports
	}
	reports = slices.DeleteFunc(reports, func(r Report) bool { return !within(r.Name, f.only) })
	if len(reports) == 0 {
		return []Report{{Name: f.only, open: openError(fmt.Errorf("there is no such report in %s", f.Name))}}
	}
	return reports
}

// within reports whether name is part, or is inside it.
func within(name, part string) bool {
	rest, found := strings.CutPrefix(name, strings.TrimSuffix(part, "/"))
	return found && (rest == "" || rest[0] == '/' || rest[0] == '#')
}

func (f File) unpack() []Report {
	switch {
	case f.kind == jsonFile:
		return []Report{{Name: f.Name, open: f.open}}
	case f.kind == gzipFile:
		return f.gunzipped().unpack()
	case f.kind == zipFile:
		return f.inZip()
	case f.kind == textFile || f.named:
		return f.inText()
	case f.kind == macMetadata:
		return f.skip("macOS metadata")
	case f.kind == special:
		return f.skip("not a regular file")
	default:
		return f.skip("not .json, .txt, .gz or .zip")
	}
}

func (f File) fail(err error) []Report { return []Report{{Name: f.Name, open: openError(err)}} }

func (f File) skip(why string) []Report {
	if f.named {
		return f.fail(errors.New(why))
	}
	return []Report{{Name: f.Name, Skipped: why}}
}

func anyReport(reports []Report) bool {
	return slices.ContainsFunc(reports, func(r Report) bool { return r.Skipped == "" })
}
