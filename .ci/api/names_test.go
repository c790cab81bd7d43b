// Package names lists what the user docs and the examples of any release show, with its types.
// It only has to compile: .ci/promise checks that. Add a name when a doc or an example starts to show it.
package names

import (
	"image"
	"image/color"
	"io"
	"iter"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
	"example.com/oncemore/replay/floats"
	"example.com/oncemore/replay/kit"
	"example.com/oncemore/replay/kit/kittest"
	"example.com/oncemore/replay/port"
	"example.com/oncemore/replay/replaytest"
)

// is compiles only if its arguments are values of type T.
func is[T any](...T) {}

// A game's own types implement these interfaces, so none may gain a method.
type (
	source interface{ Poll() input.Frame }
	ported interface{ Update() error }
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
	is[[]device.Control](b.Pad, b.Pad2)
	is[[]ebiten.MouseButton](b.Mouse)
	is[bool](b.Touch)
	is[device.Turn](b.Wheel, device.WheelUp, device.WheelDown, device.WheelLeft, device.WheelRight)
	is[device.Control](device.Bottom, device.DpadUp, device.DpadDown, device.DpadLeft, device.DpadRight,
		device.LeftStickUp, device.LeftStickDown, device.LeftStickLeft, device.LeftStickRight)
}

func _(g *replay.Game[setup, world], rec recorder, p playback) {
	is[string](g.Name, g.Version)
	is[int](g.Rules, g.TPS, replay.MaxTicks)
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
	is[error](replay.ErrNoClone)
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
	is[func(kit.App[setup, world]) error](kit.Run)
	is[func(kit.App[setup, world]) ebiten.Game](kit.NewGame)
	is[func(testing.TB, kit.App[setup, world], ...string)](kittest.CheckDraw)
	is[*replay.Game[setup, world]](app.Game)
	is[setup](app.Setup)
	is[device.Bindings](app.Bindings)
	is[int](app.Width, app.Height, app.Aftermath)
	is[func(*ebiten.Image, world)](app.Draw)
	is[func(world)](app.Sound)
	is[func(world) error](app.Live)
	is[func(world) setup](app.Next)
	is[func(world) bool](app.Animating, app.Quits)
	is[func(ebiten.FinalScreen, *ebiten.Image, ebiten.GeoM, world)](app.DrawFinalScreen)
	is[func(bool)](app.OnReplay)
	is[bool](app.TurnBased, app.NoHints, app.NoDeathReplay)
	is[string](app.ID)
	is[kit.Colours](app.Colours)
	is[color.Color](app.Colours.Background, app.Colours.Text, app.Colours.Accent, app.Colours.Alert)
	is[*ebiten.RunGameOptions](app.RunOptions)
	is[func(*kit.Attempts[setup, world]) ebiten.Game](app.Menus)
	is[func(setup) error](a.Begin)
	is[func()](a.Step, a.Stop, a.View)
	is[func() world](a.World)
	is[func() bool](a.Done)
}

func _(o port.Options, env *port.Env, w *port.World[ported], c device.Controls) {
	is[func(port.Options, func(*port.Env, setup) (ported, error)) kit.App[setup, *port.World[ported]]](port.New)
	is[string](o.Name)
	is[int](o.Width, o.Height, o.TPS, c.Fingers, c.Pads)
	is[device.Controls](o.Controls)
	is[ported](w.Game)

	is[*device.Recorded](env.Recorded)
	is[*rand.Rand](env.Rand)
	is[func() int64](env.Tick)
	is[func() time.Time](env.Now)
	is[func(time.Time) time.Duration](env.Since, env.Until)
	is[func(func())](env.Sound, env.Live)

	is[[]ebiten.Key](c.Keys)
	is[[]ebiten.MouseButton](c.Mouse)
	is[bool](c.Wheel)
	is[[]ebiten.StandardGamepadButton](c.PadButtons)
	is[[]ebiten.StandardGamepadAxis](c.PadAxes)
	is[func() *device.Recorded](c.Recorded)
	is[func(image.Point) (*device.Source, error)](c.Source)
}

// replayvet -fix writes these names into a game.
func _(r *device.Recorded) {
	type (
		pad       = ebiten.GamepadID
		padButton = ebiten.StandardGamepadButton
	)
	is[func(input.Frame)](r.Step)
	is[func(ebiten.Key) bool](r.IsKeyPressed, r.IsKeyJustPressed, r.IsKeyJustReleased)
	is[func(ebiten.Key) int](r.KeyPressDuration)
	is[func([]ebiten.Key) []ebiten.Key](r.AppendPressedKeys, r.AppendJustPressedKeys, r.AppendJustReleasedKeys)
	is[func(ebiten.MouseButton) bool](r.IsMouseButtonPressed, r.IsMouseButtonJustPressed, r.IsMouseButtonJustReleased)
	is[func(ebiten.MouseButton) int](r.MouseButtonPressDuration)
	is[func() (int, int)](r.CursorPosition)
	is[func() (float64, float64)](r.Wheel)
	is[func([]ebiten.TouchID) []ebiten.TouchID](r.AppendTouchIDs, r.AppendJustPressedTouchIDs, r.AppendJustReleasedTouchIDs)
	is[func(ebiten.TouchID) bool](r.IsTouchJustReleased)
	is[func(ebiten.TouchID) int](r.TouchPressDuration)
	is[func(ebiten.TouchID) (int, int)](r.TouchPosition, r.TouchPositionInPreviousTick)
	is[func([]pad) []pad](r.AppendGamepadIDs, r.AppendJustConnectedGamepadIDs)
	is[func(pad) bool](r.IsGamepadJustDisconnected, r.IsStandardGamepadLayoutAvailable)
	is[func(pad, padButton) bool](r.IsStandardGamepadButtonPressed, r.IsStandardGamepadButtonJustPressed, r.IsStandardGamepadButtonJustReleased)
	is[func(pad, padButton) int](r.StandardGamepadButtonPressDuration)
	is[func(pad, []padButton) []padButton](r.AppendJustPressedStandardGamepadButtons)
	is[func(pad, ebiten.StandardGamepadAxis) float64](r.StandardGamepadAxisValue)
	is[func(pad, ebiten.GamepadAxisType) float64](r.GamepadAxisValue)
	is[func(pad, ebiten.GamepadButton) bool](r.IsGamepadButtonPressed, r.IsGamepadButtonJustPressed)

	is[func(float64) float64](floats.Sin, floats.Cos, floats.Tan, floats.Asin, floats.Acos, floats.Atan, floats.Sinh, floats.Cosh, floats.Tanh,
		floats.Exp, floats.Exp2, floats.Expm1, floats.Log, floats.Log2, floats.Log10, floats.Log1p, floats.Cbrt)
	is[func(float64, float64) float64](floats.Atan2, floats.Hypot, floats.Pow)
	is[func(float64) (float64, float64)](floats.Sincos)
	is[func(float64) int](floats.To[int])
}
