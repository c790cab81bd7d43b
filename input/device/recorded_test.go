package device

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
)

var screen = image.Pt(320, 240)

// throughAFile returns a Recorded, and a function that plays one tick of the given hardware into it by
// way of a manager and an input line, as a replay does. The function returns that line.
func throughAFile(t *testing.T, c Controls) (*Recorded, func(sample) string) {
	t.Helper()
	source, err := c.Source(screen)
	if err != nil {
		t.Fatal(err)
	}
	actions, r := c.Actions(screen), c.Recorded()
	manager := input.NewManager(source, actions)
	return r, func(now sample) string {
		source.read = func(into *sample) { *into = now }
		manager.Poll()
		text := actions.FormatLine(input.Line{Ticks: 1, Frame: manager.NextLive()})
		line, err := actions.ParseLine(text)
		if err != nil {
			t.Fatal(err)
		}
		r.Step(line.Frame)
		return text
	}
}

func says(t *testing.T, want string, got ...any) {
	t.Helper()
	if text := strings.TrimSpace(fmt.Sprintln(got...)); text != want {
		t.Errorf("got %s, want %s", text, want)
	}
}

func TestRecordedKeysAnswerAsEbitengineDoes(t *testing.T) {
	r, tick := throughAFile(t, Controls{Keys: keys(ebiten.KeyUp, ebiten.KeyA, ebiten.KeyArrowUp)})
	up, both := keys(ebiten.KeyUp), keys(ebiten.KeyUp, ebiten.KeyA, ebiten.KeyQ)
	ask := func(line string) []any {
		k := ebiten.KeyUp
		return []any{line, r.IsKeyPressed(k), r.IsKeyJustPressed(k), r.IsKeyJustReleased(k), r.KeyPressDuration(k),
			r.AppendPressedKeys(nil), r.AppendJustPressedKeys(nil), r.AppendJustReleasedKeys(nil)}
	}
	says(t, "1 arrowup true true false 1 [ArrowUp] [ArrowUp] []", ask(tick(sample{held: up, pressed: up}))...)
	says(t, "1 a arrowup true false false 2 [A ArrowUp] [A] []", ask(tick(sample{held: both, pressed: both[1:]}))...)
	says(t, "1 false false true 0 [] [] [A ArrowUp]", ask(tick(sample{}))...)
	says(t, "1 false false false 0 [] [] []", ask(tick(sample{}))...)
}

func TestRecordedTellsTheMouseFromAFinger(t *testing.T) {
	left, right := []ebiten.MouseButton{ebiten.MouseButtonLeft}, []ebiten.MouseButton{ebiten.MouseButtonRight}
	r, tick := throughAFile(t, Controls{Mouse: slices.Concat(left, right), Fingers: 2})
	ask := func(line string) []any {
		return []any{line, r.MouseButtonPressDuration(left[0]), r.IsMouseButtonJustReleased(left[0]), r.IsMouseButtonJustPressed(right[0]),
			image.Pt(r.CursorPosition()), r.AppendTouchIDs(nil), r.AppendJustPressedTouchIDs(nil), r.AppendJustReleasedTouchIDs(nil)}
	}
	at, first, second := image.Pt(5, 6), Contact{ID: 70, At: image.Pt(10, 20)}, Contact{ID: 71, At: image.Pt(30, 40)}
	says(t, "1 cursor=5,6! 1 false false (5,6) [] [] []", ask(tick(sample{cursor: at, mouseHeld: left, mousePressed: left}))...)
	says(t, "1 cursor=5,6 finger1=10,20! mouse_right 0 true true (5,6) [1] [1] []", ask(tick(sample{cursor: at, mousePressed: right, fingers: []Contact{first}}))...)
	says(t, "1 cursor=5,6 finger1=10,20! finger2=30,40! 0 false false (5,6) [1 2] [2] []", ask(tick(sample{cursor: at, fingers: []Contact{first, second}}))...)
	says(t, "1 cursor=5,6 finger1=10,20 finger2=30,40! 0 false false (5,6) [2] [] [1]", ask(tick(sample{cursor: at, fingers: []Contact{second}}))...)
	says(t, "true (0,0) (10,20) (30,40) 2", r.IsTouchJustReleased(1), image.Pt(r.TouchPosition(1)), image.Pt(r.TouchPositionInPreviousTick(1)), image.Pt(r.TouchPosition(2)), r.TouchPressDuration(2))

	tick(sample{fingers: []Contact{second, {ID: 70}}})
	says(t, "[3]", r.AppendJustPressedTouchIDs(nil)) // A new finger never has an old one's ID.
}

