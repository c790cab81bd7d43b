package input_test

import (
	"fmt"
	"log"

	"example.com/oncemore/input"
)

// exampleSource stands in for a keyboard. A game uses package device.
type exampleSource struct{ held input.Frame }

func (s *exampleSource) Poll() input.Frame { return s.held }

// The simulation calls Next, and cannot tell a player from a recording.
func ExampleManager() {
	const fire input.Button = 0
	keys := &exampleSource{}
	m := input.NewManager(keys, input.Actions{Buttons: []string{"fire"}})

	m.Record(nil)
	for _, down := range []bool{false, true, true} {
		keys.held = input.Frame{}.WithButton(fire, down)
		m.Poll()
		f, _ := m.Next()
		fmt.Println("live:", f.Held(fire))
	}

	m.Replay(m.Recorded())
	for f, ok := m.Next(); ok; f, ok = m.Next() {
		fmt.Println("replayed:", f.Held(fire))
	}
	// Output:
	// live: false
	// live: true
	// live: true
	// replayed: false
	// replayed: true
	// replayed: true
}

// A button that follows the simulated ones reaches the screen only.
func ExampleNewManager() {
	const fire, pause input.Button = 0, 1
	keys := &exampleSource{held: input.Frame{}.WithButton(fire, true).WithButton(pause, true)}
	m := input.NewManager(keys, input.Actions{Buttons: []string{"fire"}})

	m.Poll()
	f, _ := m.Next()
	fmt.Println("screen:", m.Pressed(fire), m.Pressed(pause))
	fmt.Println("simulation:", f.Held(fire), f.Held(pause))
	// Output:
	// screen: true true
	// simulation: true false
}

func ExampleActions_ParseScript() {
	actions := input.Actions{Buttons: []string{"fire"}, Axes: []string{"steer"}}
	frames, err := actions.ParseScript(`
		20 steer=1          # line up
		10 steer=1
		 2 fire steer=-0.5
	`, 600)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(frames), "ticks, the last steering", frames[31].Axis(0))
	for _, line := range input.Lines(frames) {
		fmt.Println(actions.FormatLine(line))
	}
	// Output:
	// 32 ticks, the last steering -50
	// 30 steer=1
	// 2 steer=-0.5 fire
}
