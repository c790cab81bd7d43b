// Package offscreen runs a game's drawing with no display. Before RunGame, Ebitengine
// checks the arguments of each drawing call and queues it, but renders nothing.
package offscreen

import (
	"errors"
	"runtime"
	"runtime/metrics"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// The reasons that a drawing was not tried to its end. Neither is the game's fault.
var (
	ErrNeedsDisplay = errors.New("the drawing reads pixels or the monitor, which needs a display")
	ErrFull         = errors.New("too much has been drawn already, and Ebitengine frees none of it without a display")
)

// Screen stands in for a window's screen. It is for one goroutine at a time.
type Screen struct {
	Width, Height int
	// Memory is about how many bytes the heap may grow by. Ebitengine's queue is never
	// emptied, and keeps some 600 bytes for each call and a copy of all written pixels.
	Memory uint64

	heapLimit uint64
	full      bool
}

// Draw calls draw with a blank image. A panic in it goes on, unless a display would have prevented it.
func (s *Screen) Draw(draw func(*ebiten.Image)) (err error) {
	if s.isFull() {
		return ErrFull
	}
	defer func() {
		if inCallThatNeedsDisplay() && recover() != nil {
			err = ErrNeedsDisplay
		}
	}()
	draw(ebiten.NewImage(s.Width, s.Height))
	return nil
}

func (s *Screen) isFull() bool {
	switch {
	case s.heapLimit == 0:
		runtime.GC()
		s.heapLimit = heapBytes() + s.Memory
	case !s.full && heapBytes() > s.heapLimit:
		runtime.GC()
		s.full = heapBytes() > s.heapLimit-s.Memory/8 // The margin keeps every later drawing from needing a collection.
	}
	return s.full
}

// heapBytes includes the garbage that has not been collected yet.
func heapBytes() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// inCallThatNeedsDisplay is for a deferred function, which runs on top of the calls that panicked. It
// goes by those calls, since a method of the missing monitor panics just as any nil pointer does.
func inCallThatNeedsDisplay() bool {
	const engine = "github.com/hajimehoshi/ebiten/v2"
	calls := make([]uintptr, 32)
	frames := runtime.CallersFrames(calls[:runtime.Callers(0, calls)])
	for more := true; more; {
		var f runtime.Frame
		f, more = frames.Next()
		if f.Function == engine+"/internal/ui.(*Image).ReadPixels" || strings.HasPrefix(f.Function, engine+".(*MonitorType).") {
			return true
		}
	}
	return false
}
