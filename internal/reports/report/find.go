package report

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/oncemore/internal/base/textfile"
)

// Stdin is the name that stands for standard input.
const Stdin = "-"

// Finder lists the files that may hold one game's reports.
type Finder struct {
	Links Links
	// LevelKey, if set, tells a level from other JSON. A text that the user named yields its levels if it has no replay or link.
	LevelKey *regexp.Regexp
}

var errEmptyFolder = errors.New("there is no .json file, link or other report in this folder")

// Find lists what the arguments of a command name: the links as they were given,
// and then the files in path order. A folder gives every file under it. A missing
// file is listed too, so that it gets its own error and the other files are still read.
func (fi Finder) Find(args []string, stdin io.Reader) []File {
	var links, files []File
	for _, arg := range args {
		info, err := os.Stat(arg)
		switch {
		case arg == Stdin:
			files = append(files, File{Name: arg, finder: fi, named: true, open: func() (io.ReadCloser, error) { return io.NopCloser(stdin), nil }})
		case err != nil && IsLink(arg):
			links = append(links, fi.Link(arg))
		case err != nil:
			files = append(files, fi.partOrMissing(arg))
		case info.IsDir():
			files = append(files, fi.inFolder(arg)...)
		default:
			files = append(files, fi.fileAt(arg))
		}
	}
	if len(links) > 1 {
		for i := range links {
			links[i].Name = fmt.Sprint("link ", i+1)
		}
	}
	slices.SortStableFunc(files, func(a, b File) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.only, b.only)) })
	return append(links, slices.CompactFunc(files, func(a, b File) bool { return a.Name == b.Name && a.only == b.only })...)
}

var linkLike = regexp.MustCompile(`^\W*https?://|^r\d\d?\.[\w-]{20}|(#|%23)r\d\d?\.`)

// IsLink reports whether an argument that names no file is meant as a link.
func IsLink(arg string) bool { return linkLike.MatchString(arg) }

var linkStart = regexp.MustCompile(`^#r(\d|$)`)

// StartsLink reports whether the fragment of an address is a link, even one that has been cut short.
func StartsLink(fragment string) bool { return linkStart.MatchString(fragment) }

// Link returns a link as a file.
func (fi Finder) Link(address string) File {
	const name = "the link"
	if !versionMark.MatchString(unwrap(address)) {
		return File{Name: name, kind: jsonFile, open: openError(errNoFragment)}
	}
	return fi.Bytes(name, []byte(address))
}

// Bytes returns a file that is already in memory.
func (fi Finder) Bytes(name string, data []byte) File {
	return File{Name: name, finder: fi, kind: kindOf(name), named: true, open: openBytes(data)}
}

func (fi Finder) fileAt(path string) File {
	return File{Name: path, finder: fi, kind: kindOf(path), named: true, open: withSizeCheck(func() (fs.File, error) { return os.Open(path) })}
}

// Open returns a file on disk as one report, without unpacking or searching it.
func Open(path string) Report {
	return Report{Name: path, open: Finder{}.fileAt(path).open}
}

// partOrMissing finds a report by the name that it has inside a file, such as
// "a.zip/b.json" or "links.txt#2".
func (fi Finder) partOrMissing(name string) File {
	for outer := name; ; {
		end := strings.LastIndexAny(outer, "/#")
		if end < 0 {
			return fi.fileAt(name)
		}
		outer = outer[:end]
		if info, err := os.Stat(outer); err == nil && info.Mode().IsRegular() {
			f := fi.fileAt(outer)
			f.only = name
			return f
		}
	}
}

func (fi Finder) inFolder(dir string) (files []File) {
	// The separator makes the walk enter a folder that is named by a symbolic link.
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			files = append(files, File{Name: path, kind: jsonFile, open: openError(err)})
		} else if !entry.IsDir() {
			f := fi.fileAt(path)
			f.named = false
			if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
				f.kind = special
			}
			files = append(files, f)
		}
		return nil
	})
	if !slices.ContainsFunc(files, func(f File) bool { return anyReport(f.Reports()) }) {
		files = append(files, File{Name: dir, kind: jsonFile, open: openError(errEmptyFolder)})
	}
	return files
}

// Dropped lists the files of a drop on the window. A file that comes alone counts as named by the user.
func (fi Finder) Dropped(drop fs.FS) (files []File, err error) {
	err = fs.WalkDir(drop, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		f := File{Name: name, finder: fi, kind: kindOf(name), open: withSizeCheck(func() (fs.File, error) { return drop.Open(name) })}
		if entry.Type()&^fs.ModeSymlink != 0 {
			f.kind = special
		}
		files = append(files, f)
		return nil
	})
	if len(files) == 1 && files[0].kind != special {
		files[0].named = true
	}
	return files, err
}

// withSizeCheck refuses a file that is too large before any of it is read.
func withSizeCheck(open func() (fs.File, error)) opener {
	return func() (io.ReadCloser, error) {
		file, err := open()
		if err != nil {
			return nil, err
		}
		info, err := file.Stat()
		if err == nil {
			err = textfile.CheckSize(info.Size())
		}
		if err != nil {
			_ = file.Close()
			return nil, err
		}
		return file, nil
	}
}
