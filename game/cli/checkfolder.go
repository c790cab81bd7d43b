package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/report"
)

// This file keeps the folder of check -o, which has a replay for each finding of the last check.

// foundBy begins the note of each such replay.
const foundBy = "Found by a search: "

var findingFile = regexp.MustCompile(`^(win|cog|nearest|(stuck|shortcut)-\d+)\.json$`)

// prepareFolder makes the folder, or removes an earlier check's findings from it. It removes no other file, whatever its name.
func (c *levelCheck) prepareFolder() error {
	switch c.folder {
	case "":
		return nil
	case "-":
		return command.Misuse(c.cmd, errors.New("-o takes a folder here, since there may be several replays"))
	}
	err := os.MkdirAll(c.folder, 0o777)
	entries, errRead := os.ReadDir(c.folder)
	if err := cmp.Or(err, errRead); err != nil {
		return command.About(c.folder, report.WithoutPath(err))
	}
	var stale []string
	for _, entry := range entries {
		if !findingFile.MatchString(entry.Name()) {
			continue
		}
		out := command.Output{Path: filepath.Join(c.folder, entry.Name())}
		if err := out.Check(c.cmd, c.verdict.File); err != nil {
			return err
		}
		if entry.Type().IsRegular() && isFinding(out.Path) {
			stale = append(stale, out.Path)
		}
	}
	for _, path := range stale {
		if err := os.Remove(path); err != nil {
			return command.About(path, report.WithoutPath(err))
		}
	}
	return nil
}

func isFinding(path string) bool {
	r, err := report.Read(report.Open(path), world.Decode)
	return err == nil && strings.HasPrefix(r.Note, foundBy)
}

// write returns the path of a finding's replay, or "" if there is none. number counts the findings of its kind.
func (c *levelCheck) write(f check.Finding, number int) string {
	if c.folder == "" || c.err != nil {
		return ""
	}
	name := string(f.Kind)
	if f.Kind == check.Stuck || f.Kind == check.Shortcut {
		name = fmt.Sprint(name, "-", number)
	}
	out := command.Output{Path: filepath.Join(c.folder, name+".json")}
	setup := c.setup
	setup.Earlier = f.Earlier
	r, err := c.app.Game.Run(setup, uint64(c.seed), f.Frames)
	if err == nil {
		r.Note = foundBy + describeFinding(f) + "."
		err = c.app.WriteReplay(c.cmd, &out, r)
	}
	if err != nil {
		c.err = err
		return ""
	}
	return out.Path
}
