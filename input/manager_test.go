package input_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/input"
)

const (
	jump input.Button = iota
	dash
	pause // for the screen only
)

var actions = input.Actions{Buttons: []string{"jump", "dash"}, Axes: []string{"x", "y"}}

// fakeSource is a source that holds whatever the test puts in it.
type fakeSource struct{ input.Frame }

func (h *fakeSource) Poll() input.Frame { return h.Frame }

// drive reads a story in which J and _ poll with jump held and released, and |
// takes a tick. It returns what the ticks got, in the same letters.
func drive(m *input.Manager, h *fakeSource, story string) string {
	var got strings.Builder
	for _, c := range story {
		if c != '|' {
			h.Frame = h.WithButton(jump, c == 'J')
			m.Poll()
		} else if f, _ := m.Next(); f.Held(jump) {
			got.WriteByte('J')
		} else {
			got.WriteByte('_')
		}
	}
	return got.String()
}

func TestNoPressIsLostBetweenTicks(t *testing.T) {
	for name, c := range map[string]struct{ story, want string }{
		"one poll a tick passes through":            {"_|J|J|_|J|_|", "_JJ_J_"},
		"a tap between two ticks is one held tick":  {"_J_|__|", "J_"},
		"a release and re-press is a released tick": {"J|_J|J|J|", "J_JJ"},
		"two taps between two ticks are two":        {"J_J_|_|_|_|", "J_J_"},
		"two ticks from one poll hold on":           {"J||_||", "JJ__"},
	} {
		h := &fakeSource{}
		if got := drive(input.NewManager(h, actions), h, c.story); got != c.want {
			t.Errorf("%s: %s gave %s, want %s", name, c.story, got, c.want)
		}
	}
}

func TestATapOfADirectionBetweenTicksIsKept(t *testing.T) {
	h := &fakeSource{}
	m := input.NewManager(h, actions)
	for _, x := range []int32{-100, 0} {
		h.Frame = h.WithAxis(0, x)
		m.Poll()
	}
	first, _ := m.Next()
	second, _ := m.Next()
	if first.Axis(0) != -100 || second.Axis(0) != 0 {
		t.Errorf("x was %d then %d, want -100 then 0", first.Axis(0), second.Axis(0))
	}
}

func TestAButtonHeldAcrossARetryCountsOnceReleased(t *testing.T) {
	h := &fakeSource{}
	m := input.NewManager(h, actions)
	drive(m, h, "J|J")
	m.Record(nil)
	if got := drive(m, h, "J|J|_|J|"); got != "___J" {
		t.Errorf("got %s, want ___J", got)
	}
}

func TestTakingOverKeepsAHeldButtonHeld(t *testing.T) {
	h := &fakeSource{}
	m := input.NewManager(h, actions)
	earlier := []input.Frame{{}, input.Frame{}.WithButton(jump, true)}
	drive(m, h, "J")
	m.Record(earlier)
	if got := drive(m, h, "J|_|"); got != "J_" || len(m.Recorded()) != 4 {
		t.Errorf("got %s and %d frames, want J_ and 4", got, len(m.Recorded()))
	}
}

func TestResumeDropsThePressesOfAMenu(t *testing.T) {
	h := &fakeSource{}
	m := input.NewManager(h, actions)
	drive(m, h, "_|J_J")
	m.Resume()
	if got := drive(m, h, "J|_|"); got != "__" {
		t.Errorf("got %s, want __", got)
	}
}

func TestARecordingHoldsWhatTheTicksGotAndNoScreenButtons(t *testing.T) {
	h := &fakeSource{input.Frame{}.WithButton(pause, true).WithButton(dash, true).WithAxis(1, 50).WithAxis(2, 9)}
	m := input.NewManager(h, actions)
	m.Record(nil)
	m.Poll()
	got, _ := m.Next()
	want := input.Frame{}.WithButton(dash, true).WithAxis(1, 50)
	if got != want || !slices.Equal(m.Recorded(), []input.Frame{want}) || !m.Pressed(pause) {
		t.Errorf("tick got %v and recorded %v, want %v; pause pressed: %v", got, m.Recorded(), want, m.Pressed(pause))
	}
	m.Stop()
	if m.Mode() != input.Live || m.Recorded() != nil {
		t.Errorf("after Stop the mode is %v with %d frames", m.Mode(), len(m.Recorded()))
	}
}

func TestAReplayIgnoresLiveInputWhichStillDrivesTheScreen(t *testing.T) {
	h := &fakeSource{}
	m := input.NewManager(h, actions)
	m.Replay([]input.Frame{{}, input.Frame{}.WithButton(jump, true)})
	if got := drive(m, h, "J|_|J"); got != "_J" || !m.Pressed(jump) {
		t.Errorf("got %s, want _J; live press seen: %v", got, m.Pressed(jump))
	}
	if _, ok := m.Next(); ok {
		t.Error("a replay of two frames gave a third")
	}
}
