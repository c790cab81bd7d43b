package daily

import (
	"fmt"
	"sort"
	"time"
)

// Date is a day of the calendar, as a count of days from 1970-01-01. It has no time zone, and the next day is one more.
type Date int32

// The dates that can be written as YYYY-MM-DD.
const (
	firstDate Date = -719528 // 0000-01-01
	lastDate  Date = 2932896 // 9999-12-31
)

const secondsPerDay = 24 * 60 * 60

// DateOf returns the date that a calendar shows at t, in t's own time zone. A clock that is beyond the year 9999 stays
// on its last day, so that any date can be stored and read back.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay
	return Date(max(int64(firstDate), min(days, int64(lastDate))))
}

// ParseDate reads what [Date.String] writes.
func ParseDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fmt.Errorf("expected a date, as in 2027-01-31, found %.40q", text)
	}
	return DateOf(t), nil
}

// IsValid reports whether the date can be written and read back.
func (d Date) IsValid() bool { return firstDate <= d && d <= lastDate }

// Format returns the date in a layout of package time.
func (d Date) Format(layout string) string {
	return time.Unix(int64(d)*secondsPerDay, 0).UTC().Format(layout)
}

// String returns the date as YYYY-MM-DD.
func (d Date) String() string { return d.Format(time.DateOnly) }

// MarshalText implements encoding.TextMarshaler.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDate(string(text))
	return err
}

// UntilTomorrow returns how long it is, to the minute and rounded up, until the date changes in now's time zone.
func UntilTomorrow(now time.Time) time.Duration {
	// A day may last 23 or 25 hours, and its midnight may not exist, so this asks the calendar and does no arithmetic.
	const longestDay = 27 * 60 // minutes
	today := DateOf(now)
	minutes := sort.Search(longestDay, func(m int) bool { return DateOf(now.Add(time.Duration(m)*time.Minute)) > today })
	return time.Duration(minutes) * time.Minute
}
