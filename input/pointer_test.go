package input_test

import (
	"image"
	"strings"
	"testing"

	"example.com/oncemore/input"
)

var pointing = input.Actions{Buttons: []string{"fire"}, Pointers: []string{"hand", "thumb", "toe"}, Screen: image.Pt(640, 480)}

func TestPointersSurviveTheirText(t *testing.T) {
	for text, want := range map[string]string{
		"3 hand=120,45":                         "3 hand=120,45",
		"1 FIRE Hand=007,45!":                   "1 hand=7,45! fire",
		"1 toe=32767,1! thumb=2,32767 hand=3,4": "1 hand=3,4 thumb=2,32767 toe=32767,1!",
		"2 hand=0,0 thumb=0,0!":                 "2 thumb=0,0!",
		"2 hand=5,5 hand=5,5":                   "2 hand=5,5",
	} {
		line, err := pointing.ParseLine(text)
		if got := pointing.FormatLine(line); got != want || err != nil {
			t.Errorf("%q reads as %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestAMistypedPointerIsNamed(t *testing.T) {
	for _, text := range []string{"1 hand", "1 hand=5", "1 hand=5, 6", "1 hand=-1,6", "1 hand=1.5,6", "1 hand=32768,0", "1 hand=1,2,3", "1 hand=1,2!!"} {
		if _, err := pointing.ParseLine(text); err == nil || !strings.Contains(err.Error(), `as in "hand=120,45!"`) {
			t.Errorf("%q gives %v", text, err)
		}
	}
	if _, err := pointing.ParseLine("1 hand=1,2 hand=1,2!"); err == nil || !strings.Contains(err.Error(), "two values") {
		t.Errorf("two values give %v", err)
	}
}

func TestPointersNeedAScreenAndRoomInTheFrame(t *testing.T) {
	for want, a := range map[string]input.Actions{
		"need a Screen": {Pointers: []string{"hand"}},
		"at most 3":     {Pointers: []string{"a", "b", "c", "d"}, Screen: image.Pt(9, 9)},
		"named twice":   {Buttons: []string{"hand"}, Pointers: []string{"hand"}, Screen: image.Pt(9, 9)},
	} {
		if err := a.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", a, err, want)
		}
	}
}

// Each story is polls, and a | for each tick.
func TestTheManagerKeepsEveryClickWithItsPlace(t *testing.T) {
	for name, c := range map[string]struct{ story, want string }{
		"a drag":                          {"1,1! | 2,2! | 3,3 |", "1,1! 2,2! 3,3"},
		"a click between two ticks":       {"1,1! 2,2 | |", "1,1! 2,2"},
		"let go and pressed between them": {"1,1! | 2,2 3,3! | |", "1,1! 1,1 3,3!"},
		"down since before the recording": {"1,1! record | 2,2! | 2,2 3,3! |", "1,1 2,2 3,3!"},
	} {
		source := &fakeSource{}
		m := input.NewManager(source, pointing)
		var got []string
		for word := range strings.FieldsSeq(c.story) {
			switch word {
			case "record":
				m.Record(nil)
			case "|":
				f, _ := m.Next()
				got = append(got, strings.TrimPrefix(pointing.FormatLine(input.Line{Ticks: 1, Frame: f}), "1 hand="))
			default:
				line, _ := pointing.ParseLine("1 hand=" + word)
				source.Frame = line.Frame
				m.Poll()
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: the ticks got %v, want %s", name, got, c.want)
		}
	}
}

func TestATrackerCountsPressesHoldsAndClicks(t *testing.T) {
	frames, _ := pointing.ParseScript("1\n3 fire\n2 hand=1,1!\n1 fire hand=1,1\n1 fire hand=2,2!", 10)
	var tracker input.Tracker
	var held, pressed, clicked strings.Builder
	mark := map[bool]byte{true: '!', false: '.'}
	for _, f := range frames {
		tracker.Step(f)
		held.WriteByte(byte('0' + tracker.HeldFor(0)))
		pressed.WriteByte(mark[tracker.Pressed(0)])
		clicked.WriteByte(mark[tracker.Clicked(0)])
	}
	if held.String() != "01230012" || pressed.String() != ".!....!." || clicked.String() != "....!..!" {
		t.Errorf("held for %s, pressed %s, clicked %s", &held, &pressed, &clicked)
	}
}
