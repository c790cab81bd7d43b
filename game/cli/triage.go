package cli

import (
	"crypto/sha256"
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/triage"
	"example.com/oncemore/player"
)

const (
	// lessonSteps is where the coaching of one death is given up.
	lessonSteps = 6_000_000
	// maxLessonCost leaves a group room for several lessons in a large level, where the coach's work is mostly measuring distances.
	maxLessonCost = 3_000_000
)

func triageLevels() triage.Levels[world.Setup, *world.World] {
	return triage.Levels[world.Setup, *world.World]{
		Describe: describeLevel,
		Start:    func(s world.Setup) string { return describeStart(s.Start) },
		Earlier:  func(s world.Setup) [][]input.Frame { return s.Earlier },
		Place:    func(w *world.World) string { return w.PlaceOfDeath().String() },
		Flag:     func(w *world.World) string { return describeStart(justRaised(w)) },
		Locate:   func(w *world.World) image.Point { return middleOf(w.Figure(), w.Level()) },
		CellSize: level.CellSize,
		Draw:     drawLevel,
		DrawPart: func(w *world.World, area image.Rectangle) image.Image { return render.MapPart(w, area, w.Figure()) },
		Coach:    lessonOf,
	}
}

func describeLevel(s world.Setup) triage.Level {
	text, _ := textfile.Compact(s.Level) // Encoding cannot fail: the level was decoded from JSON.
	return triage.Level{Name: s.Level.Name, Shipped: s.Shipped, Digest: sha256.Sum256(text)}
}

func describeStart(s *world.Start) string {
	if s == nil {
		return ""
	}
	return s.Cell.String()
}

// justRaised returns the start at the flag that the last step has raised, or nil.
func justRaised(w *world.World) *world.Start {
	if !w.Did(world.Flagged) {
		return nil
	}
	return w.RetryFrom(nil)
}

// middleOf keeps a player who has fallen out of the level in its lowest row.
func middleOf(f world.Figure, l *level.Level) image.Point {
	_, rows := l.Size()
	return image.Pt(int(f.X+player.Width/2), int(min(f.Y+player.Height/2, rows*level.CellSize-level.CellSize/2)))
}

func drawLevel(s world.Setup) (image.Image, error) {
	s.Start, s.Earlier = nil, nil // One map serves the attempts from every checkpoint, and beside any selves.
	w, err := world.New(s, 0, world.Rules)
	if err != nil {
		return nil, err
	}
	return render.Map(w, w.Figure()), nil
}

// lessonOf judges a death by every move of the coach's way past it.
func lessonOf(opened *world.Opened, seed uint64, beat func()) triage.Lesson {
	end := opened.End().Clone()
	search := coach.NewSearch(opened.Playback, opened.Replay)
	search.Seed = seed
	for !search.Advance(1) {
		beat()
		if search.Steps() > lessonSteps {
			return triage.Lesson{Verdict: triage.Unsure, Blame: -2, Cost: lessonSteps}
		}
	}
	way := search.Way()
	affordable := world.Affordable(lessonSteps, len(end.Entities)/2) // Most entities are at rest.
	lesson := triage.Lesson{Cost: int(min(maxLessonCost, int64(search.Steps())*lessonSteps/int64(affordable)))}
	lesson.Verdict, lesson.Blame = weigh(way)
	if self := search.Explanation().Self; self != nil { // The death is part of the level's puzzle, and says nothing of its timing.
		lesson.Verdict, lesson.Blame, lesson.Advice = triage.Unsure, -2, self.Hint()
		if self.Verdict == coach.Keep {
			lesson.Verdict, lesson.Blame = triage.OnPurpose, triage.ClearBlame
		}
	}
	if way == nil {
		return lesson
	}
	fix := search.Explanation().Fix
	lesson.Advice = wholeHint(fix.Advice.Hint, fix.Then)
	if move := way.Tightest(); move != nil && move.Window < route.MaxWindow {
		lesson.Move, lesson.Window = move.Words(), move.Window
	}
	for tick := fix.Ghost.First; tick <= fix.Ghost.Last(); tick++ {
		lesson.Path = append(lesson.Path, middleOf(fix.Ghost.At(tick), end.Level()))
	}
	return lesson
}

// weigh returns a way's verdict, and how far it speaks against the level.
func weigh(way *coach.Way) (verdict triage.Verdict, blame int) {
	const roomyWindow = coach.HumanWindow + 2
	switch {
	case way == nil:
		return triage.TooTight, 1
	case way.Window() >= coach.WideWindow:
		return triage.Missed, triage.ClearBlame
	case way.Window() >= roomyWindow:
		return triage.Missed, -2
	case way.Window() >= coach.HumanWindow:
		return triage.Missed, -1
	case way.IsPlain():
		return triage.TooTight, triage.TightBlame
	default:
		return triage.Unsure, -2
	}
}
