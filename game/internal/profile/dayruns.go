package profile

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
)

// This file keeps the replay of each day's best win. Its marks say all that the progress does, so a lost day comes back.

const (
	daysDir = "days"
	// dayMark has the date, and the deaths of that day before the win.
	dayMark = "run of %10s, deaths: %d"
	// lateMark is on the run of a day that is no part of a streak.
	lateMark = "won on another day"
)

// DayOf returns the day that a run was kept for, and what the run shows of it. ok is false for any other replay.
func DayOf(run *world.Replay) (date daily.Date, d Day, ok bool) {
	for _, mark := range run.Marks {
		var text string
		if _, err := fmt.Sscanf(mark, dayMark, &text, &d.Deaths); err == nil && d.Deaths >= 0 && date.UnmarshalText([]byte(text)) == nil {
			d.Record, d.DeathsBefore, d.OnTime = recordOf(run), d.Deaths, !isLate(run)
			return date, d, true
		}
	}
	return 0, Day{}, false
}

func isLate(run *world.Replay) bool { return slices.Contains(run.Marks, lateMark) }

// IsRunOf reports whether r is an attempt at the run of a date, under today's rules.
func IsRunOf(date daily.Date, r *world.Replay) bool {
	run := daily.On(date)
	return r.Seed == run.Seed && versionOf(r.Setup, r.Build.Rules) == versionOf(run.Setup(), world.Rules)
}

func newDayRuns(folder storage.Folder) *bests {
	return &bests{
		Game: world.Game(), Folder: folder, Dir: daysDir,
		Beats: func(a, b *world.Replay) bool {
			return isFaster(a, b) || !isFaster(b, a) && isLate(b) && !isLate(a)
		},
		Contest: func(r *world.Replay) string {
			if date, _, ok := DayOf(r); ok {
				return date.String()
			}
			return ""
		},
	}
}

func isFaster(a, b *world.Replay) bool { return recordOf(a).Beats(recordOf(b)) }

// AddDayWin counts a win of a day's run, and reports whether it is that day's best. Unless onTime, it adds to no streak.
func (b *Book) AddDayWin(date daily.Date, win *world.Replay, onTime bool) (best bool) {
	run, before := new(*win), b.current.Days[date]
	run.Marks = append(slices.Clone(run.Marks), fmt.Sprintf(dayMark, date, before.Deaths))
	if !onTime && !before.OnTime {
		run.Marks = append(run.Marks, lateMark)
	}
	b.newWins++
	b.current.addDayRun(run)
	b.holdDayRun(date, run)
	b.inBackground(func(f *progressFiles) saveResult {
		var read saveResult
		f.addDayRun(run)
		if !isLate(run) {
			f.markOnTime(date, &read)
		}
		return f.save().after(read)
	}, nil)
	return recordOf(run).Beats(before.Record)
}

// DayRun returns a day's best run, or nil unless it has been won or loaded since the game started.
func (b *Book) DayRun(date daily.Date) *world.Replay { return b.dayRuns[date] }

func (b *Book) holdDayRun(date daily.Date, run *world.Replay) {
	if isFaster(run, b.dayRuns[date]) {
		b.dayRuns[date] = run
	}
}

// LoadDay fetches a day's best run for [Book.DayRun]. If there is one, it then calls use with its track, unless use is nil.
func (b *Book) LoadDay(date daily.Date, use func(*trace.Track)) {
	var run *world.Replay
	var track *trace.Track
	b.inBackground(func(f *progressFiles) saveResult {
		var read saveResult
		run = f.readDay(date, &read)
		if use != nil {
			track = trackOf(run)
		}
		return f.save().after(read)
	}, func() {
		b.holdDayRun(date, run)
		if track != nil {
			use(track)
		}
	})
}

func (p *progress) addDayRun(run *world.Replay) {
	date, d, _ := DayOf(run) // Only a marked run is kept.
	p.Days.absorb(date, d)
}

func (f *progressFiles) addDayRun(run *world.Replay) {
	f.days.Offer(run)
	f.document.Change(func(p *progress) { p.addDayRun(run) })
}

// markOnTime takes the late mark off a day's best run, since a slower win has put the day in a streak.
func (f *progressFiles) markOnTime(date daily.Date, r *saveResult) {
	if best, _ := r.saveRun(f.days, date.String()); best != nil && isLate(best) {
		run := new(*best)
		run.Marks = slices.DeleteFunc(slices.Clone(run.Marks), func(mark string) bool { return mark == lateMark })
		f.days.Offer(run)
	}
}

// readDay returns a day's stored run, or nil, and has the next save count it.
func (f *progressFiles) readDay(date daily.Date, r *saveResult) *world.Replay {
	run, _ := r.saveRun(f.days, date.String())
	if run != nil {
		f.addDayRun(run)
	}
	return run
}

// restoreDays brings back the days that have a stored run, but no win in the progress.
func (f *progressFiles) restoreDays() (r saveResult) {
	for _, date := range f.storedDays() {
		if !f.known.Days[date].Exists() && f.readDay(date, &r) != nil {
			r.restoredRecords = append(r.restoredRecords, "Your daily runs")
		}
	}
	return r
}

// storedDays lists the dates that have a run, the oldest first. Any other file in the folder is left alone.
func (f *progressFiles) storedDays() (dates []daily.Date) {
	for _, contest := range f.days.Contests() {
		if date, err := daily.ParseDate(contest); err == nil {
			dates = append(dates, date)
		}
	}
	return dates
}
