package input_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/input"
)

func TestEveryAxisValueSurvivesItsText(t *testing.T) {
	for v := int32(-input.Full); v <= input.Full; v++ {
		line := input.Line{Ticks: 3, Frame: input.Frame{}.WithAxis(0, v).WithButton(dash, v%2 == 0)}
		text := actions.FormatLine(line)
		if got, err := actions.ParseLine(text); got != line || err != nil {
			t.Errorf("%d was written %q and read back as %v, %v", v, text, got, err)
		}
	}
}

func TestLinesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"20":                        "20",
		"4 DASH Y=-1 x=-.5":         "4 x=-0.5 y=-1 dash",
		" 12\tx=+1.00\u00a0 Jump  ": "12 x=1 jump",
		"007 x=0.050 y=-0":          "7 x=0.05",
	} {
		line, err := actions.ParseLine(text)
		if got := actions.FormatLine(line); got != want || err != nil {
			t.Errorf("%q reads as %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestABadLineSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "empty",
		"jump":                    "starts with a tick count",
		"0 jump":                  "1 or more",
		"-3":                      "1 or more",
		"99999999999999":          "past the limit",
		"3 jmup":                  `unknown action "jmup"`,
		"3 x":                     "from -1 to 1",
		"3 x=1.01":                "from -1 to 1",
		"3 x=0.333":               "in hundredths",
		"3 x=0,5":                 "as in x=-0.5",
		"3 x=--1":                 "from -1 to 1",
		"3 x=1 x=-1":              "two values",
		strings.Repeat(" ", 4097): "longer than the limit",
		"3 jump=1":                "takes no value",
	} {
		if _, err := actions.ParseLine(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestAScriptTakesCommentsAndAnyLineEnd(t *testing.T) {
	right := input.Frame{}.WithAxis(0, 100)
	for _, end := range []string{"\n", "\r\n", "\r"} {
		frames, err := actions.ParseScript(strings.Join([]string{"# run", "", "1", "2 X=1 # go"}, end), 3)
		if !slices.Equal(frames, []input.Frame{{}, right, right}) || err != nil {
			t.Errorf("with %q: got %v, %v", end, frames, err)
		}
	}
	if _, err := actions.ParseScript("2\r\n\r\n2", 3); err == nil || !strings.HasPrefix(err.Error(), "line 3: ") {
		t.Errorf("a script past its limit gave %v, want an error at line 3", err)
	}
}

func TestAScriptOfMillionsOfLinesIsRefused(t *testing.T) {
	if _, err := actions.ParseScript(strings.Repeat("\r\n", 3_000_001), 3); err == nil {
		t.Error("it was read")
	}
}

func TestActionsThatALineCouldNotHoldAreRefused(t *testing.T) {
	for _, bad := range []input.Actions{
		{Buttons: []string{"Jump"}},
		{Buttons: []string{"fire one"}},
		{Buttons: []string{"x"}, Axes: []string{"x"}},
		{Axes: strings.Split("abcdefghi", "")},
	} {
		if bad.Validate() == nil {
			t.Errorf("%v was accepted", bad)
		}
	}
}
