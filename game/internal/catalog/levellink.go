package catalog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

// MaxToBeat is the length limit of a run to beat, in ticks. It is checked before the level opens, so it must be quick to simulate.
const MaxToBeat = 10 * 60 * world.TicksPerSecond

// toBeat is how a link's replay starts if the link is a level to play. Other readers skip it as an unknown key.
const toBeat = `{"to_beat":true,`

// LevelLink returns the link that plays a level. run is a win on that level, or nil.
func LevelLink(base string, l level.Level, run *world.Replay) (string, error) {
	if run == nil {
		return Finder().Links.To(base, l.File(""))
	}
	if err := checkToBeat(run); err != nil {
		return "", err
	}
	file, err := world.Game().Encode(world.Game().Brief(run))
	if err != nil {
		return "", err
	}
	return Finder().Links.To(base, slices.Concat([]byte(toBeat), file[len("{"):]))
}

func checkToBeat(run *world.Replay) error {
	switch {
	case run.Outcome.Kind != replay.Goal:
		return fmt.Errorf("the run does not win this level: %s", plain.Outcome(run.Outcome))
	case run.Setup.Start != nil:
		return errors.New("the run does not start at the spawn")
	case slices.Contains(run.Marks, recording.TakenOver):
		return errors.New("the run was taken over from a replay, so it is not one whole run")
	case run.Setup.Earlier.Ticks()+len(run.Frames) > MaxToBeat:
		return fmt.Errorf("the run is longer than the limit of %d minutes", MaxToBeat/world.TicksPerSecond/60)
	}
	return nil
}

// Contents is what a link or a file holds: a replay to watch, or a level to play.
type Contents struct {
	Replay *world.Replay

	// Level may be a draft that cannot be played yet.
	Level *world.Setup
	// ToBeat is a win on Level that plays back exactly. Dropped is why the link's run cannot be the time to beat.
	ToBeat  *world.Replay
	Dropped error

	// Backup is the text of a backup. It comes with an error, for all callers but the one that restores it.
	Backup []byte
}

var errBackup = errors.New("this is a backup: to restore it, drop it on the game by itself")

// ReadReport reads a replay or a level. It may simulate a run of up to MaxToBeat ticks, so call it in the background.
func ReadReport(from io.Reader) (Contents, error) {
	data, err := textfile.Read(from)
	if err != nil {
		return Contents{}, err
	}
	if textfile.HasKey(data, backupKey) {
		return Contents{Backup: data}, errBackup
	}
	r, err := world.Game().Decode(bytes.NewReader(data))
	switch {
	case errors.Is(err, replay.ErrNotReplay) && textfile.HasKey(data, levelKeys...):
		l, err := level.ReadDraft(bytes.NewReader(data))
		return Contents{Level: new(world.SetupOf(l))}, err
	case err != nil || !bytes.HasPrefix(data, []byte(toBeat)):
		return Contents{Replay: r}, err
	}
	if _, err := world.New(r.Setup, r.Seed, r.Build.Rules); err != nil {
		return Contents{}, textfile.At("setup", err)
	}
	return levelOf(r), nil
}

// levelOf returns the level that a run is the time to beat on.
func levelOf(run *world.Replay) Contents {
	if err := verifyToBeat(run); err != nil {
		return Contents{Level: new(world.SetupOf(run.Setup.Level)), Dropped: err}
	}
	return Contents{Level: &world.Setup{Level: run.Setup.Level, Tuning: run.Setup.Tuning}, ToBeat: run}
}

// ReadLevelLink reads a playable level, from a level's file or link. It reports any fault as a fault of the level.
func ReadLevelLink(from io.Reader) (world.Setup, error) {
	data, err := textfile.Read(from)
	if err != nil {
		return world.Setup{}, err
	}
	if !bytes.HasPrefix(data, []byte(toBeat)) {
		return Read(bytes.NewReader(data))
	}
	c, err := ReadReport(bytes.NewReader(data))
	if err != nil {
		return world.Setup{}, err
	}
	return *c.Level, CheckPlayable(*c.Level)
}

func verifyToBeat(run *world.Replay) error {
	if err := checkToBeat(run); err != nil {
		return err
	}
	result, err := world.Game().Verify(run)
	if err == nil && (!result.Exact() || result.Outcome.Kind != replay.Goal || result.Outcome.Tick != run.Outcome.Tick) {
		return errors.New("its run does not play back as it was recorded")
	}
	return err
}
