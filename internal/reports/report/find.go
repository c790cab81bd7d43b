package report

import (
	"cmp"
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
	// LevelKeys tell a level from other JSON. A text that the user named yields its levels if it has no replay or link.
	LevelKeys []string
}

// Find lists what the arguments of a command name: the links as they were given,
// and then the files and folders in path order. A missing file is listed
// too, so that it gets its own error and the other files are still read.
func (fi Finder) Find(args []string, stdin io.Reader) []File {
	var links, files []File
	shared := &cache{}
	for _, arg := range args {
		info, err := os.Stat(arg)
		switch {
		case arg == Stdin:
			files = append(files, File{Name: arg, finder: fi, named: true, open: func(*budget) (io.ReadCloser, error) { return io.NopCloser(stdin), nil }})
		case err != nil && IsLink(arg):
			links = append(links, fi.Link(arg))
		case err != nil:
			files = append(files, fi.partOrMissing(arg))
		case info.IsDir():
			f := fi.folderAt(arg)
			f.cache = shared
			files = append(files, f)
		case info.Mode().IsRegular():
			f := fi.fileAt(arg)
			f.modified, f.cache = info.ModTime(), shared
			files = append(files, f)
		default:
			files = append(files, fi.fileAt(arg))
		}
	}
	if len(links) > 1 {
		for i := range links {
			links[i].Name = fmt.Sprint("link ", i+1)
		}
	}
	files = withoutRepeats(files)
	slices.SortStableFunc(files, byName)
	return append(links, files...)
}

func byName(a, b File) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.only, b.only)) }

// withoutRepeats leaves out each file that an earlier argument has given, by itself or in a folder.
func withoutRepeats(given []File) (files []File) {
	seen := map[[2]string]bool{}
	isRepeat := func(f File) bool {
		key := [2]string{f.Name, f.only}
		repeat := seen[key]
		seen[key] = true
		return repeat
	}
	for _, f := range given {
		hadFiles := len(f.inside) > 0
		f.inside = slices.DeleteFunc(f.inside, isRepeat)
		if !isRepeat(f) && (!hadFiles || len(f.inside) > 0) {
			files = append(files, f)
		}
	}
	return files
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
	if !hasLink(address) {
		return File{Name: name, kind: jsonFile, open: openError(errNoFragment)}
	}
	return fi.Bytes(name, []byte(address))
}

// Bytes returns a file that is already in memory.
func (fi Finder) Bytes(name string, data []byte) File {
	return File{Name: name, finder: fi, kind: kindOf(name), named: true, size: int64(len(data)), open: openBytes(data)}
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

func (fi Finder) folderAt(dir string) File {
	var files []File
	// The separator makes the walk enter a folder that is named by a symbolic link.
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			files = append(files, File{Name: path, kind: jsonFile, open: openError(err)})
		} else if !entry.IsDir() {
			f := fi.fileAt(path)
			f.named = false
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
				f.size, f.modified = info.Size(), info.ModTime()
			} else if err == nil {
				f.kind = special
			}
			files = append(files, f)
		}
		return nil
	})
	slices.SortFunc(files, byName)
	return File{Name: dir, kind: folder, inside: files}
}

// withFoldersOpened puts the files under each folder in its place.
func withFoldersOpened(given []File) (files []File) {
	for _, f := range given {
		if f.kind == folder {
			files = append(files, f.inside...)
		} else {
			files = append(files, f)
		}
	}
	return files
}

// Names returns the name of each file, and of each that is under a folder among them.
func Names(files []File) (names []string) {
	for _, f := range withFoldersOpened(files) {
		names = append(names, f.Name)
	}
	return names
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
		} else if info, err := entry.Info(); err == nil {
			f.size = info.Size()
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
	return func(*budget) (io.ReadCloser, error) {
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
