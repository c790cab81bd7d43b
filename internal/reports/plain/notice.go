package plain

import (
	"fmt"
	"path"

	"example.com/oncemore/replay"
)

// Notice says what a viewer must tell at a tick of r, whose last is end: a hang, a crash
// or a divergence. It gives a word for it and a sentence, or nothing.
func Notice[S any](r *replay.Replay[S], result replay.Result, tick, end int) (label, words string) {
	recorded, replayed := r.Outcome, result.Outcome
	switch {
	case replayed.Hung() && tick == end:
		return "hang", fmt.Sprintf("When it was played, tick %d never returned%s", replayed.Tick, stuckIn(replayed))
	case replayed.Kind == replay.Crash && tick == end:
		return "crash", fmt.Sprintf("Tick %d panics: %s", replayed.Tick, replayed.Message)
	case !result.Exact() && (r.IsBrief() || tick >= min(end, result.Divergence.Tick)):
		return "diverged", Divergence(r, result)
	case recorded.Kind == replay.Crash && tick == end:
		return "crash", fmt.Sprintf("Recorded here, in the %s: %s", recorded.In, recorded.Message)
	default:
		return "", ""
	}
}

func stuckIn(hang replay.Outcome) string {
	if len(hang.Stack) == 0 {
		return ""
	}
	return ", from " + path.Base(hang.Stack[0])
}
