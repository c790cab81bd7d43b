package viewer_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/viewer"
	"example.com/oncemore/replay"
)

// counter is a world that counts its ticks.
type counter struct{ ticks int32 }

func (c *counter) Step(input.Frame)      { c.ticks++ }
func (c *counter) Clone() *counter       { return new(*c) }
func (c *counter) State(s *replay.State) { s.Int("ticks", c.ticks) }
func (*counter) Ending() replay.Ending   { return replay.Ending{} }

// listener is a view that writes down what it is told.
type listener struct{ told []string }

func (l *listener) add(what string, c *counter) { l.told = append(l.told, fmt.Sprint(what, c.ticks)) }
func (l *listener) Observe(c *counter)          { l.add("step", c) }
func (l *listener) Idle(c *counter)             { l.add("idle", c) }
func (l *listener) Follow(c *counter)           { l.add("follow", c) }
func (l *listener) Reset(c *counter)            { l.add("cut", c) }

func TestWhatAViewIsToldOfAReplayOfFourTicksThatLingersForTwo(t *testing.T) {
	game := &replay.Game[int, *counter]{Name: "counter", Rules: 1, Start: func(int, uint64, int) (*counter, error) { return &counter{}, nil }}
	r, err := game.Run(0, 0, make([]input.Frame, 4))
	if err != nil {
		t.Fatal(err)
	}
	type player = *viewer.Transport[*counter]
	for _, c := range []struct {
		name    string
		set     func(player)
		updates int
		told    string
		clock   int
		playing bool
	}{
		{"it plays, lingers and pauses", func(player) {}, 9, "step1 step2 step3 step4 idle4 idle4", 6, false},
		{"paused", func(p player) { p.Playing = false }, 3, "", 0, false},
		{"at half speed", func(p player) { p.Speed = 50 }, 5, "step1 step2", 2, true},
		{"fast, it skips no tick", func(p player) { p.Speed = 300 }, 1, "step1 step2 step3", 3, true},
		{"backwards", func(p player) { p.Cut(2); p.Backwards = true }, 5, "cut2 follow1 follow0", 0, false},
		{"a cut stays inside", func(p player) { p.Cut(-5); p.Cut(99) }, 0, "cut0 cut4", 4, true},
		{"a scrub travels", func(p player) { p.Scrub(2) }, 0, "follow2 follow2", 2, true},
		{"past the end", func(p player) { p.Cut(4); p.ScrubPastEnd(9) }, 0, "cut4 follow4", 6, true},
		{"again after the end", func(p player) { p.Cut(4); p.Update(); p.Update(); p.PlayFrom(1) }, 1, "cut4 idle4 idle4 cut1 step2", 2, true},
	} {
		playback, err := game.Play(nil, r)
		if err != nil {
			t.Fatal(err)
		}
		view := &listener{}
		p := viewer.NewTransport(playback, view, 2)
		c.set(p)
		for range c.updates {
			p.Update()
		}
		if told := strings.Join(view.told, " "); told != c.told || p.Clock() != c.clock || p.Playing != c.playing {
			t.Errorf("%s: the view was told %q; the clock is %d, playing %v", c.name, told, p.Clock(), p.Playing)
		}
	}
}
