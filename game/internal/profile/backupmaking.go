package profile

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/recording"
)

// MadeBackup is a backup's file.
type MadeBackup struct {
	Data []byte
	// Lacking says what is not in it, or is nil.
	Lacking error
}

// backupMaker gathers a backup.
type backupMaker struct {
	backupFile
	lacking []error
}

// BackUp returns a function that blocks, and makes a backup of the profile as it is once all saves so far are done.
// The backup also has what could not be saved.
func (p *Profile) BackUp() func() (MadeBackup, error) {
	m := &backupMaker{backupFile: backupFile{Format: backupFormat, Version: world.Game().Version, Date: time.Now().UTC().Format(time.RFC3339)}}
	m.Settings = m.text(textfile.Encode(p.Settings.Current))
	p.Book.inBackground(func(f *progressFiles) saveResult {
		result := f.save(f.levels...)
		if err := result.progressErr; errors.Is(err, textfile.ErrForeign) || errors.Is(err, storage.ErrUnreadable) {
			m.lacking = append(m.lacking, err)
		}
		m.Progress = m.text(textfile.Encode(result.progress))
		m.BestRuns, m.Wins = m.runsIn(f.bests, f.bests.Contests()), m.runsIn(f.wins, f.wins.Contests())
		m.Days = m.runsIn(f.days, latestDays(f.storedDays()))
		return result
	}, nil)
	listLevels := p.Shelf.snapshot() // It also waits for the job above.
	return func() (MadeBackup, error) {
		for _, e := range listLevels() {
			m.addLevel(p.Shelf, e)
		}
		m.addExports(p.Replays)
		m.Checksum = m.sum()
		data, err := textfile.Encode(m.backupFile)
		if err == nil {
			err = textfile.CheckSize(int64(len(data)))
		}
		if err == nil {
			_, err = ReadBackup(data) // A backup that would be refused must not pass for a safe one.
		}
		return MadeBackup{data, inOneLine(m.lacking)}, err
	}
}

// inOneLine is errors.Join for a message on screen.
func inOneLine(errs []error) error {
	if err := errors.Join(errs...); err != nil {
		return errors.New(strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	return nil
}

func (m *backupMaker) text(data []byte, err error) string {
	m.lacking = append(m.lacking, err)
	return asText(data)
}

// runText returns "" for no run.
func (m *backupMaker) runText(r *world.Replay) string {
	if r == nil {
		return ""
	}
	return m.text(world.Game().Encode(r))
}

func (m *backupMaker) runsIn(store *bests, contests []string) (texts []string) {
	for _, contest := range contests {
		if run, err := store.Save(contest); run != nil {
			texts = append(texts, m.runText(run))
		} else {
			m.lacking = append(m.lacking, err)
		}
	}
	return texts
}

func latestDays(dates []daily.Date) (contests []string) {
	for _, date := range dates[max(0, len(dates)-maxBackupDays):] {
		contests = append(contests, date.String())
	}
	return contests
}

// addLevel takes a level's file as it is, even one with a mistake in it.
func (m *backupMaker) addLevel(s *Shelf, e ShelfEntry) {
	if e.Unsaved() {
		m.Levels = append(m.Levels, backupLevel{namedText{asText(e.Name()), asText(e.Level.File(""))}, m.runText(e.last), m.runText(e.best)})
		return
	}
	text, err := e.File.ReadIfThere()
	m.lacking = append(m.lacking, err)
	if text != nil {
		m.Levels = append(m.Levels, backupLevel{
			namedText{asText(stem(e.File)), asText(text)}, m.storedRun(s.runFile(e.File, lastRun)), m.storedRun(s.runFile(e.File, bestClear)),
		})
	}
}

func (m *backupMaker) storedRun(file storage.File) string {
	text := m.text(file.ReadIfThere())
	_, err := world.Decode(strings.NewReader(text))
	if errors.Is(err, textfile.ErrForeign) {
		m.lacking = append(m.lacking, fmt.Errorf("%s: %w", file.Name, err))
	}
	if err != nil {
		return ""
	}
	return text
}

// addExports adds the newest exports that the limits leave room for.
func (m *backupMaker) addExports(replays *archive) {
	const spacing = 128                        // Bytes for the layout around an export, or for the checksum.
	others, _ := textfile.Encode(m.backupFile) // The last Encode reports any failure.
	room, leftOut := textfile.MaxBytes-len(others)-spacing, 0
	for _, file := range replays.Exports() {
		text := m.text(file.ReadIfThere())
		if text == "" || !recording.IsOwn(file) && decodeRun([]byte(text)) == nil {
			continue // The folder may be one of the user's, with files that are none of the game's business.
		}
		export := namedText{asText(file.Name), text}
		encoded, _ := textfile.Compact(export) // Strings always encode.
		if size := len(encoded) + spacing; size <= room && m.count() < maxBackupFiles {
			m.Exports, room = append(m.Exports, export), room-size
		} else {
			leftOut++
		}
	}
	if leftOut > 0 {
		m.lacking = append(m.lacking, fmt.Errorf("it has no room for %d of your exports, and holds the newest", leftOut))
	}
}
