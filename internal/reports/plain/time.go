package plain

import "fmt"

// TicksPerSecond is the usual tick rate. Code that serves any game asks the replay, and calls [TimeAt].
const TicksPerSecond = 60

// Hundredths is a time as a clock shows it. A clock rounds down, so sums and differences that are
// shown beside their terms must be worked out in this unit, and not in ticks.
type Hundredths int

// OnClock returns what a clock shows after so many ticks.
func OnClock(ticks int) Hundredths { return Hundredths(ticks * 100 / TicksPerSecond) }

// String returns "7.25", or "1:07.25".
func (h Hundredths) String() string {
	if minutes := h / 6000; minutes > 0 {
		return fmt.Sprintf("%d:%02d.%02d", minutes, h/100%60, h%100)
	}
	return fmt.Sprintf("%d.%02d", h/100, h%100)
}

// TimeAt formats ticks as a clock shows them, in a game that runs tps of them a second.
func TimeAt(ticks, tps int) string { return Hundredths(ticks * 100 / tps).String() }

// Time is [TimeAt] the usual rate.
func Time(ticks int) string { return OnClock(ticks).String() }

// Gap formats the difference between two times in ticks, in either order, so that it adds up with both as they are shown.
func Gap(a, b int) string { return (OnClock(max(a, b)) - OnClock(min(a, b))).String() }
