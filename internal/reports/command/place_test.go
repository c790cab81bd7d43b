package command_test

import (
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// slip is a world that dies on its first tick, at the place that its setup names.
type slip struct {
	place string
	fell  bool
}

func (w *slip) Step(input.Frame)      { w.fell = true }
func (w *slip) Clone() *slip          { return new(*w) }
func (w *slip) State(s *replay.State) { s.Bool("fell", w.fell) }

func (w *slip) Ending() replay.Ending {
	if w.fell {
		return replay.Ending{Kind: replay.Death, Cause: "soap", Place: w.place}
	}
	return replay.Ending{}
}

func TestOnlyAColumnAndARowAreCalledACell(t *testing.T) {
	slips := program[*slip]{t, &replay.Game[string, *slip]{
		Name: "slip", Rules: 1, Actions: input.Actions{Axes: []string{"walk"}},
		Start: func(place string, _ uint64, _ int) (*slip, error) { return &slip{place: place}, nil },
	}}
	setUp(t)
	for place, want := range map[string]string{
		"12,20": "cell 12,20", "-1,3": "cell -1,3",
		"kitchen, by the door": "kitchen, by the door", "1,2,3": "1,2,3", "1.5,2": "1.5,2", "7": "7", "attic/left": "attic/left",
	} {
		write(t, "place.level", `"`+place+`"`)
		for _, line := range []string{"record --level place.level short.script -o a.json", "verify a.json", "inspect a.json", "shrink a.json -o small"} {
			slips.run(line, 0, "death (soap) at "+want)
		}
		slips.run("triage a.json -o page.html", 0, "  "+want+"  ")
		if !strings.Contains(read(t, "page.html"), ">"+want+"<") {
			t.Errorf("the triage page does not say %q", want)
		}
	}
}

func TestTriageGivesNoPlaceToAStopInAGameWithoutCells(t *testing.T) {
	toy := setUp(t)
	toy.run("record --level line.level short.script -o a.json", 0, "stopped")
	if out := toy.run("triage a.json -o page.html", 0, "1 report"); strings.Contains(out, "near") {
		t.Error(out)
	}
}