func TestTheMouseIsNoFinger(t *testing.T) {
	left := []ebiten.MouseButton{ebiten.MouseButtonLeft}
	_, tick := throughAFile(t, Controls{Fingers: 3})
	says(t, "1", tick(sample{cursor: image.Pt(5, 6), mouseHeld: left, mousePressed: left}))
}

func TestRecordedHasTwoWholePads(t *testing.T) {
	r, tick := throughAFile(t, Controls{Pads: 2})
	const bottom, leftX, rightY = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical
	says(t, "1 [] false", tick(sample{pads: []pad{{id: 4}, {id: 9}}}), r.AppendGamepadIDs(nil), r.IsStandardGamepadLayoutAvailable(0))
	says(t, "1 pad1_bottom [0] true true", tick(sample{pads: []pad{{id: 4}, pressing(9, Bottom)}}), r.AppendJustConnectedGamepadIDs(nil),
		r.IsStandardGamepadButtonJustPressed(0, bottom), r.IsGamepadButtonPressed(0, 0))

	line := tick(sample{pads: []pad{{id: 4, axes: [4]float64{-0.834, 0.02, 0, 0.13}}, {id: 9}}})
	says(t, "1 pad2_left_x=-0.83 pad2_right_y=0.13 [0 1] -0.83 0.13 0 true false", line, r.AppendGamepadIDs(nil),
		r.StandardGamepadAxisValue(1, leftX), r.StandardGamepadAxisValue(1, rightY), r.StandardGamepadAxisValue(0, leftX),
		r.IsStandardGamepadButtonJustReleased(0, bottom), r.IsStandardGamepadButtonPressed(7, bottom))
}

func TestRecordedHasTheWholeTurnOfTheWheel(t *testing.T) {
	r, tick := throughAFile(t, Controls{Wheel: true})
	says(t, "1 wheel_x=0.25 wheel_y=-1", tick(sample{wheelX: 0.25, wheelY: -2.5}))
	says(t, "0.25 -1", fmt.Sprint(r.Wheel()))
	says(t, "1 wheel_y=-1; 1 wheel_y=-0.5; 1", tick(sample{})+";", tick(sample{})+";", tick(sample{}))
}

func TestAControlThatIsNotListedIsNamed(t *testing.T) {
	r := Controls{Keys: keys(ebiten.KeyA)}.Recorded()
	for want, ask := range map[string]func(){
		"ebiten.Key Z, which is not recorded: add it to Controls.Keys": func() { r.IsKeyPressed(ebiten.KeyZ) },
		"Controls.Mouse":   func() { r.CursorPosition() },
		"Controls.Wheel":   func() { r.Wheel() },
		"Controls.Fingers": func() { r.AppendTouchIDs(nil) },
		"Controls.Pads":    func() { r.AppendGamepadIDs(nil) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want a panic with %s", got, want)
				}
			}()
			ask()
		}()
	}
}

func TestControlsThatNoFrameHoldsAreRefused(t *testing.T) {
	for want, c := range map[string]Controls{
		"33 buttons and 8 axes": {Pads: 2, Keys: keys(ebiten.KeyA)},
		"32 buttons and 10":     {Pads: 2, Wheel: true},
		"3 pads":                {Pads: 3},
		"2 beside the mouse":    {Mouse: []ebiten.MouseButton{0}, Fingers: 3},
	} {
		if _, err := c.Source(screen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %s", err, want)
		}
	}
}

func TestEveryKeyAndButtonHasAName(t *testing.T) {
	for k := range ebiten.KeyMax + 1 {
		c := Controls{Keys: keys(k), Mouse: []ebiten.MouseButton{0, 1, 2, 3, 4}, Pads: 1, PadButtons: []ebiten.StandardGamepadButton{ebiten.StandardGamepadButton(k) % (ebiten.StandardGamepadButtonMax + 1)}}
		if _, err := c.Source(screen); err != nil {
			t.Errorf("key %d: %v", k, err)
		}
	}
}
