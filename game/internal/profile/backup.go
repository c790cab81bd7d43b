package profile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

// This file is the format of a backup. Making one and restoring one have a file each.

const (
	// backupFormat is the version of a backup's layout.
	backupFormat = 1
	// The limits of a backup. Restoring simulates its wins and clears, so their ticks are limited too.
	maxBackupFiles = 20_000
	maxBackupTicks = 8 * replay.MaxTicks
	// maxBackupDays is how many of the latest days have their runs in a backup. The times of all are in its progress.
	maxBackupDays = 366
)

// backupFile holds each stored file as a text, which its own reader reads and migrates.
type backupFile struct {
	Format   int           `json:"backup"`
	Version  string        `json:"version"`
	Date     string        `json:"date"`
	Checksum string        `json:"checksum"`
	Settings string        `json:"settings"`
	Progress string        `json:"progress"`
	BestRuns []string      `json:"best_runs"`
	Wins     []string      `json:"wins"`
	Days     []string      `json:"days,omitempty"`
	Levels   []backupLevel `json:"levels"`
	Exports  []namedText   `json:"exports"`
}

// namedText is a file. Its name is a suggestion, and is never used as a path.
type namedText struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// backupLevel is one of the player's levels, with the runs that it has.
type backupLevel struct {
	namedText
	Last  string `json:"last,omitempty"`
	Clear string `json:"clear,omitempty"`
}

func (f *backupFile) count() int {
	return len(f.BestRuns) + len(f.Wins) + len(f.Days) + len(f.Levels) + len(f.Exports)
}

// sum covers the texts and not the JSON around them, so a backup survives being saved again by a text editor.
func (f *backupFile) sum() string {
	hash := sha256.New()
	add := func(texts ...string) {
		for _, text := range texts {
			fmt.Fprintf(hash, "%d:%s", len(text), text)
		}
		fmt.Fprintln(hash)
	}
	add(f.Settings, f.Progress)
	add(f.BestRuns...)
	add(f.Wins...)
	if len(f.Days) > 0 { // A backup from before there were days keeps its checksum.
		add(f.Days...)
	}
	for _, l := range f.Levels {
		add(l.Name, l.Text, l.Last, l.Clear)
	}
	for _, e := range f.Exports {
		add(e.Name, e.Text)
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// asText returns a name or a file's content as JSON will keep it, which is what the checksum must cover.
func asText[T string | []byte](data T) string { return strings.ToValidUTF8(string(data), "\uFFFD") }

// Backup is a backup that has been read, and found to be whole.
type Backup struct {
	file              backupFile
	settings          *Settings
	progress          *progress
	bests, wins, days []*world.Replay
}

// ReadBackup checks all of a backup, and changes nothing. It blocks, and may be called from any goroutine.
func ReadBackup(data []byte) (*Backup, error) {
	var b Backup
	if err := b.read(data); err != nil {
		return nil, fmt.Errorf("this backup cannot be restored: %w", err)
	}
	return &b, nil
}

func (b *Backup) read(data []byte) error {
	if err := b.file.decode(data); err != nil {
		return err
	}
	var settingsErr, progressErr error
	b.settings, settingsErr = newSettingsDocument(nil).Decode([]byte(b.file.Settings))
	b.progress, progressErr = newProgressDocument(nil).Decode([]byte(b.file.Progress))
	if err := errors.Join(textfile.At("settings", settingsErr), textfile.At("progress", progressErr)); err != nil {
		return err
	}
	return b.readRuns()
}

func (f *backupFile) decode(data []byte) error {
	const valuesInAFile = 5
	tooMany := fmt.Errorf("it holds more than the limit of %d files", maxBackupFiles)
	if textfile.CheckLimits(data, textfile.Size{Bytes: textfile.MaxBytes, Values: valuesInAFile * maxBackupFiles}, nil) != nil {
		return tooMany
	}
	switch err := textfile.Decode(data, f); {
	case f.Format > backupFormat:
		return errors.New("it is from a newer version of the game: update this one")
	case err != nil:
		return err
	case f.count() > maxBackupFiles:
		return tooMany
	case f.Format < 1 || f.Checksum != f.sum():
		return errors.New("it is damaged: what it holds does not match its checksum")
	}
	return nil
}

// shippedName matches what a run may call its shipped level, which becomes the name of a file.
var shippedName = regexp.MustCompile(`^\d[0-9a-z-]{1,60}$`)

func (b *Backup) readRuns() (err error) {
	ticks := 0
	decode := func(text string) (*world.Replay, error) {
		r, err := world.Decode(strings.NewReader(text))
		if err != nil {
			return nil, err
		}
		ticks += r.Setup.Earlier.Ticks() + len(r.Frames)
		if ticks > maxBackupTicks {
			return nil, fmt.Errorf("the runs together are longer than the limit of %d hours", maxBackupTicks/world.TicksPerSecond/3600)
		}
		return r, nil
	}
	for i, l := range b.file.Levels {
		if _, err := decode(l.Clear); err != nil && l.Clear != "" {
			return textfile.At(fmt.Sprintf("levels[%d].clear", i), err)
		}
	}
	stores := newProgressFiles(nil, nil, nil, nil)
	readWins := func(key string, texts []string, store *bests) (wins []*world.Replay, _ error) {
		for i, text := range texts {
			r, err := decode(text)
			switch {
			case err != nil:
			case store == stores.days && store.Contest(r) == "":
				err = errors.New("it is no run of a day")
			case store != stores.days && !shippedName.MatchString(r.Setup.Shipped):
				err = errors.New("it is no run of one of the game's levels")
			default:
				err = store.Check(r, store.Contest(r))
			}
			if err != nil {
				return nil, textfile.At(fmt.Sprintf("%s[%d]", key, i), err)
			}
			wins = append(wins, r)
		}
		return wins, nil
	}
	b.bests, err = readWins("best_runs", b.file.BestRuns, stores.bests)
	if err == nil {
		b.wins, err = readWins("wins", b.file.Wins, stores.wins)
	}
	if err == nil {
		b.days, err = readWins("days", b.file.Days, stores.days)
	}
	return err
}
