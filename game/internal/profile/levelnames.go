package profile

import (
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
)

// This file gives each new level a name and a file of its own. The shelf's methods here block.

// namesInUse is the names of the levels on the shelf, and those of their files.
type namesInUse struct{ levels, files storage.Names }

// levelFiles lists the files on the shelf that are meant as levels.
func (s *Shelf) levelFiles() (files []storage.File) {
	for _, name := range s.folder.List(".") {
		if strings.EqualFold(path.Ext(name), ".json") && !strings.HasPrefix(name, ".") {
			files = append(files, storage.File{Folder: s.folder, Name: name})
		}
	}
	return files
}

// HasLevels reports whether the player has made a level.
func (s *Shelf) HasLevels() bool { return len(s.levelFiles()) > 0 }

func (s *Shelf) namesInUse() namesInUse {
	inUse := namesInUse{storage.Names{}, storage.Names{}}
	for _, file := range s.levelFiles() {
		var l struct {
			Name string `json:"name"`
		}
		text, _ := file.Read() // A file that cannot be read goes by the file's name.
		_ = textfile.Decode(text, &l)
		inUse.levels.Add(l.Name)
		inUse.files.Add(file.Name)
	}
	return inUse
}

var trailingNumber = regexp.MustCompile(` \d+$`)

// unnumbered returns a name as it was before freeName.
func unnumbered(name string) string {
	return fmt.Sprintf("%.190s", trailingNumber.ReplaceAllString(name, "")) // A number must still fit in a name.
}

// freeName returns name, with another number after it if a level has it. A level with no name goes by its file's.
func (inUse namesInUse) freeName(name string) string {
	if name == "" {
		return ""
	}
	base := unnumbered(name) + " "
	return inUse.levels.Take(name, func(n int) string { return base + strconv.Itoa(n) })
}

// create writes a new file on the shelf, which is named for stem.
func (s *Shelf) create(stem string, text []byte, inUse namesInUse) (storage.File, error) {
	file, err := s.lock().Create(storage.File{Folder: s.folder, Name: storage.Stem(stem, "level") + ".json"}, text, inUse.files)
	if err == nil {
		s.removeRuns(file) // They are those of an earlier level of that name.
	}
	return file, err
}
