package replay

import (
	"cmp"
	"fmt"
	"path"
	"runtime"
	"strings"

	"example.com/oncemore/internal/base/textfile"
)

// Kind is the way in which an attempt ended.
type Kind string

// The kinds of ending. A [World] reports the first two.
const (
	Death   Kind = "death"
	Goal    Kind = "goal"
	Stopped Kind = "stopped" // the frames ran out
	Crash   Kind = "crash"   // the game panicked or hung
)

func (k Kind) valid() bool { return k == Death || k == Goal || k == Stopped || k == Crash }

// Ending is how a world came to its end.
type Ending struct {
	Kind Kind `json:"kind"`
	// Cause names what killed, such as "spikes".
	Cause string `json:"cause,omitempty"`
	// Place tells apart things with the same cause, such as the cell "12,20".
	// Shrinking keeps the place, so make it no more precise than a person cares about.
	Place string `json:"place,omitempty"`
}

// Matches reports whether o is what e expects, as a [Replay.Expect] does. A cause or
// a place that e leaves out matches any.
func (e Ending) Matches(o Outcome) bool {
	return e.Kind == o.Kind && cmp.Or(e.Cause, o.Cause) == o.Cause && cmp.Or(e.Place, o.Place) == o.Place
}

// Phase is the part of the game's loop in which it panicked.
type Phase string

// The phases of the loop. Only a panic in the step is part of the simulation.
const (
	InStep   Phase = "step"
	InUpdate Phase = "update"
	InDraw   Phase = "draw"
)

// Outcome is how and when an attempt ended.
type Outcome struct {
	Kind  Kind   `json:"kind"`
	Tick  int    `json:"tick"`
	Cause string `json:"cause,omitempty"`
	Place string `json:"place,omitempty"`

	// These are set for a crash. The stack starts at the function that panicked.
	Message string   `json:"message,omitempty"`
	In      Phase    `json:"in,omitempty"`
	Stack   []string `json:"stack,omitempty"`
}

// Same reports whether o and other are the same ending, at whatever tick: the
// same kind, cause and place, or the same panic.
func (o Outcome) Same(other Outcome) bool {
	return o.ending() == other.ending() && o.Message == other.Message
}

// Hung reports whether o is a crash in which the game hung.
func (o Outcome) Hung() bool { return o.Kind == Crash && o.Message == hangMessage }

func (o Outcome) ending() Ending { return Ending{o.Kind, o.Cause, o.Place} }

func (o Outcome) crashedInStep() bool { return o.Kind == Crash && o.In == InStep }

func (e Ending) at(tick int) Outcome {
	if e.Kind == "" {
		e.Kind = Stopped
	}
	return Outcome{Kind: e.Kind, Tick: tick, Cause: e.Cause, Place: e.Place}
}

// Hang takes the place of a panic's value, for a game that is stuck.
type Hang struct {
	// Stack is the calls that the game is stuck in, the innermost first.
	Stack []string
}

// hangMessage is how a file tells a hang from a panic, so it never changes.
const hangMessage = "the game hung"

// String returns the message of every hang.
func (Hang) String() string { return hangMessage }

// Limits of what a crash adds to a file.
const (
	maxMessage = 1000
	maxStack   = 32
)

func panicMessage(value any) string {
	return textfile.WithoutFolders(fmt.Sprintf("%.*s", maxMessage, fmt.Sprint(value)))
}

func stackOf(value any) []string {
	if hang, ok := value.(Hang); ok {
		return hang.Stack[:min(len(hang.Stack), maxStack)]
	}
	return panicStack()
}

// panicStack lists the calls that led to the panic being recovered, each with
// its file's name but not its folder.
func panicStack() []string {
	callers := make([]uintptr, 2*maxStack)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	var stack []string
	for more := true; more; {
		var f runtime.Frame
		f, more = frames.Next()
		switch {
		case f.Function == "runtime.gopanic":
			stack = nil // The calls so far are those that handle the panic.
		case !strings.HasPrefix(f.Function, "runtime.") && len(stack) < maxStack:
			stack = append(stack, fmt.Sprintf("%s (%s:%d)", f.Function, path.Base(f.File), f.Line))
		}
	}
	return stack
}
