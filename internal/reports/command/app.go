package command

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/triage"
	"example.com/oncemore/replay"
)

// App describes a game to the commands. Only Game is required. The other fields
// are for a game that has levels or can be drawn.
type App[S any, W replay.World[W]] struct {
	Game   *replay.Game[S, W]
	Finder report.Finder

	// Usual is the only setup of a game that has no levels. record then needs no --level.
	Usual *S
	// Decode reads a replay in place of Game.Decode, to say more about a wrong file.
	Decode func(io.Reader) (*replay.Replay[S], error)
	// LoadLevel returns the setup that --level names. If it is nil, --level names a file of the setup's JSON.
	LoadLevel func(name string, stdin io.Reader) (S, error)
	// LevelLinks lets link and unpack take levels too.
	LevelLinks *LevelLinks[S]
	// Today returns this build's version of a recorded setup, for verify --latest.
	// own is whether the replay keeps its own level, because the build has no level of that name.
	Today func(recorded S) (today S, own bool, err error)
	// OnLevel returns a recorded setup with the level and tuning of another, for verify --latest.
	// If it is nil, nothing of the recorded setup is kept.
	OnLevel func(recorded, level S) S
	// Under returns a level's setup as older rules would have had it, for record --rules.
	Under func(setup S, rules int) S
	// After returns the setup of the attempt that follows a replay, for record --after.
	After func(*replay.Replay[S]) (S, error)
	// Affordable scales a budget of ticks on the cheapest setup to the ticks of this setup that take as long.
	Affordable func(ticks int, setup S) int
	// Shrink is used in place of Game.Shrink, for a game that has more to simplify or to keep. It simulates on the game that it is handed.
	Shrink func(g *replay.Game[S, W], r *replay.Replay[S], budget int) (*replay.Replay[S], error)
	// FromFlag returns an attempt with the same ending that begins at the last checkpoint which a replay has
	// raised, for shrink --from-flag. It simulates on the game that it is handed. The error says why there is none.
	FromFlag func(*replay.Game[S, W], *replay.Replay[S]) (*replay.Replay[S], error)
	// Entities lists the things in a world, for inspect.
	Entities func(W) []Entity
	// Redraw draws the end of a replay with no display, to see whether that crashes. The playback is at that tick, and
	// its world may be stepped on if it has ended. No two calls overlap. An error says why the drawing could not be tried.
	Redraw func(*replay.Opened[S, W]) error
	// Levels names and draws the levels, and finds the player in them.
	Levels triage.Levels[S, W]
}

// Commands returns the common commands, in the order of their help.
func (a App[S, W]) Commands() []*cobra.Command {
	return []*cobra.Command{a.record(), a.verify(), a.inspect(), a.shrink(), a.triage(), a.link(), a.unpack()}
}

// Name returns the game's name as a word of a command line.
func (a App[S, W]) Name() string { return storage.GameName(a.Game.Name) }

// examples returns command lines for a command's help.
func (a App[S, W]) examples(lines ...string) string {
	start := "  " + a.Name() + " "
	return start + strings.Join(lines, "\n"+start)
}

// Read reads a report. Its errors do not name the report.
func (a App[S, W]) Read(r report.Report) (*replay.Replay[S], error) {
	if a.Decode != nil {
		return report.Read(r, a.Decode)
	}
	return report.Read(r, a.Game.Decode)
}

// Reports returns the one or more reports that an argument names, and separately the files that were skipped.
func (a App[S, W]) Reports(cmd *cobra.Command, arg string) (reports, skipped []report.Report) {
	return report.Gather(a.Finder.Find([]string{arg}, cmd.InOrStdin()))
}

// One reads the single replay that an argument names. It first checks that out can be written.
func (a App[S, W]) One(cmd *cobra.Command, arg string, out *Output) (name string, r *replay.Replay[S], err error) {
	return ReadOne(a.Finder, cmd, arg, out, a.Read)
}

