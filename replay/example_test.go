package replay_test

import (
	"bytes"
	"fmt"
	"log"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// lander falls towards the ground, and must burn to touch down softly.
type lander struct{ height, speed, thrust int32 }

type landerSetup struct {
	Height int32 `json:"height"`
}

const landerBurn input.Button = 0

func (l *lander) Step(f input.Frame) {
	l.speed++
	if f.Held(landerBurn) {
		l.speed -= l.thrust
	}
	l.height -= l.speed
}

func (l *lander) Clone() *lander { return new(*l) }

func (l *lander) State(s *replay.State) {
	s.Int("height", l.height)
	s.Int("speed", l.speed)
}

func (l *lander) Ending() replay.Ending {
	switch {
	case l.height > 0:
		return replay.Ending{}
	case l.speed > 5:
		return replay.Ending{Kind: replay.Death, Cause: "ground"}
	default:
		return replay.Ending{Kind: replay.Goal}
	}
}

var landerGame = replay.Game[landerSetup, *lander]{
	Name:    "lander",
	Rules:   1,
	Actions: input.Actions{Buttons: []string{"burn"}},
	Start: func(s landerSetup, _ uint64, _ int) (*lander, error) {
		if s.Height < 1 || s.Height > 10_000 {
			return nil, fmt.Errorf("height %d is not from 1 to 10000", s.Height)
		}
		return &lander{height: s.Height, thrust: 2}, nil
	},
}

// landerPilot stands in for a keyboard, and burns for one update in four.
type landerPilot struct{ updates int }

func (p *landerPilot) Poll() input.Frame {
	p.updates++
	return input.Frame{}.WithButton(landerBurn, p.updates%4 == 0)
}

// landerAttempt returns a landing that comes in too fast.
func landerAttempt() *replay.Replay[landerSetup] {
	frames := landerMust(landerGame.Actions.ParseScript("10\n4 burn\n6\n3 burn\n60", replay.MaxTicks))
	return landerMust(landerGame.Run(landerSetup{Height: 300}, 0, frames))
}

func landerMust[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

// An attempt is recorded, saved, opened and verified.
func Example() {
	m := input.NewManager(&landerPilot{}, landerGame.Actions)
	attempt := landerMust(landerGame.Record(m, landerSetup{Height: 300}, 0))
	for !attempt.Done() { // The body is the game's Update.
		m.Poll()
		attempt.Step()
	}
	file := landerMust(landerGame.Encode(attempt.Replay()))

	r := landerMust(landerGame.Decode(bytes.NewReader(file)))
	result := landerMust(landerGame.Verify(r))
	fmt.Println(result.Outcome.Kind, "at tick", result.Outcome.Tick)
	fmt.Println("exact:", result.Divergence == nil)
	// Output:
	// death at tick 33
	// exact: true
}

func ExampleGame_Play() {
	playback := landerMust(landerGame.Play(input.NewManager(nil, landerGame.Actions), landerAttempt()))
	for _, tick := range []int{20, 10, 0} {
		playback.Seek(tick)
		fmt.Println("tick", playback.Tick(), "height", playback.World().height)
	}
	// Output:
	// tick 20 height 158
	// tick 10 height 245
	// tick 0 height 300
}

// A stronger engine breaks an old replay, unless the change comes with new rules.
func ExampleGame_Verify() {
	old := landerAttempt()

	tuned := landerGame
	tuned.Start = func(s landerSetup, _ uint64, _ int) (*lander, error) {
		return &lander{height: s.Height, thrust: 3}, nil
	}
	d := landerMust(tuned.Verify(old)).Divergence
	fmt.Println("diverges at tick", d.Tick)
	for _, f := range d.Fields {
		fmt.Printf("%s at tick %d was %v, and is %v\n", f.Name, f.Tick, f.Recorded, f.Replayed)
	}

	tuned.Rules = 2
	tuned.Start = func(s landerSetup, _ uint64, rules int) (*lander, error) {
		if rules < 2 {
			return &lander{height: s.Height, thrust: 2}, nil
		}
		return &lander{height: s.Height, thrust: 3}, nil
	}
	fmt.Println("exact under its own rules:", landerMust(tuned.Verify(old)).Divergence == nil)
	// Output:
	// diverges at tick 11
	// height at tick 33 was -17, and is 105
	// speed at tick 33 was 19, and is 12
	// exact under its own rules: true
}

// None of the burns mattered to the death.
func ExampleGame_Shrink() {
	short := landerMust(landerGame.Shrink(landerAttempt(), 100_000))
	for _, line := range input.Lines(short.Frames) {
		fmt.Println(landerGame.Actions.FormatLine(line))
	}
	fmt.Println(short.Outcome.Kind, "by", short.Outcome.Cause)
	// Output:
	// 24
	// death by ground
}

// A log outlives a game that is killed in the middle of a write.
func ExampleGame_Recover() {
	m := input.NewManager(&landerPilot{}, landerGame.Actions)
	attempt := landerMust(landerGame.Record(m, landerSetup{Height: 10_000}, 0))
	var file bytes.Buffer
	for range 180 {
		m.Poll()
		attempt.Step()
		if attempt.Ticks()%60 == 0 {
			file.Write(landerMust(attempt.Log()))
		}
	}
	file.Truncate(file.Len() - 10)

	r := landerMust(landerGame.Recover(&file))
	fmt.Println(r.Outcome.Kind, "at tick", r.Outcome.Tick)
	// Output: stopped at tick 120
}

func ExampleRecorder_Crashed() {
	m := input.NewManager(&landerPilot{}, landerGame.Actions)
	attempt := landerMust(landerGame.Record(m, landerSetup{Height: 300}, 0))

	// In the game's Update, and likewise in its Draw:
	defer func() {
		if value := recover(); value != nil {
			o := attempt.Crashed(value, replay.InUpdate).Outcome
			fmt.Printf("%s in %s at tick %d: %s\n", o.Kind, o.In, o.Tick, o.Message)
		}
	}()
	m.Poll()
	attempt.Step()
	panic("no such sound")
	// Output: crash in update at tick 1: no such sound
}
