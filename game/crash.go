package game

import (
	"fmt"
	"runtime/debug"

	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
)

// projector is a scene that shows a replay and not the attempt in play.
type projector interface {
	showing() (r *world.Replay, tick int)
}

// guard runs one phase of the loop. If that panics, it saves what was on screen
// as a crash replay, and returns the error to end the game with.
func (g *game) guard(phase replay.Phase, run func()) (err error) {
	defer func() {
		value := recover()
		if value == nil {
			return
		}
		stack := debug.Stack()
		if job, ok := value.(store.Panic); ok {
			stack = job.Stack
		}
		fmt.Fprintf(g.stderr, "panic: %s\n\n%s\n", plain.Text(fmt.Sprint(value)), stack)
		rec := g.crashedRecorder()
		if rec == nil {
			err = fmt.Errorf("the game crashed in its %s, before any attempt", phase)
			return
		}
		err = g.saveCrash(dated(rec.Crashed(value, phase)))
	}()
	run()
	return nil
}

func (g *game) crashedRecorder() *world.Recorder {
	if p, ok := g.scene.(projector); ok {
		r, tick := p.showing()
		if rec, err := world.Game().TakeOver(nil, r, tick); err == nil {
			return rec
		}
	}
	if g.attempt == nil {
		return nil
	}
	return g.attempt.rec
}

func (g *game) saveCrash(r *world.Replay) error {
	inPlay := g.attempt != nil && g.attempt.final == nil
	if inPlay {
		g.attempt.final = r // Its world may be half stepped, and is not touched again.
	}
	e, err := g.store.Export(r)
	if err != nil {
		return fmt.Errorf("the game crashed, and its replay was not written: %w", err)
	}
	if inPlay {
		g.save("", func() error { g.log.End(); return nil })
	}
	if err := g.deliver(e.File); err != nil {
		return fmt.Errorf("the game crashed, and its replay was not downloaded: %w", err)
	}
	return fmt.Errorf("the game crashed; please send this replay with a report: %s", e.Path())
}
