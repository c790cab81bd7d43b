package report

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"example.com/oncemore/internal/base/textfile"
)

// The limits of a zip, besides the size limit of any file.
const (
	maxZipEntries  = 10_000
	maxZipUnpacked = 256 << 20 // The total of the entries that are read, including the content of gzips.
)

var errZipTooLarge = fmt.Errorf("the zip unpacks to more than the limit of %d MiB: unpack it, and name the folder", maxZipUnpacked>>20)

// gunzipped returns the file inside a gzip, under the same name.
func (f File) gunzipped() File {
	inner := f
	inner.open = func() (io.ReadCloser, error) { return unpacked("gzip", f.open, gunzip) }
	stem := f.Name[:len(f.Name)-len(".gz")]
	inner.kind = unknown
	if kind := kindOf(stem); kind == jsonFile || kind == textFile {
		inner.kind = kind
	} else if path.Ext(stem) == "" {
		inner.kind = textFile
	}
	return inner
}

func gunzip(from io.Reader) ([]byte, error) {
	text, err := gzip.NewReader(from)
	if err != nil {
		return nil, err
	}
	return textfile.Read(text)
}

// unpacked reads the content of a gzip or a zip entry, and puts any error into plain words.
func unpacked(packing string, open opener, unpack func(io.Reader) ([]byte, error)) (io.ReadCloser, error) {
	packed, err := open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = packed.Close() }()
	data, err := unpack(packed)
	switch {
	case errors.Is(err, textfile.ErrTooLarge):
		return nil, fmt.Errorf("once unpacked, %w", err)
	case errors.Is(err, gzip.ErrHeader):
		return nil, errors.New("it is not a gzip: if it has been unpacked already, take .gz off its name")
	case err != nil:
		return nil, fmt.Errorf("the %s is damaged or cut off (%w)", packing, err)
	}
	return openBytes(data)()
}

func (f File) inZip() []Report {
	entries, err := read(f.open, readZip)
	if err != nil {
		return f.fail(err)
	}
	var files []File
	for _, entry := range entries {
		if name := strings.ReplaceAll(entry.Name, `\`, "/"); !strings.HasSuffix(name, "/") {
			files = append(files, File{Name: f.Name + "/" + name, finder: f.finder, kind: kindOf(name), open: entryOpener(entry)})
		}
	}
	slices.SortStableFunc(files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })

	var reports []Report
	for _, file := range files {
		if file.kind == zipFile {
			reports = append(reports, file.skip("a zip inside a zip")...)
		} else {
			reports = append(reports, file.unpack()...)
		}
	}
	if !anyReport(reports) {
		return append(f.skip("there is no report in this zip"), reports...)
	}
	return reports
}

// readZip returns the entries of a zip that is within its limits.
func readZip(from io.Reader) ([]*zip.File, error) {
	data, err := io.ReadAll(io.LimitReader(from, textfile.MaxBytes+1))
	if err := cmp.Or(err, textfile.CheckSize(int64(len(data)))); err != nil {
		return nil, err
	}
	// Each entry has this signature. Count them first, since parsing a million entries would take much memory.
	if bytes.Count(data, []byte("PK\x01\x02")) > maxZipEntries {
		return nil, fmt.Errorf("the zip has more than the limit of %d entries: unpack it, and name the folder", maxZipEntries)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("it is not a zip, or is damaged or cut off")
	}
	budget := uint64(maxZipUnpacked)
	for _, entry := range archive.File {
		size := unpackedSize(entry, budget)
		if size > budget {
			return nil, errZipTooLarge
		}
		budget -= size
	}
	return archive.File, nil
}

// unpackedSize returns how many bytes reading an entry will take, or any number
// above limit. Package zip enforces the stated size of an entry, but a gzip has to be measured.
func unpackedSize(entry *zip.File, limit uint64) uint64 {
	size := entry.UncompressedSize64
	switch kind := kindOf(entry.Name); {
	case kind == jsonFile || kind == textFile || kind == gzipFile && size > limit:
		return size
	case kind != gzipFile:
		return 0
	}
	inner, _ := read(entry.Open, func(packed io.Reader) (int64, error) { // Any error is reported later, when the entry is read.
		text, err := gzip.NewReader(packed)
		if err != nil {
			return 0, err
		}
		return io.CopyN(io.Discard, text, textfile.MaxBytes+1)
	})
	return size + uint64(inner)
}

func entryOpener(entry *zip.File) opener {
	const encrypted = 1 // A bit in the entry's flags.
	switch {
	case entry.Flags&encrypted != 0:
		return openError(errors.New("the zip has a password: unpack it, and name the folder"))
	case entry.Method != zip.Store && entry.Method != zip.Deflate:
		return openError(errors.New("the zip is packed in an unusual way: unpack it, and name the folder"))
	}
	return func() (io.ReadCloser, error) {
		return unpacked("zip", entry.Open, func(from io.Reader) ([]byte, error) {
			if err := textfile.CheckSize(int64(entry.UncompressedSize64)); err != nil {
				return nil, err
			}
			return io.ReadAll(from)
		})
	}
}
