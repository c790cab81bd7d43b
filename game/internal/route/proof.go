package route

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// Seeds is how many seeds, from 1, a level with seeded hazards is won under.
const Seeds = 20

// The bounds of a demo's length, in seconds.
const (
	ShortestDemo = 15
	LongestDemo  = 45
)

// Command runs the planner from the top of the repository.
const Command = "go run ./game/internal/route/plan"

// Seeded reports whether a level has hazards that the seed times.
func Seeded(l *level.Level) bool {
	return slices.ContainsFunc(l.Entities, func(e level.Entity) bool {
		kind, _ := e.Kind.Info()
		return kind.Seeded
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
		if ending := Play(start, r.Frames).Ending(); i == 0 {
			own = ending
		} else if ending != own {
			count++
		}
	}
	return count, nil
}

// Script returns frames as input lines, each followed by end.
func Script(frames []input.Frame, end string) string {
	var text strings.Builder
	for _, line := range input.Lines(frames) {
		text.WriteString(world.Actions().FormatLine(line) + end)
	}
	return text.String()
}

// Proofs is the stored runs of one shipped level.
type Proofs struct {
	Root string // the top of the repository
	Name string
}

// The files under a level's testdata.
const (
	cogFile         = "cog.txt"         // a script, for the demo's seed
	seedsFile       = "seeds.txt"       // a script on each line, for the seed of that number
	checkpointsFile = "checkpoints.txt" // a script on each line, that wins from the checkpoint of that number
	remakeFile      = "remake.txt"      // the command that made them
)

func (p Proofs) demoPath() string { return filepath.Join(p.Root, "replays", "demos", p.Name+".json") }

func (p Proofs) path(file string) string {
	return filepath.Join(p.Root, "game", "internal", "route", "testdata", p.Name, file)
}

// Demo reads the demo.
func (p Proofs) Demo() (*world.Replay, error) {
	data, err := os.ReadFile(p.demoPath())
	if err != nil {
		return nil, err
	}
	return world.Decode(bytes.NewReader(data))
}

// CogRun reads the run that takes the cog, under the demo's seed.
func (p Proofs) CogRun() ([]input.Frame, error) {
	data, err := os.ReadFile(p.path(cogFile))
	if err != nil {
		return nil, err
	}
	return world.Actions().ParseScript(string(data), replay.MaxTicks)
}

// SeedRuns reads the runs for seeds 1, 2 and so on.
func (p Proofs) SeedRuns() ([][]input.Frame, error) { return p.runsIn(seedsFile) }

// CheckpointRuns reads the runs from each of [Checkpoints], under the demo's seed.
func (p Proofs) CheckpointRuns() ([][]input.Frame, error) { return p.runsIn(checkpointsFile) }

func (p Proofs) runsIn(file string) ([][]input.Frame, error) {
	data, err := os.ReadFile(p.path(file))
	if err != nil {
		return nil, err
	}
	var runs [][]input.Frame
	for line := range strings.Lines(string(data)) {
		frames, err := world.Actions().ParseScript(strings.ReplaceAll(line, ";", "\n"), replay.MaxTicks)
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", p.path(file), len(runs)+1, err)
		}
		runs = append(runs, frames)
	}
	return runs, nil
}

// Remake returns the command that makes the proofs again.
func (p Proofs) Remake() string {
	if data, err := os.ReadFile(p.path(remakeFile)); err == nil {
		return strings.TrimSpace(string(data))
	}
	return Command + " prove " + p.Name
}

// Write stores the demo, the other runs, and the command that made them. It
// removes the file of a run that is nil.
func (p Proofs) Write(demo *world.Replay, cogRun []input.Frame, seedRuns, checkpointRuns [][]input.Frame, command string) error {
	data, err := world.Game().Encode(demo)
	if err != nil {
		return err
	}
	for _, file := range [...]struct{ path, text string }{
		{p.demoPath(), string(data)},
		{p.path(cogFile), Script(cogRun, "\n")},
		{p.path(seedsFile), linePerRun(seedRuns)},
		{p.path(checkpointsFile), linePerRun(checkpointRuns)},
		{p.path(remakeFile), command + "\n"},
	} {
		if err := store(file.path, file.text); err != nil {
			return err
		}
	}
	return nil
}

func linePerRun(runs [][]input.Frame) string {
	var text strings.Builder
	for _, run := range runs {
		text.WriteString(strings.TrimSuffix(Script(run, ";"), ";") + "\n")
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
