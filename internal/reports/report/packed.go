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

// maxZipEntries is the limit on the entries of one zip.
const maxZipEntries = 10_000

// inGzip lists the file inside a gzip, under the same name.
func (l *lister) inGzip(f File, b *budget) []Report {
	inner := f
	inner.open = func(b *budget) (io.ReadCloser, error) { return gunzip(f.open, b) }
	switch stem := f.Name[:len(f.Name)-len(".gz")]; {
	case kindOf(stem) == jsonFile:
		inner.kind = jsonFile
	case kindOf(stem) == textFile || path.Ext(stem) == "":
		inner.kind = textFile
	default:
		inner.kind = unknown
	}
	if inner.kind != jsonFile {
		return l.unpack(inner, b)
	}
	text, err := l.textOf(&inner, b) // A gzip does not state its size.
	if err != nil {
		return f.fail(err)
	}
	return l.parts(&inner, []span{{0, len(text)}})
}

func gunzip(open opener, b *budget) (io.ReadCloser, error) {
	if err := b.spend(streamCost); err != nil {
		return nil, err
	}
	packed, err := open(b)
	if err != nil {
		return nil, err
	}
	text, err := gzip.NewReader(b.meter(packed, packedWeight))
	if err != nil {
		_ = packed.Close()
		return nil, inPlainWords("gzip", err)
	}
	return &unpacking{"gzip", b.meter(text, 1), packed, 0}, nil
}

// unpacking reads the content of a gzip or a zip entry up to the size limit, and puts any error into plain words.
type unpacking struct {
	packing string
	content io.Reader
	io.Closer
	size int64 // so far
}

func (u *unpacking) Read(p []byte) (int, error) {
	n, err := u.content.Read(p)
	u.size += int64(n)
	err = cmp.Or(textfile.CheckSize(u.size), err)
	if err != nil && !errors.Is(err, io.EOF) {
		return 0, inPlainWords(u.packing, err)
	}
	return n, err
}

// plainError is an error that inPlainWords has made, and which an outer layer passes on as it is.
type plainError struct{ error }

func inPlainWords(packing string, err error) error {
	switch _, isPlain := errors.AsType[plainError](err); {
	case isPlain:
	case errors.Is(err, textfile.ErrTooLarge):
		err = fmt.Errorf("once unpacked, %w", err)
	case errors.Is(err, gzip.ErrHeader):
		err = errors.New("it is not a gzip: if it has been unpacked already, take .gz off its name")
	default:
		err = fmt.Errorf("the %s is damaged or cut off (%w)", packing, err)
	}
	return plainError{err}
}

func (l *lister) inZip(f *File, b *budget) []Report {
	entries, err := l.entriesOf(f)
	if err != nil {
		return f.fail(err)
	}
	var files []File
	for i, entry := range entries {
		name := f.Name + "/" + strings.ReplaceAll(entry.Name, `\`, "/")
		file := File{Name: name, finder: f.finder, kind: kindOf(name), modified: entry.Modified, open: l.entryOpener(f, i)}
		if err := cmp.Or(b.spendOnPart(name), b.spend(costOf(entry, file.kind))); err != nil {
			return f.fail(err)
		}
		if !strings.HasSuffix(name, "/") {
			file.size = int64(min(entry.UncompressedSize64, maxUnpacked))
			files = append(files, file)
		}
	}
	slices.SortStableFunc(files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })

	var reports []Report
	for _, file := range files {
		switch tooLarge := textfile.CheckSize(file.size); {
		case b.over:
			return f.fail(errOverBudget)
		case file.kind == zipFile:
			reports = append(reports, file.skip("a zip inside a zip")...)
		case file.kind == jsonFile && tooLarge != nil:
			reports = append(reports, file.fail(inPlainWords("zip", tooLarge))...)
		default:
			reports = append(reports, dated(l.unpack(file, b), file.modified)...)
		}
	}
	if !anyReport(reports) {
		return append(f.skip("there is no report in this zip"), reports...)
	}
	return reports
}

// costOf returns what reading an entry will cost, by its stated sizes, which package zip enforces.
// So a zip that is past the limit by those alone is refused before any of it is inflated.
func costOf(entry *zip.File, k kind) int64 {
	const most = 2 * maxUnpacked // Keeps a false size from overflowing.
	size, packed := int64(min(entry.UncompressedSize64, most)), int64(min(entry.CompressedSize64, most))
	switch {
	case k == jsonFile: // Listing does not inflate it.
		return max(size, packed)
	case k == gzipFile: // Its size is charged as it is read.
		return (packedWeight - 1) * packed
	case k != textFile:
		return 0
	case entry.Method == zip.Store:
		return size
	default:
		return size + packedWeight*packed
	}
}

func (l *lister) entriesOf(f *File) ([]*zip.File, error) {
	return l.zips.get(f, func() ([]*zip.File, error) { return load(l, f, &budget{}, readZip) })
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
	return archive.File, nil
}

// entryOpener finds an entry by its index, so that no report keeps a zip in memory. costOf has charged for it.
func (l *lister) entryOpener(f *File, index int) opener {
	return func(*budget) (io.ReadCloser, error) {
		entries, err := l.entriesOf(f)
		if err != nil {
			return nil, err
		}
		if index >= len(entries) {
			return nil, errChanged
		}
		return openEntry(entries[index])
	}
}

func openEntry(entry *zip.File) (io.ReadCloser, error) {
	const encrypted = 1 // A bit in the entry's flags.
	switch {
	case entry.Flags&encrypted != 0:
		return nil, errors.New("the zip has a password: unpack it, and name the folder")
	case entry.Method != zip.Store && entry.Method != zip.Deflate:
		return nil, errors.New("the zip is packed in an unusual way: unpack it, and name the folder")
	}
	if err := textfile.CheckSize(int64(min(entry.UncompressedSize64, maxUnpacked))); err != nil {
		return nil, inPlainWords("zip", err)
	}
	content, err := entry.Open()
	if err != nil {
		return nil, inPlainWords("zip", err)
	}
	return &unpacking{"zip", content, content, 0}, nil
}
