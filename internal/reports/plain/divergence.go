package plain

import (
	"fmt"
	"runtime"
	"strings"

	"example.com/oncemore/replay"
)

// Unrepeatable is the verdict on a game that has played the same inputs in two ways.
const Unrepeatable = "the game does not repeat itself: run replayvet to find its global randomness, clock or map order"

// Divergence says where r diverged, and as much of why as the evidence shows.
func Divergence[S any](r *replay.Replay[S], result replay.Result) string {
	why := whyDiverged(r.Build, result)
	if r.IsBrief() {
		return "somewhere (a link cannot tell at which tick): " + why
	}
	return fmt.Sprintf("at tick %d: %s", result.Divergence.Tick, why)
}

func whyDiverged(recorded replay.Build, result replay.Result) string {
	platforms := Text(fmt.Sprintf("it was recorded on %.24s and this is %s/%s", recorded.Platform, runtime.GOOS, runtime.GOARCH))
	const orDraw = ". If neither, Draw may change the world: kittest.CheckDraw finds that"
	switch e := result.Evidence; {
	case result.Edited:
		return "the file was edited after recording"
	case e.Unrepeatable:
		return Unrepeatable
	case e.OtherProcessor && e.Floats && e.OtherBuild:
		return platforms + ", where floats can differ: run replayvet -fix. It is also from another build"
	case e.OtherProcessor && e.Floats:
		return platforms + ", where floats can differ: run replayvet -fix"
	case e.OtherBuild:
		return "the file is as recorded by another build, so this build behaves differently"
	case e.OtherProcessor: // A step may work with floats, and keep none.
		return platforms + ". Unless the game has changed, look for floats: run replayvet -fix"
	case e.Floats: // Even processors of one architecture differ in what they fuse.
		return "the file is as recorded, so either the game has changed, or it uses live input, the clock or floats in a way that replayvet finds" + orDraw
	default:
		return "the file is as recorded, so either the game has changed, or it reads live input or the clock, which replayvet finds" + orDraw
	}
}

// Differences lists the fields of a divergence, each on a line of its own.
func Differences(fields []replay.Difference) string {
	if len(fields) == 0 {
		return "\n  no named field differs at the next stored state"
	}
	var text strings.Builder
	for _, d := range fields {
		text.WriteString("\n  " + Text(fmt.Sprintf("%.60s at tick %d: recorded %.60s, replayed %s", d.Name, d.Tick, d.Recorded, d.Replayed)))
	}
	return text.String()
}

// FirstChange names the first field in which two states differ: "field x (3, then 4)". It is "" if they are the same.
func FirstChange(before, after []replay.Field) string {
	for i := range min(len(before), len(after)) {
		if before[i].Name != after[i].Name {
			return fmt.Sprintf("field %s (%s is reported in its place)", before[i].Name, after[i].Name)
		}
		if before[i] != after[i] {
			return fmt.Sprintf("field %s (%v, then %v)", before[i].Name, before[i].Value, after[i].Value)
		}
	}
	if len(before) == len(after) {
		return ""
	}
	return fmt.Sprintf("the number of fields (%d, then %d)", len(before), len(after))
}
