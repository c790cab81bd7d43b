package main

import (
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
)

// A text is one licence or notice.
type text struct{ title, body string }

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[sc]e|unlicense|copying|ofl)([-_.].*)?$`)
	noticeName  = regexp.MustCompile(`(?i)^(notices?|patents|authors|copyright)(\.txt|\.md)?$`)

	//go:embed bundled/fonts.txt
	fontsLicence string
	//go:embed bundled/gamepads.txt
	gamepadsLicence string
)

// bundled covers the packages that embed other people's data with no licence file for it.
// Look at these again when their modules are upgraded.
var bundled = map[string]struct {
	file string // A file of the module that has some of the terms, if there is one.
	text text   // The terms that are nowhere in the module.
}{
	"github.com/hajimehoshi/bitmapfont/v4":                {"README.md", text{"The fonts under the OFL", fontsLicence}},
	"github.com/hajimehoshi/ebiten/v2/internal/gamepaddb": {"", text{"The gamepad database", gamepadsLicence}},
}

// texts returns the licences and notices of a part. It fails if there is no licence in its root folder.
func (p part) texts() ([]text, error) {
	files, err := p.licenceFiles()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.name, err)
	}
	if !slices.ContainsFunc(files, func(file string) bool { return path.Dir(file) == "." && licenceName.MatchString(file) }) {
		return nil, fmt.Errorf("%s %s is linked, and has no licence file in %s; drop it, or add its file's name to tools/notices/texts.go",
			p.name, p.version, p.dir)
	}
	var texts, extra []text
	for _, pkg := range p.packages {
		if b, found := bundled[pkg.ImportPath]; found && len(pkg.EmbedFiles) > 0 {
			extra = append(extra, b.text)
			if b.file != "" {
				files = append(files, b.file)
			}
		}
	}
	for _, file := range files {
		body, err := fs.ReadFile(os.DirFS(p.dir), file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.name, err)
		}
		texts = append(texts, text{file, string(body)})
	}
	return append(texts, extra...), nil
}

// licenceFiles returns the paths, from the part's root folder, of the licences and notices that apply.
func (p part) licenceFiles() ([]string, error) {
	folders, err := p.usedFolders()
	if err != nil {
		return nil, err
	}
	var files []string
	for _, folder := range folders {
		entries, err := fs.ReadDir(os.DirFS(p.dir), folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := entry.Name()
			if !entry.IsDir() && path.Ext(name) != ".go" && (licenceName.MatchString(name) || noticeName.MatchString(name)) {
				files = append(files, path.Join(folder, name))
			}
		}
	}
	return files, nil
}

// usedFolders returns the folders with linked code or embedded files, and their
// parents. A licence anywhere else, as in a module's examples, is for something not shipped.
func (p part) usedFolders() ([]string, error) {
	folders := []string{"."}
	addWithParents := func(folder string) {
		for ; folder != "."; folder = path.Dir(folder) {
			folders = append(folders, folder)
		}
	}
	for _, pkg := range p.packages {
		below, err := filepath.Rel(p.dir, pkg.Dir)
		if err != nil {
			return nil, err
		}
		folder := filepath.ToSlash(below)
		addWithParents(folder)
		for _, file := range pkg.EmbedFiles {
			addWithParents(path.Join(folder, path.Dir(file)))
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders), nil
}