// ReadOne is [App.One] with any reader.
func ReadOne[T any](finder report.Finder, cmd *cobra.Command, arg string, out *Output, read func(report.Report) (T, error)) (name string, value T, err error) {
	files := finder.Find([]string{arg}, cmd.InOrStdin())
	if err := out.Check(cmd, report.Names(files)...); err != nil {
		return "", value, err
	}
	reports, skipped := report.Gather(files)
	if len(reports) > 1 {
		return "", value, fmt.Errorf("%s takes one at a time, and this is %d: name one, as in %q; verify lists them all", cmd.Name(), len(reports), reports[0].Name)
	}
	return ReadLone(cmd, reports, skipped, read)
}

// ReadLone reads the only report that an argument gave, and prints how many other files were skipped.
func ReadLone[T any](cmd *cobra.Command, reports, skipped []report.Report, read func(report.Report) (T, error)) (name string, value T, err error) {
	lone := slices.Concat(reports, skipped)[0] // Reading a skipped file gives the reason as an error.
	value, err = read(lone)
	if err == nil && len(skipped) > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s skipped; verify --skipped says why\n", plain.Count(len(skipped), "other file"))
	}
	return lone.Name, value, About(lone.Name, err)
}

// Open simulates r once, and shows its progress.
func (a App[S, W]) Open(cmd *cobra.Command, r *replay.Replay[S]) (*replay.Opened[S, W], error) {
	return Simulate(a, cmd, len(r.Frames), r.Outcome, func(g *replay.Game[S, W]) (*replay.Opened[S, W], error) { return g.Open(r, nil) })
}

// vouchFor verifies r for a command that is about to rely on its simulation. It refuses
// a game that does not repeat itself, and warns of any other divergence.
func (a App[S, W]) vouchFor(cmd *cobra.Command, name string, r *replay.Replay[S], consequence string) error {
	result, err := Simulate(a, cmd, len(r.Frames), r.Outcome, func(g *replay.Game[S, W]) (replay.Result, error) { return g.Verify(r) })
	if err != nil {
		return err
	}
	if result.Evidence.Unrepeatable {
		return errors.New("it diverges " + plain.Divergence(r, result))
	}
	WarnOfDivergence(cmd, name, r, result, consequence)
	return nil
}

// WarnOfDivergence says that r diverged and why, and then what the command does about it. It is silent if r is exact.
func WarnOfDivergence[S any](cmd *cobra.Command, name string, r *replay.Replay[S], result replay.Result, consequence string) {
	fmt.Fprint(cmd.ErrOrStderr(), DescribeDivergence(name, r, result, consequence))
}

// DescribeDivergence returns the line that [WarnOfDivergence] prints, or "".
func DescribeDivergence[S any](name string, r *replay.Replay[S], result replay.Result, consequence string) string {
	if result.Exact() {
		return ""
	}
	return fmt.Sprintf("%s: diverged %s; %s\n", plain.Text(name), plain.Divergence(r, result), consequence)
}

// About names the file that err is about.
func About(name string, err error) error {
	switch {
	case err == nil:
		return nil
	case name == report.Stdin:
		return fmt.Errorf("standard input: %w", err)
	default:
		return fmt.Errorf("%s: %w", name, err)
	}
}

// Level returns the setup that --level names.
func (a App[S, W]) Level(cmd *cobra.Command, name string) (setup S, err error) {
	if a.LoadLevel != nil {
		return a.LoadLevel(name, cmd.InOrStdin())
	}
	if name == "" && a.Usual != nil {
		return *a.Usual, nil
	}
	text, err := readText(cmd, name)
	if err == nil {
		err = json.Unmarshal(text, &setup)
	}
	return setup, About(name, err)
}

// readText reads a file that is not a report, or standard input.
func readText(cmd *cobra.Command, path string) ([]byte, error) {
	if path == report.Stdin {
		return textfile.Read(cmd.InOrStdin())
	}
	return report.Read(report.Open(path), textfile.Read)
}
