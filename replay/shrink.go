package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/deep"
)

// extraTicks is how many ticks a candidate's last line may be held for, while it waits for
// the ending. The line is cut to fit afterwards.
const extraTicks = 600

// Shrink returns the simplest attempt that it can find with the same ending as
// r ([Outcome.Same]): fewest input lines first, then fewest ticks. The search is
// deterministic, and stops after about budget simulated ticks; some tens of
// millions let it finish on most attempts. A world that cannot be copied ([ErrNoClone])
// plays each try from its start, and so gets less far on the same budget.
func (g *Game[S, W]) Shrink(r *Replay[S], budget int) (*Replay[S], error) {
	if r.Outcome.Hung() {
		return nil, errors.New("a hang cannot be shrunk, since no try that keeps it would return")
	}
	again, _, err := g.simulate(r, r.Frames)
	switch {
	case err != nil:
		return nil, err
	case r.Outcome.Kind == Stopped:
		return nil, errors.New("the attempt was stopped, so it has no ending to keep")
	case r.Outcome.Kind == Crash && r.Outcome.In != InStep:
		return nil, errors.New("the crash was outside the simulation, so inputs alone cannot reproduce it")
	case !again.Outcome.Same(r.Outcome):
		return nil, fmt.Errorf("the recorded %s does not happen on this build, so there is nothing to keep", r.Outcome.Kind)
	}
	s := shrinker[W]{
		actions: g.Actions, beforeStep: g.beforeStep, start: func() (W, error) { return g.start(r) }, want: again.Outcome, budget: budget,
		best: input.Lines(again.Frames),
	}
	start, err := s.worldAt(0)
	if err != nil {
		return nil, err
	}
	if s.want.Kind == Crash {
		_, inStep := s.run(start, s.best, nil)
		s.needsState = !inStep
	}
	helped := true
	for helped && s.budget > 0 {
		helped = s.round()
	}
	shrunk, err := g.WithRules(r.Build.Rules).Run(r.Setup, r.Seed, input.Frames(s.best))
	if err != nil {
		return nil, err
	}
	shrunk.Note, shrunk.Expect, shrunk.Build.TPS = r.Note, r.Expect, r.Build.TPS
	return shrunk, nil
}

// shrinker holds the best attempt so far, and tries replacements of its lines.
type shrinker[W World[W]] struct {
	actions    input.Actions
	beforeStep func()
	start      func() (W, error)
	started    bool
	want       Outcome
	best       []input.Line
	budget     int
	needsState bool // whether the panic is in the world's State, which a recording calls on every tick

	// The passes work from left to right, so the last world that could be copied is cached, and so is the first.
	first, last *cachedWorld[W]
}

// cachedWorld is the world after some lines of the best attempt.
type cachedWorld[W any] struct {
	lines int
	world W
}

// replace tries best with middle in place of best[from:to]. It keeps the result
// if that ends the same way and is simpler.
func (s *shrinker[W]) replace(from, to int, middle ...input.Line) bool {
	if s.budget <= 0 || from >= len(s.best) {
		return false
	}
	rest := s.best[min(to, len(s.best)):]
	if len(middle)+len(rest) == 0 {
		return false
	}
	w, err := s.worldAt(from)
	if err != nil {
		return false
	}
	ticks, same := s.run(w, middle, rest)
	if !same {
		return false
	}
	s.budget -= len(s.best)
	lines := merge(slices.Concat(s.best[:from], fit(slices.Concat(middle, rest), ticks)))
	if totalTicks(lines) > MaxTicks || s.compare(lines, s.best) >= 0 {
		return false
	}
	if from > 0 && lines[from-1] != s.best[from-1] { // The line before has grown, so the cached world is stale.
		s.last = s.first
	}
	s.best = lines
	return true
}

// worldAt returns a world after so many lines of the best attempt, for the caller to step.
func (s *shrinker[W]) worldAt(lines int) (w W, err error) {
	if s.last != nil && s.last.lines > lines {
		s.last = s.first
	}
	at, cloned := 0, false
	if s.last != nil {
		w, cloned = deep.TryClone(s.last.world)
	}
	if cloned {
		at = s.last.lines
	} else {
		w, err = s.restart()
	}
	if err != nil {
		return w, err
	}
	for _, line := range s.best[at:lines] {
		for range line.Ticks {
			s.beforeStep()
			w.Step(line.Frame)
		}
		s.budget -= line.Ticks
	}
	if cloned && at == lines {
		return w, nil
	}
	if clone, ok := deep.TryClone(w); ok {
		s.last = &cachedWorld[W]{lines, clone}
		if lines == 0 {
			s.first = s.last
		}
	}
	return w, nil
}

// restart charges the budget for every Start but the first, since a game may load its pictures there.
func (s *shrinker[W]) restart() (W, error) {
	const startTicks = 500
	if s.started {
		s.budget -= startTicks
	}
	s.started = true
	return s.start()
}

// run steps w through two lists of lines and then holds the last frame. It
// returns the ticks taken, and whether they led to the wanted ending.
func (s *shrinker[W]) run(w W, first, second []input.Line) (ticks int, same bool) {
	defer func() {
		s.budget -= ticks
		if value := recover(); value != nil {
			same = s.want.Same(Outcome{Kind: Crash, Message: panicMessage(value)}) &&
				slices.Equal(topOf(panicStack()), topOf(s.want.Stack))
		}
	}()
	var state State
	var last input.Line
	play := func(lines ...input.Line) (ended bool) {
		for _, line := range lines {
			last = line
			for range line.Ticks {
				ticks++
				s.beforeStep()
				w.Step(line.Frame)
				if s.needsState {
					w.State(&state)
				}
				if ending := w.Ending(); ending.Kind != "" {
					same = s.want.Same(ending.at(ticks))
					return true
				}
			}
		}
		return false
	}
	if !play(first...) && !play(second...) {
		play(input.Line{Ticks: extraTicks, Frame: last.Frame})
	}
	return ticks, same
}

func topOf(stack []string) []string { return stack[:min(1, len(stack))] }

// compare orders attempts by lines, then ticks, then how much they hold.
func (s *shrinker[W]) compare(a, b []input.Line) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(totalTicks(a), totalTicks(b)), cmp.Compare(s.countHeld(a), s.countHeld(b)))
}

func (s *shrinker[W]) countHeld(lines []input.Line) (n int) {
	for _, l := range lines {
		n += len(s.simplerFrames(l.Frame))
	}
	return n
}

func totalTicks(lines []input.Line) (ticks int) {
	for _, l := range lines {
		ticks += l.Ticks
	}
	return ticks
}

// fit cuts or stretches the end of lines so that they last for ticks.
func fit(lines []input.Line, ticks int) []input.Line {
	i := 0
	for ; i < len(lines)-1 && lines[i].Ticks < ticks; i++ {
		ticks -= lines[i].Ticks
	}
	lines[i].Ticks = ticks
	return lines[:i+1]
}

// merge joins neighbours that hold the same frame.
func merge(lines []input.Line) []input.Line {
	merged := lines[:0]
	for _, l := range lines {
		if n := len(merged); n > 0 && merged[n-1].Frame == l.Frame {
			merged[n-1].Ticks += l.Ticks
		} else {
			merged = append(merged, l)
		}
	}
	return merged
}
