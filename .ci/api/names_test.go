// Package names lists what the user docs and the examples of any release show, with its types.
// It only has to compile: .ci/promise checks that. Add a name when a doc or an example starts to show it.
package names

import (
	"image"
	"io"
	"iter"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
	"example.com/oncemore/replay/kit"
	"example.com/oncemore/replay/replaytest"
)

// is compiles only if its arguments are values of type T.
func is[T any](...T) {}

// A game's own types implement these interfaces, so neither may gain a method.
type (
	source interface{ Poll() input.Frame }
	world  interface {
		Step(input.Frame)
		Clone() world
		State(*replay.State)
		Ending() replay.Ending
	}
)

type (
	setup     struct{}
	recording = *replay.Replay[setup]
	recorder  = *replay.Recorder[setup, world]
	playback  = *replay.Playback[world]
)

func _(a input.Actions, f input.Frame, m *input.Manager, t *input.Tracker) {
	is[input.Source](source(nil))
	is[int32](input.Full)
	is[[]string](a.Buttons, a.Axes, a.Pointers)
	is[image.Point](a.Screen)
	is[func(string, int) ([]input.Frame, error)](a.ParseScript)
	is[func(input.Line) string](a.FormatLine)
	is[func([]input.Frame) []input.Line](input.Lines)

	is[func(input.Button) bool](f.Held, m.Held, m.Pressed, t.Pressed)
	is[func(input.Axis) int32](f.Axis)
	is[func(input.Pointer) image.Point](f.At)
	is[func(input.Pointer) bool](f.Down, t.Clicked)
	is[func(input.Button, bool) input.Frame](f.WithButton)
	is[func(input.Frame)](t.Step)
	is[func(input.Button) int](t.HeldFor)

	is[func(input.Source, input.Actions) *input.Manager](input.NewManager)
	is[func()](m.Poll, m.Resume)
	is[func() (input.Frame, bool)](m.Next)
	is[func([]input.Frame)](m.Record, m.Replay)
	is[func() []input.Frame](m.Recorded)
}

func _(s *device.Source, b device.Binding) {
	is[func(input.Actions, device.Bindings) (*device.Source, error)](device.New)
	is[input.Source](s)
	is[func(device.Bindings) error](s.Bind)
	is[map[string]device.Binding](device.Bindings{})
	is[[]ebiten.Key](b.Keys)
	is[[]device.Control](b.Pad)
	is[[]ebiten.MouseButton](b.Mouse)
	is[bool](b.Touch)
	is[device.Control](device.Bottom, device.DpadUp, device.DpadDown, device.DpadLeft, device.DpadRight,
		device.LeftStickUp, device.LeftStickDown, device.LeftStickLeft, device.LeftStickRight)
}

func _(g *replay.Game[setup, world], rec recorder, p playback) {
	is[string](g.Name, g.Version)
	is[int](g.Rules, replay.MaxTicks)
	is[input.Actions](g.Actions)
	is[func(setup, uint64, int) (world, error)](g.Start)
	is[func(*input.Manager, setup, uint64) (recorder, error)](g.Record)
	is[func(setup, uint64, []input.Frame) (recording, error)](g.Run)
	is[func(recording) ([]byte, error)](g.Encode)
	is[func(io.Reader) (recording, error)](g.Decode, g.Recover)
	is[func(recording) (replay.Result, error)](g.Verify)
	is[func(*input.Manager, recording) (playback, error)](g.Play)
	is[func(recording, int) (recording, error)](g.Shrink)

	is[func()](rec.Step)
	is[func() bool](rec.Done)
	is[func() world](rec.World, p.World)
	is[func() int](rec.Ticks, p.Tick, p.Len)
	is[func() recording](rec.Replay)
	is[func() playback](rec.Playback)
	is[func() ([]byte, error)](rec.Log)
	is[func(any, replay.Phase) recording](rec.Crashed)
	is[func(int)](p.Seek)
	is[func() error](p.Err)
}

func _(r recording, e replay.Ending, o replay.Outcome, result replay.Result, d replay.Divergence, field replay.Difference) {
	is[uint64](r.Seed)
	is[[]input.Frame](r.Frames)
	is[replay.Outcome](r.Outcome, result.Outcome)
	is[func() replay.Hash](r.Hash)
	is[replay.Kind](e.Kind, o.Kind, replay.Death, replay.Goal)
	is[replay.Phase](o.In, replay.InUpdate)
	is[string](e.Cause, e.Place, o.Cause, o.Message, field.Name)
	is[int](o.Tick, d.Tick, field.Tick)
	is[replay.Hash](result.Hash)
	is[bool](result.Edited)
	is[*replay.Divergence](result.Divergence)
	is[[]replay.Difference](d.Fields)
	is[replay.Value](field.Recorded, field.Replayed)
}

func _(s *replay.State) {
	is[func(string, int32)](s.Int)
	is[func(string, bool)](s.Bool)
	is[func(string, uint64)](s.Bits)
	is[func(string, any)](s.Reflect)
	is[func(*replay.State, string, int)](replay.Int)
	is[func(*replay.State, string, float64)](replay.Float)
	is[func(world) world](replay.Copy)
}

func _(o replaytest.Options) {
	is[func(testing.TB, *replay.Game[setup, world], setup)](replaytest.Check)
	is[func(testing.TB, *replay.Game[setup, world], setup, replaytest.Options)](replaytest.CheckWith)
	is[func(testing.TB, *replay.Game[setup, world], string)](replaytest.CheckReplays)
	is[func(input.Actions, uint64, int) []input.Frame](replaytest.RandomFrames)
	is[int](o.Ticks, o.Steps)
}

func _(o explore.Options[world, int], s *explore.Search[world, int], find explore.Find[world, int]) {
	is[func(explore.Options[world, int]) *explore.Search[world, int]](explore.New)
	is[input.Actions](o.Actions)
	is[func(world) int](o.Cell)
	is[func(world, ...input.Frame)](s.Add)
	is[func(int) iter.Seq[explore.Find[world, int]]](s.Run)
	is[func() int](s.Steps)
	is[world](find.World)
	is[func() []input.Frame](find.Way.Frames)
}

func _(app kit.App[setup, world], a *kit.Attempts[setup, world]) {
	is[func(kit.App[setup, world])](kit.Main)
	is[*replay.Game[setup, world]](app.Game)
	is[setup](app.Setup)
	is[device.Bindings](app.Bindings)
	is[int](app.Width, app.Height)
	is[func(*ebiten.Image, world)](app.Draw)
	is[func(world)](app.Sound)
	is[func(*kit.Attempts[setup, world]) ebiten.Game](app.Menus)
	is[func(setup) error](a.Begin)
	is[func()](a.Step, a.Stop, a.View)
	is[func() world](a.World)
	is[func() bool](a.Done)
}
