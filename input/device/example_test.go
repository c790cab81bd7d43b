package device_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
)

func ExampleNew() {
	const fire input.Button = 0
	actions := input.Actions{Buttons: []string{"fire"}, Axes: []string{"steer"}}
	source, err := device.New(actions, device.Bindings{
		"fire":   {Keys: []ebiten.Key{ebiten.KeySpace}, Pad: []device.Control{device.Bottom}},
		"steer-": {Keys: []ebiten.Key{ebiten.KeyLeft}, Pad: []device.Control{device.LeftStickLeft}},
		"steer+": {Keys: []ebiten.Key{ebiten.KeyRight}, Pad: []device.Control{device.LeftStickRight}},
	})
	if err != nil {
		log.Fatal(err)
	}
	m := input.NewManager(source, actions)

	// In the game's Update:
	m.Poll()
	fmt.Println("firing:", m.Held(fire))
	// Output: firing: false
}

// Bindings can come from a settings file, where a mistake is named.
func ExampleSource_Bind() {
	source, err := device.New(input.Actions{Axes: []string{"steer"}}, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, settings := range []string{
		`{"steer-": {"keys": ["A"], "pad": ["dpad-left"]}, "steer+": {"keys": ["D"], "pad": ["dpad-right"]}}`,
		`{"steer": {"keys": ["A", "D"]}}`,
	} {
		var bindings device.Bindings
		if err := json.Unmarshal([]byte(settings), &bindings); err != nil {
			log.Fatal(err)
		}
		fmt.Println(source.Bind(bindings))
	}
	// Output:
	// <nil>
	// binding "steer" names no button, nor an axis followed by - or +
}
