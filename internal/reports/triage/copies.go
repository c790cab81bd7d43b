package triage

import (
	"cmp"
	"hash/maphash"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

const (
	// maxSteps is how many input lines tell that one report is the beginning of another.
	maxSteps = 256
	// longestPause is how long after an export the same attempt may be exported again.
	longestPause = time.Hour
)

var hashSeed = maphash.MakeSeed()

// identity tells which reports are of one attempt.
type identity struct {
	// content is a hash of all that was played, and of how it ended.
	content uint64
	date    time.Time
	ongoing bool // The attempt had not ended. Its date is then that of the export.
	// steps follow the first input lines of a dated and exact report.
	steps []step
}

// step is a hash of an attempt up to the beginning of an input line, and the tick at which that line ends.
type step struct {
	hash uint64
	tick int
}

func (s step) then(line input.Line) step {
	return step{hashOf(struct {
		step
		input.Frame
	}{s, line.Frame}), s.tick + line.Ticks}
}

func identify[S any](r *replay.Replay[S], now replay.Result, level Level, start string, earlier [][]input.Frame) (id identity) {
	id.date, _ = time.Parse(time.RFC3339, r.Date) // A scripted run has none.
	last := step{hash: hashOf([...]any{level.Digest, start, r.Seed, r.Build.Rules})}
	for _, frames := range earlier {
		for _, line := range input.Lines(frames) {
			last = last.then(line)
		}
		last = step{hash: hashOf(last)}
	}
	for _, line := range input.Lines(r.Frames) {
		last = last.then(line)
		if len(id.steps) < maxSteps && !id.date.IsZero() && now.Exact() {
			id.steps = append(id.steps, last)
		}
	}
	o := r.Outcome
	id.content, id.ongoing = hashOf([...]any{last, r.Hash(), o.Kind, o.Cause, o.Place, o.Message, o.In}), o.Kind == replay.Stopped
	return id
}

func hashOf[T comparable](value T) uint64 { return maphash.Comparable(hashSeed, value) }

// attempts returns one member for each attempt, in the order of their first files.
//
// A retry keeps its seed, so a player can die twice in just the same way. Only the date tells those deaths apart.
func attempts(files []*Member) (list []*Member) {
	type key struct {
		content uint64
		date    int64
	}
	var keys []key
	filesOf, continued := map[key][]*Member{}, continuations(files)
	for _, file := range files {
		last := file
		for continued[last] != nil {
			last = continued[last]
		}
		k := key{content: last.content}
		if !last.ongoing {
			k.date = last.date.Unix()
		}
		if filesOf[k] == nil {
			keys = append(keys, k)
		}
		filesOf[k] = append(filesOf[k], file)
	}
	for _, k := range keys {
		list = append(list, merge(filesOf[k]))
	}
	return list
}

// continuations maps each report that was exported during play to the next report that carries it on.
func continuations(files []*Member) map[*Member]*Member {
	endingAt, next := map[uint64][]*Member{}, map[*Member]*Member{}
	for _, file := range files {
		if file.ongoing && len(file.steps) > 0 {
			hash := file.steps[len(file.steps)-1].hash
			endingAt[hash] = append(endingAt[hash], file)
		}
	}
	for _, later := range files {
		for i, s := range later.steps {
			for _, earlier := range endingAt[s.hash] {
				pause := later.date.Sub(earlier.date)
				carriesOn := later.Ticks > earlier.Ticks && s.tick >= earlier.steps[i].tick && pause >= 0 && pause <= longestPause
				if carriesOn && (next[earlier] == nil || later.date.Before(next[earlier].date)) {
					next[earlier] = later
				}
			}
		}
	}
	return next
}

// merge returns the latest of an attempt's files, with the latest note. Every other note stays with its own file,
// since it may be somebody else's.
func merge(files []*Member) *Member {
	slices.SortStableFunc(files, latestFirst)
	latest, shown := files[0], map[string]bool{}
	for _, file := range files[1:] {
		latest.Note = cmp.Or(latest.Note, file.Note)
		if shown[file.Note] || strings.HasPrefix(latest.Note, file.Note) {
			file.Note = ""
		}
		shown[file.Note] = true
	}
	latest.Copies = files[1:]
	return latest
}

// latestFirst goes by what is in the files, then by their names, and last by their times, which copying may change.
func latestFirst(a, b *Member) int {
	nameA, numberA := withoutCopyNumber(a.Name)
	nameB, numberB := withoutCopyNumber(b.Name)
	var byName int
	if stampA, stampB := recording.StampOf(nameA), recording.StampOf(nameB); nameA == nameB {
		byName = cmp.Compare(numberB, numberA)
	} else if stampA != "" && stampB != "" {
		byName = cmp.Compare(stampB, stampA)
	}
	return cmp.Or(cmp.Compare(b.Ticks, a.Ticks), b.date.Compare(a.date), byName, b.Modified.Compare(a.Modified), cmp.Compare(b.Name, a.Name))
}

var copyNumber = regexp.MustCompile(`^(.*?) ?\((\d+)\)((?:\.\w+)*)$`)

// withoutCopyNumber takes apart a name that a browser gives to a second download, such as "x (1).json". It drops the folder.
func withoutCopyNumber(name string) (original string, number int) {
	name = filepath.Base(name)
	parts := copyNumber.FindStringSubmatch(name)
	if parts == nil {
		return name, 0
	}
	number, _ = strconv.Atoi(parts[2])
	return parts[1] + parts[3], number
}
