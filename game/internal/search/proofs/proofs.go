// Package proofs keeps the runs that show each shipped level to be fair. Its tests play
// them, and the command in prove makes them. The game does not import it.
package proofs

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// Seeds is how many seeds, from 1, a level with seeded hazards is won under.
const Seeds = 20

// Seeded reports whether a level has hazards that the seed times.
func Seeded(l *level.Level) bool {
	return slices.ContainsFunc(l.Entities, func(e level.Entity) bool {
		kind, _ := e.Kind.Info()
		return kind.Seeded && e.MaxWait > e.MinWait
	})
}

// Checkpoints returns the cells of a level's checkpoints.
func Checkpoints(l *level.Level) (cells []level.Cell) {
	for _, e := range l.Entities {
		if e.Kind == level.Checkpoint {
			cells = append(cells, e.Cell())
		}
	}
	return cells
}

// OtherEndings returns under how many of the next [Seeds] seeds a replay's
// inputs end in another way.
func OtherEndings(r *world.Replay) (int, error) {
	var own replay.Ending
	count := 0
	for i := range uint64(Seeds + 1) {
		start, err := world.New(r.Setup, r.Seed+i, r.Build.Rules)
		if err != nil {
			return 0, err
		}
		if ending := route.Play(start, r.Frames).Ending(); i == 0 {
			own = ending
		} else if ending != own {
			count++
		}
	}
	return count, nil
}

// script returns frames as input lines, each followed by end.
func script(frames []input.Frame, end string) string {
	var text strings.Builder
	for _, line := range input.Lines(frames) {
		text.WriteString(world.Actions().FormatLine(line) + end)
	}
	return text.String()
}

// formatRun returns a run's input lines, and a "|" between two lives, each followed by end.
func formatRun(run route.Lives, end string) string {
	var text strings.Builder
	for _, frames := range run.Earlier {
		text.WriteString(script(frames, end) + "|" + end)
	}
	return text.String() + script(run.Frames, end)
}

// oneLine returns what catalog.ParseRun reads.
func oneLine(run route.Lives, end string) string {
	return strings.ReplaceAll(strings.TrimSuffix(formatRun(run, end), end), end+"|"+end, " | ")
}

var betweenLives = regexp.MustCompile(`(?m)^[ \t]*\|[ \t\r]*$`)

// ParseLives reads input lines. A line with only "|" ends a life.
func ParseLives(text string) (route.Lives, error) {
	var all [][]input.Frame
	for _, script := range betweenLives.Split(text, -1) {
		frames, err := world.Actions().ParseScript(script, replay.MaxTicks)
		if err != nil {
			return route.Lives{}, fmt.Errorf("life %d: %w", len(all)+1, err)
		}
		all = append(all, frames)
	}
	return route.LivesOf(all), nil
}

// Runs is the input of a level's proofs. A run that names no seed uses the demo's seed.
type Runs struct {
	Demo, Cog   route.Lives
	Heedless    route.Lives   // a steady win of the [Tamed] level, if it has a chaser
	Checkpoints []route.Lives // a win from each of [Checkpoints]
	Medals      catalog.Ladder
	Seeds       []route.Lives // a win in time for gold under seeds 1, 2 and so on, if the level is [Seeded]
}

// Proofs is the stored runs of one shipped level.
type Proofs struct {
	Root string // the top of the repository
	Name string
}

// The files under a level's testdata.
const (
	cogFile         = "cog.txt"         // a script, for the demo's seed
	heedlessFile    = "heedless.txt"    // likewise
	seedsFile       = "seeds.txt"       // a script on each line, for the seed of that number
	checkpointsFile = "checkpoints.txt" // a script on each line, that wins from the checkpoint of that number
)

func (p Proofs) demoPath() string { return filepath.Join(p.Root, "replays", "demos", p.Name+".json") }

func (p Proofs) medalsPath() string { return filepath.Join(p.Root, "assets", "medals", p.Name+".txt") }

func (p Proofs) path(file string) string {
	return filepath.Join(p.Root, "game", "internal", "search", "proofs", "testdata", p.Name, file)
}

// Demo reads the demo.
func (p Proofs) Demo() (*world.Replay, error) {
	data, err := os.ReadFile(p.demoPath())
	if err != nil {
		return nil, err
	}
	return world.Decode(bytes.NewReader(data))
}

// Runs reads the stored runs.
func (p Proofs) Runs() (runs Runs, err error) {
	demo, err := p.Demo()
	if err == nil {
		runs.Demo = route.Lives{Earlier: demo.Setup.Earlier, Frames: demo.Frames}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return runs, err
	}
	var errs []error
	read := func(file string) string {
		data, err := os.ReadFile(p.path(file))
		if !errors.Is(err, fs.ErrNotExist) {
			errs = append(errs, err)
		}
		return string(data)
	}
	note := func(file string, err error) {
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", p.path(file), err))
		}
	}
	runs.Cog, err = ParseLives(read(cogFile))
	note(cogFile, err)
	runs.Heedless, err = ParseLives(read(heedlessFile))
	note(heedlessFile, err)
	runs.Checkpoints, err = parseRunPerLine(read(checkpointsFile))
	note(checkpointsFile, err)
	runs.Seeds, err = parseRunPerLine(read(seedsFile))
	note(seedsFile, err)
	medals, _ := os.ReadFile(p.medalsPath()) // A new level has none.
	runs.Medals, err = catalog.ParseLadder(string(medals))
	return runs, errors.Join(append(errs, err)...)
}

func parseRunPerLine(text string) (runs []route.Lives, err error) {
	for line := range strings.Lines(text) {
		earlier, frames, err := catalog.ParseRun(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", len(runs)+1, err)
		}
		runs = append(runs, route.Lives{Earlier: earlier, Frames: frames})
	}
	return runs, nil
}

// Write stores the demo and the other runs. It removes a file that would be empty.
func (p Proofs) Write(demo *world.Replay, runs Runs) error {
	data, err := world.Game().Encode(demo)
	if err != nil {
		return err
	}
	for _, file := range [...]struct{ path, text string }{
		{p.demoPath(), string(data)},
		{p.path(cogFile), formatRun(runs.Cog, "\n")},
		{p.path(heedlessFile), formatRun(runs.Heedless, "\n")},
		{p.medalsPath(), formatLadder(runs.Medals)},
		{p.path(seedsFile), linePerRun(runs.Seeds)},
		{p.path(checkpointsFile), linePerRun(runs.Checkpoints)},
	} {
		if err := store(file.path, file.text); err != nil {
			return err
		}
	}
	return nil
}

func linePerRun(runs []route.Lives) string {
	var text strings.Builder
	for _, run := range runs {
		text.WriteString(oneLine(run, ";") + "\n")
	}
	return text.String()
}

// formatLadder returns what catalog.ParseLadder reads.
func formatLadder(l catalog.Ladder) string {
	var text strings.Builder
	for _, m := range catalog.Medals()[:len(l)] {
		fmt.Fprintf(&text, "%s, seed %d: %s\n", m, l[m].Seed, oneLine(LivesOf(l[m]), "; "))
	}
	return text.String()
}

func store(path, text string) error {
	if text == "" {
		return os.RemoveAll(path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o644)
}
